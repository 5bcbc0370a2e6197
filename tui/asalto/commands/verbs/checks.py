"""Rolls and checks."""

from collections.abc import Iterable

from asalto.commands.context import Context
from asalto.commands.grammar.reader import Kind, Reader, Suggestion
from asalto.commands.grammar.syntax import Verb, flag, keyword, may, needs
from asalto.commands.handlers import each, once
from asalto.commands.slots.amounts import DICE, MODIFIER, NUMBER, TIMES
from asalto.commands.slots.names import SOMEONE, WHO
from asalto.commands.slots.stats import CHECKED
from asalto.commands.verbs.wounds import DIFFICULTY
from asalto.engine.actor import Actor
from asalto.rules import actions
from asalto.rules.core import checks


class Factor(Kind):
    """One side of an opposed check: a number, or someone's stat."""

    label = "factor"
    links = ("to",)
    ordered = True

    def fits(self, reader: Reader) -> bool:
        return True

    def read(self, reader: Reader) -> int | tuple[Actor, str]:
        if reader.word.is_numeric:
            number: int = reader.read(NUMBER)
            return number
        return reader.read(SOMEONE), reader.read(CHECKED)

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return SOMEONE.suggest(reader)


def _oppose(context: Context, active: int | tuple[Actor, str], passive: int | tuple[Actor, str], **_: int) -> None:
    checks.oppose(context.scene, active, passive)


_CHECK = (
    WHO,
    needs("stat", CHECKED),
    may("times", TIMES),
    flag("half mitad hard difícil dura duro", "divisor", 2),
    flag("fifth quinto extreme extrema extremo", "divisor", 5),
    may("modifier", MODIFIER),
    DIFFICULTY,
    flag("risky peligroso peligrosa arriesgado arriesgada"),
    flag("open abierto abierta"),
)

VERBS = (
    Verb(keyword("check chequeo tirada"), "checks", each(actions.check), _CHECK, "P0"),
    Verb(keyword("oppose enfrentar"), "checks", _oppose, (needs("active", Factor()), needs("passive", Factor())), "P0"),
    Verb(keyword("roll tirar"), "checks", once(actions.roll), (needs("dice", DICE),), "P0"),
)
