"""Tables: dice, and rows of text in which dice are rolled (B6)."""

import re
from functools import partial
from typing import Any

from asalto import paths
from asalto.core import library
from asalto.core.hazards import Hazards
from asalto.core.library import Library, Section
from asalto.core.presets import InjuryRow, Names, Preset
from asalto.engine import Refusal, Scene, parse_dice, say, squash, values
from asalto.engine.values import BadField, Schema
from asalto.text.translator import LANGUAGES, Translator

_DICE = re.compile(r"\b\d*[dD]\d+(?:[-+]\d+)?\b")
_INJURY = {"en": "injury", "es": "secuela"}


class Table(Preset, frozen=True):
    dice: str
    rows: tuple[tuple[int, Names], ...]  # each with the highest roll that gives it


def _words(value: Any) -> Names:
    names = values.names(value, values.text)
    if len({tuple(map(parse_dice, _DICE.findall(text))) for text in names.values()}) > 1:
        raise Refusal("table.other-dice")
    return names


def _row(value: Any) -> tuple[int | None, Names]:
    if not isinstance(value, dict) or value.keys() <= set(LANGUAGES):
        return None, _words(value)
    row = values.record(value, {"upto": ("hasta", values.whole), "text": ("texto", _words)}, ("upto", "text"))
    return row["upto"], row["text"]


def _table(rows: list[tuple[int | None, Names]], dice: str = "", **found: Any) -> Table:
    """A row that says nothing of its number has the next."""
    if squash(found["id"]) in _INJURY.values():
        raise Refusal("table.injury")
    rolled = parse_dice(dice or f"1d{len(rows)}")
    upto, numbered = rolled.lowest - 1, []
    for given, text in rows:
        numbered.append((upto := upto + 1 if given is None else given, text))
    if max((upto for upto, _ in numbered), default=upto) != rolled.highest:
        raise BadField(("rows",), Refusal("table.short", highest=rolled.highest))
    return Table(str(rolled), tuple(sorted(numbered, key=lambda row: row[0])), **found)


_FIELDS: Schema = {
    "dice": ("dados", values.dice),
    "rows": ("filas", lambda rows: [values.within(n, _row, row) for n, row in enumerate(values.items(rows), 1)]),
}


class Tables(Library):
    kinds = staticmethod(lambda: {"table": Section("tables tabla tablas", _table, _FIELDS, ("rows",))})
    folder = paths.tables


def every() -> list[Table]:
    """The injury table too, whose losses are only told."""
    rows = tuple(
        (row.upto, {each: _told(row, Translator(each)) for each in LANGUAGES})
        for row in library.current(Hazards).injuries
    )
    own = [each for each in library.current(Tables).presets["table"] if isinstance(each, Table)]
    return [*own, Table("1D100", rows, name=_INJURY)]


def _told(row: InjuryRow, translate: Translator) -> str:
    losses = (f"−{dice} {translate('what.stat', stat=stat)}" for stat, dice in row.loses)
    return "; ".join((row.name[translate.language], *losses))


def roll_on(scene: Scene, table: Table) -> Names:
    roll = partial(scene.roll, why=say("ask.table", table=table.name))
    total = roll(parse_dice(table.dice))
    row = next(text for upto, text in table.rows if total <= upto)
    totals = [str(roll(parse_dice(dice))) for dice in _DICE.findall(row["en"])]
    text = {language: _filled(words, totals) for language, words in row.items()}
    scene.log("table.rolled", rule="B6", table=table.name, text=text)
    return text


def _filled(text: str, totals: list[str]) -> str:
    left = iter(totals)
    return _DICE.sub(lambda _: next(left, ""), text)


def named(word: str) -> Table | None:
    """If it is the name of one that did not load, the refusal says why."""
    library.current(Tables).called("table", word)
    return next((each for each in every() if squash(word) in map(squash, each.words())), None)
