"""A character as the rules hold one: a handle that is never out of date."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from asalto.engine import limits
from asalto.engine.effects import Effect
from asalto.engine.messages import Refusal
from asalto.engine.world import Character, E


class Cast(dict[int, Character]):
    """A scene's working copy of the characters."""

    changes = 0


class Actor:
    __slots__ = ("_cast", "id")

    def __init__(self, cast: Cast, id: int) -> None:
        self._cast = cast
        self.id = id

    @property
    def sheet(self) -> Character:
        return self._cast[self.id]

    @property
    def name(self) -> str:
        return self._cast[self.id].name

    @property
    def hp(self) -> int:
        return self._cast[self.id].hp

    @property
    def max_hp(self) -> int:
        return self._cast[self.id].max_hp

    @property
    def pc(self) -> bool:
        return self._cast[self.id].pc

    @property
    def dead(self) -> bool:
        return self._cast[self.id].dead

    def change(self, **fields: Any) -> None:
        self._cast[self.id] = replace(self._cast[self.id], **fields)
        self._cast.changes += 1

    def find(self, kind: type[E]) -> E | None:
        return self._cast[self.id].find(kind)

    def current(self, effect: E) -> E | None:
        """The effect as it is now, unless it has ended."""
        for each in self.sheet.effects:
            if each.id == effect.id and isinstance(each, type(effect)):
                return each
        return None

    def gain(self, effect: E) -> E:
        """Starts an effect, unless the character is dead."""
        effects = self.sheet.effects
        if len(effects) >= limits.EFFECTS:
            raise Refusal("effects.too-many", who=self.name, limit=limits.EFFECTS)
        effect = replace(effect, id=effects[-1].id + 1 if effects else 1)
        if not self.dead:
            self.change(effects=(*effects, effect))
        return effect

    def alter(self, effect: E, **fields: Any) -> E:
        """Changes an effect, unless it has ended. Returns it as changed either way."""
        cast = self._cast
        sheet = cast[self.id]
        effects = list(sheet.effects)
        for index, each in enumerate(effects):
            if each.id == effect.id and isinstance(each, type(effect)):
                altered = effects[index] = replace(each, **fields)
                cast[self.id] = replace(sheet, effects=tuple(effects))
                cast.changes += 1
                return altered
        return replace(effect, **fields)

    def drop(self, effect: Effect) -> None:
        if current := self.current(effect):
            self.change(effects=tuple([each for each in self.sheet.effects if each is not current]))

    def drop_all(self, *kinds: type[Effect]) -> None:
        for each in self._cast[self.id].effects:
            if not each.kinds.isdisjoint(kinds):
                self.drop(each)
