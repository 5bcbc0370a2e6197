"""What the catalogue declares of an event."""

from asalto.engine import Audience, Event
from asalto.text.catalogue import CATALOGUE
from asalto.text.events import EventText, Mark, secret

_UNDECLARED = secret("", "")


def text_of(event: Event) -> EventText:
    """The answer to a query is no declared kind, so it is the GM's and has no marks."""
    found = CATALOGUE.get(event.key)
    return found if isinstance(found, EventText) else _UNDECLARED


def is_secret_word(spec: str, word: object) -> bool:
    """Whether what a field such as `{purpose:purpose}` would show for this word is declared `secret`."""
    found = CATALOGUE.get(f"{spec}.{word}")
    return isinstance(found, EventText) and found.audience is Audience.GM


def is_marked(event: Event, mark: Mark) -> bool:
    return mark in text_of(event).marks


def has_passed(check: Event) -> bool:
    """A level may be a success, and still less than was needed."""
    return bool(check.args.get("passed", check.args.get("result") in ("success", "special", "critical")))
