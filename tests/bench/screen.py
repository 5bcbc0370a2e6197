"""The screen, timed in a real pseudo-terminal from a key being written to its result being readable."""

import sys
from pathlib import Path
from statistics import median

from tests.support.game import PROGRAM
from tests.support.terminal import Probe

KEYS = 40
STARTS = 21
YARDSTICK = [sys.executable, str(Path(__file__).with_name("yardstick.py"))]


def start_ups(commands):
    """Taken in turn, so that a slow moment of the machine falls on all of them."""
    times = {name: [] for name in commands}
    for _ in range(STARTS):
        for name, (argv, ready) in commands.items():
            with Probe(argv) as probe:
                times[name].append(probe.wait_for(ready))
    return times


class Stock:
    """Its keys are pressed in turn with ours, for the same reason."""

    def __init__(self, probe):
        self._probe, self.times = probe, []
        probe.wait_for("Turn 0;")
        probe.settle(0.5)

    def press(self):
        self.times.append(self._probe.press(" ", f"Turn {len(self.times) + 1};"))
        return self.times[-1]

    def ratios(self, times):
        """Each of the times, which are taken as they are asked for, over the median of the keys in between."""
        ours, its = zip(*((taken, self.press()) for taken in times), strict=True)
        return [taken / median(its) for taken in ours]


def _changes(probe, key, part):
    """Until a part of the screen is no longer what it was."""
    before = part(probe.text())
    return probe.press(key, lambda screen: part(screen) != before)


def _top(screen):
    return screen.partition("\n")[0]


def _status_title(screen):
    return next(line for line in screen.split("\n") if "Initiative" in line).partition("╮")[2]


def _rows(screen):
    return [line.split("│")[1:2] for line in screen.split("\n")[1:-2] if "▇" in line]


def _opened(name, pause=0.5):
    probe = Probe([*PROGRAM, name])
    probe.wait_for("q quit")
    probe.settle(pause)
    return probe


def _damage(probe):
    probe.press("d1", ": hit 1")
    return _changes(probe, "\r", _rows)


def keys(name, stock):
    """Ratios for each kind of key, and the peak memory."""
    with _opened(name) as probe:
        times = {
            "next": (_changes(probe, " ", _top) for _ in range(KEYS)),
            "damage": (_damage(probe) for _ in range(KEYS)),
            "undo": (_changes(probe, "u", _rows) for _ in range(KEYS)),
            "cursor": (_changes(probe, "j", _status_title) for _ in range(KEYS)),
            "typing": _typing(probe),
        }
        return {kind: stock.ratios(each) for kind, each in times.items()}, probe.peak_rss_mb()


def _typing(probe):
    for line in ("poison goblin1 12 onset 10m", "attack ana goblin2 knife"):
        probe.press(":", "tab completes")
        yield from (_typed(probe, key) for key in line)
        probe.press("\x1b", "q quit")


def _typed(probe, key):
    """A letter that is already shown as a completion moves only the cursor, so this goes by any output."""
    written = len(probe.raw)
    probe.send(key)
    return probe.wait_for(lambda _: len(probe.raw) > written)


def keys_during_odds(name):
    """The selected character is in danger, and each key comes while the odds for them are being worked out."""
    with _opened(name) as probe:
        probe.press(":fire pcs,npcs room\r", "(room)")
        probe.press(":poison npcs,ana,bruno,carla 21 damage 40 over 1h\r", "poisoned")
        probe.press(":set all hp 60\r", "60/")
        times = []
        for _ in range(KEYS):
            before = _status_title(probe.text())
            probe.send("j")
            times.append(probe.wait_for(lambda screen, before=before: _status_title(screen) != before, quiet=0.04))
        probe.press("uuu", "Undone: fire")
        return times


def _open_and_close(probe, key, expect):
    taken = probe.press(key, expect)
    probe.press("\x1b", "q quit")
    return taken


def overlays(name):
    """Each is the first use in its run, which is the slowest."""
    with _opened(name, pause=2) as probe:
        times = {
            "help": _open_and_close(probe, "?", "every key and command"),
            "palette": _open_and_close(probe, "p", "Commands"),
            "sheet": _open_and_close(probe, "\r", "Max HP"),
            "rules": _open_and_close(probe, "b", "Our ruling"),
            "search, oldest line": _open_and_close(probe, "/1d777", "1D777 ="),
            "search, common word": _open_and_close(probe, "/minor", " found"),
        }
        probe.press("T", "Themes")
        times["theme"] = _typed(probe, "\x1b[B")
        probe.press("\x1b", "q quit")
        times["language"] = probe.press("L", "Iniciativa")
        probe.press("L", "Initiative")
        with Probe([*PROGRAM, "watch", name]) as watcher:
            watcher.wait_for("Round")
            watcher.settle(0.3)
            times["watch"] = max(_catch_up(probe, watcher) for _ in range(5))
        return times


def search_at_once(name):
    """Before the index, which is built in the first idle moments, has had any time."""
    with Probe([*PROGRAM, name]) as probe:
        probe.wait_for("q quit", quiet=0.01)
        return probe.press("/1d777", "1D777 =")


def _catch_up(master, watcher):
    before = _top(watcher.text())
    watcher.send("")
    master.send(" ")
    taken = watcher.wait_for(lambda screen: _top(screen) != before)
    master.settle(0.05)
    return taken
