"""Hazards, and going without."""

import re
from typing import Any

from asalto.commands.grammar.reader import LONGEST_PHRASE, Kind, Rank, Reader
from asalto.commands.grammar.syntax import Saying, keyword, may, needs
from asalto.commands.sayings.pieces import SCENERY, of_the_party, the_party, word
from asalto.commands.slots.amounts import Metres
from asalto.commands.slots.choices import PresetKind
from asalto.commands.slots.names import Targets

_RADIUS = re.compile(r"r(\d+)m?(?!\S)|(\d+) ?(?:m|met\w+)? (?:radius|de radio)(?!\S)")
_FROM = re.compile(r"(\d+) ?(?:m|met\w+) (?:away )?(?:from|del?)(?!\S)")


def _ahead(shape: re.Pattern[str], reader: Reader) -> re.Match[str] | None:
    return shape.match(" ".join(word.plain for word in reader.rest[:LONGEST_PHRASE]))


class WholePreset(PresetKind):
    """With no verb beside it, a preset is named in full."""

    def read(self, reader: Reader) -> Any:
        preset = super().read(reader)
        if reader.ranks[-1] is not Rank.WHOLE:
            reader.ranks = (*reader.ranks[:-1], Rank.UNKNOWN)
        return preset


class _Radius(Metres):
    """`r3`, or `3m radius`."""

    def fits(self, reader: Reader) -> bool:
        return self._split(reader) is not None

    def _split(self, reader: Reader) -> tuple[int, str] | None:
        match = _ahead(_RADIUS, reader)
        return (len(match[0].split()), match[1] or match[2]) if match else None

    def read(self, reader: Reader) -> str:
        length, figure = self._split(reader) or (1, "")
        return reader.take(length, spelt=f"{'radio' if reader.language == 'es' else 'radius'} {figure}")


class InMetres(Metres):
    """With its unit, since `Ana drops 3` may be of anything."""

    def fits(self, reader: Reader) -> bool:
        after = reader.peek(1)
        return super().fits(reader) and (
            reader.word.plain.endswith("m") or (after is not None and after.plain[:1] == "m")
        )


class DistanceFirst(Kind):
    """`3 m from Ana`, `a 3 metros de Ana`."""

    label = "placed"
    links = ("to",)
    is_silent = True

    def fits(self, reader: Reader) -> bool:
        return _ahead(_FROM, reader) is not None

    def read(self, reader: Reader) -> Any:
        distance = _ahead(_FROM, reader)
        assert distance
        reader.take(len(distance[0].split()), spelt="")
        who = reader.read(Targets(dead=True))
        reader.spelt = (*reader.spelt[:-1], f"{reader.spelt[-1]} {distance[1]}")
        return who


def _lacking(english: str, spanish: str, eat: str, comer: str, come: str) -> tuple[str, str]:
    """The ways to say that there is no food, or no water."""
    return (
        f"nothing-to-{eat} no-{english} without-{english} out-of-{english} run-out-of-{english} ran-out-of-{english} "
        f"doesn't-{eat} does-not-{eat} don't-{eat} do-not-{eat} not-{eat} can't-{eat} stop-{eat}",
        f"sin-{spanish} no-tiene-{spanish} no-hay-{spanish} no-queda-{spanish} sin-{comer} no-{come} "
        f"no-puede-{comer} deja-de-{comer}",
    )


def _weather(english: str, spanish: str) -> Saying:
    """`it's freezing`, `hace frío`."""
    english, spanish = (" ".join(f"={each}" for each in words.split()) for words in (english, spanish))
    return Saying(english, spanish, idle=_VERY, slots=("who", word("it's it-is it-gets hace")), unnamed=the_party)


_NO_FOOD = _lacking("food", "comida", "eat", "comer", "come")
_NO_WATER = _lacking("water", "agua", "drink", "beber", "bebe")
_FOOD = "food meal ration rations comida ración raciones"
_GOES = "pasa pasan pasar"
_VERY = "extreme severe intense bitter sofocante extremo intenso"
_EXPOSED = f"exposure exposed expuesto expuesta expuestos out-in {_GOES} {_VERY}"
_ALL = keyword("all todos")
_GIVE = ("give gave", "=dar =da =dale =dan")
_TAKES = (
    "takes took drinks drank eats swallows gets has catches caught contracts "
    "toma bebe come ingiere tiene coge pilla contrae"
)
_HEIGHTS = (
    "off down out height high cliff roof ledge wall window pit well stairs ladder bridge tree balcony "
    "de del altura alto barranco acantilado precipicio tejado muro ventana pozo foso "
    "escalera escaleras puente árbol balcón"
)
_BITTEN = (
    "is bitten stung by bite sting bites stings snake spider "
    "mordido mordida picado picada picadura mordedura le muerde pica serpiente araña"
)

SAYINGS = {
    "burning": (
        Saying(
            "on-fire ablaze aflame in-flames ignite catch-fire caught-fire alight into-flames",
            "arde arden ardiendo en-llamas envuelto-en-llamas envuelta-en-llamas",
            "either",
            idle="set sets light burst sale bursts clothes ropa 1d6 d6 per each round turn asalto turno ronda cada",
        ),
        Saying("set-fire", "prender prender-fuego incendiar", "does", idle="clothes ropa"),
        Saying("set light", "", "does", needs="who", also=(word("on-fire alight ablaze"),)),
    ),
    "fire": (
        Saying("burn burnt", "quemar", "either", idle="by"),
        Saying("fall fell walk step", "caer cae entrar", idle="fire fuego"),
    ),
    "asphyxia": (
        Saying(
            "choke suffocate asphyxiate can't-breathe cant-breathe cannot-breathe not-breathing "
            "stop-breathing no-air without-air out-of-air hold-breath hold-his-breath hold-her-breath",
            "asfixiandose no-respira no-puede-respirar deja-de-respirar sin-aire no-tiene-aire "
            "aguanta-la-respiracion contiene-la-respiracion",
            "either",
            idle="smoke humo runs",
            also=(SCENERY,),
        ),
        Saying("strangle smother", "estrangular sofocar", "does"),
    ),
    "drowning": (
        Saying(
            "sink underwater under-water",
            "ahogandose hundir bajo-el-agua",
            "either",
            idle="water agua",
            also=(SCENERY,),
        ),
        Saying("fall fell", "caer", also=(word("water river sea agua río mar"),)),
    ),
    "fall": (
        Saying(
            "fell plummet tumble",
            "cae caen cayo caido precipitar despeñar",
            idle=_HEIGHTS,
            figure_first=False,
            also=(SCENERY,),
        ),
        Saying("drop jump", "saltar", idle=_HEIGHTS, slots=("who", needs("metres", InMetres()))),
    ),
    "concussion": (Saying("concussed", "conmocionar", "either"),),
    "blast": (
        Saying(
            "explode explosion bomb boom detonate dynamite grenade",
            "explotar estallar bomba detonar dinamita granada",
            idle="and y damage daño explodes explota estalla goes-off blows-up",
            also=(may("radius", _Radius()), needs("placed", DistanceFirst(), repeats=True)),
        ),
        Saying(
            slots=(needs("charge", WholePreset("explosive")), "radius", "placed"),
            idle="throw lanzar lanza and y explodes explota",
        ),
    ),
    "acid": (
        Saying(
            "",
            "",
            "either",
            idle="splashed splash splashes hit hits by thrown burnt burned rociar rocía "
            "salpicar salpica cae quema en face cara",
        ),
    ),
    "poison": (
        Saying(
            "venom toxin drug",
            "envenenamiento intoxicar drogar",
            "does",
            idle=f"potency strength {_BITTEN} {_TAKES}",
            figure_first=False,
        ),
        Saying(slots=("who", needs("agent", WholePreset("poison"))), idle=f"{_TAKES} {_BITTEN}", needs="who"),
    ),
    "disease": (
        Saying(
            "infection sick ill illness",
            "infeccion",
            "either",
            idle=f"potency falls cae {_TAKES}",
        ),
        Saying("infect", "contagiar infectar", "does", idle="potency"),
        Saying(slots=("who", needs("agent", WholePreset("disease")), "pot"), idle=_TAKES, needs="who"),
    ),
    "hunger": of_the_party(
        Saying("hungry starve starvation", "hambriento", "either", idle=_GOES),
        Saying(f"=fasts =fasting {_NO_FOOD[0]}", f"ayunar {_NO_FOOD[1]}"),
        Saying("nobody-eats nobody-has-food no-one-eats", "nadie-come nadie-tiene-comida", implies=_ALL, slots=()),
    ),
    "thirst": of_the_party(
        Saying("thirsty dehydrate", "sediento deshidratar", "either", idle=_GOES),
        Saying(*_NO_WATER),
        Saying("nobody-drinks nobody-has-water no-one-drinks", "nadie-bebe nadie-tiene-agua", implies=_ALL, slots=()),
    ),
    "cold": (
        *of_the_party(
            Saying(
                "freeze frozen hypothermia",
                "congelar congelandose helar helado hiela hipotermia",
                "either",
                idle=_EXPOSED,
            )
        ),
        _weather("cold freezing", "frio"),
    ),
    "heat": (
        *of_the_party(Saying("overheat overheating heatstroke too-hot", "insolacion golpe-de-calor", idle=_EXPOSED)),
        _weather("hot boiling scorching", "calor"),
    ),
    "weather": of_the_party(
        Saying("no-shelter without-shelter exposure", "sin-refugio sin-cobijo", idle=_EXPOSED),
    ),
    "eat": of_the_party(
        Saying(
            "ate have-a-meal has-a-meal",
            "cenar desayunar almorzar almuerza",
            idle=f"{_FOOD} something supplies algo provisiones",
        ),
        Saying("feed fed", "alimentar dar-de-comer da-de-comer", "does", idle=_FOOD),
        Saying(*_GIVE, "does", also=(word(_FOOD),), needs="who"),
    ),
    "drink": of_the_party(
        Saying("drank hydrate swig", "hidratar", idle="water something agua trago algo canteen cantimplora"),
        Saying("", "tomar", slots=("who", word("agua"))),
        Saying("", "dar-de-beber da-de-beber", "does"),
        Saying(*_GIVE, "does", also=(word("water drink agua"),), needs="who"),
    ),
}
