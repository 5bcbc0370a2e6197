"""All that a phone is sent, in its language. It is made only of what `reports.players` gives."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import msgspec

from asalto.engine import Event, Message
from asalto.engine.durations import DAY
from asalto.engine.questions import Question
from asalto.reports import players
from asalto.reports.state import question_text
from asalto.share.protocol import Hello
from asalto.text.catalogue import players as catalogue
from asalto.text.declared import text_of
from asalto.text.events import Mark
from asalto.text.translator import LANGUAGES, Translator, time_of_day

_STYLES = {Mark.CHAPTER: "chapter", Mark.STORY: "prose", Mark.GRAVE: "danger", Mark.NOTABLE: "warning"}


class Asked(NamedTuple):
    ticket: int
    question: Question
    sent: bool  # the answer has come, and waits for the GM's line to be clear


class Guest(NamedTuple):
    """What one phone is shown beyond the table's view."""

    sheet: players.Sheet | None = None
    asked: Asked | None = None
    waiting_for: str | None = None
    notice: Message | None = None


class Frames:
    """One moment. The work of putting it into words is left to the server's thread."""

    def __init__(self, view: Callable[[], players.PublicView], guests: Mapping[str, Callable[[], Guest]]) -> None:
        self._view = view
        self._guests = guests
        self._tables: dict[str, msgspec.Raw] = {}

    def of(self, phone: Hello) -> str:
        translate, view = Translator(phone.language), self._view()
        if phone.language not in self._tables:
            self._tables[phone.language] = msgspec.Raw(msgspec.json.encode(_table(view, translate)))
        own = _own(self._guests.get(phone.token, Guest)(), view, translate)
        return msgspec.json.encode({"table": self._tables[phone.language], "own": own}).decode()


def words() -> bytes:
    """The page's own labels."""
    return msgspec.json.encode(
        {
            language: {name: texts[column] for name, texts in catalogue.PAGE.items()}
            for column, language in enumerate(LANGUAGES)
        }
    )


def stale_link() -> bytes:
    return "\n\n".join(catalogue.PAGE["stale"]).encode()


def _table(view: players.PublicView, translate: Translator) -> dict[str, Any]:
    turn = [translate("ui.round", round=view.round), *(row.name for row in view.rows if row.turn == "now")]
    now = translate.moment(view.now)
    return {
        "title": view.chapter,
        "turn": " · ".join(turn) if view.round else now,
        "now": now if view.round else None,
        "heading": translate("ui.initiative" if view.round else "ui.characters"),
        "rows": [_row(row, view, translate) for row in view.rows],
        "stock": view.stores and translate.message(view.stores),
        "log": [_entry(event, view, translate) for event in view.events if Mark.TURN not in text_of(event).marks],
    }


def _row(row: players.PublicRow, view: players.PublicView, translate: Translator) -> dict[str, Any]:
    conditions = [(translate.message(name), tone) for name, tone in row.conditions]
    if view.round and not row.fighting:
        conditions.append((translate("ui.not-fighting"), "calm"))
    return {
        "name": row.name,
        "health": row.health,
        "figures": [translate.message(figure) for figure in row.figures],
        "conditions": conditions,
        "active": row.turn == "now",
        "out": row.dead,
    }


def _entry(event: Event, view: players.PublicView, translate: Translator) -> tuple[str, str, str]:
    if event.round:
        stamp = translate("stamp.round", round=event.round)
    else:
        stamp = time_of_day(event.time) if event.time // DAY == view.now // DAY else translate.near_day(event.time)
    return stamp, translate.message(event), " ".join(_STYLES[mark] for mark in text_of(event).marks if mark in _STYLES)


def _own(guest: Guest, view: players.PublicView, translate: Translator) -> dict[str, Any]:
    sheet = guest.sheet
    return {
        "sheet": sheet and _sheet(sheet, translate),
        "turn": sheet and next((row.turn for row in view.rows if row.health and row.name == sheet.name), None),
        "question": guest.asked and _question(guest.asked, translate),
        "waiting": guest.waiting_for and translate("phone.waiting", who=guest.waiting_for),
        "notice": guest.notice and translate.message(guest.notice),
    }


def _sheet(sheet: players.Sheet, translate: Translator) -> dict[str, Any]:
    return {
        "name": sheet.name,
        "pools": [translate.message(pool) for pool in sheet.pools],
        "running": [(translate.message(name), tone) for name, tone in sheet.running],
        "weapons": [translate.message(weapon) for weapon in sheet.weapons],
        "stats": [_stat(figure, translate) for figure in sheet.figures],
    }


def _stat(figure: Message, translate: Translator) -> tuple[str, str]:
    """Its name and its value, for two columns."""
    name = translate("what.stat", stat=figure.args["stat"])
    return name, translate.message(figure).removeprefix(name).strip()


def _question(asked: Asked, translate: Translator) -> dict[str, Any]:
    dice = asked.question.group
    return {
        "ticket": asked.ticket,
        "text": translate.message(question_text(asked.question)),
        "range": dice and f"{dice.number}–{dice.number * dice.sides}",
        "sent": asked.sent,
    }
