"""Rolls and checks."""

import re

from asalto.commands.grammar.reader import Reader, Slot
from asalto.commands.grammar.syntax import Saying, keyword, may, needs
from asalto.commands.sayings.pieces import SCENERY, TRIES, WHOEVER, AnyonesStat, Figure, of_the_party, said, word
from asalto.commands.slots.amounts import NUMBER, DiceKind
from asalto.commands.slots.names import SOMEONE
from asalto.commands.slots.stats import CheckedStat
from asalto.engine.dice import Dice, parse_dice
from asalto.engine.messages import Refusal
from asalto.rules.core.fields import FIELDS
from asalto.rules.core.stats import ATTRIBUTES

_STAT = (needs("stat", AnyonesStat(but=("hp", "damage", "init"))),)
_STAT_ALONE = (
    needs("stat", AnyonesStat(but=("hp", "damage", "init", "shoot", "firstaid"))),
    needs("stat", Figure("stat", r"[a-z]{3}[x×]\d")),
)
_CHECKS = (
    "check roll test skill save at pass chequeo tirada prueba control superar "
    f"habilidad de modifier modificador {TRIES}"
)
_DIFFICULTY = may("difficulty", NUMBER, "difficulty dificultad vs against contra dc")
_DICE_OF = keyword("dados-de dado-de dice-of")
_SIDES = keyword("caras sides")


class Rolled(DiceKind):
    """Dice, never a bare number; also `2 dados de 6`."""

    def fits(self, reader: Reader) -> bool:
        return bool(re.match(r"\d*d[\d%]", reader.word.plain)) or self._in_words(reader) is not None

    def _in_words(self, reader: Reader) -> tuple[int, str] | None:
        after = reader.fork()
        number = after.take() if reader.word.raw.isdecimal() else "1"
        if not (after.take(after.at(_DICE_OF)) and (sides := after.take()).isdecimal()):
            return None
        return after.position + after.at(_SIDES) - reader.position, f"{number}d{sides}"

    def read(self, reader: Reader) -> Dice:
        if words := self._in_words(reader):
            reader.take(words[0], spelt=words[1])
            return parse_dice(words[1])
        return super().read(reader)


class Skill(AnyonesStat):
    """With only a figure beside it, as in `Ana listen -20`. Anything else may be going down by that much."""

    def __init__(self) -> None:
        super().__init__(but=(*ATTRIBUTES, *FIELDS, "luck", *CheckedStat.unusual))


def _listening(reader: Reader) -> str:
    return "escuchar" if reader.spanish else "listen"


def _contest(reader: Reader) -> str:
    """One stat serves both sides."""
    stats, sides = said(reader, "stats"), [*said(reader, "one"), *said(reader, "other")]
    if len(stats) > len(sides) or len(set(sides)) < len(sides):
        raise Refusal("line.tangled")
    factors = [f"{name} {stats[min(index, len(stats) - 1)]}" for index, name in enumerate(sides)]
    return " ".join(factors)


_VERSUS = "vs vs. v versus against contra"
_ONE = Slot("one", SOMEONE, required=True, unspoken=True)
_STATS = Slot("stats", AnyonesStat(but=("hp", "damage", "init")), required=True, repeats=True, unspoken=True)
_SIDES_NAMED = (_ONE, _ONE._replace(name="other"), _STATS)
_STRUGGLE = (
    "of de del roll check tirada grapples wrestles struggles forcejea with con between entre and y haz se en una"
)
_SECRETLY = "secret secretly hidden oculta oculto secreta secreto"
_ROLLED = needs("dice", Rolled())

SAYINGS = {
    "check": of_the_party(
        Saying(
            "roll test",
            "tirar prueba chequear comprobar =control superar",
            idle=_CHECKS,
            also=(*_STAT, _DIFFICULTY, SCENERY),
            bidden=True,
        ),
        Saying("=tries =attempts", "=intenta =intentan", idle=f"{_CHECKS} to", also=(*_STAT, SCENERY), needs="who"),
        Saying("=dodges", "=esquivan", implies=keyword("dodge esquivar"), slots=("who",), needs="who"),
        Saying("=listens", "=escucha =escuchan", implies=_listening, slots=("who",), needs="who"),
        Saying(slots=("who", *_STAT_ALONE, "times", "divisor"), idle="de of", needs="who"),
        Saying(
            slots=("who", needs("stat", Skill()), "divisor", "modifier"), idle="at with con a", needs="who modifier"
        ),
    ),
    "oppose": (
        Saying("opposed contest", "enfrentada oponer", idle="vs versus roll check tirada"),
        Saying(
            "opposed oppose contest",
            "enfrentada enfrentar oponer opuesta",
            implies=_contest,
            idle=f"{_VERSUS} {_STRUGGLE}",
            slots=_SIDES_NAMED,
            name_first=False,
        ),
        Saying(implies=_contest, idle=f"{_VERSUS} {_STRUGGLE}", slots=(*_SIDES_NAMED, word(_VERSUS))),
    ),
    "roll": (
        Saying(
            "throw dice die chuck =r",
            "lanzar tirada dado =t",
            idle=f"dice die me dados dado {_SECRETLY}",
            slots=(_ROLLED, WHOEVER),
            bidden=True,
        ),
        Saying(
            "roll-percentile =percentile",
            "tirar-percentil tirar-porcentual",
            implies=keyword("1d100"),
            idle="roll dice dados",
            slots=(),
        ),
        Saying(slots=(_ROLLED,), idle="i need necesito"),
    ),
}
