"""What a player may ask the GM to play, and what each has asked. A phone sends only numbers, and never a line."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple
from zlib import crc32

import msgspec

from asalto.core.game import game_of
from asalto.engine import Event, Message, Refusal, World, say
from asalto.language.offers import Choice, Offer, Standpoint
from asalto.language.situation import Request
from asalto.language.spelling import actors_in
from asalto.language.syntax import Verb, in_both
from asalto.language.tokens import quote
from asalto.reports import players
from asalto.session.play import Session
from asalto.session.vocabulary import GRAMMAR
from asalto.share.protocol import Ask
from asalto.text.translator import Translator

# The more there is to choose, the earlier it comes.
_OFFERS = sorted(
    ((verb, verb.offer) for verb in GRAMMAR.verbs.values() if verb.offer), key=lambda it: -len(it[1].picks)
)


class Offered(NamedTuple):
    """A verb, to one player, just now."""

    verb: Verb
    offer: Offer
    at: Standpoint
    occasion: object  # what the offer's `when` gave
    choices: dict[str, list[Choice]]  # by slot

    @property
    def ticket(self) -> int:
        """A request must bring it. It is made of what the phone is shown, so it changes with that, and nothing else."""
        shown = [[choice.shown for choice in each] for each in self.choices.values()]
        return crc32(msgspec.json.encode((self.verb.id, self.at.company[self.at.sheet.id], self.at.round, shown)))

    def includes(self, chosen: Mapping[str, Choice]) -> bool:
        return all(choice.value in (each.value for each in self.choices[slot]) for slot, choice in chosen.items())


def offered(world: World, rows: Mapping[int, players.PublicRow], id: int) -> list[Offered]:
    """To that character's player, given what the table sees."""
    if id not in (company := players.company(world, rows, id)):
        return []
    round = world.fight.round if world.fight and rows[id].fighting else None
    at = Standpoint(world, players.as_seen(world, world.characters[id]), company, round, rows[id].turn == "now")
    found = (
        Offered(verb, offer, at, occasion, {slot: list(pick.choices(at)) for slot, pick in offer.picks.items()})
        for verb, offer in _OFFERS
        if verb.id not in game_of(at.sheet).has_no_use_for and (occasion := offer.when(at))
    )
    return [each for each in found if all(each.choices.values())]


@dataclass(eq=False)
class TurnRequest:
    offered: Offered
    chosen: dict[str, Choice]  # by slot
    line: str = ""  # for the GM, with true names
    fate: Literal["waiting", "refused", "lapsed"] = "waiting"
    begun_at: object = None  # where the history stood, once the GM is playing it

    @property
    def id(self) -> int:
        return self.offered.at.sheet.id

    @property
    def told(self) -> Message:
        """To its phone."""
        what = [in_both(self.offered.offer.label), *(choice.shown for choice in self.chosen.values())]
        return say(f"phone.request.{self.fate}", what=what)

    @property
    def _filled(self) -> dict[str, Choice]:
        actor = self.offered.offer.actor
        return self.chosen | ({actor: Choice(self.id, say(""))} if actor else {})

    def follow(self, session: Session, now: Sequence[Offered]) -> None:
        """Only what the player can see makes it lapse, or its lapsing would tell a secret."""
        same = next((each for each in now if each.verb is self.offered.verb), None)
        if same and same.occasion == self.offered.occasion and same.includes(self.chosen):
            self.offered, self.line = same, self._spelt(session, exactly=False)
            if not self._is_meant(session):
                self.line = self._spelt(session, exactly=True)
        else:
            self.fate = "lapsed"

    def require_playable(self, session: Session) -> None:
        """For the GM's eyes. While someone hidden acts, a neighbour's phone says that the turn is theirs."""
        at, active = self.offered.at, session.world.active
        if active and not self.offered.offer.when(at._replace(has_turn=active.id == self.id)):
            raise Refusal("request.not-their-turn", who=active.name)
        if not self._is_meant(session):
            raise Refusal("request.unclear")

    def play(self, session: Session, run: Callable[[], bool]) -> bool:
        """If `run` is refused it goes on waiting, and the phone hears nothing: the reason may be a secret."""
        self.begun_at = session.campaign.head.at
        if not (is_accepted := run()):
            self.begun_at = None
        return is_accepted

    def _spelt(self, session: Session, *, exactly: bool) -> str:
        """As the GM might type it, or else in quotes throughout."""
        verb, filled, translate = self.offered.verb, self._filled, Translator(session.language)
        words = [verb.keyword.shown(session.language)]
        for slot in verb.slots:
            if slot.name in filled and (filled[slot.name].value is True) == (slot.kind is None):
                value, shown = filled.pop(slot.name)
                words += [slot.keyword.shown(session.language)] if slot.keyword else []
                if isinstance(value, str):
                    words.append(quote(value if exactly else translate.message(shown), always=exactly))
                elif value is not True:
                    words.append(quote(session.world.characters[value].name, always=exactly))
        return " ".join(words)

    def _is_meant(self, session: Session) -> bool:
        """Whether the line reads as just what was chosen."""

        def value(read: Any) -> object:
            ids = [who.id for who in actors_in(read)]
            return ids[0] if len(ids) == 1 else read

        with suppress(Refusal):
            verb, args, *_ = GRAMMAR.parse(session.context(Request(self.line, language=session.language)), self.line)
            wanted = {slot: choice.value for slot, choice in self._filled.items()}
            return verb is self.offered.verb and {slot: value(read) for slot, read in args.items()} == wanted
        return False


class Turns:
    """A phone has one request at most. One that came to nothing is kept until the phone has put it away."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.requests: dict[str, TurnRequest] = {}  # by token, oldest first

    @property
    def waiting(self) -> list[TurnRequest]:
        return [each for each in self.requests.values() if each.fate == "waiting" and each.begun_at is None]

    def _offered(self, id: int) -> list[Offered]:
        return offered(self._session.world, players.rows_by_id(self._session.world), id)

    def ask(self, token: str, seat: int, ask: Ask) -> None:
        """The one check: it was offered to this seat, just as the phone saw it, and each pick is among its choices."""
        if token in self.requests and self.requests[token].fate == "waiting":  # a double tap
            return
        try:
            [found] = [each for each in self._offered(seat) if each.ticket == ask.ticket]
            chosen = {slot: each[pick] for (slot, each), pick in zip(found.choices.items(), ask.picks, strict=True)}
        except (ValueError, IndexError) as error:
            raise Refusal("phone.moved-on") from error
        (request := TurnRequest(found, chosen)).follow(self._session, [found])
        self.withdraw(token)
        self.requests[token] = request

    def withdraw(self, token: str) -> None:
        if token in self.requests and self.requests[token].begun_at is not None:
            raise Refusal("phone.begun")
        self.requests.pop(token, None)

    def follow(self, seats: Mapping[str, int]) -> Mapping[str, Sequence[Event]]:
        """Returns what came of those that have now been played to the end, by token."""
        session, played = self._session, {}
        for token, request in list(self.requests.items()):
            if seats.get(token) != request.id:
                del self.requests[token]
            elif request in self.waiting and request.offered.at.world is not session.world:
                request.follow(session, self._offered(request.id))
                if request.fate == "lapsed" and not request.chosen:  # most likely the GM has just done it unasked
                    del self.requests[token]
            elif request.begun_at is not None and not session.asking:
                if request.begun_at == session.campaign.head.at:  # it was cancelled at a question
                    request.fate, request.begun_at = "refused", None
                else:
                    played[token] = next(filter(None, session.campaign.log_pages(backwards=True)))[-1].events
                    del self.requests[token]
        return played
