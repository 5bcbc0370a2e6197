"""An expedition's long commands, in milliseconds."""

from statistics import median

from asalto.engine.checkpoint import unwatched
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


def a_forecast(saves, days=360):
    """For twelve on a route of so many days, with three stores that change by themselves and all that last."""
    with Game(saves / f"forecast-{days}") as game:
        game.play(*_party(12, 400), "stores fuel 900", f"route {20 * days} km to pole", "pace 20")
        game.play("stores fuel -0.75 every 1d", "stores water +6 every 2d", "stores food +20 every 1w")
        assert forecast(game.world, unwatched).arrives > (days - 1) * 86_400
        return median(timed(lambda: forecast(game.world, unwatched)) for _ in range(REPEATS))
