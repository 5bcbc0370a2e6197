"""The world as plain JSON data, and back."""

import operator
from functools import cache, reduce
from typing import Any

import msgspec
from msgspec.structs import replace

from asalto.engine.effects import Effect
from asalto.engine.world import World

Document = dict[str, Any]


def to_document(world: World) -> Document:
    document: Document = msgspec.to_builtins(world, str_keys=True)
    return document


def from_document(document: Document) -> World:
    """Raises ValueError, saying where, for anything that is not a world."""
    world = convert(document)
    check_references(world)
    return world


def convert(document: Document) -> World:
    """Checks only the types, so the document may leave characters out."""
    # Only the rules know the kinds of effect, so those are read apart from the rest.
    sheets = msgspec.convert(document.get("characters", {}), dict[str, dict[str, Any]])
    bare = {key: {**sheet, "effects": ()} if "effects" in sheet else sheet for key, sheet in sheets.items()}
    world = msgspec.convert({**document, "characters": bare}, World, str_keys=True)
    characters = dict(sorted(world.characters.items()))
    for key, sheet in sheets.items():
        if "effects" in sheet:
            effects = msgspec.convert(sheet["effects"], _effects_type(_kinds(Effect)))
            characters[int(key)] = replace(characters[int(key)], effects=effects)
    return replace(world, characters=characters)


def _kinds(base: type[Effect]) -> frozenset[type[Effect]]:
    return frozenset(base.__subclasses__()).union(*map(_kinds, base.__subclasses__()))


@cache
def _effects_type(kinds: frozenset[type[Effect]]) -> Any:
    return tuple.__class_getitem__((reduce(operator.or_, kinds), ...))


def check_references(world: World) -> None:
    for key, sheet in world.characters.items():
        if sheet.id != key or key > world.last_id:
            raise ValueError(f"`$.characters[{key}].id` = {sheet.id}")
        if sheet.max_hp < 1:
            raise ValueError(f"`$.characters[{key}].max_hp` = {sheet.max_hp}")
    if fight := world.fight:
        if missing := fight.seats.keys() - world.characters.keys():
            raise ValueError(f"`$.fight.seats` = {sorted(missing)}")
        if missing := {fight.active or 0, *fight.held} - fight.seats.keys():
            raise ValueError(f"`$.fight.active`, `$.fight.held` = {sorted(missing)}")
