"""Prepared encounters: named files of ordinary commands."""

import dataclasses
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from msgspec.structs import replace

from asalto import files, paths
from asalto.core import stats
from asalto.core.ahead import Ahead
from asalto.core.commands.choices import hazards, matching
from asalto.core.commands.places import AT
from asalto.core.fields import field_of
from asalto.core.game import game_of
from asalto.core.sheets import to_draft
from asalto.engine import Character, Refusal, fold, limits, say, turns, unknown
from asalto.engine.words import base_and_number
from asalto.language.context import Context
from asalto.language.reader import Reader, Suggestion
from asalto.language.situation import Request
from asalto.language.slots.texts import Name, Text
from asalto.language.syntax import Verb, keyword, may, needs
from asalto.language.tokens import commands_in, quote
from asalto.language.writing import may_write, write
from asalto.records.weapon_text import write_one


def _prepared() -> list[Path]:
    return files.files_in(paths.encounters(), ".txt")


def _encounter(context: Context, name: str | None = None, at: str = "") -> None:
    if name is None:
        raise unknown("encounter.which", "", [path.stem for path in _prepared()], folder=str(paths.encounters()))
    found = matching(name, _prepared(), lambda path: (path.stem,))
    if len(found) != 1:
        known = [path.stem for path in found or _prepared()]
        raise unknown("encounter.unknown", name, known, folder=str(paths.encounters()))
    context.scene.log("encounter", secret=True, name=found[0].stem)
    context.scene.newcomers_to = at
    _play(context, found[0], files.read_text(found[0]))


def _play(context: Context, path: Path, text: str) -> None:
    """A command with no target falls on whoever was added last."""
    scene, lines = context.scene, list(commands_in(text.split("\n")))
    if len(lines) > limits.ENCOUNTER_LINES:
        raise Refusal("encounter.too-long", file=str(path), limit=limits.ENCOUNTER_LINES)
    added: tuple[int, ...] = ()
    for number, line in lines:
        here = dataclasses.replace(context, request=Request(line, added, language=context.request.language))
        last_id = scene.campaign.last_id
        try:
            verb, args, *_ = command = context.grammar.parse(here, line)
            if verb.run is None or command.is_query or verb.group == "files":
                raise Refusal("encounter.not-here", word=line.split()[0])
            if not (verb.id == "fight" and scene.fight and not args):  # the newcomers have joined already
                verb.run(here, **args)
        except Refusal as refusal:
            raise Refusal("file.at-line", file=str(path), line=number, why=refusal.message) from refusal
        turns.carry_on(scene)
        added = tuple(range(last_id + 1, scene.campaign.last_id + 1)) or added


def _prepare(context: Context, name: str, line: str | None = None) -> None:
    """Adds a line to an encounter or, with none, makes it of the living NPCs."""
    same = (path for path in _prepared() if fold(path.stem) == fold(name))
    path = next(same, paths.encounters() / f"{files.check_file_name(name)}.txt")
    if line is not None:
        lines = [*(files.read_text(path).splitlines() if files.exists(path) else ()), line]
        _rehearse(context, path, "\n".join(lines))
    elif not (lines := list(_lines_for_npcs(context))):
        raise Refusal("encounter.no-npcs")
    elif not may_write(context, path):
        return
    write(context, path, "".join(f"{each}\n" for each in lines).encode, make_folders=True)
    context.tell([say("encounter.saved", word=quote(path.stem), lines=len(lines), file=str(path))])


def _rehearse(context: Context, path: Path, text: str) -> None:
    """Tries the lines on a copy that has only the PCs, so that a mistake is found now and not at the table."""
    world = context.scene.world
    party = {id: sheet for id, sheet in world.characters.items() if sheet.pc}
    stage = Ahead(replace(world, characters=party, fight=None, last_copy={})).scene()
    _play(dataclasses.replace(context, scene=stage), path, text)


def _lines_for_npcs(context: Context) -> Iterator[str]:
    npcs = [sheet for sheet in context.scene.cast.values() if not (sheet.pc or sheet.dead)]
    for (name, numbered, details, *more), alike in groupby(_recipe(context, sheet) for sheet in npcs):
        yield f"add {len(list(alike))} {name} {details}" if numbered else f"add {name} {details}"
        yield from more


def _recipe(context: Context, sheet: Character) -> tuple[str, ...]:
    """The name, whether it is a numbered copy, the rest of its `add` line, and the lines that follow."""
    base, number = base_and_number(sheet.name)
    words = [f"group {quote(group)}" for group in sheet.groups]
    if sheet.hidden:
        words.append("hidden")
    draft = to_draft(sheet, unhurt=True)
    for stat, value in draft.values.items():
        label = game_of(sheet).sheets.health if stat == "hp" else stat
        shape = field_of(stat).shape
        given = "" if shape == "flag" else quote(value, always=True) if shape == "name" else value
        words.append(f"{label} {given}".strip() if stat in stats.STAT_WORDS else f"skill {quote(stat)} {value}")
    words.append(sheet.ruleset)
    if sheet.where not in (None, context.scene.campaign.view):
        words.append(f"at {quote(sheet.place, always=True)}")
    presets = hazards(context).presets["poison"]
    return (
        quote(base, always=True),
        "#" if number else "",
        " ".join(words),
        *(f"weapon . {write_one(weapon, lambda: presets, 'en')}" for weapon in draft.weapons),
        *(f"note . {quote(line, always=True)}" for line in sheet.note.splitlines() if line),
    )


class EncounterName(Name):
    def fits(self, reader: Reader) -> bool:
        return True

    def read(self, reader: Reader) -> str:
        known = {fold(path.stem) for path in _prepared()}
        return reader.take(reader.phrase(lambda text: fold(text) in known) or 1)

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return (Suggestion(quote(path.stem)) for path in _prepared())


_NAME = EncounterName()
_PREPARE = (needs("name", _NAME), may("line", Text("command")))


VERBS = (
    Verb(
        keyword("encounter encuentro"), "files", _encounter, (may("name", _NAME), AT),
        about=("Bring in a prepared encounter, as one step", "Pone en juego un encuentro preparado, en un solo paso"),
        example=("encounter ambush", "encuentro emboscada"),
    ),
    Verb(
        keyword("prepare preparar"), "files", _prepare, _PREPARE, mode="query",
        about=("Add a command to an encounter; with none, save the NPCs as one",
               "Añade una orden a un encuentro; sin ella, guarda los PNJ como uno"),
        example=("prepare ambush add 3 cultist", "preparar emboscada añadir 3 sectario"),
    ),
)  # fmt: skip
