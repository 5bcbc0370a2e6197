"""What the commands of several hazards share."""

from typing import Any

from asalto.core.commands.choices import POT
from asalto.language.slots.amounts import DELAY, DICE
from asalto.language.slots.texts import Name
from asalto.language.syntax import may


def as_text(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value if name == "pot" else str(value) for name, value in options.items()}


ONSET = may("onset", DELAY, "onset inicio incubación in after en dentro-de tras al-cabo-de")
DAMAGE = may("damage", DICE, "damage daño")
EFFECT = may("effect", Name("word"), "effect efecto")
POT_OPTION = may("pot", POT, "pot potencia")
