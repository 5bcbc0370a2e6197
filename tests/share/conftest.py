import pytest

from tests.share.browser import CHROMIUM, chromium
from tests.share.table import Table
from tests.support.game import PARTY, Game


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    monkeypatch.setenv("ASALTO_SHARE", "127.0.0.1:0")


@pytest.fixture
def table(game, saves):
    with Table(game, saves) as table:
        yield table


@pytest.fixture(scope="module")
def running_browser():
    assert CHROMIUM, "ASALTO_NEEDS_BROWSER is set, and there is no `chromium` on PATH"
    with chromium() as browser:
        yield browser


@pytest.fixture
def browser(running_browser):
    yield running_browser
    for context in running_browser.contexts:
        context.close()


@pytest.fixture
def campaign(saves):
    with Game(saves / "test") as game:
        game.play(*PARTY, "add Ghoul hp 13 dex 12 con 9", "note Ana heiress", "dice players", "set Gil init 3")
