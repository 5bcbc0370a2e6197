"""Kills `asalto run` and the screen at random moments, and checks each time: `python -m tests.storage.kills 1000`."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from asalto.session import logbook
from asalto.storage import amendment
from tests.support.game import PROGRAM, Game
from tests.support.terminal import Probe

# Each `next` adds a round to the clock and twenty lines to the log, so that segments are sealed often.
SETUP = ("add 20 Rat hp 900000 dex 9", "tag all cut damage 1")
LINES = ("next", "next", "next", "undo") * 500
SECONDS = {"next": 12, "undo": -12}
KEYS = {"next": " ", "undo": "u"}


class Count(NamedTuple):
    kills: int
    acknowledged: int
    lost: int
    mid_write: int  # kills that left a temporary file, or a line that only the amendment has


def run(play, saves, kills, seed):
    chance, acknowledged, lost, mid_write = random.Random(seed), 0, 0, 0
    for kill in range(kills):
        name = f"campaign-{kill // 25}"
        if kill % 25 == 0:
            with Game(saves / name) as game:
                game.play(*SETUP)
            clock = 0
        clocks = list(accumulate(map(SECONDS.get, LINES), initial=clock))
        done = play(saves, name, clocks, chance)
        acknowledged += done
        for leftover in (temporary := list((saves / name).rglob(".*.tmp"))):
            leftover.unlink()
        mid_write += bool(temporary or amendment.read(saves / name / amendment.AMENDMENT))
        with Game(saves / name) as game:
            clock, wounds = game.world.clock, sum(each.key == "hurt" for each in logbook.events(game.session.campaign))
        # The line after the last one acknowledged may have been saved too.
        lost += clock not in clocks[done : done + 2] or wounds != 20 * clock // 12
    return Count(kills, acknowledged, lost, mid_write)


def script(saves, name, clocks, chance):
    """Returns how many lines were acknowledged."""
    with tempfile.TemporaryFile() as replies:
        command = [*PROGRAM, "run", name, "--json", "--saves", str(saves)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=replies) as process:
            process.stdin.write("".join(f"{line}\n" for line in LINES).encode())
            process.stdin.flush()
            while not replies.tell() and process.poll() is None:
                time.sleep(0.001)
            time.sleep(chance.uniform(0.001, 0.04))
            process.kill()
        replies.seek(0)
        shown = [json.loads(line)["state"]["clock"] for line in replies if line.endswith(b"\n")]
    assert shown == clocks[1 : len(shown) + 1]
    return len(shown)


def screen(saves, name, clocks, chance):
    """A line is acknowledged once it is painted. The kill falls while the last is saved, or soon after."""
    shown = [f"{900_000 - clock // 12}/900000" for clock in clocks]
    with Probe([*PROGRAM, name, "--saves", str(saves)], cols=80, rows=24) as probe:
        probe.wait_for(shown[0])
        for done in range(last := chance.randint(1, 8)):
            taken = probe.press(KEYS[LINES[done]], shown[done + 1], quiet=0.005)
        probe.send(KEYS[LINES[last]])
        time.sleep(chance.uniform(0, 2 * min(taken, 50) / 1000))
        probe.process.kill()
        return last + (shown[last + 1] in probe.settle(20))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ASALTO_CONFIG"] = folder
        counts = {
            play.__name__: run(play, Path(folder) / play.__name__, int(sys.argv[1]), 1) for play in (script, screen)
        }
    print(counts)
    sys.exit(any(count.lost for count in counts.values()))
