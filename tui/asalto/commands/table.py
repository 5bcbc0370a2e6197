"""Every verb. The parser, completion, the palette, help and the manual all read this."""

from asalto.commands.parser import Grammar
from asalto.commands.verbs import cast, checks, effects, encounters, exchange, hazards, queries, turns, wounds

GRAMMAR = Grammar(
    verb
    for group in (turns, wounds, hazards, effects, checks, cast, queries, exchange, encounters)
    for verb in group.VERBS
)
