"""The players' phones: how soon a key reaches eight of them, and what they cost the GM's keys."""

import http.client
import os
import re
import time
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import get_context

from tests.share.table import Phone, fetch
from tests.support.game import PROGRAM
from tests.support.terminal import Probe

KEYS = 40
PHONES = 8
SEATS = ("Ana", "Bruno", "Carla", "Gil")


def _top(screen):
    return screen.partition("\n")[0]


@contextmanager
def _table(name):
    """The screen, its link, and phones in both languages, half of them seated."""
    with Probe([*PROGRAM, name], env={"ASALTO_SHARE": "127.0.0.1:0"}) as probe, ExitStack() as stack:
        probe.wait_for("q quit")
        probe.settle(2)
        probe.press("S", "http://")
        link = re.search(r"http://\S+/", probe.text())[0]
        probe.press("\x1b", "q quit")
        phones = [Phone(link, language=("en", "es")[number % 2]) for number in range(PHONES)]
        for phone in phones:
            stack.callback(phone.socket.close)
        for phone, seat in zip(phones, SEATS, strict=False):
            phone.say("claim", name=seat)
            probe.wait_for(f"allows {seat}")
            probe.press("+", f"now has {seat}")
        yield probe, link, phones


def _reach(probe, phones):
    probe.settle(0.1)
    for phone in phones:
        phone.listen()
    start = time.perf_counter()
    probe.send(" ")
    for phone in phones:
        while not phone.socket.recv(10):
            pass
    return (time.perf_counter() - start) * 1000


def _key(probe, phones):
    before = _top(probe.text())
    taken = probe.press(" ", lambda screen: _top(screen) != before)
    for phone in phones:
        phone.listen()
    return taken


def _pester(link, going):
    """Asks for the page without pause. It is nice, since a real phone would not be using this computer's cores."""
    os.nice(19)
    while going.is_set():
        with suppress(OSError, http.client.HTTPException):
            fetch(link)


def times(name, stock):
    """Milliseconds from a key to the last phone. Then ratios: to the GM's screen, and to it while a ninth floods."""
    with _table(name) as (probe, link, phones):
        reach = [_reach(probe, phones) for _ in range(KEYS)]
        probe.settle(0.1)
        keys = stock.ratios(_key(probe, phones) for _ in range(KEYS))
        context = get_context("spawn")
        (going := context.Event()).set()
        (pest := context.Process(target=_pester, args=(link, going))).start()
        try:
            probe.settle(2)
            return reach, keys, stock.ratios(_key(probe, phones) for _ in range(KEYS))
        finally:
            going.clear()
            pest.join()
