"""A campaign being shared. It lives on the GM's thread, and the server's reaches it only through `Host.deliver`."""

from asyncio import get_running_loop
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from time import monotonic
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from asalto.engine import Event, Message, Refusal, say
from asalto.engine.chance import Chance
from asalto.engine.questions import Answer, Question, automatic
from asalto.language.answers import read_answer
from asalto.reports import players
from asalto.session.pending import Asking
from asalto.session.play import Session
from asalto.share import address, invitation
from asalto.share.frames import Asked, Frames, Guest, Outcome
from asalto.share.protocol import Ask, Claim, Leave, PhoneAnswer, SeatRequest, Withdraw
from asalto.share.reading import Reading
from asalto.share.seating import Seating
from asalto.share.server import Server
from asalto.share.turns import TurnRequest, Turns

GATHERING = 0.02  # seconds
LONELY = 30  # seconds with no phone, after which something is probably in the way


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

    def answer(self, text: str) -> Sequence[Event] | None:
        """As the player's. Returns the events of the command, if that finished it, and None if it was refused."""

    def complain(self, error: Exception) -> None: ...

    def show(self, sharing: "Sharing") -> None:
        """The phones, the requests, the waiting answer or the network may have changed."""


class _Open(NamedTuple):
    """The open question, if it is a player's. An answer must bring its ticket."""

    asking: Asking
    ticket: int
    id: int
    question: Question
    roll: Question | None  # the one just before, if this is an offer to better it


class Sharing:
    def __init__(self, session: Session, host: Host, chosen: str = "") -> None:
        self.session, self._host = session, host
        invited = invitation.load(folder := session.campaign.folder)
        wanted = address.wanted(chosen := chosen or invited.host)
        listening = address.listen(wanted, invited.port)
        at = wanted._replace(port=listening.getsockname()[1])
        try:
            invitation.keep(folder, invited := replace(invited, port=at.port, host=chosen))
        except Refusal:
            listening.close()
            raise
        self.link = f"http://{at}/{invited.secret}/"
        self.at, self.hosts = at, address.hosts()
        self.is_lonely = False  # no phone has come, though there has been time
        self._lonely_at: float | None = monotonic() + LONELY
        self.seating = Seating(folder, invited, session.world)
        self.turns = Turns(session)
        self.swapped_at = float("-inf")  # when a phone last put one request in the place of another
        self._tickets = count(1)
        self._open: _Open | None = None
        self._held: tuple[str, PhoneAnswer] | None = None  # an answer that has not been passed on yet
        self._counted: dict[str, PhoneAnswer] = {}  # each phone's last answer that was taken
        self._notices: dict[str, Message] = {}
        self._unseated: dict[str, Message] = {}  # kept for a phone that is out of touch, unlike a notice
        self._outcomes: dict[str, Outcome] = {}
        self._reading = Reading(session.campaign, host.give_way)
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
        if self._held and self._open and not self._host.is_typing():
            (token, answer), self._held = self._held, None
            outcome = self._pass_on(answer, self._open)
            self._catch_up()
            if outcome:
                self._counted[token], self._outcomes[token] = answer, outcome
            self._notices[token] = say("" if outcome else "phone.not-taken")
            self._publish()

    def _pass_on(self, answer: PhoneAnswer, open: _Open) -> Outcome | None:
        """Dice that a phone asks to have rolled are rolled here, so that it can be told what they showed."""
        question, text = open.asking.question, answer.text
        if question.group and text == "auto":
            text = " ".join(map(str, automatic(question, Chance(None)).values))
        given = read_answer(text, question)
        if (events := self._host.answer(text)) is None:
            return None
        events = self.session.asking.so_far if self.session.asking else events
        faces = given.values if isinstance(given, Answer) else ()
        return Outcome(open.ticket, question.group, faces, events[len(open.asking.so_far) :])

    def allow(self, token: str) -> None:
        holder = self.seating.holder(self.seating.requests[token])
        self.seating.allow(token)
        if holder:
            self._unseat(holder, say("phone.replaced"))
        self._publish()

    def dismiss(self, token: str) -> None:
        self.seating.dismiss(token)
        self._unseat(token, say("phone.dismissed"))
        self._publish()

    def refuse(self, request: TurnRequest) -> None:
        request.fate = "refused"
        self._publish()

    @property
    def foremost(self) -> TurnRequest | None:
        """What the GM's keys would play. It comes before any request for a seat, but waits for an open question."""
        return None if self.session.asking else next(iter(self.turns.waiting), None)

    def _unseat(self, token: str, why: Message) -> None:
        self._unseated[token] = why
        self._outcomes.pop(token, None)
        if self._held and self._held[0] == token:
            self._held = None

    @property
    def answer_waiting(self) -> str | None:
        """Who has answered while the GM was typing."""
        return self._open.asking.question.who if self._open and self._held else None

    def _catch_up(self) -> bool:
        """Whether the game has changed."""
        session, world = self.session, self.session.world
        if session.campaign.head is self._head and session.asking is self._asking:
            return False
        self._head, self._asking = session.campaign.head, session.asking
        self._reading = Reading(session.campaign, self._host.give_way, self._reading)
        if not self._open or self._open.asking is not session.asking:
            own = players.own_question(world, session.asking.question) if session.asking else None
            if self._open or own:  # and only then, since a notice that went would tell of a secret step
                self._notices = {self._held[0]: say("phone.late")} if self._held else {}
            self._open = self._opened(session.asking, *own) if session.asking and own else None
            self._held = None
        try:
            self.seating.follow(world)
        except Refusal as refusal:
            self._host.complain(refusal)
        return True

    def _opened(self, asking: Asking, id: int, question: Question) -> _Open:
        last = self._open
        goes_on = last and last.id == id and last.asking.pending.request == asking.pending.request
        roll = last.question if last and goes_on and last.question.group and not question.group else None
        seats = self.seating.seats
        self._outcomes = {
            token: each for token, each in self._outcomes.items() if token in seats and seats[token].id != id
        }
        return _Open(asking, next(self._tickets), id, question, roll)

    def _publish(self) -> None:
        seats, requests, open = self.seating.seats, self.seating.requests, self._open
        for token, events in self.turns.follow({token: seat.id for token, seat in seats.items()}).items():
            self._outcomes[token] = Outcome(next(self._tickets), None, (), events)
        guests, notices = {}, self._notices | self._unseated
        for token in {*seats, *requests, *notices}:
            id, wanted = (each[token].id if token in each else 0 for each in (seats, requests))
            asked = Asked(open.ticket, open.question, bool(self._held), open.roll) if open and open.id == id else None
            guest = Guest(id, wanted, asked, self._outcomes.get(token) if id else None, notices.get(token))
            turn = self.turns.requests.get(token)
            guests[token] = guest._replace(request=turn.told, is_waiting=turn.fate == "waiting") if turn else guest
        self._host.put_off(partial(self._server.show, Frames(self._reading, guests)))
        self._host.show(self)

    # The server's listener. However much the phones say, the GM's thread is called on once in a GATHERING.

    def heard(self, token: str, request: SeatRequest) -> None:
        self._post(partial(self._take, token, request))

    def counted(self, tokens: frozenset[str]) -> None:
        self._post(partial(self._count, tokens))

    def failed(self, error: Exception) -> None:
        self._post(partial(self._host.complain, error))

    def beat(self) -> None:
        with suppress(OSError):  # an adapter may be coming or going
            found = address.hosts(), self._lonely_at is not None and monotonic() > self._lonely_at
            if found != (self.hosts, self.is_lonely):
                self._post(partial(self._note_network, *found))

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
        before = self.foremost
        for _ in range(len(self._inbox)):
            try:
                self._inbox.popleft()()
                self.follow()
            except Exception as error:
                self._host.complain(error)
        self._publish()
        if self.foremost is not before and (self.seating.requests or (before and self.foremost)):
            self.swapped_at = monotonic()

    def _note_network(self, hosts: list[str], is_lonely: bool) -> None:
        self.hosts, self.is_lonely = hosts, is_lonely

    def _count(self, tokens: frozenset[str]) -> None:
        self.seating.count(tokens)
        if tokens:
            self.is_lonely, self._lonely_at = False, None
        self._notices = {token: notice for token, notice in self._notices.items() if token in tokens}

    def _take(self, token: str, request: SeatRequest) -> None:
        self._notices.pop(token, None)
        self._unseated.pop(token, None)
        if isinstance(request, Claim):
            self.seating.claim(token, request.name)
        elif isinstance(request, Leave):
            self.seating.dismiss(token)
        else:
            try:
                self._take_from_a_seat(token, request)
            except Refusal as refusal:
                self._notices[token] = refusal.message

    def _take_from_a_seat(self, token: str, request: PhoneAnswer | Ask | Withdraw) -> None:
        if isinstance(request, PhoneAnswer):
            self._hold(token, request)
        elif isinstance(request, Withdraw):
            self.turns.withdraw(token)
        elif seat := self.seating.seats.get(token):
            self.turns.ask(token, seat.id, request)

    def _hold(self, token: str, answer: PhoneAnswer) -> None:
        open, seat = self._open, self.seating.seats.get(token)
        is_held = self._held and self._held[0] == token
        first = self._held[1] if self._held and is_held else self._counted.get(token)
        if first and first.ticket == answer.ticket:  # a double tap, or second thoughts
            raise Refusal("phone.answered" if first != answer else "phone.held" if is_held else "")
        if not open or not seat or self._held or (open.ticket, open.id) != (answer.ticket, seat.id):
            raise Refusal("phone.late")
        try:
            read_answer(answer.text, open.question)
        except Refusal as refusal:  # whose own words are for the GM, and advise what a phone cannot say
            raise Refusal("phone.unreadable", word=answer.text) from refusal
        self._held, self._notices[token] = (token, answer), say("phone.held")
