"""Counters and sanity."""

from asalto.commands.grammar.reader import Rank, Reader, Slot
from asalto.commands.grammar.small_words import EVERYDAY
from asalto.commands.grammar.syntax import Saying, keyword, may, needs
from asalto.commands.sayings.pieces import POINTS, Phrase, Signed, of_the_party, word
from asalto.commands.slots.names import Targets, resembles_a_name
from asalto.commands.slots.targets import EVERYONE, PCS
from asalto.engine.actor import Actor
from asalto.engine.words import fold


class Witnesses(Targets):
    """`everyone rolls sanity` is said to the players, and not to the monster."""

    def read(self, reader: Reader) -> list[Actor] | Actor:
        start, who = reader.position, super().read(reader)
        ours = (
            PCS.shown(reader.language) if fold(word) in EVERYONE.spellings else word for word in reader.spelt[start:]
        )
        reader.spelt = (*reader.spelt[:start], *ours)
        return who


class Sight(Phrase):
    """The `sees the corpse` before a loss: something that is not at the table."""

    label = "text"
    links = ()
    rank = Rank.START

    def _length(self, reader: Reader) -> int:
        after = reader.fork()
        if after.take().lower() not in _SEES or after.take().lower() not in _ARTICLES:
            return 0
        while (word := after.peek()) and word.plain.isalpha() and word.plain not in EVERYDAY:
            if resembles_a_name(after) or any(verb.id == "sanity" for verb in after.said_by(word.plain)):
                break
            if after.take().endswith(","):
                break
        return length if (length := after.position - reader.position) > 2 else 0


def of_magic(english: str, spanish: str, amount: str = "dice") -> Saying:
    """`5 de magia`. The word is no name of the counter, since a sheet may have a skill called that."""
    return Saying(english, spanish, implies=keyword("mp pm"), slots=("who", amount, word("magic magia")))


_SEES = ("sees", "see", "saw", "finds", "find", "ve", "ven", "encuentra", "encuentran")
_ARTICLES = ("the", "a", "an", "el", "la", "los", "las", "un", "una", "al")
_ROLL = (
    "check roll rolls test make makes sees see loss "
    "tirada tira tirar tiran tire tiren tirad chequeo prueba control pérdida ve ven y"
)
_SIGHT = Slot("sight", Sight(), unspoken=True)
_WITNESSED = (may("who", Witnesses(dead=True)), "loss", _SIGHT)

SAYINGS = {
    "spend": (
        Saying("spent =uses =use =pays", "=usa =paga", idle=POINTS),
        of_magic("spend spent use", "gastar usar", "points"),
        Saying("=burns =burn", "=quema", idle=POINTS, needs="counter"),
        Saying(
            "cast",
            "conjurar lanza-un-hechizo lanza-un-conjuro",
            idle=f"{POINTS} spell costing costs cuesta",
            needs="counter",
        ),
    ),
    "drain": (
        Saying("", "", "does", idle=f"{POINTS} from de"),
        Saying("lose lost", "perder pierde pierden perdio", idle=POINTS, needs="counter"),
        Saying(
            "remove subtract deduct take lower dock reduce",
            "quitar quitale =restar =resta =restale bajar",
            "passive",
            idle=f"{POINTS} from off by de",
            needs="who counter",
        ),
        of_magic("lose lost", "perder pierde"),
        Saying(slots=("who", needs("dice", Signed("-−")), "counter"), idle=POINTS, needs="who counter"),
    ),
    "sanity": (
        *of_the_party(Saying("=sc", idle=_ROLL, slots=_WITNESSED, needs="loss", bidden=True)),
        Saying("=sees =see", "=ve =ven", idle=_ROLL, slots=_WITNESSED, needs="who loss"),
        Saying(idle=_ROLL, slots=(*_WITNESSED[:2], _SIGHT._replace(required=True)), needs="who loss"),
    ),
    "scene": (Saying(idle="new next end nueva siguiente fin cambio"),),
}
