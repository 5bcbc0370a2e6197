"""What happens to each of the party if nothing changes, along one line of days."""

from itertools import groupby

from asalto.core.sides import party_in_view
from asalto.core.statuses import in_danger
from asalto.engine.durations import DAY
from asalto.features.clock.report import brief_date
from asalto.features.journeys.forecast import Prospect
from asalto.features.journeys.rations import NEEDS
from asalto.features.journeys.supplies import lasts
from asalto.ui.panes import journey
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.layout import Panel
from asalto.ui.toolkit.lines import Line, Span, cells, column, with_role

# Each has a shape of its own, so that it reads without colour. The gravest that applies is shown.
_LOOKS: dict[str, Span] = {
    "unconscious": ("·", "danger"),
    "dehydrated": ("~", "warning"),
    "starving": ("╍", "warning"),
}
_WELL: Span = ("━", "good")
_WIDEST_NAME = 16
_SHORTEST_LINE = 12


@journey.remembered
def pane(state: ScreenState, width: int, height: int) -> Panel | None:
    """It keeps its size while the forecast is being worked out, so that nothing else moves."""
    world, translate = state.world, state.looks.translate
    party = sorted(party_in_view(world), key=lambda sheet: not sheet.pc)
    left: dict[str, int] = {store: time for store, time in lasts(world).items() if store in NEEDS}
    if not party or not (left or any(map(in_danger, party))):
        return None
    known = journey.ahead(state)
    if known and len(party) > height:
        party.sort(key=lambda sheet: min(known.by_id[sheet.id].coming(), default=(known.horizon, "")))
    shown = party[:height]
    names = min(max(cells(sheet.name) for sheet in shown), _WIDEST_NAME)
    rows: list[list[Span]] = [[(f" {column(sheet.name, names)} ", "bold")] for sheet in shown]
    axis: list[Span] = [(" " * (names + 2), "")]
    legend = ""
    if known:
        prospects = [known.by_id[sheet.id] for sheet in shown]
        ends = [_end(state, each) for each in prospects]
        length = max(_SHORTEST_LINE, width - names - 3 - max(map(cells, ends)))
        changes = [time for each in prospects for time, _ in each.stages]
        span = max(DAY, *changes) if any(changes) else min(known.horizon, max([DAY, *left.values()]))
        for row, prospect, end in zip(rows, prospects, ends, strict=True):
            row += [*_life(prospect, span, length), (end, "danger")]
        axis.append((_axis(state, left, span, length), "muted"))
        legend = _legend(state, prospects)
    lines: list[Line] = [with_role(row, f"@row:{sheet.id}") for sheet, row in zip(shown, rows, strict=True)]
    more = f" ↓{len(party) - height}" if len(party) > height else ""
    return Panel(translate("ui.timeline"), [*lines, tuple(axis)][:height], legend + more)


def _life(prospect: Prospect, span: int, length: int) -> list[Span]:
    """It stops where they die."""
    looks = []
    for cell in range(length):
        troubles = prospect.at(span * (2 * cell + 1) // (2 * length))
        if "dead" in troubles:
            break
        looks.append(next((look for trouble, look in _LOOKS.items() if trouble in troubles), _WELL))
    return [(mark * len(list(run)), role) for (mark, role), run in groupby(looks)]


def _end(state: ScreenState, prospect: Prospect) -> str:
    if (death := prospect.first("dead")) is None:
        return ""
    when = state.looks.translate.message(brief_date(state.world, death))
    return f"✝ {when}" if prospect.is_sure(death) else f"✝ ≈ {when}"


def _axis(state: ScreenState, left: dict[str, int], span: int, length: int) -> str:
    """Where each store runs out, and as many other days as there is room for."""
    translate, world = state.looks.translate, state.world
    labels = [
        (time, translate("ui.timeline.out", store=store, when=brief_date(world, time)))
        for store, time in left.items()
        if 0 < time <= span
    ]
    days = -(-span * 12 // (length * DAY))
    labels += [(0, translate("ui.timeline.now"))]
    labels += [(time, "╵" + translate.message(brief_date(world, time))) for time in range(days * DAY, span, days * DAY)]
    text = " " * (length + 9)
    for time, label in labels:
        start = time * length // span
        end = start + cells(label)
        if end <= len(text) and not text[max(0, start - 1) : end + 1].strip():
            text = text[:start] + label.replace(" ", "\0") + text[end:]
    return text.replace("\0", " ").rstrip()


def _legend(state: ScreenState, prospects: "list[Prospect]") -> str:
    seen = {trouble for each in prospects for _, troubles in each.stages for trouble in troubles}
    looks = [(trouble, mark) for trouble, (mark, _) in reversed(_LOOKS.items()) if trouble in seen]
    return "  ".join(
        f"{mark} {state.looks.translate(f'trouble.{name}')}" for name, mark in [("none", _WELL[0]), *looks]
    )
