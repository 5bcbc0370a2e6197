"""A fight played from one terminal and two phones in Chromium."""

import io
import os

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.share.browser import CHROMIUM, TELEVISION, chromium, open_page, photograph, sharing, take_seat
from tests.support.game import PARTY, Game

pytestmark = [
    pytest.mark.skipif(
        not CHROMIUM and not os.environ.get("ASALTO_NEEDS_BROWSER"), reason="the phones' page needs `chromium` on PATH"
    ),
    pytest.mark.usefixtures("campaign"),
]
expect.set_options(timeout=20_000)
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def browser():
    assert CHROMIUM, "ASALTO_NEEDS_BROWSER is set, and there is no `chromium` on PATH"
    with chromium() as browser:
        yield browser


@pytest.fixture(autouse=True)
def close_pages(browser):
    yield
    for context in browser.contexts:
        context.close()


@pytest.fixture
def campaign(saves):
    with Game(saves / "test") as game:
        game.play(*PARTY, "add Ghoul hp 13 dex 12 con 9", "note Ana heiress", "dice players", "set Gil init 3")


def roll(page, faces):
    page.locator("#faces").fill(faces)
    page.locator("#send").tap()


@pytest.mark.parametrize("env", [{}, {"NO_COLOR": "1"}, {"ASALTO_LANG": "es"}], ids=str)
def test_the_code_scans_from_a_picture_of_the_terminal(browser, env):
    with sharing("test", **env) as (terminal, link):
        picture = Image.open(io.BytesIO(photograph(browser, terminal)))
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [link]


def test_a_fight_from_two_phones_and_a_terminal(browser):
    with sharing("test") as (terminal, link):
        terminal.press("\x1b", lambda screen: "http://" not in screen)
        ana, gil = open_page(browser, link), open_page(browser, link, "es-ES")
        problems = []
        for page, name in ((ana, "Ana"), (gil, "Gil")):
            page.on("console", lambda message: problems.append(message.text))
            page.on("pageerror", problems.append)
            take_seat(page, terminal, name)
        terminal.wait_for("2 phones")
        expect(ana.locator("#weapons")).to_contain_text("knife 48%")
        expect(gil.locator("#pools")).to_contain_text("Voluntad 9/9")

        terminal.send(":fight Ana,Ghoul,Gil\r")
        expect(ana.locator("#call")).to_have_text("It is your turn")
        terminal.send(":attack Ana Ghoul knife\r")
        expect(ana.locator("#asked")).to_contain_text("48 or under")
        expect(gil.locator("#question")).to_be_hidden()
        roll(ana, "140")
        expect(ana.locator("#notice")).to_contain_text("140")
        roll(ana, "40")
        expect(ana.locator("#asked")).to_contain_text("1D4")
        roll(ana, "2")
        terminal.wait_for(["9/13", "from the player"])
        expect(gil.locator("#log")).to_contain_text("Ghoul sufre daño")

        terminal.send(" ")
        expect(gil.locator("#call")).to_have_text("Tu turno es el siguiente")
        terminal.send(" :check Gil athletics difficulty 9\r")
        roll(gil, "2 3")
        gil.locator("#yes").tap()
        expect(gil.locator("#pools")).to_contain_text("Voluntad 7/9")
        terminal.send(":check Ana con\r")
        ana.locator("#auto").tap()
        expect(ana.locator("#log")).to_contain_text("Ana checks CON")
        assert "heiress" not in ana.content() and "9/13" not in ana.content()
        assert problems == []


def test_a_phone_finds_its_way_back_and_knows_a_dead_link(browser):
    with sharing("test") as (terminal, link):
        page = open_page(browser, link)
        take_seat(page, terminal, "Ana")
    expect(page.locator("#touch")).to_contain_text("Out of touch")
    with sharing("test") as (terminal, again):
        assert again == link
        expect(page.locator("#touch")).to_be_hidden()
        terminal.press("\x1b", lambda screen: "http://" not in screen)
        page.context.set_offline(True)
        expect(page.locator("#touch")).to_be_visible()
        terminal.press(":hit Ana 2\r", "10/12")
        page.context.set_offline(False)
        expect(page.locator("#pools")).to_contain_text("10/12")
        terminal.send(":share new\r")
        expect(page.locator("#touch")).to_contain_text("no longer works")


def test_names_stay_text_and_the_page_fits_every_screen(browser, saves):
    with Game(saves / "test") as game:
        game.play(f'rename Ana "{MARKUP}"', f"rename Bruno {'W' * 40}", "add 30 Rat hp 2 dex 20", "fight")
        game.play(f"story {MARKUP} {'x' * 300}", *["next"] * 25)
    with sharing("test") as (_, link):
        phone, television = open_page(browser, link), open_page(browser, link, device=TELEVISION)
        for page in (phone, television):
            expect(page.locator("#rows")).to_contain_text(MARKUP)
            expect(page.locator("#log")).to_contain_text(MARKUP)
            assert page.locator("img").count() == 0
            assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
        expect(television.locator(".active")).to_be_in_viewport(ratio=1)
        phone.locator("#language").tap()
        expect(phone.locator("#heading")).to_have_text("Iniciativa")


def test_the_rest_of_a_roll_that_the_gm_has_answered_goes_nowhere(browser):
    with sharing("test") as (terminal, link):
        terminal.press("\x1b", lambda screen: "http://" not in screen)
        take_seat(page := open_page(browser, link), terminal, "Ana")
        terminal.send(":attack Ana Ghoul knife\r")
        page.locator("#faces").tap()
        page.keyboard.type("3")
        terminal.send("40\r")
        expect(page.locator("#asked")).to_contain_text("1D4")
        expect(page.locator("#notice")).to_contain_text("was dropped")
        for _ in ("at once", "and once the page has settled"):
            page.keyboard.type("4\n")
            expect(page.locator("#faces")).to_be_enabled()
            expect(page.locator("#faces")).to_have_value("")
        roll(page, "2")
        terminal.wait_for("9/13")
        expect(page.locator("#notice")).to_be_hidden()
