"""Hazards, and going without."""

from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from asalto.commands.context import Context
from asalto.commands.grammar.syntax import Verb, flag, keyword, may, needs
from asalto.commands.handlers import each, whoever_can
from asalto.commands.previews import Aim, Damage
from asalto.commands.slots.amounts import DELAY, DICE, DURATION, METRES, Shaped
from asalto.commands.slots.choices import POT, RADIUS, Placed, PresetKind
from asalto.commands.slots.names import WHO
from asalto.commands.slots.stats import PENALTY
from asalto.commands.slots.texts import Name
from asalto.engine.actor import Actor
from asalto.engine.dice import Dice, parse_dice
from asalto.engine.messages import Refusal
from asalto.rules.core.presets import Disease, Explosive, Poison
from asalto.rules.hazards import acid, breath, disease, fire, impacts, poison, privation
from asalto.rules.hazards.afflictions import confirm_pot


def _blast(
    context: Context,
    charge: Dice | Explosive,
    placed: list[tuple[list[Actor], Fraction]],
    radius: Fraction | None = None,
) -> None:
    if isinstance(charge, Explosive):
        radius = radius or Fraction(charge.radius)
        charge = parse_dice(charge.damage)
    if radius is None:
        raise Refusal("blast.radius", dice=str(charge))
    distances: dict[int, Fraction] = {}
    for group, distance in placed:
        for who in group:
            if who.id in distances:
                raise Refusal("blast.twice", who=who.name)
            distances[who.id] = distance
    living = [who for id in distances if not (who := context.scene.actor(id)).dead]
    if not living:
        raise Refusal("target.dead", who=placed[0][0][0].name)
    for who in living:
        impacts.blast(context.scene, who, charge, radius, distances[who.id])


def _each_placed(context: Context, placed: list[tuple[list[Actor], Fraction]], **args: Any) -> list[Aim]:
    return [(who, args | {"placed": [([who], metres)]}) for group, metres in placed for who in group if not who.dead]


def poison_from(agent: int | Poison, **options: Any) -> Poison:
    """A preset or a bare POT, with whatever the line overrides."""
    made = replace(Poison(agent) if isinstance(agent, int) else agent, **_as_text(options))
    if made.lasts and not made.effect:
        raise Refusal("poison.for-what")
    return made


def _poison(context: Context, who: list[Actor], **args: Any) -> None:
    agent = poison_from(**args)
    if confirm_pot(context.scene, agent.pot):
        for one in who:
            poison.poison(context.scene, one, agent)


def _whole_dose(context: Context, who: list[Actor], **args: Any) -> list[Aim]:
    """All that it will take, however late or slowly."""
    agent = replace(poison_from(**args), onset=None, over=None, lasts=None)
    return [(one, {"who": [one], "agent": agent}) for one in who]


def _disease(
    context: Context,
    who: list[Actor],
    agent: int | Disease,
    penalty: list[tuple[str, int]] | None = None,
    **options: Any,
) -> None:
    made = Disease(agent) if isinstance(agent, int) else agent
    made = replace(made, penalty=made.penalty | dict(penalty or ()), **_as_text(options))
    if confirm_pot(context.scene, made.pot):
        for one in who:
            disease.disease(context.scene, one, made)


def _as_text(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value if name == "pot" else str(value) for name, value in options.items()}


_ONSET = may("onset", DELAY, "onset inicio incubación in after en dentro-de tras al-cabo-de")
_DAMAGE = may("damage", DICE, "damage daño")
_EFFECT = may("effect", Name("word"), "effect efecto")
POISON = PresetKind("poison", POT)
_POT = may("pot", POT, "pot potencia")
POISON_OPTIONS = (
    _POT,
    _ONSET,
    _DAMAGE,
    may("over", DURATION, "over gradual a-lo-largo-de"),
    _EFFECT,
    may("lasts", DURATION, "for durante"),
)
_POISON = (WHO, needs("agent", POISON), *POISON_OPTIONS)
_DISEASE = (
    WHO,
    needs("agent", PresetKind("disease", POT)),
    _POT,
    _ONSET,
    may("every", DURATION, "every cada"),
    _DAMAGE,
    may("penalty", PENALTY, "penalty penalización modificador", repeats=True),
    _EFFECT,
)
_BLAST = (
    needs("charge", PresetKind("explosive", DICE)),
    may("radius", RADIUS, "radius radio"),
    needs("placed", Placed(), repeats=True),
)
_PROTECTED = flag("protected protegido protegida protección")
_SUDDEN = flag("sudden repentina repentino repentinamente súbita")
_DESERT = may("times", Shaped("desert", r"[x×*]([234])", ("x3", "x2")))

VERBS = (
    Verb(keyword("burning arder quemar burn"), "hazards", each(fire.burning), (WHO,), "H7"),
    Verb(keyword("fire fuego"), "hazards", each(fire.fire), (WHO, needs("size", PresetKind("fire")), _PROTECTED), "H7"),
    Verb(keyword("asphyxia asfixia asfixiar"), "hazards", each(breath.asphyxia), (WHO, _SUDDEN), "H1"),
    Verb(
        keyword("drowning ahogamiento ahogar drown"),
        "hazards",
        each(breath.drowning),
        (WHO, flag("failed fracaso fallo fallado fallido")),
        "H2",
    ),
    Verb(
        keyword("fall caída caer"),
        "hazards",
        each(impacts.fall),
        (WHO, needs("metres", METRES)),
        "H3",
        preview=Damage(),
    ),
    Verb(keyword("concussion conmoción"), "hazards", each(impacts.concussion), (WHO,), "H4"),
    Verb(keyword("blast explosión"), "hazards", _blast, _BLAST, "H5", preview=Damage(_each_placed)),
    Verb(keyword("acid ácido"), "hazards", each(acid.acid), (WHO, needs("strength", PresetKind("acid"))), "H6"),
    Verb(keyword("poison veneno envenenar"), "hazards", _poison, _POISON, "H13", preview=Damage(_whole_dose)),
    Verb(keyword("disease enfermedad enfermar"), "hazards", _disease, _DISEASE, "H14"),
    Verb(keyword("hunger hambre"), "hazards", each(privation.hunger), (WHO,), "H10"),
    Verb(keyword("thirst sed"), "hazards", each(privation.thirst), (WHO, _DESERT), "H11"),
    Verb(keyword("cold frío"), "hazards", each(privation.expose, kind=privation.Cold), (WHO,), "H12"),
    Verb(keyword("heat calor"), "hazards", each(privation.expose, kind=privation.Heat), (WHO,), "H12"),
    Verb(keyword("weather intemperie"), "hazards", each(privation.expose, kind=privation.Weather), (WHO,), "H12"),
    Verb(keyword("eat comer"), "care", each(privation.relieve_need, kind=privation.Hunger), (WHO,), "H12"),
    Verb(keyword("drink beber"), "care", each(privation.relieve_need, kind=privation.Thirst), (WHO,), "H12"),
    Verb(keyword("relieve aliviar"), "care", whoever_can(disease.relieve), (WHO, needs("duration", DURATION)), "H14"),
)
