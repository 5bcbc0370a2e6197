"""Who is where, and what they carry."""

from typing import Any

from asalto.core import places, stores
from asalto.engine import Character, Message, World, say
from asalto.engine.world import START
from asalto.features.journeys.report import figures_of, route_figures

NAMES_SHOWN = 12


def state(world: World) -> dict[str, Any]:
    """Its part of the JSON."""
    kept = {
        place: {
            "stores": figures_of(world.stores_at(place)),
            "cache": figures_of(world.caches.get(place, {})),
            "route": route_figures(world, place),
        }
        for place in places.all_places(world)
    }
    return {"place": world.view, "places": kept}


def has_places(world: World) -> bool:
    """Whether the GM has named any."""
    return places.all_places(world) != [START]


def names(sheets: list[Character], most: int = NAMES_SHOWN) -> list[str | Message]:
    """The party first."""
    shown: list[str | Message] = [each.name for each in sorted(sheets, key=lambda each: (not each.pc, not each.ally))]
    return shown if len(shown) <= most else [*shown[: most - 1], say("others", number=len(shown) - most + 1)]


def whereabouts(world: World) -> list[Message]:
    """A line for each place, the one in view first, and one for those who are away."""
    living: dict[str | None, list[Character]] = {place: [] for place in places.all_places(world)}
    dead = dict.fromkeys(living, 0)
    for sheet in world.characters.values():
        if not sheet.dead:
            living.setdefault(sheet.where, []).append(sheet)
        elif sheet.where:
            dead[sheet.where] += 1
    return [_line(world, place, there, dead.get(place, 0)) for place, there in living.items()]


def _line(world: World, place: str | None, there: list[Character], dead: int) -> Message:
    facts = [say("plain", text=names(there)) if there else say("places.nobody")]
    facts += [say("places.dead", n=dead)] if dead else []
    if kept := world.stores_at(place):
        facts.append(say("stores.line", amounts=stores.told(kept)))
    if cache := world.caches.get(place or ""):
        facts.append(say("places.cache", amounts=stores.told(cache)))
    key = "places.away" if place is None else "places.in-view" if place == world.view else "places.line"
    return say(key, place=place, facts=facts)


def carried(sheet: Character) -> list[Message]:
    return [say("things.line", things=stores.things_told(sheet))] if sheet.things else []
