"""Fights, turns and time."""

from asalto.commands.amounts import DURATION, TIME
from asalto.commands.desk import Desk
from asalto.commands.handlers import once, whoever_can
from asalto.commands.names import ANY_ONE, ANYONE, SOMEONE, TEXT, WHO, Target, Targets
from asalto.commands.syntax import Verb, flag, keyword, may, needs
from asalto.engine import turns
from asalto.engine.actor import Actor
from asalto.engine.durations import Duration
from asalto.engine.messages import Refusal
from asalto.rules import fights


def _fight(desk: Desk, who: list[Actor] | None = None, surprised: list[Actor] | None = None) -> None:
    marked = [each for each in desk.default_targets() if not each.dead] if desk.request.marked else []
    fights.fight(desk.scene, who or marked, surprised or ())


def _join(desk: Desk, who: list[Actor]) -> None:
    whoever_can(fights.join)(desk, sorted(who, key=lambda each: each.id))  # as `fight` rolls for them


def _go(desk: Desk, who: Actor | None = None) -> None:
    held = turns.running(desk.scene).held
    if who is None:
        chosen = [each.id for each in desk.default_targets() if each.id in held] or held
        if len(chosen) != 1:
            raise Refusal("turn.which" if held else "turn.none-held", names=[desk.scene.cast[id].name for id in chosen])
        who = desk.scene.actor(chosen[0])
    turns.resume(desk.scene, who)


def _move(desk: Desk, who: Actor, before: bool, other: Actor) -> None:
    fights.move(desk.scene, who, other, before=before)


def _wait(desk: Desk, duration: Duration | int | None = None, through: bool = False) -> None:
    span = fights.until(desk.scene, duration) if isinstance(duration, int) else duration
    fights.wait(desk.scene, span, through=through)


_SIDE = (flag("before antes antes-de", "before", required=True), flag("after después después-de tras", "before", False))
_SURPRISED = may("surprised", Targets(), "surprised sorprendidos sorprendido sorprendida sorprendidas sorpresa")
_SPAN = (may("duration", DURATION), may("duration", TIME, "until hasta hasta-las hasta-la"))

VERBS = (
    Verb(keyword("next siguiente next-turn siguiente-turno"), "turns", once(fights.next_turn), (), "T5"),
    Verb(keyword("fight combate"), "turns", _fight, (_SURPRISED, may("who", Targets())), "T2"),
    Verb(keyword("end fin end-fight fin-del-combate"), "turns", once(fights.end), (), "T2"),
    Verb(keyword("join entrar"), "turns", _join, (WHO,), "T4"),
    Verb(keyword("leave retirar huir flee"), "turns", once(fights.leave), (ANYONE,), "T4"),
    Verb(keyword("hold retrasar"), "turns", once(turns.hold), (), "T10"),
    Verb(keyword("go intervenir"), "turns", _go, (may("who", SOMEONE),), "T10"),
    Verb(keyword("move mover"), "turns", _move, (ANY_ONE, *_SIDE, needs("other", Target(dead=True))), "T3"),
    Verb(keyword("wait esperar"), "turns", _wait, (*_SPAN, flag("through seguido sin-parar entero")), "T9"),
    Verb(
        keyword("remind recordar"),
        "turns",
        once(fights.remind),
        (needs("duration", DURATION), needs("text", TEXT)),
        "T9",
    ),
    Verb(keyword("time hora"), "turns", once(fights.set_time), (needs("time_of_day", TIME),), "T1"),
)
