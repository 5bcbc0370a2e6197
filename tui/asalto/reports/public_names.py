"""What the players call each character (N8).

Copies are numbered for them in the order met, since a gap in the GM's numbers would give away one who is not there yet.
Whoever has had a number goes on holding it, though hidden, removed or called something else.
"""

from itertools import count

from asalto.core.acquaintance import families
from asalto.engine import Character, World
from asalto.engine.words import base_and_number


class PublicNames:
    def __init__(self, world: World) -> None:
        self._world = world
        sheets = world.characters
        self._strangers = {id for id, sheet in sheets.items() if not world.is_known(sheet)}.union(world.gone_unseen)
        self._given_up = set(world.names_unseen)
        self._aliases = {id: met.alias for id, met in world.met.items() if met.alias and id not in sheets}
        self._aliases |= {id: sheet.alias for id, sheet in sheets.items() if sheet.alias}
        self._copies: dict[int, str] = {}
        self._number_copies()

    def _number_copies(self) -> None:
        world, sheets = self._world, self._world.characters
        called = {id: self._aliases.get(id) or met.copy_of for id, met in world.met.items() if met.place}
        taken = {met.alias for met in world.met.values() if not met.place}
        taken |= {each.alias or each.name for id, each in sheets.items() if self.knows(id) and not called.get(id)}
        for base, family in families(world.met, sheets).items():
            gone = world.copies_gone.get(base, 0)
            is_alone = not gone and len(family) == 1 and (base not in taken or family[0] in self._aliases)
            numbered = (name for number in count(1 + gone) if (name := f"{base} {number}") not in taken)
            names = zip(family, [base] if is_alone else numbered, strict=False)
            self._copies |= {id: name for id, name in names if called[id] == base}

    def knows(self, id: int) -> bool:
        return id not in self._strangers

    def of(self, sheet: Character) -> str | None:
        return self.as_logged(sheet.id, sheet.name)

    def as_logged(self, id: int, name: str) -> str | None:
        """None for a stranger, and for a name that was given up out of their sight: it would link the two."""
        sheet = self._world.characters.get(id)
        if not self.knows(id) or (name in self._given_up and sheet and sheet.name != name):
            return None
        if id in self._aliases:
            return self._copies.get(id, self._aliases[id])
        if id in self._copies and base_and_number(name)[0] == self._world.met[id].copy_of:
            return self._copies[id]
        return name
