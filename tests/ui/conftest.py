import pytest

from tests.support.game import PARTY


@pytest.fixture
def screen(game, open_screen):
    """Round 1 of Ana, Bruno and Carla's fight. Gil is not in it."""
    game.play(*PARTY, "fight Ana,Bruno,Carla")
    return open_screen()
