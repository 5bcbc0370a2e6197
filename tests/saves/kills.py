"""Kills `asalto run` at random moments, and checks the campaign each time: `python -m tests.saves.kills 1000`."""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from asalto.session import logbook
from tests.support.game import PROGRAM, Game

# Each `next` adds a round to the clock and twenty lines to the log, so that segments are sealed often.
SETUP = ("add 20 Rat hp 900000 dex 9", "tag all cut damage 1")
SCRIPT = ("next\n" * 3 + "undo\n") * 500


class Count(NamedTuple):
    kills: int
    acknowledged: int
    lost: int
    mid_write: int  # kills that left a temporary file


def run(saves, kills, seed):
    chance, acknowledged, lost, mid_write = random.Random(seed), 0, 0, 0
    for kill in range(kills):
        name = f"campaign-{kill // 25}"
        if kill % 25 == 0:
            with Game(saves / name) as game:
                game.play(*SETUP)
        clocks = _play_until_killed(saves, name, chance.uniform(0, 0.04))
        acknowledged += len(clocks)
        for leftover in (temporary := list((saves / name).rglob(".*.tmp"))):
            leftover.unlink()
        mid_write += bool(temporary)
        with Game(saves / name) as game:
            # The line after the last one acknowledged may have been saved too.
            in_flight = -12 if SCRIPT.split()[len(clocks)] == "undo" else 12
            whole = (
                sum(event.key == "hurt" for event in logbook.events(game.session.campaign))
                == 20 * game.world.clock // 12
            )
            lost += game.world.clock not in (clocks[-1], clocks[-1] + in_flight) or not whole
    return Count(kills, acknowledged, lost, mid_write)


def _play_until_killed(saves, name, seconds):
    with tempfile.TemporaryFile() as replies:
        command = [*PROGRAM, "run", name, "--json", "--saves", str(saves)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=replies) as process:
            process.stdin.write(SCRIPT.encode())
            process.stdin.flush()
            while not replies.tell() and process.poll() is None:
                time.sleep(0.001)
            time.sleep(seconds + 0.001)
            process.kill()
        replies.seek(0)
        return [json.loads(line)["state"]["clock"] for line in replies if line.endswith(b"\n")]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(count := run(Path(folder), int(sys.argv[1]), seed=1))
    sys.exit(bool(count.lost))
