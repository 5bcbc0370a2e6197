"""Which phone has which character, and which are asking for one."""

from pathlib import Path

from msgspec.structs import replace

from asalto.engine import World
from asalto.reports import players
from asalto.share import invitation
from asalto.share.invitation import Invitation, PhoneSeat


class Seating:
    """Phones are known by their tokens. A phone has one seat at most, and a seat one phone."""

    def __init__(self, folder: Path, invited: Invitation, world: World) -> None:
        self._folder = folder
        self._invited = invited
        self._world = world
        self.present: frozenset[str] = frozenset()
        self._requests: dict[str, PhoneSeat] = {}  # oldest first

    @property
    def seats(self) -> dict[str, PhoneSeat]:
        return self._holding(self._invited.seats)

    @property
    def requests(self) -> dict[str, PhoneSeat]:
        return self._holding(self._requests)

    def _holding(self, seats: dict[str, PhoneSeat]) -> dict[str, PhoneSeat]:
        sheets = self._world.characters
        return {
            token: seat
            for token, seat in seats.items()
            if (sheet := sheets.get(seat.id)) and sheet.pc and sheet.name == seat.name
        }

    def follow(self, world: World) -> None:
        """A seat goes with its character through a change of name."""
        seats, self._world = self.seats, world
        renamed = {
            token: PhoneSeat(seat.id, sheet.name)
            for token, seat in seats.items()
            if (sheet := world.characters.get(seat.id)) and sheet.name != seat.name
        }
        if renamed:
            self._keep(self._invited.seats | renamed)

    def count(self, present: frozenset[str]) -> None:
        """A request goes with its phone, or allowing it could unseat the real player for nobody."""
        self.present = present
        self._requests = {token: seat for token, seat in self._requests.items() if token in present}

    def holder(self, seat: PhoneSeat) -> str | None:
        return next((token for token, each in self.seats.items() if each == seat), None)

    def claim(self, token: str, name: str) -> None:
        id = next((id for id, each in players.seats(self._world).items() if each == name), None)
        if id is not None and token not in self.requests and token not in self.seats:
            self._requests[token] = PhoneSeat(id, self._world.characters[id].name)

    def allow(self, token: str) -> None:
        """Whichever phone had that seat loses it."""
        seat = self._requests[token]
        self._keep({other: each for other, each in self._invited.seats.items() if each.id != seat.id} | {token: seat})
        del self._requests[token]

    def dismiss(self, token: str) -> None:
        """Drops the phone's request if it has one, and otherwise its seat."""
        if not self._requests.pop(token, None) and token in self._invited.seats:
            self._keep({other: seat for other, seat in self._invited.seats.items() if other != token})

    def _keep(self, seats: dict[str, PhoneSeat]) -> None:
        invited = replace(self._invited, seats=seats)
        invitation.keep(self._folder, invited)
        self._invited = invited
