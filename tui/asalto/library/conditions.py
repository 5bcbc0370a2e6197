"""The conditions that `tag` knows by name (K1)."""

from typing import Any

from asalto import paths
from asalto.library import fields
from asalto.library.fields import Fields
from asalto.library.hazards import ALL_SKILLS, penalised_stat
from asalto.library.presets import Kind, Library
from asalto.rules.core.presets import Condition
from asalto.rules.core.stats import skill_id, squash, stat_id

BLOCK = ("block", "bloquear", "bloqueo")


def _signed(value: Any) -> int:
    text = fields.text(value)
    return fields.whole(text.lstrip("+-−")) * (-1 if text.startswith(("-", "−")) else 1)


def _changed(word: str) -> str:
    """A stat, `skills`, `block`, or a skill that the rules do not know."""
    if squash(word) in BLOCK:
        return BLOCK[0]
    return penalised_stat(word) if stat_id(word) or squash(word) in ALL_SKILLS else skill_id(word)


def _changes(value: Any) -> dict[str, int]:
    given = fields.table(value).items()
    return {fields.within(key, _changed, key): fields.within(key, _signed, points) for key, points in given}


def _by_kind(value: Any) -> dict[str, int]:
    """One number for every attack, or one for each kind."""
    if isinstance(value, dict):
        return fields.record(value, {"melee": ("cuerpo-a-cuerpo", _signed), "ranged": ("distancia", _signed)})
    return dict.fromkeys(("melee", "ranged"), _signed(value))


def _condition(**found: Any) -> Condition:
    by, against = found.pop("attacks", {}), found.pop("against", {})
    attacks = {f"{kind}-by": points for kind, points in by.items()}
    attacks |= {f"{kind}-against": points for kind, points in against.items()}
    return Condition(**found | {"changes": attacks | found.get("changes", {})})


_FIELDS: Fields = {
    "acts": ("actúa", fields.flag),
    "unconscious": ("inconsciente", fields.flag),
    "fleeting": ("fugaz", fields.flag),
    "changes": ("cambios", _changes),
    "attacks": ("ataques", _by_kind),
    "against": ("contra", _by_kind),
    "damage": ("daño", fields.dice),
    "group": ("grupo", fields.name),
}


class Conditions(Library):
    kinds = {"condition": Kind("conditions condición condiciones", _condition, _FIELDS)}
    folder = paths.conditions
