"""Kinds of event. Each is declared once, in the catalogue, with its words, its audience and its marks."""

from enum import Enum, auto

from asalto.engine import Audience


class Mark(Enum):
    """What code may need to know of an event, so that none has to look at its key."""

    GRAVE = auto()  # someone dies, or is about to
    NOTABLE = auto()  # the GM should not miss it
    TURN = auto()
    FIGHT_START = auto()
    FIGHT_END = auto()
    CHAPTER = auto()  # a heading, with a `name`
    STORY = auto()  # the GM's own prose, in `text`
    HURT = auto()  # its subject loses `amount`, and is left with `hp`; the players read neither of an NPC
    MAJOR = auto()
    MORTAL = auto()
    DEATH = auto()
    CHECK = auto()  # the players read it only if it is logged as `open`
    ATTACK = auto()  # how one ends, with its `target`; the checks before it and the harm after are part of it
    AIM = auto()  # its die chose the target of the attack that follows
    UNHURT = auto()  # harm that came to nothing
    DYING = auto()
    FAINT = auto()  # it goes without saying of the dying
    CREATION = auto()  # its dice made a sheet or a place in the order
    ASSUMED = auto()  # a value that the sheet lacks was made up
    SUMMARY = auto()  # of a wait, for its subject; it stands for their daily losses
    IMPORT_NOTE = auto()  # what an import left out, or did not understand
    STATE = auto()  # two in a row that read the same are one to the players
    SET_UP = auto()  # the GM's bookkeeping, which is no part of the journal
    TOLD = auto()  # its `text` is for its subject's player alone
    DRAINED = auto()  # its subject's `counter` falls from `before` to `value`
    MADNESS = auto()  # its subject goes mad, for a while or for good
    LASTING = auto()  # an injury or a disorder that stays
    TRAVEL = auto()  # a stretch of a journey, as a whole sentence


class EventText(tuple[str, str]):
    """An event's English and Spanish. Whatever is not declared `public` or `public_of_pcs` is the GM's."""

    marks: tuple[Mark, ...] = ()
    audience = Audience.GM
    instead: str | None = None  # the kind that the players read in its place, when it concerns an NPC


def secret(english: str, spanish: str, *marks: Mark) -> EventText:
    kind = EventText((english, spanish))
    kind.marks = marks
    return kind


def public_of_pcs(english: str, spanish: str, *marks: Mark, npc: str | None = None) -> EventText:
    """For words that tell what is on a sheet. Of an NPC, the players read the `public` kind named, or nothing."""
    kind = secret(english, spanish, *marks)
    kind.audience, kind.instead = Audience.PARTY, npc
    return kind


def public(english: str, spanish: str, *marks: Mark) -> EventText:
    """For what anyone who is there would see."""
    kind = secret(english, spanish, *marks)
    kind.audience = Audience.TABLE
    return kind
