"""Stores, rations, lights and the story."""

from asalto.commands.grammar.reader import Kind, Missing, Rank, Reader, Slot
from asalto.commands.grammar.syntax import Saying, keyword, needs
from asalto.commands.grammar.tokens import quote
from asalto.commands.sayings.hazards import WholePreset
from asalto.commands.sayings.pieces import SCENERY, THEY, WHOEVER, spell_before, the_party, word
from asalto.commands.slots.stores import FOOD, WATER, StoreChange, store_length, store_named
from asalto.commands.slots.targets import PCS
from asalto.commands.slots.texts import Text
from asalto.engine.messages import Refusal
from asalto.rules.journeys.rations import Change


class KnownStore(StoreChange):
    """A store that the campaign or the rules know. With a `sign`, its amount is gained or lost."""

    is_silent = True

    def __init__(self, sign: str = "") -> None:
        self._sign = sign

    def fits(self, reader: Reader) -> bool:
        trial = reader.fork()
        try:
            change = super().read(trial)
        except (Refusal, Missing):
            return False
        return Rank.FREE not in trial.ranks[reader.position :] and not (self._sign and change.relative)

    def read(self, reader: Reader) -> Change:
        trial = reader.fork()
        change = super().read(trial)
        spelt = f"{quote(change.store)} {self._sign}{change.amount:g}" if self._sign and change.amount else None
        reader.take(trial.position - reader.position, spelt=spelt)
        return change


class StoreName(Kind):
    label = "store"
    is_silent = True

    def fits(self, reader: Reader) -> bool:
        """Of a light that is not stored, it is the one that is lit that is asked about."""
        return store_named(reader) in (*reader.context.scene.campaign.stores, FOOD.id, WATER.id)

    def read(self, reader: Reader) -> str:
        return reader.take(store_length(reader) or 1)


class Entry(Text):
    """For the GM's own journal: only `story` says that the players may read it."""

    def read(self, reader: Reader) -> str:
        start, text = reader.position, super().read(reader)
        spell_before(reader, start, keyword("secret secreto").shown(reader.language))
        return text


def _stock(english: str, spanish: str, sign: str = "") -> Saying:
    changes = needs("value", KnownStore(sign), repeats=True)
    return Saying(
        english,
        spanish,
        idle=f"{THEY} stores supplies provisiones left up",
        slots=(changes,),
        also=(WHOEVER if sign else _PARTY, SCENERY),
    )


_STORE = Slot("store", StoreName(), required=True, unspoken=True)
_PARTY = Slot("party", None, PCS, unspoken=True)

SAYINGS = {
    "stores": (
        Saying("supplies provisions inventory", "suministros inventario viveres", idle="show ver", slots=()),
        Saying("=supplies =stores", "=provisiones =suministros", idle="set", needs="value"),
        Saying(idle="days días last lasts dura durará duran litres liters litros", slots=(_STORE,), asked=True),
        Saying("=left show check", "=queda =quedan ver mostrar mirar", slots=(_STORE,)),
        Saying("=what's-left =what-is-left what-do-we-have", "=que-queda =que-nos-queda =que-les-queda", slots=()),
        _stock(
            "find found buy bought gain get gets got add pick-up collect gather",
            "encontrar encuentra encuentran comprar ganar conseguir consigue "
            "consiguen añadir sumar rellenar recoger coger",
            "+",
        ),
        _stock(
            "lose lost spend spent use remove subtract spill consume",
            "perder pierde pierden gastar usar quitar restar derramar consumir estropear tachar pudrir pudren",
            "-",
        ),
        _stock(
            "=have =has =carry set =down-to",
            "=tienen =tiene =tenemos =quedan =hay =llevan =lleva poner dejar pon fijar",
        ),
        _stock("", ""),
    ),
    "ration": (
        Saying(
            "",
            "racionar",
            idle=f"on back-to switch go put cut eat eats comen come pasan pasar volver reducir poner pon {THEY}",
            unnamed=the_party,
        ),
        Saying("halve", "", implies=keyword("half"), slots=("who", word("rations")), unnamed=the_party),
    ),
    "light": (
        Saying("lit kindle light-up turn-on", "enciende encienden prender", idle="oil aceite"),
        Saying("=on", "=encendida =encendido", slots=("who", needs("source", WholePreset("light")))),
    ),
    "story": (
        Saying("=narrate", "=narrar"),
        Saying("=journal =log =diary", "=diario =registro", slots=(needs("text", Entry()),), name_first=False),
    ),
    "recap": (Saying("summary summarise", "resumir recapitular", idle="session sesión last"),),
    "chapter": (Saying(idle="new nuevo"),),
}
