"""Putting the newest state that a folder holds in place of a damaged or outdated head."""

from contextlib import suppress
from pathlib import Path

from msgspec.json import encode
from msgspec.structs import replace

from asalto.atomic import replace_file
from asalto.engine import Message, Refusal, say
from asalto.engine.codec import NOTHING, Validator
from asalto.storage import branches
from asalto.storage.campaign import locked, set_aside, writing
from asalto.storage.database import Database
from asalto.storage.saved import HEAD, LAST_GOOD, Damaged, Saved, conflict_copies, copies
from asalto.storage.stale_heads import age, carried_to, later_segment


def recover(folder: Path, check: Validator) -> Message:
    """Nothing is thrown away: every other state that can be read becomes a line of play to `restore`."""
    with locked(folder), writing(folder):
        return _recover(folder, check)


def _recover(folder: Path, check: Validator) -> Message:
    try:
        present = Saved(folder, check)
    except Damaged as damaged:
        if not damaged.question:
            raise
        present = None
    found = [*filter(None, [present]), *copies(folder, check)]
    newest, conflicts = max(found, key=age), conflict_copies(folder)
    history, head = newest.history, newest.head
    later = later_segment(history, head)
    if newest is present and not later and not conflicts:
        raise Refusal("recover.needless", name=folder.name)
    for each in found:
        each.history.write_unwritten()
    notes = []
    if later:
        try:
            carried = carried_to(history, head, later)
            NOTHING.read(carried.world, check)
            head = carried
            notes.append(say("recovered.from-history"))
        except (Refusal, ValueError):
            notes.append(say("recovered.not-history", file=str(history.path(later))))
    others = {encode(each.head): each.head for each in sorted(found, key=age) if each.head != head}
    files = [file for each in found for file in each.head.branches]
    files += [branches.leave(history, other, other.at) for other in others.values()]
    if others:
        notes.append(say("recovered.others", number=len(others)))
    if not present and (folder / HEAD).exists():
        notes.append(say("recovered.damaged", file=str(set_aside(folder / HEAD, "damaged"))))
    next_segment = max([head.next_segment, *(number + 1 for number in history.segments_from(1).values())])
    database = Database(folder / HEAD, "campaign")
    database.put(replace(head, revision=head.revision + 1, next_segment=next_segment, branches=[*dict.fromkeys(files)]))
    with suppress(OSError):
        replace_file(folder / LAST_GOOD, database.storage.data)
    for path in conflicts:
        notes.append(say("recovered.conflict", word=path.name, file=set_aside(path, "conflict").name))
        path.unlink()
    return say("recovered", name=folder.name, notes=notes)
