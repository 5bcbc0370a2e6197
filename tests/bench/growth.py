"""Whether ten times the work costs ten times the time and disk."""

import time

from tests.support.game import Game

FEW = 300
WORK = {
    "Turns of burning": (("add Ana pc hp 900000 con 18 dex 10", "fight", "burning Ana"), "next"),
    "Minor wounds": (("add Ana pc hp 900000",), "hit Ana 1"),
    "Notes": (("add Ana pc hp 9",), "note Ana ok"),
}


def cost(folder, setup, line, times):
    """Seconds of processor time, since waiting for the disk is the same for every line and far noisier; and bytes."""
    with Game(folder) as game:
        game.play(*setup)
        game.play(line, "undo")  # so that loading its code is not timed
        start = time.process_time()
        for _ in range(times):
            assert not (error := game.session.submit(line).error), error
        taken = time.process_time() - start
    return taken, sum(path.stat().st_size for path in folder.rglob("*.json") if path.name != "last-good.json")


def ratios(saves):
    """For each kind of work, the time and the disk of 3,000 lines over those of 300."""
    for name, (setup, line) in WORK.items():
        few, many = (cost(saves / f"{name}-{times}", setup, line, times) for times in (FEW, 10 * FEW))
        yield name, many[0] / few[0], many[1] / few[1]


def joining(saves):
    """The time that 4,900 take to be added to a running fight, over their time outside one."""
    calm, fight = (
        cost(saves / f"joining-{len(more)}", ("add Ana pc hp 9 dex 10", *more), "add 4900 Rat hp 3 dex 12", 1)[0]
        for more in ((), ("fight",))
    )
    return fight / calm
