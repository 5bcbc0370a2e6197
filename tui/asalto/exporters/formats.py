"""A journal's passages as Markdown, or as one page of HTML."""

import re
from collections.abc import Iterable, Iterator
from html import escape, unescape
from importlib.resources import files
from itertools import count

from asalto.exporters.journal import Passage
from asalto.text.catalogue import CATALOGUE
from asalto.text.translator import Translator

_MARKDOWN = re.compile(r"[\\`*_\[\]<>&|~#$]|:(?=//)|(?<=www)\.")
_STARTS_A_LIST = re.compile(r"^(\d*)([-+.)])")
_ENTRY = re.compile(r'^(- \*\*\S*\d\*\* |<p class="entry"><time>)', re.MULTILINE)
_HEAD = 6000  # characters, which take in the style, the title and the warning
_FORMS = {
    "warning": "\n> **{}**\n",
    "chapter": "\n## {}\n",
    "day": "\n### {}\n",
    "travel": "\n*{}*\n",
    "fate": "\n> **{}**\n",
    "date": "\n*{}*\n",
}
_TAGS = {"chapter": "h2", "day": "h3"}


def is_the_players(text: str) -> bool:
    """Whether it is a journal, in either language and format, that does not call itself the GM's."""

    def says(key: str) -> bool:
        return any(words in head for words in CATALOGUE[key])

    head = unescape(text[:_HEAD])
    return (says("journal.title") or bool(_ENTRY.search(text))) and not says("journal.gm-edition")


def _escaped(words: str) -> str:
    return _STARTS_A_LIST.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", words.strip()))


def markdown(title: str, passages: Iterable[Passage], translate: Translator) -> str:
    mark = f" {translate('journal.secret')}"

    def written(passages: Iterable[Passage]) -> Iterator[str]:
        for kind, words, secret, stamp, working, within in passages:
            text = _escaped(words) + mark * secret
            if kind == "fold":
                yield f"\n<details><summary>{escape(words)}</summary>\n"
                yield from written(within)
                yield "\n</details>\n"
            elif kind == "contents":
                yield f"\n**{text}**\n"
                yield from (f"- {_escaped(chapter.text)}" for chapter in within)
            elif stamp:
                yield f"- **{stamp}** {text} *({_escaped(working)})*" if working else f"- **{stamp}** {text}"
            else:
                yield _FORMS.get(kind, "\n{}\n").format(text)

    return "\n".join([f"# {_escaped(title)}\n", *written(passages)]).replace("\n\n\n", "\n\n") + "\n"


def html(title: str, passages: Iterable[Passage], translate: Translator) -> str:
    mark, chapters = f" <mark>{translate('journal.secret')}</mark>", count(1)

    def written(passages: Iterable[Passage]) -> Iterator[str]:
        for kind, words, secret, stamp, working, within in passages:
            text = escape(words) + mark * secret
            if kind == "fold":
                yield f"<details><summary>{text}</summary>"
                yield from written(within)
                yield "</details>"
            elif kind == "contents":
                links = (f'<li><a href="#c{n}">{escape(each.text)}</a></li>' for n, each in enumerate(within, 1))
                yield f"<nav><h2>{text}</h2><ul>{''.join(links)}</ul></nav>"
            else:
                text = f"<time>{stamp}</time> {text}" if stamp else text
                text += f" <small>{escape(working)}</small>" if working else ""
                tag, anchor = _TAGS.get(kind, "p"), f' id="c{next(chapters)}"' if kind == "chapter" else ""
                yield f'<{tag} class="{kind}"{anchor}>{text}</{tag}>'

    style = (files("asalto.exporters") / "journal.css").read_text("utf-8")
    head = [
        f'<!doctype html>\n<html lang="{translate.language}">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title>\n<style>\n{style}</style>\n<h1>{escape(title)}</h1>",
    ]
    return "\n".join([*head, *written(passages), "</html>\n"])
