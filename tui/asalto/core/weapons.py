"""A weapon's figures. Lines, the form, rosters and templates all carry them as text, by id."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from asalto.core import stats
from asalto.core.fields import UNSET, YES
from asalto.engine import Actor, Character, Message, Refusal, Weapon, fold, limits, say
from asalto.engine.dice import parse_weapon_dice

RANGES = 4  # a gun with one range reaches so many times as far (G3)
# By id: the Spanish to offer, then other spellings.
FIGURE_WORDS = {
    "range": ("alcance",),
    "ammo": ("munición", "ammunition", "balas"),
    "spare": ("reserva",),
    "jams": ("encasquilla",),
    "rate": ("cadencia",),
}
FLAG_WORDS = {
    "impales": ("empala", "impaling"),
    "burst": ("ráfaga", "ráfagas", "bursts"),
    "jammed": ("encasquillada", "encasquillado"),
}
REACH_WORDS = {
    "melee": ("cuerpo-a-cuerpo",),
    "ranged": ("distancia", "a-distancia"),
    "thrown": ("arrojadiza", "arrojadizo"),
}


def specified(weapon: Weapon, figures: Mapping[str, str]) -> Weapon:
    """With these changed and no others: `damage`, `reach`, a flag (`yes`) or a figure. `none` takes one off."""
    changes: dict[str, Any] = {}
    for id, text in figures.items():
        changes |= _OFF[id] if text == UNSET and id in _OFF else _READERS[id](text)
    weapon = replace(weapon, **changes)
    if weapon.reach == "melee" and _is_fired(weapon):
        if "reach" in figures:
            raise Refusal("weapon.not-melee", weapon=weapon.name)
        weapon = replace(weapon, reach="ranged")
    _check(weapon)
    return weapon


def _check(weapon: Weapon) -> None:
    """Refuses figures that do not go together."""
    bands, ranges = len(parse_weapon_dice(weapon.damage).bands), weapon.range
    if ranges and (bands != len(ranges) or list(ranges) != sorted(set(ranges))):
        raise Refusal("weapon.bands", weapon=weapon.name)
    if weapon.ammo is None and (weapon.spare is not None or weapon.capacity is not None):
        raise Refusal("weapon.spare-alone", weapon=weapon.name)
    if weapon.ammo is not None and not (weapon.capacity and 0 <= weapon.ammo <= weapon.capacity):
        raise Refusal("weapon.overfull", word=f"{weapon.ammo}/{weapon.capacity}")


def figures_of(weapon: Weapon) -> dict[str, str]:
    """The figures and flags that it has, as `specified` takes them."""
    rounds = weapon.ammo if weapon.ammo == weapon.capacity else f"{weapon.ammo}/{weapon.capacity}"
    values = {
        "range": "/".join(map(str, weapon.range)) or None,
        "ammo": rounds,
        "spare": weapon.spare,
        "jams": weapon.jams,
        "rate": weapon.rate if weapon.rate > 1 else None,
    }
    flags = {id: YES for id in FLAG_WORDS if getattr(weapon, id)}
    return {id: str(value) for id, value in values.items() if value is not None} | flags


def in_figures(figures: Mapping[str, str]) -> list[Message]:
    return [
        say("figure.flag" if id in FLAG_WORDS else "figure.weapon-figure", figure=id, value=text)
        for id, text in figures.items()
    ]


def traits(weapon: Weapon) -> list[Message]:
    """What there is to tell of it, besides its chance and its dice."""
    told = [] if weapon.reach == "melee" else [say("what.stat", stat=weapon.reach)]
    told += in_figures(figures_of(weapon))
    return [*told, say("figure.poison", pot=weapon.poison["pot"])] if weapon.poison else told


def dice_told(damage: str) -> str | dict[str, str]:
    """With the modifier as each language calls it."""
    return {"en": damage, "es": damage.replace("db", "md")} if "db" in damage else damage


def as_new(weapon: Weapon) -> Weapon:
    """Loaded and clear, as a template has it."""
    return replace(weapon, ammo=weapon.capacity, jammed=False)


def named(sheet: Character, name: str) -> Weapon | None:
    return next((each for each in sheet.weapons if fold(each.name) == fold(name)), None)


def reaches(weapon: Weapon, distance: float | Fraction) -> bool:
    return weapon.reach != "melee" and (not weapon.range or distance <= furthest(weapon))


def furthest(weapon: Weapon) -> int:
    return weapon.range[-1] * (RANGES if len(weapon.range) == 1 else 1)


def does_least(weapon: Weapon, target: Character) -> bool:
    """N3."""
    return target.leathery and weapon.harm == "ranged"


def alter(who: Actor, weapon: Weapon, **fields: Any) -> Weapon:
    """Changes a weapon on the sheet, and returns it as changed."""
    altered = replace(weapon, **fields)
    who.change(weapons=tuple([altered if each == weapon else each for each in who.sheet.weapons]))
    return altered


def _is_fired(weapon: Weapon) -> bool:
    banded = len(parse_weapon_dice(weapon.damage).bands) > 1
    return weapon.ammo is not None or bool(weapon.range) or weapon.jams is not None or weapon.burst or banded


def _whole(id: str, text: str, lowest: int, highest: int = limits.NUMBER) -> int:
    if not (re.fullmatch(r"\d{1,9}", text, re.ASCII) and lowest <= int(text) <= highest):
        raise Refusal("weapon.figure", figure=id, word=text, lowest=lowest, highest=highest)
    return int(text)


def _ammo(text: str) -> dict[str, int]:
    left, slash, capacity = text.partition("/")
    return {"ammo": _whole("ammo", left, 0), "capacity": _whole("ammo", capacity if slash else left, 1)}


def _range(text: str) -> dict[str, tuple[int, ...]]:
    return {"range": tuple(_whole("range", each.lower().removesuffix("m").strip(), 1) for each in text.split("/"))}


_READERS: dict[str, Callable[[str], Mapping[str, Any]]] = {
    "damage": lambda text: {"damage": str(parse_weapon_dice(text))},
    "reach": lambda text: {"reach": text},
    "range": _range,
    "ammo": _ammo,
    "spare": lambda text: {"spare": _whole("spare", text, 0)},
    "jams": lambda text: {"jams": _whole("jams", "100" if text == "00" else text.rstrip("%+"), 1, 100)},
    "rate": lambda text: {"rate": _whole("rate", text, 1, limits.ATTACKS)},
    "impales": lambda _: {"impales": True},
    "burst": lambda _: {"burst": True},
    "jammed": lambda _: {"jammed": True},
}
_OFF: dict[str, Mapping[str, Any]] = {
    "range": {"range": ()},
    "ammo": {"ammo": None, "capacity": None, "spare": None},
    "spare": {"spare": None},
    "jams": {"jams": None, "jammed": False},
    "rate": {"rate": 1},
    **{id: {id: False} for id in FLAG_WORDS},
}


def in_words(each: Weapon, sheet: Character | None = None, *, briefly: bool = False) -> Message:
    """On a sheet, its chance is as it now stands."""
    chance = stats.weapon_skill(sheet, each) if sheet else each.skill
    figure = "" if chance is None else "figure.chance" if each.skill in (chance, None) else "figure.chance.lowered"
    skill, more = say(figure, value=chance, base=each.skill), [] if briefly else traits(each)
    key = "figure.weapon.traits" if more else "figure.weapon"
    return say(key, name=each.name, skill=skill, dice=dice_told(each.damage), traits=more)
