"""What the importers of other programs' files share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from asalto.engine import Refusal, say
from asalto.engine.values import check_name
from asalto.importers.documents import check_count, paragraphs, text
from asalto.importers.source import Found, Source
from asalto.records import weapon_text
from asalto.records.records import Origin, Record, is_blank

Document = dict[str, Any]


def each_character(
    source: Source, named: Iterable[tuple[str, Document]], fill: Callable[[Record, Document], None]
) -> Found:
    """A record for each document. One that cannot be read is listed, and the others are kept."""
    found, named = Found(), list(named)
    check_count(len(named))
    for name, document in source.watched(named):
        try:
            if not name:
                raise Refusal("import.unnamed")
            record = Record(source.poisons, check_name(name))
            record.usual = source.ruleset
            fill(record, document)
            found.records.append(record)
        except Refusal as refusal:
            found.skipped.append(
                say(
                    "import.left-out",
                    who=name or f"#{len(found.records) + len(found.skipped) + 1}",
                    why=refusal.message,
                )
            )
    return found


def offer_all(record: Record, document: Any, paths: Mapping[str, str]) -> None:
    """`paths` says, by label, where each value is."""
    for label, path in paths.items():
        record.offer(label, " ".join(paragraphs(text(document, path))))


def offer_weapon(record: Record, name: str, chance: object, damage: str, **stated: Any) -> None:
    """`stated` are fields of an `Arm`, or a weapon's options as they are written, such as `range="15 yards"`."""
    fields = {key: stated.pop(key) for key in list(stated) if key in weapon_text.Arm._fields}
    options = ", ".join(f"{key} {value}".removesuffix(" yes") for key, value in stated.items() if value)
    written = f"{weapon_text.quoted(name)} {f'{chance}% ' if chance else ''}{damage}"
    record.place = Origin()
    with record.doubting("weapons", written):
        if is_blank(damage) or not (read := weapon_text.read_one(f"{written}, {options}", record.poisons)):
            raise Refusal("weapon.unreadable", word=name)
        arm, rest = read
        record.offer_arm(arm._replace(**{key: value for key, value in fields.items() if value}))
        record.leftovers += [f"{name}: {rest}"] if rest else []
