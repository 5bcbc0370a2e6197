"""Not drawing again what cannot have changed, as when the cursor moves or a line is typed."""

from collections import deque
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from asalto.ui.screen_state import ScreenState

P = ParamSpec("P")
T = TypeVar("T")


def remembered(
    draw: Callable[Concatenate[ScreenState, P], T], of: Callable[[ScreenState], object] = lambda state: state.world
) -> Callable[Concatenate[ScreenState, P], T]:
    """For what depends only on the language, its arguments and what it is `of`."""
    latest: deque[tuple[object, T]] = deque(maxlen=2)  # the layout may try two sizes

    def recalled(state: ScreenState, /, *args: P.args, **named: P.kwargs) -> T:
        about = (args, named, state.looks.translate, state.keymap, of(state))
        for known, drawn in latest:
            if known == about:
                return drawn
        latest.appendleft((about, draw(state, *args, **named)))
        return latest[0][1]

    return recalled
