"""All that a phone can say."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from asalto.share.invitation import Token


class _Said(Struct, frozen=True, forbid_unknown_fields=True, tag_field="say", tag=str.lower):
    pass


class Hello(_Said, frozen=True):
    """It comes first, and again to change language."""

    token: Token
    language: Literal["en", "es"]


class Earlier(_Said, frozen=True):
    """Asks for a part of the story, counted back from the present. Part 0 begins a reading."""

    part: Annotated[int, Meta(ge=0)]


class Claim(_Said, frozen=True):
    """Asks for a character's seat, by the name that the page shows."""

    name: str


class Leave(_Said, frozen=True):
    """Gives up the seat, or the request for one."""


class PhoneAnswer(_Said, frozen=True, tag="answer"):
    """The faces of the dice, a tap to roll them, or a choice. It can be no command, nor `cancel`, `undo` or `pass`."""

    ticket: int
    text: Annotated[str, Meta(pattern=r"\A(auto|yes|no|[0-9][0-9 ,+]*)\Z")]


class Ask(_Said, frozen=True):
    """Asks the GM to play one of the things on offer, with the place of each choice in its list."""

    ticket: int
    picks: tuple[Annotated[int, Meta(ge=0)], ...]


class Withdraw(_Said, frozen=True):
    """Takes that back, or puts away the news that it came to nothing."""


SeatRequest = Claim | Leave | PhoneAnswer | Ask | Withdraw
DECODER: msgspec.json.Decoder[Hello | Earlier | SeatRequest] = msgspec.json.Decoder(Hello | Earlier | SeatRequest)
