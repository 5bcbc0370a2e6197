"""Long commands, and `asalto run`, in milliseconds."""

import subprocess
import time
from statistics import median

from tests.bench.campaigns import build
from tests.support.game import PROGRAM, Game, asalto

REPEATS = 5
IN_FIRE = ((12, "room", ""), (14, "torch", "10r"), (40, "bonfire", "1h"), (60, "torch", ""), (200, "candle", "3d"))


def timed(act):
    start = time.perf_counter()
    act()
    return (time.perf_counter() - start) * 1000


def lines_through_run(names, lines=100):
    """From writing a line to reading its reply, which comes once it is saved. The campaigns take turns."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8", "bufsize": 1}
    runs = {name: subprocess.Popen([*PROGRAM, "run", name, "--json"], **pipes) for name in names}
    times = {name: [] for name in names}
    for _ in range(lines):
        for name, run in runs.items():
            times[name].append(timed(lambda run=run: (run.stdin.write("next\n"), run.stdout.readline())))
    for run in runs.values():
        run.communicate()
    return {name: median(each) for name, each in times.items()}


def _command(folder, setup, line):
    """The median of several, each undone if it changed anything. Also returns what the last one said."""
    with Game(folder) as game:
        game.play(*setup)
        times = []
        for _ in range(REPEATS):
            start = time.perf_counter()
            reply = game.session.submit(line)
            times.append((time.perf_counter() - start) * 1000)
            assert not reply.error and not game.session.asking, reply
            if reply.logged:
                game.play("undo")
        return median(times), reply


def year(saves):
    """Hit points enough that all six live, and are still losing and regaining them, on the last day."""
    setup = ["add 6 Walker pc hp 2000/3000 con 10", "thirst all", "disease all 21 damage 1", "rest all"]
    taken, reply = _command(saves / "year", setup, "wait 1y through")
    return taken, len(reply.events)


def asphyxia_odds(saves):
    setup = ["add Ana pc hp 30 con 12", "asphyxia Ana sudden"]
    taken, reply = _command(saves / "asphyxia", setup, "odds Ana 10r")
    assert reply.report["odds"]["exact"]
    return taken


def worst_odds(saves):
    """The slowest of several characters and spans, each with fire, poison and thirst together."""
    times = []
    for hp, fire, span in IN_FIRE:
        setup = [f"add Ana pc hp {hp} str 11 con 12 dex 12 siz 12 int 12 pow 10 cha 11 edu 12", f"fire Ana {fire}"]
        setup += ["poison Ana 21 damage 2d6 onset 1m over 10m", "thirst Ana"]
        times.append(_command(saves / f"odds-{hp}", setup, f"odds Ana {span}")[0])
    return max(times)


def fruitless_search(folder, words):
    taken, reply = _command(folder, ["help roll"], f"search {words}")
    assert len(reply.events) == 1
    return taken


def roster(saves, rows=2000):
    """The whole program, from start to exit."""
    path = saves / "roster.csv"
    lines = [f"Extra {n},no,{8 + n % 9},{5 + n % 12},10,11,{n % 60} %,club 40% 1d6" for n in range(rows)]
    path.write_text("\n".join(["Name,PC,HP,DEX,STR,CON,First Aid,Weapons", *lines]), encoding="utf-8")
    return median(timed(lambda n=n: asalto("import", f"roster-{n}", path, check=True)) for n in range(REPEATS))


def journals(saves, usual=10_000):
    """For the usual journal and one ten times as long: the lines and the time, without the program's start."""
    found = []
    for lines in (usual, 10 * usual):
        logged = build(saves / f"journal-{lines}", 50, lines)
        with Game(saves / f"journal-{lines}") as game:
            times = [timed(lambda n=n: game.play(f"export {game.folder}/{n}.html")) for n in range(3)]
        found.append((logged, median(times)))
    return found
