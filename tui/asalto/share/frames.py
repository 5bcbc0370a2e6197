"""All that a phone is sent, in its language. It is made only of what `reports.players` gives."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from html import escape
from itertools import count, islice
from typing import Any, NamedTuple

import msgspec

from asalto.engine import Event, Message
from asalto.engine.dice import Group
from asalto.engine.durations import DAY
from asalto.engine.questions import Question
from asalto.engine.words import base_and_number
from asalto.language.syntax import in_both
from asalto.reports import players, story
from asalto.reports.log_entries import Entry
from asalto.reports.state import question_text
from asalto.share.protocol import Hello
from asalto.share.reading import Reading
from asalto.share.turns import Offered, offered
from asalto.text.catalogue import players as catalogue
from asalto.text.declared import is_marked, text_of
from asalto.text.events import Mark
from asalto.text.translator import LANGUAGES, Translator

PART_LINES = 200  # of the story, for each request to read further back
_OUTCOME_LINES = 4
_MOST_BOXES = 8  # for more dice than this, a phone asks only for the total
_STYLES = {Mark.CHAPTER: "chapter", Mark.STORY: "prose", Mark.GRAVE: "danger", Mark.NOTABLE: "warning"}

Line = tuple[str, str, str, list[str]]  # its stamp, its words, its style, and what it opens into


class Asked(NamedTuple):
    ticket: int
    question: Question
    sent: bool  # the answer has come, and waits for the GM's line to be clear
    roll: Question | None = None  # the one that an offer is about


class Outcome(NamedTuple):
    """Of a phone's last answer."""

    ticket: int
    dice: Group | None
    faces: tuple[int, ...]
    events: Sequence[Event]


class Part(msgspec.Struct):
    """Of the story, for a phone that is reading back."""

    part: int
    lines: list[Line]


class Guest(NamedTuple):
    """What is one phone's own."""

    seat: int = 0  # a character's id
    wanted: int = 0
    asked: Asked | None = None
    outcome: Outcome | None = None
    notice: Message | None = None
    request: Message | None = None  # what has become of what they asked the GM to play
    is_waiting: bool = False  # for that


class Frames:
    """One moment. The work of putting it into words is left to the server's thread."""

    def __init__(self, reading: Reading, guests: Mapping[str, Guest]) -> None:
        self._reading, self._world = reading, reading.world
        self._guests = guests
        self._tables: dict[str, msgspec.Raw] = {}

    def of(self, phone: Hello) -> str:
        translate = Translator(phone.language)
        if phone.language not in self._tables:
            self._tables[phone.language] = msgspec.Raw(msgspec.json.encode(self._table(translate)))
        own = self._own(self._guests.get(phone.token, Guest()), translate)
        return msgspec.json.encode({"table": self._tables[phone.language], "own": own}).decode()

    def parts(self, phone: Hello) -> Iterator[Part]:
        """The whole story, back from this moment. The first part is what a frame has, and the last is empty."""
        entries, translate = self._reading.story(whole=True), Translator(phone.language)
        for part in count():
            lines = [
                self._line(entry, translate) for entry in islice(entries, PART_LINES if part else players.LOG_LINES)
            ]
            yield Part(part, lines)
            if not lines:
                return

    @cached_property
    def _view(self) -> players.PublicView:
        return players.view(self._world, ())

    @cached_property
    def _rows(self) -> dict[int, players.PublicRow]:
        return players.rows_by_id(self._world)

    @cached_property
    def _latest(self) -> list[Entry]:
        return list(islice(self._reading.story(whole=False), players.LOG_LINES))

    @cached_property
    def _seats(self) -> dict[int, str]:
        return players.seats(self._world)

    def _table(self, translate: Translator) -> dict[str, Any]:
        view = self._view
        turn = [translate("ui.round", round=view.round), *(row.name for row in view.rows if row.turn == "now")]
        now = translate.moment(view.now)
        return {
            "title": view.chapter,
            "turn": " · ".join(turn) if view.round else now,
            "now": now if view.round else None,
            "heading": translate("ui.initiative" if view.round else "ui.characters"),
            "rows": [_row(row, view, translate) for row in view.rows],
            "taken": sorted(self._seats[each.seat] for each in self._guests.values() if each.seat in self._seats),
            "stock": view.stores and translate.message(view.stores),
            "log": [self._line(entry, translate) for entry in self._latest],
        }

    def _line(self, entry: Entry, translate: Translator) -> Line:
        styles = {_STYLES[mark]: None for event in entry.events for mark in text_of(event).marks if mark in _STYLES}
        within = [translate.message(event) for event in (*entry.checks, *entry.alike)]
        within += [f"{translate.stamp(event.time)} {translate.message(event)}" for event in entry.earlier]
        stamp = story.stamp(entry.events[0], translate, self._world.now // DAY)
        return stamp, story.in_words(entry, translate), " ".join(styles), within

    def _own(self, guest: Guest, translate: Translator) -> dict[str, Any]:
        sheet = players.own_sheet(self._world, guest.seat) if guest.seat else None
        told = players.own_whispers(self._reading.whispers, guest.seat) if guest.seat else ()
        offers = offered(self._world, self._rows, guest.seat) if sheet else []
        wanted = self._seats.get(guest.wanted)
        return {
            "seated": bool(guest.seat),  # with no sheet, if the character is hidden
            "sheet": sheet and _sheet(sheet, translate),
            "turn": sheet and self._rows[guest.seat].turn,
            "offers": [_offer(each, translate) for each in offers],
            "request": guest.request and {"text": translate.message(guest.request), "waiting": guest.is_waiting},
            "told": [(translate.moment(event.time), translate.message(event)) for event in told],
            "question": guest.asked and _question(guest.asked, translate),
            "outcome": guest.outcome and self._outcome(guest.outcome, translate),
            "waiting": wanted and translate("phone.waiting", who=wanted),
            "notice": guest.notice and translate.message(guest.notice),
        }

    def _outcome(self, outcome: Outcome, translate: Translator) -> dict[str, Any]:
        ticket, dice, faces, events = outcome
        told = (event for event in players.events(events, self._world) if not is_marked(event, Mark.TURN))
        total = f"{' + '.join(map(str, faces))} = {sum(faces)}" if faces[1:] else sum(faces)
        return {
            "ticket": ticket,
            "rolled": dice and translate("phone.rolled", dice=str(dice), total=total),
            "lines": [translate.message(event) for event in islice(told, _OUTCOME_LINES)],
        }


def words() -> bytes:
    """The page's own labels."""
    return msgspec.json.encode(
        {
            language: {name: texts[column] for name, texts in catalogue.PAGE.items()}
            for column, language in enumerate(LANGUAGES)
        }
    )


def stale_link(page: str) -> bytes:
    """In both languages, since no script is served to ask the phone for its own."""
    return page.format(*map(escape, catalogue.PAGE["stale"])).encode()


def _row(row: players.PublicRow, view: players.PublicView, translate: Translator) -> dict[str, Any]:
    conditions = [(translate.message(name), tone) for name, tone in row.conditions]
    if view.round and not row.fighting:
        conditions.append((translate("ui.not-fighting"), "calm"))
    return {
        "name": row.name,
        "kind": base_and_number(row.name)[0],  # which its copies share
        "health": row.health,
        "figures": [translate.message(figure) for figure in row.figures],
        "conditions": conditions,
        "active": row.turn == "now",
        "out": row.dead,
    }


def _sheet(sheet: players.Sheet, translate: Translator) -> dict[str, Any]:
    return {
        "name": sheet.name,
        "pools": [translate.message(pool) for pool in sheet.pools],
        "ammo": [translate.message(gun) for gun in sheet.ammo],
        "running": [(translate.message(name), tone) for name, tone in sheet.running],
        "weapons": [translate.message(weapon) for weapon in sheet.weapons],
        "stats": [_stat(figure, translate) for figure in sheet.figures],
    }


def _stat(figure: Message, translate: Translator) -> tuple[str, str]:
    """Its name and its value, for two columns."""
    name = translate("what.stat", stat=figure.args["stat"])
    return name, translate.message(figure).removeprefix(name).strip()


def _offer(offered: Offered, translate: Translator) -> dict[str, Any]:
    steps = [
        {"question": translate(pick.question), "choices": [translate.message(it.shown) for it in offered.choices[slot]]}
        for slot, pick in offered.offer.picks.items()
    ]
    return {"ticket": offered.ticket, "label": translate.message(in_both(offered.offer.label)), "steps": steps}


def _question(asked: Asked, translate: Translator) -> dict[str, Any]:
    dice = asked.question.group
    return {
        "ticket": asked.ticket,
        "text": translate.message(question_text(asked.question)),
        "about": asked.roll and translate("phone.offer", roll=question_text(asked.roll)),
        "total": dice and (translate("phone.total"), dice.number, dice.number * dice.sides, 1),
        "dice": _boxes(dice, translate) if dice else [],
        "sent": asked.sent,
    }


def _boxes(dice: Group, translate: Translator) -> list[tuple[str, int, int, int]]:
    """One for each die, if there are several: its label, its lowest and highest faces, and the step between."""
    if (dice.number, dice.sides) == (1, 100):
        return [(translate("phone.tens"), 0, 90, 10), (translate("phone.units"), 0, 9, 1)]
    numbers = range(1, dice.number + 1) if 1 < dice.number <= _MOST_BOXES else ()
    return [(translate("phone.die", number=number), 1, dice.sides, 1) for number in numbers]
