"""`poison`."""

from typing import Any

from msgspec.structs import replace

from asalto.core.commands.choices import POT, PresetKind, WholePreset
from asalto.core.commands.previews import DamagePreview, OneTarget
from asalto.core.commands.sentences import sentences
from asalto.core.presets import Poison
from asalto.engine import Actor, Refusal
from asalto.features.hazards.afflictions import confirm_pot
from asalto.features.hazards.poison import rules
from asalto.features.hazards.slots import DAMAGE, EFFECT, ONSET, POT_OPTION, as_text
from asalto.language.context import Context
from asalto.language.slots.amounts import DURATION
from asalto.language.slots.names import WHO
from asalto.language.syntax import Verb, keyword, may, needs


def poison_from(agent: int | Poison, **options: Any) -> Poison:
    """A preset or a bare POT, with whatever the line overrides."""
    made = replace(Poison(agent) if isinstance(agent, int) else agent, **as_text(options))
    if made.lasts and not made.effect:
        raise Refusal("poison.for-what")
    return made


def _poison(context: Context, who: list[Actor], **args: Any) -> None:
    agent = poison_from(**args)
    if confirm_pot(context.scene, agent.pot):
        for one in who:
            rules.poison(context.scene, one, agent)


def _whole_dose(context: Context, who: list[Actor], **args: Any) -> list[OneTarget]:
    """All that it will take, however late or slowly."""
    agent = replace(poison_from(**args), onset=None, over=None, lasts=None)
    return [(one, {"who": [one], "agent": agent}) for one in who]


POISON = PresetKind("poison", POT)
POISON_OPTIONS = (
    POT_OPTION,
    ONSET,
    DAMAGE,
    may("over", DURATION, "over gradual a-lo-largo-de"),
    EFFECT,
    may("lasts", DURATION, "for durante"),
)
_POISON = (WHO, needs("agent", POISON), *POISON_OPTIONS)


VERBS = (
    Verb(
        keyword("poison veneno envenenar"), "hazards", _poison, _POISON, "H13", preview=DamagePreview(_whole_dose),
        about=("A poison: POT against CON", "Un veneno: POT contra CON"),
        example=("poison Ana 12 onset 10m over 1h", "veneno Ana 12 inicio 10m gradual 1h"),
        begins="poisoned venom",
        sought=("snake venom drug", "serpiente mordedura droga"),
        says=sentences("""
        <verb> = (venom|envenena|intoxica[r])
        <poison> = [<the>] (poison|venom|veneno)
        <takes> = (take[s]|took|drinks|drank|eats|swallows|toma|bebe|come|ingiere)
        <bitten> = ({who} <is> (bitten|stung) by|<a> {who} le (muerde|pica)) <the>
        => {who} {number} {agent} {options}
        {who} [<be>] (poisoned|envenenad(o|a)[s]) (<pot>|(<with>|<by>) [<the>] {agent}) [{options}]
        [{doer}] (<verb>|poison[s]|envenenar) [<a>] {who} (<pot>|[<with>] [<the>] {agent}) [{options}]
        ({who} <takes>|give {who}) (<poison> <pot>|[<the>] {agent}) [{options}] | <poison> <pot> <to> {who}
        <bitten> ({agent}|{thing} <poison> <pot>) | [<the>] ({agent} bites {who}|{thing} bites {who} <poison> <pot>)
        """, agent=WholePreset("poison")),
    ),
)  # fmt: skip
ALSO = {"stop": sentences("""
    => {who} poison
    [{doer}] [give[s]|<give>|le da] ([<to>] {who}; [<the>] (antidote|antivenom|antídoto))
    {who} (takes|drinks|toma|bebe) <the> (antidote|antídoto)
    """)}  # fmt: skip
