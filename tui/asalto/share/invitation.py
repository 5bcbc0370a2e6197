"""What must outlast a restart for the phones to find their way back: the link and the seats."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from asalto.atomic import replace_file
from asalto.engine import Refusal
from asalto.files import reason

FILE = "share.json"
Token = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{22,64}\Z")]  # 128 bits or more


class PhoneSeat(Struct, frozen=True):
    """After an undo an id may go to someone else, so a seat holds only while the name agrees."""

    id: int
    name: str


class Invitation(Struct, frozen=True):
    secret: Token
    port: Annotated[int, Meta(ge=0, le=65_535)] = 0
    seats: dict[str, PhoneSeat] = {}  # by the token that the phone made up for itself
    host: str = ""  # if the GM has chosen among this computer's addresses


def _fresh(port: int = 0) -> Invitation:
    return Invitation(secrets.token_urlsafe(16), port)


def load(folder: Path) -> Invitation:
    path = folder / FILE
    try:
        return msgspec.json.decode(path.read_bytes(), type=Invitation)
    except FileNotFoundError:
        return _fresh()
    except (OSError, ValueError) as error:
        raise Refusal("share.unreadable", file=str(path), why=reason(error)) from error


def renew(folder: Path) -> None:
    """The port is kept, so that phones with the old link learn there that it is dead."""
    try:
        port = load(folder).port
    except Refusal:
        port = 0
    keep(folder, _fresh(port))


def keep(folder: Path, invitation: Invitation) -> None:
    path = folder / FILE
    try:
        replace_file(path, msgspec.json.encode(invitation))
        with suppress(OSError):  # a memory stick or a network share may have no permissions
            path.chmod(0o600)
    except OSError as error:
        raise Refusal("share.unsaved", file=str(path), why=reason(error)) from error
