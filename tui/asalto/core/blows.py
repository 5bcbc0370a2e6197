"""A loss of hit points, on its way to a sheet."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from asalto.engine import Message, say

DamageKind = Literal["wound", "drain", "nonlethal"]
Cause = str | Message  # a word names a `cause.` text


class Damage(Struct, frozen=True):
    amount: int
    cause: Cause
    rule: str
    kind: DamageKind = "wound"
    working: tuple[Message, ...] = ()  # the arithmetic that follows the dice

    def less(self, points: int, key: str) -> "Damage":
        if not points:
            return self
        return replace(self, amount=self.amount - points, working=(*self.working, say(key, points=points)))


HOLD = Damage(0, "blow", "B4")  # what a grapple that hits deals
