"""Foundry VTT's actors, whatever their game: an export, a pack with one to a line, or a pack's YAML sources."""

from collections.abc import Callable

from asalto.engine import say, squash
from asalto.importers.documents import at, flag, objects, text
from asalto.importers.programs.common import Document, each_character
from asalto.importers.source import Found, Source
from asalto.records.records import Origin, Record

_PEOPLE = ("character", "npc", "creature", "agent", "unnatural")


def system(document: Document) -> Document:
    """Called `data` before Foundry 10."""
    return next(iter(objects(document, "system") or objects(document, "data")), {})


def kind_of(document: Document) -> str:
    return squash(text(document, "type"))


def items(actor: Document, kind: str) -> list[Document]:
    return [item for item in objects(actor, "items") if kind_of(item) == kind]


def has(document: Document, path: str) -> bool:
    """Whether it is someone with that under `system`."""
    return kind_of(document) in _PEOPLE and at(system(document), path) is not None


def effects(actor: Document) -> list[Document]:
    """Those in force. Before Foundry 11, an actor had copies of those of its items."""
    own = objects(actor, "effects")
    copied = {text(each, "origin").rpartition(".")[2] for each in own} - {""}
    held = (item for item in objects(actor, "items") if text(item, "_id") not in copied)
    carried = [each for item in held for each in objects(item, "effects") if text(each, "transfer").lower() != "false"]
    return [each for each in own + carried if not flag(each, "disabled")]


def note_states(record: Record, actor: Document, marked: list[str]) -> None:
    """Wounds, unconsciousness and the like: those that the sheet has `marked`, and those of its token."""
    lists = [each for effect in effects(actor) if isinstance(each := effect.get("statuses"), list)]
    for state in dict.fromkeys(filter(None, [*marked, *(text(status) for each in lists for status in each)])):
        if state == "dead":
            record.flags["dead"] = True
        else:
            record.leftovers.append(state)
            record.doubt(say("doubt.state", state=state), "hp", Origin())


def read_actors(source: Source, path: str, fill: Callable[[Record, Document], None]) -> Found:
    # A pack is a log: a later line with the same id replaces an earlier one, or deletes it.
    latest = {text(each, "_id") or number: each for number, each in enumerate(source.documents)}.values()
    found = each_character(source, ((text(each, "name"), each) for each in latest if has(each, path)), fill)
    found.passed_over += [name for each in latest if not has(each, path) and (name := text(each, "name"))]
    return found
