"""Bringing what was read into the campaign, as one step."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from asalto.core import cast, incapacity, places, sheets
from asalto.core.game import game_of
from asalto.core.sheets import Draft
from asalto.engine import Actor, Message, Refusal, Scene, fold, say, squash
from asalto.engine.world import START
from asalto.importers.checks import Imported
from asalto.importers.formats import Batch
from asalto.records.records import STATES, Doubt

_NAMES_SHOWN = 3
_TEXTS_SHOWN = 12
_LENGTH_SHOWN = 80


def settle_scale(scene: Scene, entries: Sequence[Imported]) -> list[Imported]:
    """Asks once about all those whose own figures do not tell their scale."""
    guessed = [entry for entry in entries if entry.is_scale_a_guess]
    names, key = [entry.draft.name for entry in guessed], f"ask.{guessed[0].rescaling}" if guessed else ""
    if not names or scene.choose(say(key, names=names[:_NAMES_SHOWN], number=len(names)), suggest=True):
        return list(entries)
    return [entry.as_printed if entry.as_printed and entry.is_scale_a_guess else entry for entry in entries]


def bring_in(scene: Scene, batch: Batch, *, replace_all: bool | None = None) -> None:
    """A name that is taken is asked about, unless `replace_all` says what to do with them all."""
    present = {fold(sheet.name): id for id, sheet in scene.cast.items()}
    taken = {squash(place) for place in places.all_places(scene.world)} - {START}
    arrived: set[str] = set()
    imported = []
    for number, entry in enumerate(settle_scale(scene, batch.entries)):
        scene.checkpoint(number / len(batch.entries))
        name = entry.draft.name
        try:
            if squash(name) in taken:
                places.refuse_a_place_s_name(scene, name)
            who = (
                _copy(scene, entry)
                if fold(name) in arrived
                else _place(scene, entry, present.get(fold(name)), replace_all)
            )
        except Refusal as refusal:
            raise Refusal("import.for", who=name, why=refusal.message) from refusal
        arrived.add(fold(who.name if who else name))
        if not who:
            scene.log("import.skipped", who=name)
            continue
        imported.append(entry)
        major, stable = (entry.flags.get(state, False) for state in STATES)
        game_of(who.sheet).wounds.resume(scene, who, major=major, stable=stable)
        if stable and game_of(who.sheet).wounds.needs_stabilising(who.sheet):
            incapacity.stabilise(scene, who)
        if entry.leftovers:
            scene.log("import.noted", who=name, texts=shortened(entry.leftovers))
    for warning in warnings(batch._replace(entries=imported)):
        scene.log(warning.key, **warning.args)
    scene.log("imported", number=len(imported))


def warnings(batch: Batch) -> Iterator[Message]:
    """All that the GM should look at, the gravest last."""
    if batch.passed_over:
        yield say("import.passed-over", texts=shortened(batch.passed_over))
    if rescaled := [entry for entry in batch.entries if entry.as_printed]:
        yield say(f"import.{rescaled[0].rescaling}", names=shortened([entry.draft.name for entry in rescaled]))
    for entry in (entry for entry in batch.entries if entry.remarks):
        yield say("import.remarks", who=entry.draft.name, remarks=list(entry.remarks))
    yield from (say("import.not-read", why=why) for why in batch.skipped)
    for entry in batch.entries:
        yield from (
            say("import.doubt", who=entry.draft.name, why=each.why, place=place_of(each)) for each in entry.doubts
        )


def place_of(doubt: Doubt) -> Message:
    line, text = doubt.place
    text = shortened([text])[0]
    return say("doubt.at-line", line=line, text=text) if line else say("doubt.at", text=text) if text else say("")


def shortened(texts: Sequence[str]) -> list[str]:
    shown = [text if len(text) <= _LENGTH_SHOWN else f"{text[: _LENGTH_SHOWN - 1]}…" for text in texts[:_TEXTS_SHOWN]]
    return shown if len(texts) <= _TEXTS_SHOWN else [*shown, f"+{len(texts) - _TEXTS_SHOWN}"]


def _copy(scene: Scene, entry: Imported) -> Actor | None:
    if not scene.choose(say("ask.twice", who=entry.draft.name), suggest=True):
        return None
    sheets.add(scene, entry.draft, copies=1)
    return scene.actor(scene.campaign.last_id)


def _place(scene: Scene, entry: Imported, namesake: int | None, replace_all: bool | None) -> Actor | None:
    if namesake is None:
        sheets.make_room(scene, 1)
        sheets.create(scene, entry.draft, entry.draft.name)
        return scene.actor(scene.campaign.last_id)
    who = scene.actor(namesake)
    if not (
        scene.choose(say("ask.replace", who=entry.draft.name), suggest=False) if replace_all is None else replace_all
    ):
        return None
    cast.overwrite(scene, who, _updated(who, entry))
    return who


def _updated(who: Actor, entry: Imported) -> Draft:
    """The sheet, changed only in what the file gives. Weapons go by name, and lists and the note are added to."""
    old, new = sheets.to_draft(who.sheet), entry.draft
    known = set(old.note.split("\n"))
    return replace(
        old,
        ruleset=new.ruleset,
        values=old.values | new.values,
        **{flag: value for flag, value in entry.flags.items() if flag not in STATES},
        groups=tuple(dict.fromkeys((*old.groups, *new.groups))),
        weapons=tuple({fold(each.name): each for each in (*old.weapons, *new.weapons)}.values()),
        injuries=new.injuries or old.injuries,
        note="\n".join([old.note, *(line for line in new.note.split("\n") if line not in known)]).strip(),
    )
