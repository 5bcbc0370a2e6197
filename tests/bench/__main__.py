"""`make bench`: every figure in docs/performance.md, from one run. Exits 1 if a target is missed."""

import os
import platform
import sys
import tempfile
from math import inf
from pathlib import Path
from statistics import median, quantiles

from tests.bench import campaigns, fights, growth, imports, journeys, lines, opening, phones, screen, scripts
from tests.support.game import PROGRAM
from tests.support.terminal import Probe

SIZES = ("small", "large")
missed = []


def row(measure, target, values, limit=inf, unit="", *, least=0):
    cells = [
        f"{value:.{3 if limit == 0.125 else 2}f}{unit}" if value < 10 else f"{value:.0f}{unit}" for value in values
    ]
    if is_missed := max(values) > limit or min(values) < least:
        missed.append(measure)
    print(f"| {measure} | {target} | {' | '.join(cells)} |{' MISSED' if is_missed else ''}", flush=True)


def heading(*columns):
    print(f"\n| Measure | Target | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 2)}")


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def on_screen(folder):
    commands = {name: ([*PROGRAM, name], "q quit") for name in SIZES}
    commands |= {f"{name}, own": (opening.with_own_files(f"{folder}/{name}", name), "q quit") for name in SIZES}
    starts = screen.start_ups({"floor": ([*screen.YARDSTICK, "floor"], "Turn 0;"), **commands})
    with Probe([*screen.YARDSTICK, "stock"]) as probe:
        yardstick = screen.Stock(probe)
        keys, memory = zip(*(screen.keys(name, yardstick) for name in SIZES), strict=True)
        reach, *shared = zip(*(phones.times(name, yardstick) for name in SIZES), strict=True)
        campaigns.build_in_places(Path(folder) / "saves/places")
        placed, _ = screen.keys("places", yardstick)
    floor, stock = median(starts["floor"]), median(yardstick.times)
    print(f"\n`floor` starts in {floor:.0f} ms. A key in `stock` takes {stock:.1f} ms (median).")
    for ratios, name in zip(keys, SIZES, strict=True):
        ratios["cursor, while odds are worked out"] = [taken / stock for taken in screen.keys_during_odds(name)]
    heading(*SIZES)
    for kind in keys[0]:
        row(f"Key, {kind}: median ÷ `stock`", "≤ 0.125", [median(each[kind]) for each in keys], 0.125)
        row(f"Key, {kind}: 95th percentile ÷ `stock`", "≤ 0.25", [p95(each[kind]) for each in keys], 0.25)
    for kind, typed in lines.TYPED.items():
        reading = [median(lines.keys(Path(folder) / "saves" / name, typed)) / stock for name in SIZES]
        row(f"Reading {kind} as it is typed: median ÷ `stock`", "≤ 0.125", reading, 0.125)
    row("Start ÷ `floor`", "≤ 1.25", [median(starts[name]) / floor for name in SIZES], 1.25)
    own = [median(starts[f"{name}, own"]) / floor for name in SIZES]
    row("The same, with your own theme and keys", "≤ 1.25", own, 1.25)
    row("Peak memory", "≤ 60 MB", memory, 60, " MB")
    opened = [screen.overlays(name) for name in SIZES]
    for kind in opened[0]:
        row(kind.capitalize(), "< 250 ms", [each[kind] for each in opened], 250, " ms")
    at_once = list(map(screen.search_at_once, SIZES))
    row("Search, oldest line, in the instant after start", "< 250 ms", at_once, 250, " ms")
    row("The same, after changing language", "< 250 ms", list(map(opening.search_in_a_new_language, SIZES)), 250, " ms")
    row("A key reaches eight phones: 95th percentile", "< 100 ms", list(map(p95, reach)), 100, " ms")
    for kind, runs in zip(("with eight phones", "while a ninth floods"), shared, strict=True):
        row(f"Key, next, {kind}: median ÷ `stock`", "≤ 0.125", list(map(median, runs)), 0.125)
    heading("Result")
    for kind, ratios in placed.items():
        row(f"Key, {kind}, with 50 places and 1,000 characters: median ÷ `stock`", "≤ 0.125", [median(ratios)], 0.125)


def in_scripts(saves):
    campaigns.build(saves / "short", campaigns.COMBATANTS, 0)
    run = scripts.lines_through_run(("short", "large"))
    (usual, usual_time), (long, long_time) = scripts.journals(saves)
    year, events = scripts.year(saves)
    heading("Result")
    measure = f"A line through `run --json`, long log ÷ new campaign ({run['short']:.1f} ms)"
    row(measure, "1, give or take 0.1", [run["large"] / run["short"]], 1.1)
    row(f"A year's wait for six, {events} events", "≤ 50 ms", [year], 50, " ms")
    expedition = journeys.long_wait(saves)
    row("A year's wait for six on rations, with a lamp and a daily reminder", "< 100 ms", [expedition], 100, " ms")
    row("The same for ten years ÷ one", "≤ 12", [journeys.long_wait(saves, years=10) / expedition], 12)
    ahead = journeys.a_forecast(saves)
    row("A year's forecast for twelve, with a route and three repeating stores", "< 50 ms", [ahead], 50, " ms")
    row("The same, 360 days ÷ 36", "≤ 12", [ahead / journeys.a_forecast(saves, 36)], 12)
    row("Exact odds, ten turns of asphyxia", "< 50 ms", [scripts.asphyxia_odds(saves)], 50, " ms")
    row("Odds with fire, poison and thirst, worst of five", "< 500 ms", [scripts.worst_odds(saves)], 500, " ms")
    row("`asalto import`, 2,000 rows", "< 1000 ms", [scripts.roster(saves)], 1000, " ms")
    measure = f"Export time for each line, {long} lines ÷ {usual} ({usual_time:.0f} ms)"
    row(measure, "1, give or take 0.1", [long_time / long / (usual_time / usual)], 1.1)
    for figure in imports.figures(saves):
        row(*figure)
    for work, time, disk in growth.ratios(saves):
        row(f"{work}, 3,000 ÷ 300: processor time", "≤ 13", [time], 13)
        row(f"{work}, 3,000 ÷ 300: disk", "≤ 12", [disk], 12)
    row("Adding 4,900, in a fight ÷ outside one", "≤ 5", [growth.joining(saves)], 5)


def simulations(saves):
    heading("Result")
    yardstick = fights.fights_a_pace(saves / "yardstick", fights.YARDSTICK, 2000)
    row("Simulated fights a pace, on one core: the yardstick, 4 against 3", "≥ 400", [yardstick], least=400)
    row("The same, 2 against 1", "none", [fights.fights_a_pace(saves / "duel", fights.TWO_AGAINST_ONE, 2000)])
    row("The same, 6 against 40", "none", [fights.fights_a_pace(saves / "crowd", fights.crowd(6, 36, 4), 200)])
    few, many = (fights.fights_a_pace(saves / f"crowd-{n}", fights.crowd(2 * n, 12 * n, n), 600 // n) for n in (1, 10))
    row("Time for a fight, 20 against 130 ÷ 2 against 13", "≤ 13", [few / many], 13)
    row("A fight that nobody can win, 6 against 40", "< 1000 ms", [fights.deadlock(saves / "deadlock")], 1000, " ms")
    first, keys = fights.on_screen(saves, "picture", fights.crowd(6, 36, 4))
    row("The first picture of a simulation, 6 against 40", "< 200 ms", [first], 200, " ms")
    row("A key while it sharpens: 95th percentile", "< 16 ms", [p95(keys)], 16, " ms")


def main():
    with tempfile.TemporaryDirectory() as folder:
        saves = Path(folder) / "saves"
        os.environ.update(ASALTO_SAVES=str(saves), ASALTO_CONFIG=f"{folder}/config", ASALTO_LANG="en")
        small = campaigns.build(saves / "small", 8, 60)
        large = campaigns.build(saves / "large", campaigns.COMBATANTS, campaigns.LOG_LINES)
        print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}.")
        print(f"Small: 8 combatants, {small} log lines. Large: {campaigns.COMBATANTS} combatants, {large} log lines.")
        parts = {"screen": (on_screen, folder), "scripts": (in_scripts, saves), "fights": (simulations, saves)}
        for name in sys.argv[1:] or parts:
            measure, where = parts[name]
            measure(where)
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
