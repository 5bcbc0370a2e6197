"""`harm` and `act`."""

from typing import Literal

from asalto.core.commands.previews import DamagePreview
from asalto.core.commands.sentences import sentences
from asalto.core.commands.stats import Stat
from asalto.engine import Actor
from asalto.games.endurance import trials, will
from asalto.language.context import Context
from asalto.language.handlers import each
from asalto.language.slots.names import WHO
from asalto.language.syntax import Verb, flag, keyword, may

SKILL = Stat(["athletics", "awareness", "conviction", "melee", "shoot", "medicine"])


def _harm(
    context: Context, who: list[Actor], weight: Literal["light", "heavy"], test: str | bool | None = None
) -> None:
    for one in who:
        trials.harm(context.scene, one, weight, test if isinstance(test, str) else None, unavoidable=test is True)


_WEIGHT = (flag("light leve", "weight", "light", required=True), flag("heavy grave", "weight", "heavy"))
_TEST = (may("test", SKILL), flag("unavoidable inevitable", "test"))


VERBS = (
    Verb(
        keyword("harm daño"), "wounds", _harm, (WHO, *_WEIGHT, *_TEST), "E2", preview=DamagePreview(),
        about=("Light or heavy harm, on an endurance sheet", "Daño leve o grave, en una ficha de Resistencia"),
        example=("harm Gil heavy", "daño Gil grave"),
        says=sentences("""
        <takes> = (take[s]|took|suffer[s]|recibe[n]|sufre[n]) [<the>]
        => {who} light {options}
        {who} <takes> (light (harm|damage|wound)|(daño|herida) leve) [{options}]
        => {who} heavy {options}
        {who} <takes> (heavy (harm|damage|wound)|(daño|herida) grave) [{options}]
        """),
    ),
    Verb(
        keyword("act acción"), "wounds", each(will.act), (WHO,), "E6",
        about=("Pay for an action below 0 Endurance", "Paga una acción con menos de 0 de Resistencia"),
        example=("act Gil", "acción Gil"),
    ),
)  # fmt: skip
