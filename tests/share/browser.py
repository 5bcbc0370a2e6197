"""Asalto in a real pseudo-terminal, and its page in a real browser."""

import os
import re
import shutil
from contextlib import contextmanager
from html import escape

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.game import PROGRAM
from tests.support.terminal import Probe

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}
LINK = re.compile(r"http://\S+/")
# No name resolves, so the browser reaches nothing but the loopback address that it is given.
_OFFLINE = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
expect.set_options(timeout=20_000)


def needs(what, why):
    """Skips a test for want of a program, except in CI, where it must fail."""
    return pytest.mark.skipif(not what and not os.environ.get("ASALTO_NEEDS_BROWSER"), reason=why)


@contextmanager
def chromium():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE) as browser,
    ):
        yield browser


@contextmanager
def sharing(campaign, **env):
    """The GM's screen at 80×24, showing the code, and its link."""
    with Probe([*PROGRAM, campaign], cols=80, rows=24, env={"ASALTO_SHARE": "127.0.0.1:0", **env}) as terminal:
        terminal.wait_for(lambda screen: screen.strip())
        terminal.press("S", "http://")
        yield terminal, LINK.search(terminal.text())[0]


def open_page(browser, link, locale="en-GB", device=PHONE, prepare=id, **options):
    page = browser.new_context(locale=locale, **device, **options).new_page()
    prepare(page)
    page.goto(link)
    expect(page.locator("#rows li").first).to_be_visible()
    return page


def take_seat(page, terminal, name):
    page.locator("button.row", has_text=name).tap()
    terminal.wait_for(lambda screen: re.search(rf"\+ .*{name}", screen.partition("\n")[0]))
    terminal.send("+")
    expect(page.locator("#pools li").first).to_be_attached()


def put_the_code_away(terminal):
    terminal.press("\x1b", lambda screen: "http://" not in screen)


def show(page, tab):
    page.locator(f"nav [data-tab={tab}]").tap()


def choose(page, *labels):
    for label in labels:
        page.locator("#options").get_by_role("button", name=label, exact=True).tap()


def roll(page, *faces):
    """One for each box that is showing."""
    expect(page.locator("#boxes input:enabled")).to_have_count(len(faces))
    for box, face in zip(page.locator("#boxes input").all(), faces, strict=True):
        box.fill(face)
    page.locator("#send").tap()


def photograph(browser, terminal, *, is_light=False):
    """A PNG of the terminal, each character drawn in its cell from a real font."""

    usual = ("#222", "#fff") if is_light else ("#ddd", "#000")

    def cell(char):
        given = zip((char.fg, char.bg), usual, strict=True)
        ink, paper = (default if each == "default" else f"#{each}" for each, default in given)
        ink, paper = (paper, ink) if char.reverse else (ink, paper)
        return f'<span style="color:{ink};background:{paper}">{escape(char.data)}</span>'

    screen = terminal.screen
    cells = "".join(cell(screen.buffer[y][x]) for y in range(screen.lines) for x in range(screen.columns))
    style = (
        f"display:inline-grid;grid:repeat({screen.lines},18px)/repeat({screen.columns},9px);font:15px/18px monospace"
    )
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(f'<div style="{style}">{cells}</div>')
        return page.locator("div").screenshot()
