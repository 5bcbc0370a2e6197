"""The weapons that `weapon` knows by name (G7)."""

from typing import Any

from asalto import paths
from asalto.core import weapons
from asalto.core.fields import UNSET, YES
from asalto.core.library import Library, Section
from asalto.core.presets import Preset
from asalto.core.weapons import FIGURE_WORDS, FLAG_WORDS, REACH_WORDS
from asalto.engine import Weapon, squash, unknown, values
from asalto.engine.values import Schema


class WeaponPreset(Preset, frozen=True):
    weapon: Weapon
    uses: str = ""  # its skill, in a game that goes by one


def _figure(value: Any) -> str:
    """Bands may be a list."""
    return "/".join(map(values.text, values.items(value)))


def _reach(value: Any) -> str:
    word = values.text(value)
    for id, words in REACH_WORDS.items():
        if squash(word) in map(squash, (id, *words)):
            return id
    known = [(id, words[0]) for id, words in REACH_WORDS.items()]
    raise unknown("word.unknown", word, known)


def _preset(**found: Any) -> WeaponPreset:
    figures = {id: found.pop(id) for id in WEAPON_FIELDS if id in found}
    skill = figures.pop("skill", None)
    return WeaponPreset(weapons.specified(Weapon(found["name"]["en"], "0", skill), figures), **found)


WEAPON_FIELDS: Schema = {
    "damage": ("daño", _figure),
    "skill": ("habilidad", values.whole),
    "reach": ("tipo kind", _reach),
    **{id: (" ".join(words), _figure) for id, words in FIGURE_WORDS.items()},
    **{id: (" ".join(words), lambda value: YES if values.flag(value) else UNSET) for id, words in FLAG_WORDS.items()},
}
_FIELDS: Schema = {**WEAPON_FIELDS, "uses": ("usa", values.name)}


class Armoury(Library):
    kinds = staticmethod(lambda: {"weapon": Section("weapons arma armas", _preset, _FIELDS, ("damage",))})
    folder = paths.weapons
