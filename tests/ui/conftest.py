import pytest

from tests.support.game import PARTY
from tests.support.screen import Screen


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


@pytest.fixture
def screen(game, open_screen):
    """Round 1 of Ana, Bruno and Carla's fight. Gil is not in it."""
    game.play(*PARTY, "fight Ana,Bruno,Carla")
    return open_screen()
