"""Blows, and care for the hurt."""

from typing import Literal

from asalto.commands.context import Context
from asalto.commands.grammar.syntax import Command, Verb, flag, keyword, may, needs
from asalto.commands.handlers import each, once, whoever_can
from asalto.commands.previews import Damage
from asalto.commands.slots.amounts import DICE, NUMBER, POINTS
from asalto.commands.slots.choices import NONE, hazards
from asalto.commands.slots.counters import COUNTER
from asalto.commands.slots.durations import Turns, WithUnit
from asalto.commands.slots.names import SOMEONE, WHO
from asalto.commands.slots.stats import SKILL
from asalto.commands.slots.texts import TEXT
from asalto.commands.verbs import time
from asalto.engine.actor import Actor
from asalto.engine.durations import Duration
from asalto.engine.messages import Message, Refusal
from asalto.engine.words import fold
from asalto.rules import actions, care
from asalto.rules.core.incapacity import stun
from asalto.rules.endurance import trials
from asalto.rules.journeys.clock import When
from asalto.rules.percentile import injuries


def _harm(
    context: Context, who: list[Actor], weight: Literal["light", "heavy"], test: str | bool | None = None
) -> None:
    for one in who:
        trials.harm(context.scene, one, weight, test if isinstance(test, str) else None, unavoidable=test is True)


def _aid(context: Context, who: list[Actor], medic: Actor | None = None, safe: bool | None = None, **how: bool) -> None:
    if medic is None:
        if not context.scene.fight:
            raise Refusal("aid.whose", who=who[0].name)
        medic = context.scene.actor(context.scene.fight.active or 0)
    for patient in who:
        care.aid(context.scene, patient, medic, safe=safe, **how)


def _rest(context: Context, who: list[Actor], duration: Duration | When | None = None, **care_of: Actor) -> None:
    care.require_a_patient(who, care_of.get("carer"))
    if lasting := time.span(context.scene.world, duration):
        care.rest_for(context.scene, who, lasting, **care_of)
    else:
        whoever_can(care.rest)(context, who, **care_of)


def _preview_rest(context: Context, command: Command) -> list[Message]:
    """What the wait would run into."""
    return time.preview_wait(context, command) if "duration" in command.args else []


def _injury(context: Context, who: list[Actor], text: str | None = None) -> None:
    for one in who:
        if text is None:
            injuries.roll_injury(context.scene, one, hazards(context).injuries)
        elif fold(text) in NONE.spellings:
            injuries.waive_injury(context.scene, one)
        else:
            injuries.describe_injury(context.scene, one, text)


_AMOUNT = needs("dice", DICE)
_BLOW = (
    flag(
        "pierce perforante perfora perforar piercing ignoring-armour ignoring-armor ignore-armour ignore-armor "
        "ignores-armour ignores-armor through-armour through-armor no-armour no-armor "
        "sin-armadura ignorando-armadura ignora-armadura"
    ),
    flag("fire fuego"),
    flag("nonlethal no-letal"),
    may("absorb", POINTS, "absorb absorber absorbe"),
)
_WEIGHT = (flag("light leve", "weight", "light", required=True), flag("heavy grave", "weight", "heavy"))
_TEST = (may("test", SKILL), flag("unavoidable inevitable", "test"))
_PLACE = (flag("safe seguro lugar-seguro"), flag("unsafe inseguro", "safe", False))
_UNEQUIPPED = flag("unequipped sin-medios sin-suministros sin-equipo")
DIFFICULTY = may("difficulty", NUMBER, "difficulty dificultad")

VERBS = (
    Verb(
        keyword("hit daño golpe herir damage"),
        "wounds",
        once(actions.hit),
        (WHO, _AMOUNT, *_BLOW),
        "P1",
        preview=Damage(),
    ),
    Verb(
        keyword("heal curar sanar"),
        "wounds",
        once(actions.heal),
        (WHO, _AMOUNT, flag("full del-todo", "dice", None), may("counter", COUNTER)),
        "P9",
    ),
    Verb(keyword("harm daño"), "wounds", _harm, (WHO, *_WEIGHT, *_TEST), "E2", preview=Damage()),
    Verb(keyword("stun aturdir"), "wounds", each(stun), (WHO, needs("turns", Turns())), "E8"),
    Verb(keyword("act acción"), "wounds", each(actions.act), (WHO,), "E6"),
    Verb(
        keyword("aid auxiliar primeros-auxilios first-aid"),
        "care",
        _aid,
        (WHO, may("medic", SOMEONE, "by por"), *_PLACE, _UNEQUIPPED),
        "P7",
    ),
    Verb(keyword("stabilise estabilizar stabilize"), "care", whoever_can(care.stabilise), (WHO,), "P7"),
    Verb(
        keyword("rest reposo descanso descansar reposar"),
        "care",
        _rest,
        (WHO, may("carer", SOMEONE, "by por"), may("duration", WithUnit()), time.UNTIL),
        "P8",
        preview=_preview_rest,
    ),
    Verb(keyword("hospital"), "care", each(care.hospital), (WHO,), "P8"),
    Verb(
        keyword("surgery cirugía operar"),
        "care",
        each(care.surgery),
        (WHO, needs("medic", SOMEONE, "by por"), _UNEQUIPPED, DIFFICULTY),
        "E10",
    ),
    Verb(keyword("injury secuela"), "care", _injury, (WHO, may("text", TEXT)), "P4"),
)
