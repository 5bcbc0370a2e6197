"""The log as an account of the game: by chapter, date and fight, with the story as prose."""

import re
from collections.abc import Iterable, Iterator
from html import escape, unescape
from typing import Literal, NamedTuple

from asalto.engine import Event
from asalto.engine.durations import DAY
from asalto.text.catalogue import CATALOGUE
from asalto.text.declared import text_of
from asalto.text.events import Mark
from asalto.text.translator import Translator, time_of_day

_MARKDOWN = re.compile(r"[\\`*_\[\]<>&|~#$]|:(?=//)|(?<=www)\.")
_STARTS_A_LIST = re.compile(r"^(\d*)([-+.)])")
_ENTRY = re.compile(r'^(- \*\*\S*\d\*\* |<p class="entry"><time>)', re.MULTILINE)
_STYLE = """
:root { color-scheme: light dark; --faint: light-dark(#6a6258, #a39a8e); --accent: light-dark(#9a3412, #f0a868) }
body { font: 1.1rem/1.55 Georgia, serif; max-width: 48rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere;
  background: light-dark(#fbf8f2, #1b1917); color: light-dark(#221f1b, #e9e3da) }
.warning { border: 2px solid var(--accent); color: var(--accent); padding: .6rem 1rem; font-weight: bold }
.chapter { color: var(--accent); font-size: 1.7rem; margin: 3rem 0 0 }
.day { border-bottom: 1px solid var(--faint); font-size: 1.15rem; margin: 2rem 0 .6rem }
.fight { color: var(--accent); font-size: 1rem; margin: 1.2rem 0 .4rem }
.entry { margin: .1rem 0 .1rem 3.5rem; font-size: .92rem }
time { float: left; margin-left: -3.5rem; line-height: 1.45rem }
time, small { color: var(--faint); font-family: ui-monospace, monospace; font-size: .75rem }
"""


class Passage(NamedTuple):
    kind: Literal["warning", "chapter", "day", "fight", "prose", "entry"]
    text: str
    level: int = 0  # of a heading
    stamp: str = ""
    working: str = ""


def passages(events: Iterable[Event], translate: Translator, *, for_players: bool) -> Iterator[Passage]:
    if not for_players:
        yield Passage("warning", translate("journal.gm-edition"))
    day, fights, fighting, level = None, 0, False, 2
    for event in events:
        marks = text_of(event).marks
        if Mark.TURN in marks:
            continue
        if Mark.CHAPTER in marks:
            day, fighting, level = None, False, 3
            yield Passage("chapter", translate("plain", text=event.args["name"]), 2)
            continue
        if event.time and event.time // DAY != day:
            day = event.time // DAY
            yield Passage("day", translate.long_day(event.time), level)
        elif fighting and not event.round and event.time:
            yield Passage("fight", translate("journal.afterwards"), level + 1)
        if Mark.FIGHT_START in marks:
            fights += 1
            yield Passage("fight", translate("journal.fight", number=fights, time=time_of_day(event.time)), level + 1)
        fighting = bool(event.round)
        if Mark.STORY in marks:
            yield Passage("prose", translate.message(event))
        else:
            stamp = translate("stamp.round", round=event.round) if event.round else time_of_day(event.time)
            working = " · ".join(filter(None, (translate.working(event), event.rule)))
            yield Passage("entry", translate.message(event), 0, stamp, working)


def is_the_players(text: str) -> bool:
    """Whether it is a journal, in either language and format, that does not call itself the GM's."""

    def says(key: str) -> bool:
        return any(words in head for words in CATALOGUE[key])

    head = unescape(text[: len(_STYLE) + 2000])
    return (says("journal.title") or bool(_ENTRY.search(text))) and not says("journal.gm-edition")


def markdown(title: str, passages: Iterable[Passage], language: str) -> str:
    def escaped(words: str) -> str:
        return _MARKDOWN.sub(r"\\\g<0>", words)

    parts = [f"# {escaped(title)}\n"]
    for kind, words, level, stamp, working in passages:
        text = escaped(words)
        if kind == "entry":
            parts.append(f"- **{stamp}** {text} *({escaped(working)})*" if working else f"- **{stamp}** {text}")
        elif kind == "prose":
            parts.append("\n" + _STARTS_A_LIST.sub(r"\1\\\2", text.strip()) + "\n")
        else:
            parts.append(f"\n{'#' * level} {text}\n" if level else f"\n> **{text}**\n")
    return "\n".join(parts).replace("\n\n\n", "\n\n") + "\n"


def html(title: str, passages: Iterable[Passage], language: str) -> str:
    parts = [
        f'<!doctype html>\n<html lang="{language}">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n<h1>{escape(title)}</h1>",
    ]
    for kind, words, level, stamp, working in passages:
        text = f"<time>{stamp}</time> {escape(words)}" if stamp else escape(words)
        if working:
            text += f" <small>{escape(working)}</small>"
        tag = f"h{level}" if level else "p"
        parts.append(f'<{tag} class="{kind}">{text}</{tag}>')
    return "\n".join(parts) + "\n</html>\n"
