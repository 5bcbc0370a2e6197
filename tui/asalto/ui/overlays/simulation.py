"""`simulate` as a picture that sharpens, beside the same fight with more foes, fewer, or supposed lines."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic

from asalto.engine import Character, Checkpoint, Message, Refusal, say
from asalto.features.autoplay import lineups, report as autoplay_report
from asalto.features.autoplay.simulation import Outcome, Simulation, combatants
from asalto.ui.overlays import fight_picture
from asalto.ui.overlays.supposing import Supposing
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.lines import Line, pack, wrap

Changes = Sequence[tuple[Sequence[Character], int]]
FIRST_SLICE, LATER_SLICES = 0.04, 0.15  # seconds of trials between one picture and the next
_JOB = "simulation"
_STEPS = {"+": 1, "=": 1, "-": -1}
_KINDS = {"right": 1, "tab": 1, "left": -1, "shift+tab": -1}


class _Run:
    """One line-up. Its simulation is the worker's alone; the screen reads only the latest outcome."""

    def __init__(self, prepare: Callable[[], Simulation], simulation: Simulation | None = None) -> None:
        self._prepare = prepare
        self.simulation = simulation
        self.outcome: Outcome | None = None
        self.left = 1  # trials, as far as can be told

    @property
    def trials(self) -> int:
        return self.outcome.trials if self.outcome else 0

    def go_on(self, checkpoint: Checkpoint) -> tuple[Outcome, int] | Refusal:
        end = monotonic() + (LATER_SLICES if self.outcome else FIRST_SLICE)
        try:
            self.simulation = simulation = self.simulation or self._prepare()
            while not simulation.is_finished and (not simulation.trials or monotonic() < end):
                simulation.play_trial(checkpoint)
        except Refusal as refusal:
            return refusal
        return simulation.outcome(), simulation.expected - simulation.trials


class SimulationView(Supposing):
    def __init__(self, state: ScreenState, prepare: Callable[[str, Changes], Simulation], lines: str = "") -> None:
        """Raises Refusal if there is no such fight."""
        super().__init__(state)
        self._prepare = prepare
        self._as_it_is: _Run | None = None
        with suppress(Refusal):  # there may be no fight but the supposed one
            self._as_it_is = _Run(partial(prepare, "", ()), prepare("", ()))
        self.suppose([lines] if lines else [])

    def work_out(self, lines: str) -> None:
        plain = None if lines else self._as_it_is
        run = plain or _Run(partial(self._prepare, lines, ()), self._prepare(lines, ()))
        assert run.simulation
        self._first, self._supposed = self._as_it_is or run, lines
        self._foes = lineups.foes_by_kind(combatants(run.simulation.opening))
        self._changes = dict.fromkeys(self._foes, 0)
        self._runs = {tuple(self._changes.values()): run}
        cursor = self.state.cursor
        self._kind = next((n for n, foes in enumerate(self._foes.values()) if cursor in (each.id for each in foes)), 0)
        self._go_on()

    def own_keys(self) -> list[tuple[str, str]]:
        varying = [("+", "one-more"), ("-", "one-fewer")] if self._foes else []
        return [*varying, ("tab", "other-foe")] if len(self._foes) > 1 else varying

    @property
    def _shown(self) -> list[_Run]:
        varied = self._runs[tuple(self._changes.values())]
        return [self._first] if varied is self._first else [self._first, varied]

    def press(self, key: str) -> None:
        if key in _STEPS and self._foes:
            self._vary(list(self._foes)[self._kind], _STEPS[key])
        elif key in _KINDS and self._foes:
            self._kind = (self._kind + _KINDS[key]) % len(self._foes)
        else:
            super().press(key)

    def close(self) -> None:
        self.state.worker.cancel(_JOB)
        super().close()

    def _vary(self, kind: str, step: int) -> None:
        changes = self._changes | {kind: self._changes[kind] + step}
        numbers = [len(self._foes[each]) + change for each, change in changes.items()]
        if min(numbers) < 0 or not any(numbers):
            raise Refusal("simulate.no-fewer", kind=kind)
        asked = [(self._foes[each], change) for each, change in changes.items() if change]
        self._runs.setdefault(tuple(changes.values()), _Run(partial(self._prepare, self._supposed, asked)))
        self._changes = changes
        self._go_on()

    def _go_on(self) -> None:
        """With whichever has had fewer trials, so that the two sharpen together."""
        if unfinished := [run for run in self._shown if run.left]:
            run = min(unfinished, key=lambda run: run.trials)
            self.state.work(_JOB, run.go_on, partial(self._take, run))

    def _take(self, run: _Run, found: tuple[Outcome, int] | Refusal) -> None:
        if isinstance(found, Refusal):
            self.state.say(found.message, error=True)
            self._changes = dict.fromkeys(self._foes, 0)
            if run in (self._first, self._shown[-1]):
                self.close()
                return
        else:
            run.outcome, run.left = found
        self._go_on()

    def _changed(self) -> Message:
        changed = [f"{kind} {change:+}".replace(" -", " −") for kind, change in self._changes.items() if change]
        return say("plain", text=changed) if changed else say("if.supposed")

    def body(self, width: int) -> list[Line]:
        translate, first = self.state.looks.translate, self._first.outcome
        if first is None:
            return [((translate("ui.working"), "muted"),)]
        headings = (say("simulate.as-it-is"), self._changed())
        columns = [(translate.message(name), run.outcome) for name, run in zip(headings, self._shown, strict=False)]
        kinds = [
            (
                f"{'▶' if n == self._kind else ' '} {kind} × {len(foes) + self._changes[kind]}",
                "key" if n == self._kind else "",
            )
            for n, (kind, foes) in enumerate(self._foes.items())
        ]
        party = dict.fromkeys(name for _, outcome in columns if outcome for name in outcome.characters)
        assumed = "; ".join(map(translate.message, autoplay_report.assumptions(first)))
        return [
            *pack(kinds, width),
            (),
            *fight_picture.draw(columns, list(party), translate, width),
            (),
            *wrap([(translate("odds.assumed", what=assumed), "muted")], width, 2),
        ]

    def heading(self) -> tuple[str, list[str]]:
        translate = self.state.looks.translate
        done = min(100 * run.trials // (run.trials + run.left) for run in self._shown)
        return translate("simulate.title"), [translate("simulate.sharpening", done=done)] if done < 100 else []
