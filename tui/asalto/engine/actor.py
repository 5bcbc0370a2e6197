"""A character as the rules hold one: a handle that is never out of date."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from asalto.engine import limits
from asalto.engine.effects import Effect
from asalto.engine.identity import replaced
from asalto.engine.messages import Refusal
from asalto.engine.world import Character, E

T = TypeVar("T")
S = TypeVar("S")


class Cast(dict[int, Character]):
    """A scene's working copy of the characters. Only an `Actor` changes one that is in it."""

    __slots__ = ("changed", "changes")

    def __init__(self, characters: Mapping[int, Character]) -> None:
        super().__init__(characters)
        self.changes = 0
        self.changed: list[int] = []  # whose sheet it was, for each of them

    def remove(self, id: int) -> None:
        del self[id]
        self.changes += 1
        self.changed.append(id)


class Watch(Generic[T, S]):
    """A summary of something read from every sheet. Only the sheets that change are read again."""

    __slots__ = ("_cast", "_left", "_read", "_readings", "_seen", "_summarise", "_summary")

    def __init__(self, cast: Cast, read: Callable[[Character], T], summarise: Callable[[dict[int, T]], S]) -> None:
        self._cast, self._read, self._summarise = cast, read, summarise
        self._left: tuple[Cast, int] | None = None  # an earlier scene's cast, and how many of its changes were seen
        self._seen = 0
        self._read_all()

    def move_to(self, cast: Cast) -> None:
        """Watches another scene's cast from now on."""
        self._left = self._left or (self._cast, self._seen)
        self._cast, self._seen = cast, -1

    def current(self) -> S:
        if self._seen != self._cast.changes:
            if self._left:
                self._arrive(*self._left)
            else:
                self._catch_up(self._cast.changed[self._seen :])
        return self._summary

    def _arrive(self, earlier: Cast, seen: int) -> None:
        if list(self._cast) == list(self._readings):
            self._catch_up(earlier.changed[seen:] + replaced(earlier, self._cast))
        else:
            self._read_all()
        self._left = None

    def _read_all(self) -> None:
        self._seen = self._cast.changes
        self._readings = {id: self._read(sheet) for id, sheet in self._cast.items()}
        self._summary = self._summarise(self._readings)

    def _catch_up(self, ids: list[int]) -> None:
        cast, readings, differs, last = self._cast, self._readings, False, None
        for id in ids:
            if id == last:
                continue
            last = id
            if id not in cast:
                readings.pop(id, None)
                differs = True
            elif (reading := self._read(cast[id])) != readings.get(id, NotImplemented):
                readings[id] = reading
                differs = True
        self._seen = cast.changes
        if differs:
            self._summary = self._summarise(readings)


class Actor:
    """A scene has one for each character: see `Scene.actor`."""

    __slots__ = ("_cast", "id", "sheet")

    def __init__(self, cast: Cast, id: int) -> None:
        self._cast = cast
        self.id = id
        self.sheet = cast[id]

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def hp(self) -> int:
        return self.sheet.hp

    @property
    def max_hp(self) -> int:
        return self.sheet.max_hp

    @property
    def pc(self) -> bool:
        return self.sheet.pc

    @property
    def dead(self) -> bool:
        return self.sheet.dead

    def change(self, **fields: Any) -> None:
        self._become(replace(self.sheet, **fields))

    def _become(self, sheet: Character) -> None:
        cast = self._cast
        self.sheet = cast[self.id] = sheet
        cast.changes += 1
        cast.changed.append(self.id)

    def find(self, kind: type[E]) -> E | None:
        return self.sheet.find(kind) if self.sheet.effects else None

    def current(self, effect: E) -> E | None:
        """The effect as it is now, unless it has ended."""
        for each in self.sheet.effects:
            if each.id == effect.id and type(each) is type(effect):
                return each
        return None

    def gain(self, effect: E) -> E:
        """Starts an effect, unless the character is dead."""
        sheet = self.sheet
        effects = sheet.effects
        if len(effects) >= limits.EFFECTS:
            raise Refusal("effects.too-many", who=sheet.name, limit=limits.EFFECTS)
        effect = replace(effect, id=effects[-1].id + 1 if effects else 1)
        if not sheet.dead:
            self._become(replace(sheet, effects=(*effects, effect)))
        return effect

    def alter(self, effect: E, **fields: Any) -> E:
        """Changes an effect, unless it has ended. Returns it as changed either way."""
        effects = list(self.sheet.effects)
        for index, each in enumerate(effects):
            if each.id == effect.id and type(each) is type(effect):
                altered = effects[index] = replace(each, **fields)
                self._become(replace(self.sheet, effects=tuple(effects)))
                return altered
        return replace(effect, **fields)

    def drop(self, effect: Effect) -> None:
        if current := self.current(effect):
            self.change(effects=tuple([each for each in self.sheet.effects if each is not current]))

    def drop_all(self, *kinds: type[Effect]) -> None:
        for each in self.sheet.effects:
            if not each.kinds.isdisjoint(kinds):
                self.drop(each)


class Actors(dict[int, Actor]):
    """Each is made when it is first asked for."""

    __slots__ = ("_cast",)

    def __init__(self, cast: Cast) -> None:
        self._cast = cast

    def __missing__(self, id: int) -> Actor:
        actor = self[id] = Actor(self._cast, id)
        return actor
