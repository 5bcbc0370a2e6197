import pytest
from hypothesis import HealthCheck, settings

from tests.support.game import Game
from tests.support.screen import Screen

# Seeded and quick. `--hypothesis-profile long` looks much further, with new examples each time.
_COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=30, stateful_step_count=30, derandomize=True, **_COMMON)
settings.register_profile("long", max_examples=1000, **_COMMON)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def config(tmp_path, monkeypatch):
    """The configuration folder. No test sees the real one, or the real saves."""
    monkeypatch.setenv("ASALTO_CONFIG", str(tmp_path / "config"))
    monkeypatch.setenv("ASALTO_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("ASALTO_CORES", "1")  # a worker would keep one test's folders, and see no patch
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("ASALTO_LANG", "LANGUAGE", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "config"


@pytest.fixture
def saves(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def game(saves):
    with Game(saves / "test") as game:
        yield game


@pytest.fixture
def open_screen(game, saves):
    """Opens the screen on the test's campaign, as it stands."""
    opened = []

    def open_screen(**options):
        opened.append(Screen(game.session, saves, **options))
        return opened[-1]

    yield open_screen
    for each in opened:
        each.state.session.close()
