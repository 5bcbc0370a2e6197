"""An expedition's long commands, in milliseconds."""

from statistics import median

from asalto.features.journeys.forecast import forecast
from tests.bench.scripts import REPEATS, _command, timed
from tests.support.game import Game


def _party(size, days):
    stock = size * days
    return [
        f"add {size} Walker pc hp 12 con 12",
        "date 14 March 1926",
        f"stores water {stock} food {stock} lamp {6 * days}",
        "ration pcs full",
        "light Walker1 lamp",
        "remind every 1d wind the watch",
    ]


def long_wait(saves, size=6, years=1):
    return _command(saves / f"expedition-{size}-{years}", _party(size, 400 * years), f"wait {years}y through")[0]


def a_forecast(saves, size=6):
    """With stores that last, so that it looks the whole year ahead."""
    with Game(saves / f"forecast-{size}") as game:
        game.play(*_party(size, 400))
        return median(timed(lambda: forecast(game.world, lambda: None)) for _ in range(REPEATS))
