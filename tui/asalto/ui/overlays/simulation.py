"""`simulate` as a picture that sharpens, beside the same fight with more foes or fewer."""

from collections.abc import Callable, Sequence
from functools import partial
from time import monotonic

from asalto.engine import Character, Checkpoint, Message, Refusal, say
from asalto.features.autoplay import lineups, report as autoplay_report
from asalto.features.autoplay.simulation import Outcome, Simulation, combatants
from asalto.ui.overlays import fight_picture
from asalto.ui.overlays.frame import Overlay
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit import scrolling
from asalto.ui.toolkit.lines import Line, pack, wrap

Changes = Sequence[tuple[Sequence[Character], int]]
FIRST_SLICE, LATER_SLICES = 0.04, 0.15  # seconds of trials between one picture and the next
_JOB = "simulation"
_STEPS = {"+": 1, "=": 1, "-": -1}
_KINDS = {"right": 1, "tab": 1, "left": -1, "shift+tab": -1}


class _Run:
    """One line-up. Its simulation is the worker's alone; the screen reads only the latest outcome."""

    def __init__(self, prepare: Callable[[], Simulation]) -> None:
        self._prepare = prepare
        self.simulation: Simulation | None = None
        self.outcome: Outcome | None = None
        self.finished = False

    def go_on(self, checkpoint: Checkpoint) -> tuple[Outcome, bool] | Refusal:
        end = monotonic() + (LATER_SLICES if self.outcome else FIRST_SLICE)
        try:
            self.simulation = simulation = self.simulation or self._prepare()
            while not simulation.is_finished and (not simulation.trials or monotonic() < end):
                simulation.play_trial(checkpoint)
        except Refusal as refusal:
            return refusal
        return simulation.outcome(), simulation.is_finished


class SimulationView(Overlay):
    def __init__(self, state: ScreenState, prepare: Callable[[Changes], Simulation]) -> None:
        """Raises Refusal if there is no such fight."""
        super().__init__(state)
        self._prepare = prepare
        first = prepare(())
        self._foes = lineups.foes_by_kind(combatants(first.opening))
        self._changes = dict.fromkeys(self._foes, 0)
        self._first = _Run(lambda: first)
        self._runs = {tuple(self._changes.values()): self._first}
        at_cursor = (n for n, foes in enumerate(self._foes.values()) if state.cursor in (sheet.id for sheet in foes))
        self._kind = next(at_cursor, 0)
        self._top = 0
        self._go_on()

    @property
    def keys(self) -> Sequence[tuple[str, str]]:  # type: ignore[override]
        varying = [("+", "one-more"), ("-", "one-fewer")] if self._foes else []
        choosing = [("tab", "other-foe")] if len(self._foes) > 1 else []
        return [*varying, *choosing, ("escape", "close")]

    @property
    def _shown(self) -> list[_Run]:
        varied = self._runs[tuple(self._changes.values())]
        return [self._first] if varied is self._first else [self._first, varied]

    def press(self, key: str) -> None:
        width, height = self.room
        if key in ("escape", "enter", "q"):
            self.close()
        elif key in _STEPS and self._foes:
            self._vary(list(self._foes)[self._kind], _STEPS[key])
        elif key in _KINDS and self._foes:
            self._kind = (self._kind + _KINDS[key]) % len(self._foes)
        elif (top := scrolling.moved(key, self._top, height, max(0, len(self._lines(width)) - height))) is not None:
            self._top = top

    def close(self) -> None:
        self.state.worker.cancel(_JOB)
        super().close()

    def _vary(self, kind: str, step: int) -> None:
        changes = self._changes | {kind: self._changes[kind] + step}
        numbers = [len(self._foes[each]) + change for each, change in changes.items()]
        if min(numbers) < 0 or not any(numbers):
            raise Refusal("simulate.no-fewer", kind=kind)
        asked = [(self._foes[each], change) for each, change in changes.items() if change]
        self._runs.setdefault(tuple(changes.values()), _Run(partial(self._prepare, asked)))
        self._changes = changes
        self._go_on()

    def _go_on(self) -> None:
        """With whichever has had fewer trials, so that the two sharpen together."""
        if unfinished := [run for run in self._shown if not run.finished]:
            run = min(unfinished, key=lambda run: run.outcome.trials if run.outcome else 0)
            self.state.work(_JOB, run.go_on, partial(self._take, run))

    def _take(self, run: _Run, found: tuple[Outcome, bool] | Refusal) -> None:
        if isinstance(found, Refusal):
            self.state.say(found.message, error=True)
            self._changes = dict.fromkeys(self._foes, 0)
            if run is self._first:
                self.close()
                return
        else:
            run.outcome, run.finished = found
        self._go_on()

    def _heading(self) -> Message:
        changed = [f"{kind} {change:+}".replace(" -", " −") for kind, change in self._changes.items() if change]
        return say("plain", text=changed)

    def _lines(self, width: int) -> list[Line]:
        translate, first = self.state.looks.translate, self._first.outcome
        if first is None:
            return [((translate("ui.working"), "muted"),)]
        headings = (say("simulate.as-it-is"), self._heading())
        columns = [(translate.message(name), run.outcome) for name, run in zip(headings, self._shown, strict=False)]
        kinds = [
            (
                f"{'▶' if n == self._kind else ' '} {kind} × {len(foes) + self._changes[kind]}",
                "key" if n == self._kind else "",
            )
            for n, (kind, foes) in enumerate(self._foes.items())
        ]
        assumed = "; ".join(map(translate.message, autoplay_report.assumptions(first)))
        return [
            *pack(kinds, width),
            (),
            *fight_picture.draw(columns, list(first.characters), translate, width),
            (),
            *wrap([(translate("odds.assumed", what=assumed), "muted")], width, 2),
        ]

    def contents(self, width: int, height: int) -> tuple[str, list[Line], str]:
        translate, lines = self.state.looks.translate, self._lines(width)
        top = min(self._top, max(0, len(lines) - height))
        notes = [] if all(run.finished for run in self._shown) else [translate("simulate.sharpening")]
        if len(lines) > height:
            notes.append(f"↑↓ {top + 1}–{top + height}/{len(lines)}")
        return translate("simulate.title"), lines[top : top + height], " · ".join(notes)
