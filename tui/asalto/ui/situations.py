"""What the screen shows, and which keys it offers, as the game changes."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from asalto.core.in_play import not_offered
from asalto.engine import Character
from asalto.features.autoplay.intent import intent
from asalto.features.journeys.rules import route_at
from asalto.ui.keymap import ACTIONS
from asalto.ui.listing import AWAY, DEAD
from asalto.ui.panes import bars, journey, roster, status, timeline, upcoming
from asalto.ui.panes.memory import remembered
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.layout import Panel

# Given the most width and height that it can have, it gives no more lines than it needs, or None for no box at all.
Pane = Callable[[ScreenState, int, int], Panel | None]


class Arrangement(NamedTuple):
    applies: Callable[[ScreenState], object]
    keys: str  # the actions at the bottom, the most useful first
    listing: Pane = roster.pane
    side: Sequence[Pane] = (status.pane, upcoming.pane)  # beside the list; the last are left out if room is short
    wide: Sequence[Pane] = ()  # above the log
    heading: Callable[[ScreenState], str] = lambda state: ""  # in place of "No fight"
    extras: Callable[[ScreenState], Sequence[str]] = lambda state: ()  # after the time
    labels: Callable[[ScreenState], bars.Labels] = lambda state: ()  # in place of what some of the keys usually say


def _looking_ahead(state: ScreenState) -> bars.Labels:
    return (("simulate", state.looks.translate("key.what-if")),) if journey.is_the_question(state) else ()


def _a_journey(applies: Callable[[ScreenState], object], keys: str) -> Arrangement:
    keys += " ration stores light story undo fight damage heal effect stop check redo odds mark add search rules"
    return Arrangement(
        applies, keys, wide=(timeline.pane,), heading=journey.heading, extras=journey.sky, labels=_looking_ahead
    )


@remembered
def _intent(state: ScreenState) -> bars.Labels:
    return (("play", state.looks.translate.message(intent(state.world))),)


_IN_A_FIGHT = "damage attack heal effect condition undo reload sanity stop aid check spend stun side redo odds simulate"
# The first that applies is shown.
ARRANGEMENTS = (
    Arrangement(
        lambda state: not state.world.characters, "demo journey import add form undo campaigns", roster.welcome, side=()
    ),
    Arrangement(
        lambda state: state.world.active and not state.world.active.pc,
        f"next play play-npcs {_IN_A_FIGHT} mark open add fight search rules",
        labels=_intent,
    ),
    Arrangement(lambda state: state.world.fight, f"next {_IN_A_FIGHT} mark open add fight share search rules"),
    _a_journey(lambda state: state.world.wait_as or route_at(state.world, state.world.view), "travel simulate wait"),
    _a_journey(journey.is_under_way, "wait simulate"),
    Arrangement(
        lambda state: True,
        "fight check check-all wait add damage sanity undo heal effect stop spend redo next simulate odds mark open",
        side=(status.pane, upcoming.pane, journey.stores),
        heading=journey.heading,
        extras=journey.sky,
    ),
)


def follow_ups(state: ScreenState) -> dict[str, tuple[Character, str]]:
    """By verb: what is open to one of those whom the last lines concerned, the selected first, and its label."""
    for id in sorted(state.concerned, key=lambda id: id != state.cursor):
        sheet = state.world.characters.get(id)
        if sheet and (found := [offer for effect in sheet.effects for offer in effect.follow_ups(sheet)]):
            return {verb: (sheet, state.looks.translate.message(label)) for verb, label in found}
    return {}


@cache
def _of_use(keys: str, unused: frozenset[str]) -> str:
    return " ".join(id for id in keys.split() if id in ACTIONS and ACTIONS[id].verb not in unused)


def current(state: ScreenState) -> Arrangement:
    found = next(each for each in ARRANGEMENTS if each.applies(state))
    if state.world.characters:
        found = found._replace(keys=_of_use(found.keys, not_offered(state.world)))
    if offered := tuple((verb, label) for verb, (_, label) in follow_ups(state).items()):
        usual, verbs = found.labels, " ".join(verb for verb, _ in offered)
        found = found._replace(keys=f"{verbs} {found.keys}", labels=lambda state: (*offered, *usual(state)))
    if state.world.fight or all(fold.name in (AWAY, DEAD) for fold in state.listing.folds.values()):
        return found
    first, second, rest = found.keys.split(" ", 2)
    return found._replace(keys=f"{first} {second} place send give {rest}")
