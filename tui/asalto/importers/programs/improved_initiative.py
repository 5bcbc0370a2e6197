"""Improved Initiative: a stat block, a list of them, or a whole backup."""

import re
from collections.abc import Iterator
from contextlib import suppress

from asalto.engine import Refusal
from asalto.importers import blocks
from asalto.importers.documents import at, from_json, objects, text
from asalto.importers.programs.common import Document, each_character, offer_all
from asalto.importers.source import Found, Source
from asalto.records.records import Record

_KEY = re.compile(r"(?:ImprovedInitiative\.)?(Creatures|PersistentCharacters|PlayerCharacters)\..+")
_PATHS = {
    **{stat.upper(): f"Abilities.{stat}" for stat in ("Str", "Dex", "Con", "Int", "Wis", "Cha")},
    "AC": "AC.Value",  # how hard one is to hit, which is not armour
}
_D20_ATTACK = re.compile(r"\bHit:\W*\d+ \(([^()]+)\)")


def recognises(source: Source) -> bool:
    return any(_characters(source))


def read(source: Source) -> Found:
    # An old backup has a player's character twice, and the persistent one has the wounds.
    characters = list(_characters(source))
    persistent = {text(each, "Name") for each in characters if "CurrentHP" in each}
    latest = (each for each in characters if "CurrentHP" in each or text(each, "Name") not in persistent)
    return each_character(source, ((text(each, "Name"), each) for each in latest), _fill)


def _characters(source: Source) -> Iterator[Document]:
    for document in source.documents:
        kept = [(match[1], value) for key, value in document.items() if (match := _KEY.fullmatch(key))]
        for kind, value in kept or [("", document)]:
            with suppress(Refusal):  # older backups hold each value as a string of JSON
                for each in objects(from_json(value) if isinstance(value, str) else value):
                    block = next(iter(objects(each, "StatBlock")), each)
                    if text(block, "HP.Value") and at(block, "Abilities"):
                        own = {key: each[key] for key in ("Name", "CurrentHP") if key in each}
                        yield block | own | ({"Player": "player"} if kind == "PlayerCharacters" else {})


def _fill(record: Record, block: Document) -> None:
    record.scale = 1
    record.flags["pc"] = text(block, "Player") == "player"
    record.offer("Max HP", f"{text(block, 'HP.Value')} ({text(block, 'HP.Notes').strip('()')})".removesuffix(" ()"))
    offer_all(record, block, {**_PATHS, "Current HP": "CurrentHP"})
    for action in objects(block, "Actions"):
        name, content = text(action, "Name").rstrip("."), text(action, "Content")
        if hit := _D20_ATTACK.search(content):  # its bonus to hit is for a d20, and gives no chance
            content = f"{hit[1]} {'ranged' if content.lstrip('*_').startswith('Ranged') else 'melee'}"
        blocks.read_into(record, [f"{name} {content}"], "weapons")
