"""What a simulation found, drawn in a column; or two, side by side."""

from collections.abc import Mapping, Sequence

from asalto.core.charts import percent, points, sparkline
from asalto.features.autoplay.report import FATE_SHADES, RESULT_SHADES, stacked
from asalto.features.autoplay.simulation import MAJOR, Outcome
from asalto.text.translator import Translator
from asalto.ui.toolkit.lines import Line, Span, cells, column, fit, pack, spread

_ROLES = {
    "win": "good", "undecided": "muted", "lose": "danger",
    "dead": "danger", "dying": "warning", "out": "accent", MAJOR: "", "": "border",
}  # fmt: skip
_FIGURES = (*FATE_SHADES, MAJOR)
_GAP: Span = (" │ ", "border")
NAME_ROOM = 12  # at least
SHORTEST_BAR = 5


def draw(
    columns: Sequence[tuple[str, Outcome | None]], names: Sequence[str], translate: Translator, width: int
) -> list[Line]:
    """Each column has a heading, and an outcome as soon as there is one."""
    labels = ["", translate("simulate.party"), "", translate("simulate.rounds"), translate("simulate.margin"), "", ""]
    labels += names
    margin = min(max(NAME_ROOM, width // (3 * len(columns))), max(map(cells, labels))) + 1
    each = (width - margin + cells(_GAP[0])) // len(columns) - cells(_GAP[0])
    drawn = [_column(heading, outcome, names, translate, each) for heading, outcome in columns]
    lines: list[Line] = []
    for y, label in enumerate(labels):
        parts = [span for cut in drawn for span in (_GAP, *fit(cut[y] if y < len(cut) else (), each))]
        lines.append(((column(label, margin - 1) + " ", "title"), *parts[1:]))
    legend = [(f"{shade} {translate(f'simulate.{fate}.long')}", _ROLES[fate]) for fate, shade in FATE_SHADES.items()]
    return [
        *lines[0 if len(columns) > 1 else 1 :],
        *pack([*legend, (translate("simulate.major.long"), "muted")], width),
    ]


def _column(
    heading: str, outcome: Outcome | None, names: Sequence[str], translate: Translator, width: int
) -> list[Line]:
    if outcome is None:
        return [((heading, "title"),), ((translate("ui.working"), "muted"),)]
    told = {name: translate(f"simulate.{name}", chance=percent(chance)) for name, chance in outcome.results.items()}
    undecided = [(f" · {told['undecided']}", "muted")] if outcome.results["undecided"] else []
    titles = [translate(f"simulate.{name}") for name in _FIGURES]
    sizes = [max(4, cells(title)) + 1 for title in titles]
    bar = width - sum(sizes) if width - sum(sizes) >= SHORTEST_BAR else 0
    return [
        ((heading, "title"),),
        spread([(told["win"], "title good"), *undecided], [(told["lose"], "title danger")], width),
        _bar(outcome.results, RESULT_SHADES, width),
        _lengths(outcome, translate, width),
        ((translate("simulate.trials", margin=points(outcome.margin), trials=outcome.trials), "muted"),),
        (),
        ((" " * bar, ""), *((title.rjust(size), "muted") for title, size in zip(titles, sizes, strict=True))),
        *(
            (*_bar(each, FATE_SHADES, bar), *_figures(each, sizes)) if each else ()
            for each in map(outcome.characters.get, names)
        ),
    ]


def _bar(chances: Mapping[str, float], shades: Mapping[str, str], width: int) -> Line:
    return tuple((text, _ROLES[name]) for text, name in stacked(chances, shades, width))


def _figures(chances: Mapping[str, float], sizes: Sequence[int]) -> Line:
    return tuple(
        (percent(chances[name]).rjust(size), _ROLES[name] if chances[name] else "muted")
        for name, size in zip(_FIGURES, sizes, strict=True)
    )


def _lengths(outcome: Outcome, translate: Translator, width: int) -> Line:
    """The median, then how often each length came up, from the shortest to the longest."""
    usual, lengths = translate("simulate.usually", rounds=outcome.rounds), outcome.lengths
    shortest, longest = min(lengths), max(lengths)
    room = width - cells(f"{usual}  {shortest}  {longest}")
    if shortest == longest or room < SHORTEST_BAR:
        return ((usual, ""),)
    step = (longest - shortest) // room + 1
    counts = [sum(lengths[n] for n in range(start, start + step)) for start in range(shortest, longest + 1, step)]
    return (
        (usual, ""),
        (f"  {shortest} ", "muted"),
        (sparkline(counts, max(counts)), "accent"),
        (f" {longest}", "muted"),
    )
