"""A fight played from one terminal and two phones in Chromium."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.share.browser import (
    CHROMIUM,
    NARROW,
    TELEVISION,
    choose,
    needs,
    open_page,
    photograph,
    put_the_code_away,
    roll,
    sharing,
    show,
    take_seat,
)
from tests.support.game import Game

pytestmark = [needs(CHROMIUM, "the phones' page needs `chromium` on PATH"), pytest.mark.usefixtures("campaign")]
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.parametrize("is_light", [False, True])
@pytest.mark.parametrize("env", [{}, {"NO_COLOR": "1"}, {"ASALTO_LANG": "es"}], ids=str)
def test_the_code_scans_from_a_picture_of_the_terminal(browser, env, is_light):
    with sharing("test", **env) as (terminal, link):
        picture = Image.open(io.BytesIO(photograph(browser, terminal, is_light=is_light)))
    assert [code.text for code in zxingcpp.read_barcodes(picture, try_invert=False)] == [link]


def test_a_fight_from_two_phones_and_a_terminal(browser):
    with sharing("test") as (terminal, link):
        put_the_code_away(terminal)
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
        ana.locator("#total").tap()
        roll(ana, "140")
        expect(ana.locator("#notice")).to_have_text("Total: type what it shows, 1–100.")
        roll(ana, "40")
        expect(ana.locator("#asked")).to_contain_text("1D4")
        roll(ana, "2")
        terminal.wait_for(["9/13", "from the player"])
        expect(gil.locator("#log")).to_contain_text("Ghoul sufre daño")

        terminal.send(" ")
        expect(gil.locator("#call")).to_have_text("Tu turno es el siguiente")
        terminal.send(" :check Gil athletics difficulty 9\r")
        roll(gil, "2", "3")
        expect(gil.locator("#about")).to_contain_text("Atletismo")
        gil.locator("#yes").tap()
        expect(gil.locator("#pools")).to_contain_text("Voluntad 7/9")
        terminal.send(":check Ana con\r")
        ana.locator("#auto").tap()
        expect(ana.locator("#outcome")).to_contain_text("Ana checks CON")
        expect(ana.locator("#outcome")).to_contain_text("Your 1D100: ")
        assert "heiress" not in ana.content() and "9/13" not in ana.content()
        assert problems == []


def test_two_phones_take_their_own_turns(browser):
    with sharing("test") as (terminal, link):
        put_the_code_away(terminal)
        ana, gil = open_page(browser, link, device=NARROW), open_page(browser, link, "es-ES")
        problems = []
        for page, name in ((ana, "Ana"), (gil, "Gil")):
            page.on("pageerror", problems.append)
            take_seat(page, terminal, name)
        terminal.send(":rule aid-heals 1d3\r:fight Ana,Ghoul,Gil\r")
        ana.get_by_text("It is your turn").tap()
        show(gil, "sheet")
        expect(gil.locator("#options button")).to_have_text(["Hacer una tirada"])

        choose(ana, "Attack", "unarmed")
        expect(ana.locator("#requested")).to_have_text("Waiting for the GM: Attack · Ghoul · unarmed")
        expect(ana.locator("#withdraw")).to_be_in_viewport(ratio=1)
        terminal.wait_for("Ana: attack Ana Ghoul unarmed")
        ana.locator("#withdraw").tap()
        terminal.wait_for(lambda screen: "unarmed" not in screen)
        choose(ana, "Roll a skill")
        ana.locator("#back").tap()
        choose(ana, "Attack", "knife")
        terminal.wait_for("Ana: attack Ana Ghoul knife")
        terminal.send("+")
        roll(ana, "40", "0")
        expect(ana.locator("#asked")).to_contain_text("1D4")
        roll(ana, "2")
        terminal.wait_for("9/13")
        choose(ana, "End my turn")
        terminal.wait_for("Ana: next")
        terminal.press("+", "Round 1 · Ghoul")
        terminal.send(" ")

        choose(gil, "Primeros auxilios", "Ghoul")
        terminal.wait_for("Gil: aid Ghoul by Gil")
        terminal.send("-")
        expect(gil.locator("#requested")).to_contain_text("no lo ha aceptado")
        choose(gil, "Atacar", "sin armas")
        terminal.wait_for("Gil: attack Gil Ghoul unarmed")
        terminal.send("*undefended\r")
        roll(gil, "6", "6")
        expect(gil.locator("#asked")).not_to_contain_text("atacar")
        gil.locator("#auto").tap()
        choose(gil, "Terminar mi turno")
        terminal.wait_for("Gil: next")
        terminal.send("+")
        expect(ana.locator("#turn")).to_have_text("Round 2 · Ana")
        assert problems == []


def test_a_phone_finds_its_way_back_and_knows_a_dead_link(browser):
    with sharing("test") as (terminal, link):
        page = open_page(browser, link)
        take_seat(page, terminal, "Ana")
    expect(page.locator("#touch")).to_contain_text("Out of touch")
    with sharing("test") as (terminal, again):
        assert again == link
        expect(page.locator("#touch")).to_be_hidden()
        put_the_code_away(terminal)
        page.context.set_offline(True)
        expect(page.locator("#touch")).to_be_visible()
        terminal.press(":hit Ana 2\r", "10/12")
        page.context.set_offline(False)
        expect(page.locator("#pools")).to_contain_text("10/12")
        terminal.send(":share new\r")
        expect(page.locator("#touch")).to_contain_text("no longer works")
        page.reload()
        expect(page.locator("[lang=es]")).to_contain_text("ya no vale")
        expect(page.locator("body")).to_have_css("text-align", "center")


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
        put_the_code_away(terminal)
        take_seat(page := open_page(browser, link), terminal, "Ana")
        terminal.send(":attack Ana Ghoul knife\r")
        page.locator("#boxes input").first.tap()
        page.keyboard.type("3")
        terminal.send("40\r")
        expect(page.locator("#asked")).to_contain_text("1D4")
        expect(page.locator("#notice")).to_contain_text("was dropped")
        for _ in ("at once", "and once the page has settled"):
            page.keyboard.type("4\n")
            expect(page.locator("#boxes input")).to_be_enabled()
            expect(page.locator("#boxes input")).to_have_value("")
        roll(page, "2")
        terminal.wait_for("9/13")
        expect(page.locator("#notice")).to_be_hidden()


@pytest.mark.parametrize(
    ("line", "keys", "rolled"),
    [
        ("check Ana con", "100", "1D100: 10"),
        ("check Ana con", "000", "1D100: 100"),
        ("check Ana con", "007", "1D100: 7"),
        ("check Ana con", "４０７", "1D100: 47"),
        ("check Gil athletics", "12", "2D6: 1 + 2 = 3"),
    ],
)
def test_dice_are_typed_with_only_the_digits_of_a_number_pad(browser, line, keys, rolled):
    with sharing("test") as (terminal, link):
        put_the_code_away(terminal)
        take_seat(page := open_page(browser, link), terminal, line.split()[1])
        terminal.send(f":{line}\r")
        page.locator("#boxes input").first.tap()
        page.keyboard.type(keys)
        page.locator("#send").tap()
        expect(page.locator("#outcome b")).to_have_text(f"Your {rolled}")


def test_what_no_die_shows_is_not_sent(browser):
    with sharing("test") as (terminal, link):
        put_the_code_away(terminal)
        take_seat(page := open_page(browser, link), terminal, "Ana")
        terminal.send(":check Ana con\r")
        for faces, box in (
            (("45", "1"), "Tens"),
            (("40", "10"), "Units"),
            (("4,0", "1"), "Tens"),
            (("4", ""), "Units"),
        ):
            roll(page, *faces)
            expect(page.locator("#notice")).to_contain_text(box)
        roll(page, "4", "0")
        terminal.wait_for("= 40")


@pytest.mark.parametrize(
    ("lines", "rows"),
    [
        (["add 15 Rat hp 9 dex 20"], 20),
        (["add 40 Rat hp 9 dex 20"], 7),
        ([f"add Mc{letter}{letter} hp 9 dex 20" for letter in "abcdefghijklmnopqrstuvwxyz"], 20),
    ],
    ids=["twenty", "copies", "strangers"],
)
def test_a_television_shows_every_pc_and_the_stores_without_scrolling(browser, saves, lines, rows):
    with Game(saves / "test") as game:
        game.play(*lines, "set pcs san 50", "weapon pcs pistol 1d8 ammo 5/6", "stores food 9", "ration pcs half")
        game.play("dice auto", "fight", "hit Carla 11", "tag pcs prone", "tag pcs blessed")
    with sharing("test") as (_, link):
        page = open_page(browser, link, device=TELEVISION)
        expect(page.locator(".row")).to_have_count(rows)
        expect(page.locator(".row.pc")).to_have_count(4)
        for each in (*page.locator(".row").all(), page.locator("#stock"), page.locator(".active")):
            expect(each).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("parseFloat(getComputedStyle(rows).fontSize)") >= 20


def test_on_a_narrow_phone_the_turn_stays_in_view_and_each_panel_is_one_tap_away(browser, saves):
    name = "Doña Carlota Fernández de Villavicencio"
    with Game(saves / "test") as game:
        game.play(f'rename Carla "{name}"', "add 12 Rat hp 2 dex 12", "fight", "weapon Ana pistol 1d8 ammo 5/6")
    with sharing("test") as (terminal, link):
        put_the_code_away(terminal)
        page = open_page(browser, link, device=NARROW, color_scheme="light")
        assert page.locator(".name", has_text=name).bounding_box()["height"] < 3 * 24
        page.locator("button.row", has_text="Ana").tap()
        page.locator("#language").scroll_into_view_if_needed()
        for each in ("#waiting", "#turn"):
            expect(page.locator(each)).to_be_in_viewport(ratio=1)
        terminal.wait_for("allows Ana")
        terminal.send(f"+:tell Ana {MARKUP}\r")
        page.locator("#whisper").tap()
        expect(page.locator("#told")).to_contain_text(MARKUP)
        expect(page.locator("#whisper")).to_be_hidden()
        for tab, first in (("story", "#log li"), ("sheet", "#ammo li")):
            show(page, tab)
            expect(page.locator(first).first).to_be_in_viewport(ratio=1)
        terminal.send(":hide Ana\r")
        expect(page.locator("#unseated")).to_contain_text("still yours")
        expect(page.locator("#leave")).to_be_visible()
        paper = "getComputedStyle(document.body).backgroundColor.match(/\\d+/).map(Number)[0]"
        assert page.evaluate(paper) > 200
        page.emulate_media(color_scheme="dark")
        assert page.evaluate(paper) < 50


def test_new_lines_do_not_move_a_reader_who_is_on_the_way_back_to_the_start(browser, saves):
    with Game(saves / "test") as game:
        game.play(*(f"story Line {number}." for number in range(300)))
    with sharing("test") as (terminal, link):
        put_the_code_away(terminal)
        show(page := open_page(browser, link), "story")
        (line := page.get_by_text("Line 250.")).scroll_into_view_if_needed()
        expect(page.locator("#present")).to_have_text("Back to the present")
        before = line.bounding_box()
        terminal.send(":story Meanwhile\r")
        expect(page.locator("#present")).to_contain_text("There is more")
        assert line.bounding_box() == before
        page.wait_for_function("() => { story.scrollTop = 1e6; return !beginning.hidden }", polling=100)
        assert page.locator("#log .prose span").all_inner_texts() == [f"Line {n}." for n in range(299, -1, -1)]
        page.locator("#present").tap()
        expect(page.get_by_text("Meanwhile")).to_be_in_viewport()


def test_a_frozen_tab_on_a_slow_network_catches_up_and_answers(browser):
    with sharing("test") as (terminal, link):
        put_the_code_away(terminal)
        take_seat(page := open_page(browser, link), terminal, "Ana")
        tools = page.context.new_cdp_session(page)
        slow = {"offline": False, "latency": 800, "downloadThroughput": 20_000, "uploadThroughput": 20_000}
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", slow)
        tools.send("Page.setWebLifecycleState", {"state": "frozen"})
        terminal.press(":hit Ana 2\r:check Ana con\r", "1D100")
        tools.send("Page.setWebLifecycleState", {"state": "active"})
        expect(page.locator("#pools")).to_contain_text("10/12")
        roll(page, "30", "3")
        terminal.wait_for("= 33")


def test_a_browser_that_refuses_the_socket_is_told_what_to_do(browser):
    with sharing("test") as (_, link):
        page = browser.new_context().new_page()
        page.route_web_socket("**/live", lambda socket: socket.close())
        page.goto(link)
        expect(page.locator("#touch")).to_contain_text("try another browser")
