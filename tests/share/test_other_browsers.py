"""The page in WebKit, and held to what Chromium 69 and Safari 12 have. Neither of those two is run.

`ASALTO_PAGE_TOOLS` names a folder in which npm has installed `acorn` and `@mdn/browser-compat-data`.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from functools import cache
from http.client import HTTPConnection
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.share.browser import CHROMIUM, needs, open_page, put_the_code_away, roll, sharing, show, take_seat
from tests.share.table import until

PAGE = Path(str(files("asalto.share"))) / "page"
TOOLS = os.environ.get("ASALTO_PAGE_TOOLS")
OLDEST = {"chrome": 69, "safari_ios": 12}
# A browser that lacks one of these only looks a little different.
HARMLESS = {"prefers-color-scheme", "-webkit-overflow-scrolling", "touch-action", "cursor", "cursor: pointer"}
with_tools = needs(TOOLS and CHROMIUM, "the check for old browsers needs ASALTO_PAGE_TOOLS and `chromium`")


@cache
def compatibility():
    return json.loads((Path(TOOLS) / "node_modules/@mdn/browser-compat-data/data.json").read_text("utf-8"))


def is_old_enough(feature):
    def since(statement):
        version = statement["version_added"]
        is_plain = version and not statement.keys() & {"flags", "prefix", "alternative_name"}
        return float(str(version).lstrip("≤")) if is_plain and version != "preview" else float("inf")

    support = feature["__compat"]["support"]
    listed = {name: each if isinstance(each := support[name], list) else [each] for name in OLDEST}
    return all(min(map(since, listed[name])) <= version for name, version in OLDEST.items())


def too_new(css):
    """Its properties, values, functions, selectors and media features."""
    data, css = compatibility()["css"], re.sub(r"(?s)/\*.*?\*/", "", css)
    used = [(name, data["types"].get(name)) for name in re.findall(r"([a-z-]+)\(", css)]
    used += [(name, data["selectors"].get(name)) for name in re.findall(r":([a-z-]+)", css)]
    used += [(name, data["at-rules"]["media"].get(name)) for name in re.findall(r"\(([a-z-]+):", css)]
    for name, value in re.findall(r"[{;]\s*([a-z-]+): ([^;{}]+)", css):
        property = data["properties"].get(name, {})
        used += [(name, property), *((f"{name}: {word}", property.get(word)) for word in value.split())]
        used += [(name, property.get("flex_context"))] if name.endswith("gap") else []
    return {name for name, feature in used if feature and "__compat" in feature and not is_old_enough(feature)}


@with_tools
def test_the_style_is_old_enough():
    assert too_new("a:is(b) { gap: max(1px, 2px); overflow-wrap: anywhere; inset: 0 }") >= {
        "is", "gap", "max", "overflow-wrap: anywhere", "inset"
    }  # fmt: skip
    assert too_new((PAGE / "page.css").read_text("utf-8")) - HARMLESS == set()


@with_tools
def test_the_scripts_are_old_enough():
    acorn = [Path(TOOLS) / "node_modules/.bin/acorn", "--ecma2018", "--module", "--silent"]
    assert subprocess.run(acorn, input="a?.b", text=True, capture_output=True).returncode
    subprocess.run([*acorn, *PAGE.glob("*.js")], check=True)


def take_away_what_is_newer(page):
    """From the page's own world. Playwright's helpers live in another."""
    data = compatibility()
    newer = [
        (owner, name.removesuffix("_static"), name.endswith("_static"))
        for owner, members in (data["api"] | data["javascript"]["builtins"]).items()
        for name, feature in members.items()
        if name not in ("__compat", owner) and "__compat" in feature and not is_old_enough(feature)
    ]
    page.add_init_script(f"""
        for (const [owner, name, isStatic] of {json.dumps(newer)}) {{
          const type = window[owner];
          for (const holder of [type, !isStatic && type && type.prototype, owner === "Window" && window]) {{
            if (holder && /^\\w+$/.test(name)) Reflect.deleteProperty(Object(holder), name);
          }}
        }}
        console.info(typeof Element.prototype.replaceChildren, typeof [].at);
    """)


@with_tools
@pytest.mark.usefixtures("campaign")
def test_the_page_works_without_what_newer_browsers_have(browser):
    said = []

    def prepare(page):
        take_away_what_is_newer(page)
        page.on("console", lambda message: said.append(message.text))
        page.on("pageerror", said.append)

    with sharing("test") as (terminal, link):
        put_the_code_away(terminal)
        take_seat(page := open_page(browser, link, prepare=prepare), terminal, "Ana")
        terminal.send(":add 30 Rat hp 2 dex 1\r:fight Ana,rat*\r:tell Ana Run\r:attack Ana Rat1 knife\r")
        roll(page, "90", "0")
        expect(page.locator("#outcome")).to_contain_text("Ana misses Rat 1")
        page.locator("#whisper").tap()
        show(page, "story")
        page.locator("#earlier").tap()
        expect(page.locator("#beginning")).to_be_visible()
        assert said == ["undefined undefined"]


@contextmanager
def webkit():
    """A function that sends a WebDriver command to WebKitGTK, on a display of its own."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def call(method, path, **body):
        with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            connection.request(method, path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            assert response.status == 200, response.read()
            return json.load(response)["value"]

    def is_ready():
        with suppress(ConnectionError):
            return call("GET", "/status")["ready"]

    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as driver:
        try:
            until(is_ready, lambda: time.sleep(0.1))
            session = call("POST", "/session", capabilities={"alwaysMatch": {"proxy": {"proxyType": "direct"}}})
            path = f"/session/{session['sessionId']}"
            call("POST", f"{path}/timeouts", implicit=20_000)
            yield lambda command, **body: call("POST", path + command, **body)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


@needs(shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"), "WebKit needs `WebKitWebDriver` and `xvfb-run`")
@pytest.mark.usefixtures("campaign")
def test_a_player_takes_a_seat_and_rolls_in_webkit():
    with sharing("test") as (terminal, link), webkit() as drive:

        def find(path):
            return "/element/" + next(iter(drive("/element", using="xpath", value=path).values()))

        put_the_code_away(terminal)
        drive("/url", url=link)
        drive(find("//button[span='Ana']") + "/click")
        terminal.wait_for("allows Ana")
        terminal.send("+:check Ana con\r")
        for box, face in ((1, "40"), (2, "7")):
            drive(find(f"//*[@id='boxes']/label[{box}]/input") + "/value", text=face)
        drive(find("//*[@id='send']") + "/click")
        terminal.wait_for("= 47")
        find("//*[@id='outcome']/span[contains(., 'success')]")
