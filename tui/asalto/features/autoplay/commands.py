"""Turns that play themselves, and fights that are simulated."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from math import inf

from asalto.core import fights
from asalto.core.commands import supposing
from asalto.core.commands.sentences import sentences
from asalto.core.sides import is_of_the_party, side_of
from asalto.engine import Character, Refusal, Scene, say
from asalto.features.autoplay import lineups, report, rules
from asalto.features.autoplay.simulation import SetUp, Simulation
from asalto.features.encounters.commands import EncounterName
from asalto.language.context import Context
from asalto.language.handlers import once
from asalto.language.reader import Reader
from asalto.language.slots.amounts import Number
from asalto.language.syntax import Command, Verb, keyword, may


def simulation(
    context: Context,
    encounter: str | None = None,
    trials: int | None = None,
    lines: str = "",
    changes: Sequence[tuple[Sequence[Character], int]] = (),
) -> Simulation:
    """Not yet run. Each of the `changes` is the foes of one kind, and how many more of them there are to be."""
    marked = [each.id for each in context.default_targets() if not each.dead] if context.request.marked else []
    world = context.scene.world
    steps: list[SetUp] = [partial(_bring_in, context, encounter, marked)] if encounter else []
    if lines:
        steps.append(partial(_suppose, context, lines))
    if changes:
        steps.append(partial(lineups.vary, changes=changes))
    steps.append(partial(_start, marked, bool(encounter), world.last_id if lines else inf))
    return Simulation(world, steps, context.scene.spare_dice(), trials)


def _bring_in(context: Context, encounter: str, marked: list[int], scene: Scene) -> None:
    for sheet in () if scene.fight else list(scene.cast.values()):  # V3: nobody else takes part
        if not is_of_the_party(sheet) and sheet.id not in marked:
            scene.actor(sheet.id).change(offstage=True)
    context.on(scene).carry_out(Command(context.grammar.verbs["encounter"], {"name": encounter}))


def _suppose(context: Context, lines: str, scene: Scene) -> None:
    supposing.play(context.on(scene), lines)


def _start(marked: list[int], with_all_foes: bool, newcomers_after: float, scene: Scene) -> None:
    if scene.fight:
        return
    foes = [id for id, sheet in scene.cast.items() if side_of(sheet) == "foe" and not sheet.offstage]
    newcomers = [id for id in fights.at_hand(scene) if id > newcomers_after]
    chosen = [*(marked or fights.at_hand(scene)), *(foes if with_all_foes else ()), *newcomers]
    fights.fight(scene, [scene.actor(id) for id in chosen if id in scene.cast])


def _simulate(context: Context, encounter: str | None = None, trials: int | None = None, lines: str = "") -> None:
    supposed = {"fight": simulation(context, encounter, trials, lines)}
    with suppress(Refusal):  # there may be no fight but the supposed one
        supposed = {"otherwise": simulation(context, encounter, trials)} | supposed if lines else supposed
    context.report |= {"otherwise": None} if lines else {}
    for key, each in supposed.items():
        outcome = each.finish(context.checkpoint)
        context.report[key] = report.figures(outcome)
        context.tell([say("if.otherwise" if key == "otherwise" else "if.forecast", lines=lines)] if lines else [])
        context.tell(report.in_full(outcome))


class _Times(Number):
    """`500`, or `500 times`."""

    def read(self, reader: Reader) -> int:
        number = super().read(reader)
        reader.take(reader.at(keyword("times veces trials intentos")))
        return number


_PLAY_NPCS = keyword(
    "play-npcs jugar-pnj jugar-pnjs play-the-npcs play-all-npcs play-monsters play-side "
    "jugar-los-pnj jugar-los-pnjs jugar-monstruos jugar-bando"
)
_SIMULATE = keyword("simulate simular simulate-fight simulate-the-fight simular-combate simular-el-combate")
_WHAT = (
    may("encounter", EncounterName()),
    may("trials", Number(lowest=1), "trials intentos"),
    may("trials", _Times(lowest=1)),
    supposing.IF,
)


VERBS = (
    Verb(
        keyword("play jugar"), "turns", once(rules.play), (), "X2",
        about=("Play the active turn by itself, and go on to the next",
               "Juega automáticamente el turno en curso y pasa al siguiente"),
        example=("play", "jugar"),
        sought=("auto automatic monster", "auto automático monstruo"),
        says=sentences("""
        (autoplay|(play|autoplay|juega|jugar) ([<its>|this] (turn|turno)|[<a>] {active} ['s turn]))
        {active} (plays|juega)
        """),
    ),
    Verb(
        _PLAY_NPCS, "turns", once(rules.play_npcs), (), "X2",
        about=("Play every NPC's turn until a PC is up", "Juega los turnos de los PNJ hasta que le toque a un PJ"),
        example=("play npcs", "jugar pnj"),
    ),
    Verb(
        _SIMULATE, "checks", _simulate, _WHAT, "X3", "query",
        about=("Who would win this fight, and who would die", "Quién ganaría este combate y quién moriría"),
        example=("simulate trials 500", "simular intentos 500"),
        sought=("balance difficulty challenge tpk", "equilibrio dificultad desafío simulación"),
        says=sentences("""
        <verb> = (sim|simulation|simula|simulación)
        (who (wins|would win|will win)|quién (gana|ganaría|ganará)) [<its>|this|este] [<fight>]
        [what are] [<its>|our|qué] (odds|chances|probabilidad[es]|posibilidades) [hay] <of> (winning|ganar
            | [<its>] <fight>)
        => {args}
        (<verb>|simulate|simular) [<its>|this|este] [<fight>] [{args}]
        """),
    ),
)  # fmt: skip
