"""How a verb says that a player may ask for it from a phone, and what they choose."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from asalto.engine import Character, Message, World


class Standpoint(NamedTuple):
    """A player's. A phone is shown whatever is offered from it, so an offer must not rest on the world's secrets."""

    world: World
    sheet: Character  # as they see it
    company: dict[int, str]  # by id, as the players call them: the living who are in sight, their own character too
    round: int | None  # if they are in a fight
    has_turn: bool


When = Callable[[Standpoint], object]


class Choice(NamedTuple):
    value: int | str | bool  # a character's id, what the slot should read, or True for its flag
    shown: Message


class Pick(NamedTuple):
    """One thing for a player to choose. With nothing to choose from, the verb is not offered."""

    question: str  # its key in the catalogue
    choices: Callable[[Standpoint], Iterable[Choice]]


class Offer:
    """`label` is English and Spanish. The player's character fills the slot `actor`, and each pick that of its name.

    It is offered while `when` gives something true, and a request lapses as soon as that is no longer the same thing.
    """

    def __init__(
        self, english: str, spanish: str, *, actor: str = "who", when: When = lambda _: True, **picks: Pick
    ) -> None:
        self.label, self.actor, self.when, self.picks = (english, spanish), actor, when, picks


def on_their_turn(at: Standpoint) -> object:
    return at.has_turn and at.round


def when_free_to_act(at: Standpoint) -> object:
    """On their turn, or out of a fight."""
    return "free" if at.round is None else on_their_turn(at)
