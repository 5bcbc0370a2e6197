"""The hazards that a GM can name: ours, then those in the configuration folder."""

from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any

from asalto import paths
from asalto.core import stats
from asalto.core.fields import FIELDS
from asalto.core.library import Library, Section
from asalto.core.manifest import modules_called
from asalto.core.presets import InjuryRow, Poison
from asalto.engine import Refusal, fold, squash, unknown, values
from asalto.engine.dice import is_dice
from asalto.engine.values import BadField, Schema

ALL_SKILLS = ("skills", "habilidades")


def _spelt(ids: Iterable[str]) -> list[tuple[str, str]]:
    return [(id, stats.STAT_WORDS[id][0]) for id in ids]


def penalised_stat(word: str) -> str:
    """What a disease can take points from: a stat, a skill, or `skills` for all of them."""
    stat = "skills" if fold(word) in ALL_SKILLS else stats.stat_id(word)
    if stat is None or stat in FIELDS:
        raise unknown("stat.unknown", word, [ALL_SKILLS, *_spelt(id for id in stats.STAT_WORDS if id not in FIELDS)])
    return stat


def _loss(value: Any) -> tuple[str, str]:
    words = values.text(value).split()
    dice, word = values.dice("".join(filter(is_dice, words))), " ".join(w for w in words if not is_dice(w))
    if fold(word) in ("random", "azar"):
        return "random", dice
    losable = [id for id in stats.STAT_WORDS if id == "hp" or id not in FIELDS]
    if (stat := stats.stat_id(word)) is None or stat not in losable:
        raise unknown("stat.unknown", word, [*_spelt(losable), ("random", "azar")])
    return stat, dice


def _injury_table(value: Any) -> list[InjuryRow]:
    row: Schema = {
        "upto": ("hasta", values.whole),
        "name": ("nombre", partial(values.names, read=values.text)),
        "loses": ("pierde", lambda losses: tuple(map(_loss, values.items(losses)))),
    }
    read = partial(values.record, fields=row, required=("upto", "name"))
    rows = [InjuryRow(**values.within(number, read, each)) for number, each in enumerate(values.items(value), 1)]
    if not rows or max(row.upto for row in rows) < 100:
        raise BadField(("upto",), Refusal("injury.table-short"))
    return sorted(rows, key=lambda row: row.upto)


DAMAGE: Schema = {"damage": ("daño", values.dice)}
AGENT: Schema = {
    **DAMAGE,
    "pot": ("potencia", values.whole),
    "onset": ("inicio", values.delay),
    "effect": ("efecto", values.name),
}
POISON_FIELDS: Schema = {**AGENT, "over": ("gradual", values.interval), "lasts": ("for durante", values.interval)}
POISON = Section("veneno", Poison, POISON_FIELDS, ("pot",))  # a weapon may carry one


@cache
def sections() -> dict[str, Section]:
    return {id: each for rules in modules_called("rules") for id, each in getattr(rules, "SECTIONS", {}).items()}


class Hazards(Library):
    kinds = staticmethod(sections)
    folder = paths.hazards
    injuries: list[InjuryRow]

    def _load_section(self, path: Path, section: str, value: Any) -> None:
        if squash(section) in ("injury", "secuela"):
            self.injuries = _injury_table(value)
        elif self._kind_called(section):
            super()._load_section(path, section, value)
        else:
            kinds = [(id, kind.words.split()[0]) for id, kind in sections().items()]
            raise unknown("field.unknown", section, [*kinds, ("injury", "secuela")])
