"""The conditions that `tag` knows by name (K1)."""

from typing import Any

from asalto import paths
from asalto.core.hazards import ALL_SKILLS, penalised_stat
from asalto.core.library import Library, Section
from asalto.core.stats import skill_id, stat_id
from asalto.engine import squash, values
from asalto.engine.values import Schema
from asalto.features.conditions.rules import Condition

BLOCK = ("block", "bloquear", "bloqueo")


def _signed(value: Any) -> int:
    text = values.text(value)
    return values.whole(text.lstrip("+-−")) * (-1 if text.startswith(("-", "−")) else 1)


def _changed(word: str) -> str:
    """A stat, `skills`, `block`, or a skill that the rules do not know."""
    if squash(word) in BLOCK:
        return BLOCK[0]
    return penalised_stat(word) if stat_id(word) or squash(word) in ALL_SKILLS else skill_id(word)


def _changes(value: Any) -> dict[str, int]:
    given = values.table(value).items()
    return {values.within(key, _changed, key): values.within(key, _signed, points) for key, points in given}


def _by_kind(value: Any) -> dict[str, int]:
    """One number for every attack, or one for each kind."""
    if isinstance(value, dict):
        return values.record(value, {"melee": ("cuerpo-a-cuerpo", _signed), "ranged": ("distancia", _signed)})
    return dict.fromkeys(("melee", "ranged"), _signed(value))


def _is_a_word(value: Any) -> bool:
    return str(value).isalpha()


def _condition(**found: Any) -> Condition:
    by, against = found.pop("attacks", {}), found.pop("against", {})
    if isinstance(by, bool):
        found["attacks"], by = by, {}
    attacks = {f"{kind}-by": points for kind, points in by.items()}
    attacks |= {f"{kind}-against": points for kind, points in against.items()}
    return Condition(**found | {"changes": attacks | found.get("changes", {})})


_FIELDS: Schema = {
    "acts": ("actúa", values.flag),
    "unconscious": ("inconsciente", values.flag),
    "fleeting": ("fugaz", values.flag),
    "changes": ("cambios", _changes),
    "attacks": ("ataques ataca", lambda value: values.flag(value) if _is_a_word(value) else _by_kind(value)),
    "defends": ("defiende", values.flag),
    "against": ("contra", _by_kind),
    "damage": ("daño", values.dice),
    "group": ("grupo", values.name),
}


class Conditions(Library):
    kinds = staticmethod(
        lambda: {"condition": Section("conditions estado estados condición condiciones", _condition, _FIELDS)}
    )
    folder = paths.conditions

    def named(self, word: str) -> Condition | None:
        return found if isinstance(found := self.called("condition", word), Condition) else None
