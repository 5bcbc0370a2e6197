"""Fights and turns."""

from collections.abc import Callable
from functools import partial

from asalto.commands.context import Context
from asalto.commands.grammar.syntax import Verb, flag, keyword, may, needs
from asalto.commands.handlers import once, whoever_can
from asalto.commands.slots.names import ANY_ONE, ANYONE, SOMEONE, WHO, Target, Targets
from asalto.commands.slots.targets import CROWDS
from asalto.engine import turns
from asalto.engine.actor import Actor
from asalto.engine.messages import Refusal
from asalto.engine.scene import Scene
from asalto.engine.world import Character
from asalto.rules import fights


def _next(context: Context, to: Actor | Callable[[Scene], None] = fights.next_turn) -> None:
    if isinstance(to, Actor):
        fights.next_for(context.scene, to)
    else:
        to(context.scene)


def _fight(context: Context, who: list[Actor] | None = None, surprised: list[Actor] | None = None) -> None:
    marked = [each for each in context.default_targets() if not each.dead] if context.request.marked else []
    fights.fight(context.scene, who or marked, surprised or ())


def _on_stage(belongs: Callable[[Character], bool], sheet: Character) -> bool:
    return belongs(sheet) and not sheet.offstage


def _join(context: Context, who: list[Actor]) -> None:
    whoever_can(fights.join)(context, sorted(who, key=lambda each: each.id))  # as `fight` rolls for them


def _go(context: Context, who: Actor | None = None) -> None:
    held = turns.running(context.scene).held
    if who is None:
        chosen = [each.id for each in context.default_targets() if each.id in held] or held
        if len(chosen) != 1:
            raise Refusal(
                "turn.which" if held else "turn.none-held", names=[context.scene.cast[id].name for id in chosen]
            )
        who = context.scene.actor(chosen[0])
    turns.resume(context.scene, who)


def _move(context: Context, who: Actor, before: bool, other: Actor) -> None:
    fights.move(context.scene, who, other, before=before)


def _move_to_an_end(context: Context, who: Actor, first: bool) -> None:
    fights.move_to_an_end(context.scene, who, first=first)


_HOW_FAR = (
    flag("side bando", "to", fights.next_side),
    flag("round ronda asalto", "to", fights.next_round),
    may("to", SOMEONE),
)
_SIDE = (
    flag("before antes antes-de antes-que antes-del", "before", required=True),
    flag("after después después-de tras después-del después-que", "before", False),
)
_END = (flag("first primero primera", required=True), flag("last último última", "first", False))
# N7: it takes a name to bring someone on, and `all` or `npcs` is none.
_ON_STAGE = Targets(crowds={words: partial(_on_stage, belongs) for words, belongs in CROWDS.items()})
_SURPRISED = may("surprised", _ON_STAGE, "surprised sorprendidos sorprendido sorprendida sorprendidas sorpresa")

VERBS = (
    Verb(keyword("next siguiente next-turn siguiente-turno"), "turns", _next, _HOW_FAR, "T5"),
    Verb(keyword("fight combate"), "turns", _fight, (_SURPRISED, may("who", _ON_STAGE)), "T2"),
    Verb(keyword("end fin end-fight fin-del-combate"), "turns", once(turns.end_fight), (), "T2", grave=True),
    Verb(keyword("join entrar"), "turns", _join, (WHO,), "T4"),
    Verb(keyword("leave retirar huir flee"), "turns", once(fights.leave), (ANYONE,), "T4"),
    Verb(keyword("hold retrasar"), "turns", once(turns.hold), (), "T10"),
    Verb(keyword("go intervenir"), "turns", _go, (may("who", SOMEONE),), "T10"),
    Verb(keyword("move mover"), "turns", _move, (ANY_ONE, *_SIDE, needs("other", Target(dead=True))), "T3"),
    Verb(keyword("place colocar"), "turns", _move_to_an_end, (ANY_ONE, *_END), "T3"),
)
