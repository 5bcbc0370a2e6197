"""A campaign being shared. It lives on the GM's thread, and the server's reaches it only through `Host.deliver`."""

from asyncio import get_running_loop
from collections import deque
from collections.abc import Callable
from functools import cache, partial
from itertools import count
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from asalto.engine import Message, Refusal, World, say
from asalto.engine.questions import Question
from asalto.language.answers import read_answer
from asalto.reports import players
from asalto.session import logbook
from asalto.session.pending import Asking
from asalto.session.play import Session
from asalto.share import address, invitation
from asalto.share.frames import Asked, Frames, Guest
from asalto.share.protocol import Claim, PhoneAnswer, SeatRequest
from asalto.share.seating import Seating
from asalto.share.server import Server

GATHERING = 0.02  # seconds


class Host(Protocol):
    """What sharing needs of the GM's screen."""

    def deliver(self, act: Callable[[], None]) -> None:
        """From any thread, has it called on the GM's."""

    def put_off(self, act: Callable[[], None]) -> None:
        """Has it called once the GM's screen has painted."""

    def give_way(self) -> None:
        """On another thread, waits for a moment if the GM has just pressed a key."""

    def is_typing(self) -> bool:
        """An answer to the open question."""

    def answer(self, text: str) -> bool:
        """As the player's. Returns whether it was taken."""

    def complain(self, error: Exception) -> None: ...

    def show(self, sharing: "Sharing") -> None:
        """The phones, the requests or the waiting answer may have changed."""


class _Open(NamedTuple):
    """The open question, if it is a player's. An answer must bring its ticket."""

    asking: Asking
    ticket: int
    id: int
    question: Question


class Sharing:
    def __init__(self, session: Session, host: Host) -> None:
        self.session, self._host = session, host
        folder, wanted = session.campaign.folder, address.wanted()
        invited = invitation.load(folder)
        listening = address.listen(wanted, invited.port)
        at = wanted._replace(port=listening.getsockname()[1])
        try:
            invitation.keep(folder, invited := replace(invited, port=at.port))
        except Refusal:
            listening.close()
            raise
        self.link = f"http://{at}/{invited.secret}/"
        self.seating = Seating(folder, invited, session.world)
        self._tickets = count(1)
        self._open: _Open | None = None
        self._held: tuple[str, PhoneAnswer] | None = None  # an answer that has not been passed on yet
        self._counted: dict[str, PhoneAnswer] = {}  # each phone's last answer that was taken
        self._notices: dict[str, Message] = {}
        self._inbox: deque[Callable[[], None]] = deque()
        self._is_delivering = self._is_closed = False
        self._head: object = None
        self._asking: Asking | None = None
        self._server = Server(listening, at, invited.secret, self)
        self.follow()

    def close(self) -> None:
        self._is_closed = True
        self._server.close()

    def follow(self) -> None:
        """To be called after anything that the GM does. It costs next to nothing unless the game has changed."""
        if self._catch_up():
            self._publish()
        if self._held and not self._host.is_typing():
            (token, answer), self._held = self._held, None
            is_taken = self._host.answer(answer.text)
            if is_taken:
                self._counted[token] = answer
            self._catch_up()
            self._notices[token] = say("" if is_taken else "phone.not-taken")
            self._publish()

    def allow(self, token: str) -> None:
        self.seating.allow(token)
        self._publish()

    def dismiss(self, token: str) -> None:
        self.seating.dismiss(token)
        self._notices[token] = say("phone.dismissed")
        if self._held and self._held[0] == token:
            self._held = None
        self._publish()

    @property
    def answer_waiting(self) -> str | None:
        """Who has answered while the GM was typing."""
        return self._open.asking.question.who if self._open and self._held else None

    def _catch_up(self) -> bool:
        """Whether the game has changed."""
        session, world = self.session, self.session.world
        if session.campaign.head is self._head and session.asking is self._asking:
            return False
        self._head, self._asking, self._world = session.campaign.head, session.asking, world
        self._view = cache(partial(players.view, world, logbook.newest_first(session.campaign, players.LOG_PAGES)))
        if not self._open or self._open.asking is not session.asking:
            own = players.own_question(world, session.asking.question) if session.asking else None
            if self._open or own:  # and only then, since a notice that went would tell of a secret step
                self._notices = {self._held[0]: say("phone.late")} if self._held else {}
            self._open = _Open(session.asking, next(self._tickets), *own) if session.asking and own else None
            self._held = None
        try:
            self.seating.follow(world)
        except Refusal as refusal:
            self._host.complain(refusal)
        return True

    def _publish(self) -> None:
        seats, requests, open = self.seating.seats, self.seating.requests, self._open
        guests = {}
        for token in {*seats, *requests, *self._notices}:
            id, wanted = (each[token].id if token in each else 0 for each in (seats, requests))
            asked = Asked(open.ticket, open.question, bool(self._held)) if open and open.id == id else None
            guests[token] = partial(_guest, self._world, id, wanted, asked, self._notices.get(token))
        self._host.put_off(partial(self._server.show, Frames(self._view, guests)))
        self._host.show(self)

    # The server's listener. However much the phones say, the GM's thread is called on once in a GATHERING.

    def heard(self, token: str, request: SeatRequest) -> None:
        self._post(partial(self._take, token, request))

    def counted(self, tokens: frozenset[str]) -> None:
        self._post(partial(self._count, tokens))

    def failed(self, error: Exception) -> None:
        self._post(partial(self._host.complain, error))

    def give_way(self) -> None:
        self._host.give_way()

    def _post(self, act: Callable[[], None]) -> None:
        self._inbox.append(act)
        if not self._is_delivering:
            self._is_delivering = True
            get_running_loop().call_later(GATHERING, self._host.deliver, self._read_inbox)

    def _read_inbox(self) -> None:
        self._is_delivering = False
        if self._is_closed:
            return
        for _ in range(len(self._inbox)):
            try:
                self._inbox.popleft()()
                self.follow()
            except Exception as error:
                self._host.complain(error)
        self._publish()

    def _count(self, tokens: frozenset[str]) -> None:
        self.seating.present = tokens
        self._notices = {token: notice for token, notice in self._notices.items() if token in tokens}

    def _take(self, token: str, request: SeatRequest) -> None:
        self._notices.pop(token, None)
        if isinstance(request, Claim):
            self.seating.claim(token, request.name)
        elif not isinstance(request, PhoneAnswer):
            self.seating.dismiss(token)
        else:
            try:
                self._hold(token, request)
            except Refusal as refusal:
                self._notices[token] = refusal.message

    def _hold(self, token: str, answer: PhoneAnswer) -> None:
        open, seat = self._open, self.seating.seats.get(token)
        is_held = self._held and self._held[0] == token
        first = self._held[1] if self._held and is_held else self._counted.get(token)
        if first and first.ticket == answer.ticket:  # a double tap, or second thoughts
            raise Refusal("phone.answered" if first != answer else "phone.held" if is_held else "")
        if not open or not seat or self._held or (open.ticket, open.id) != (answer.ticket, seat.id):
            raise Refusal("phone.late")
        read_answer(answer.text, open.question)
        self._held, self._notices[token] = (token, answer), say("phone.held")


def _guest(world: World, id: int, wanted: int, asked: Asked | None, notice: Message | None) -> Guest:
    return Guest(players.own_sheet(world, id), asked, players.seats(world).get(wanted) if wanted else None, notice)
