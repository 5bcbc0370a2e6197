"""Every verb. The parser, completion, the palette, help and the manual all read this."""

from asalto.commands import answers
from asalto.commands.grammar.parser import Grammar
from asalto.commands.sayings import with_sayings
from asalto.commands.sayings.common import COMMON
from asalto.commands.verbs import (
    cast,
    checks,
    combat,
    effects,
    encounters,
    exchange,
    hazards,
    journeys,
    minds,
    playing,
    program,
    queries,
    time,
    turns,
    wounds,
)

_VERBS = (
    with_sayings(verb)
    for group in (
        turns,
        playing,
        time,
        wounds,
        hazards,
        effects,
        minds,
        combat,
        checks,
        cast,
        journeys,
        queries,
        exchange,
        program,
        encounters,
    )
    for verb in group.VERBS
)
GRAMMAR = Grammar(_VERBS, COMMON, answers.WORDS)
