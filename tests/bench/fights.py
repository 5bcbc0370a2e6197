"""The simulator's speed, in fights to a pace: the time that a fixed piece of plain Python takes in the same run."""

import os
from statistics import median
from unittest.mock import patch

from tests.bench.pace import pace
from tests.bench.scripts import timed
from tests.support.game import PROGRAM, Game
from tests.support.terminal import Probe

REPEATS = 5
# The example of the one public simulator of such fights that we found, which plays about 200 of them a pace.
YARDSTICK = (
    "add 4 A pc hp 11 str 10 con 10 siz 13 dex 11 pow 10 cha 10 int 10 edu 10",
    "add 3 B hp 11 str 10 con 10 siz 13 dex 10",
    "weapon pcs gun 20% 1d10 ranged impales",
    "weapon npcs fist 25% 1d3",
)
SEVENTH_EDITION = (
    "rule sheets coc7",
    "add 4 A pc hp 11 str 50 con 50 siz 65 dex 55 pow 50 cha 50 int 50 edu 50",
    "add 3 B hp 11 str 50 con 50 siz 65 dex 50",
    *YARDSTICK[2:],
)
SEVENTH_EDITION_CROWD = (
    "rule sheets coc7",
    "add 6 Soldier pc hp 15 str 65 con 70 siz 65 dex 70 armour 3",
    "weapon pcs automatic-32 60%",
    "weapon pcs bayonet 50% 1d6 impales",
    "add 40 Cultist hp 8 str 50 con 45 siz 50 dex 45",
    "weapon npcs knife 25% 1d4",
)
TWO_AGAINST_ONE = (
    "add Ana pc hp 12 str 11 con 12 siz 11 dex 16",
    "weapon Ana revolver-38 45%",
    "add Gil pc endurance 10 will 9 melee 2 awareness 1 athletics 2",
    "weapon Gil sabre 1d8",
    "add Mummy hp 22 con 14 dex 8 armour 1d3 relentless",
    "weapon Mummy fist 60% 1d6+2",
)


def crowd(soldiers, cultists, ghouls):
    return (
        f"add {soldiers} Soldier pc hp 15 str 13 con 14 siz 13 dex 14 armour 3",
        "weapon pcs automatic-32 60%",
        "weapon pcs bayonet 50% 1d6 impales",
        f"add {cultists} Cultist hp 8 con 9 dex 9",
        "weapon npcs knife 25% 1d4",
        f"add {ghouls} Ghoul hp 13 con 13 dex 13 attacks 2 leathery regenerates 1",
        "weapon ghouls claws 30% 1d6",
    )


def fights_a_pace(folder, setup, trials, cores=1):
    """By the wall clock, from the line to its reply. Paces and simulations take turns."""
    replies = []
    with Game(folder) as game, patch.dict(os.environ, ASALTO_CORES=str(cores)):
        game.play(*setup)
        pairs = [
            (pace(), timed(lambda: replies.append(game.session.submit(f"simulate trials {trials}"))))
            for _ in range(REPEATS)
        ]
    assert all(reply.report["fight"]["trials"] == trials for reply in replies)
    paces, simulations = zip(*pairs, strict=True)
    return trials * median(paces) / median(simulations)


def deadlock(folder):
    """Milliseconds for 6 against 40 whose armour nothing gets through."""
    with Game(folder) as game:
        game.play(*crowd(6, 36, 4), "set all armour 50")
        return timed(lambda: game.play("simulate"))


def on_screen(saves, name, setup):
    """Milliseconds to the first picture, and for each of some keys while the trials go on."""
    with Game(saves / name) as game:
        game.play(*setup)
    with Probe([*PROGRAM, name]) as probe:
        probe.wait_for("q quit")
        probe.settle(2)
        first = probe.press("O", "wins ")
        kinds = [line.split()[2] for line in setup if line.startswith("add") and " pc " not in line]
        keys = [probe.press("\t", f"▶ {kinds[turn % len(kinds)]}") for turn in range(1, 21)]
        assert "sharpening" in probe.text()
        return first, keys
