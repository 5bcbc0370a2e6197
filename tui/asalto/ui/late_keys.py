"""Keys that were meant for a question which a player has just answered."""

from time import monotonic

WHOLE_ANSWERS = {"enter": "auto", "escape": "cancel", "ctrl+z": "undo", "tab": "auto all"}
STARTS_NO_ANSWER = "q?LKJ+"
REACTION = 0.75  # seconds in which nobody can have seen that a question has gone, and stopped
PAUSE = 1.5  # seconds, at most, between the keys of one answer
BOUNCE = 0.3  # seconds in which a key that ends an answer may come twice


class LateKeys:
    def __init__(self) -> None:
        self._until = 0.0
        self._has_begun = False

    def expect(self) -> None:
        self._until = max(self._until, monotonic() + REACTION)

    def catch(self, key: str) -> bool:
        """Whether it is one. An answer that begins in time is caught to its end."""
        if monotonic() >= self._until or key == ":" or (key == "space" and not self._has_begun):
            self._until, self._has_begun = 0.0, False
            return False
        if key in WHOLE_ANSWERS:
            self._until, self._has_begun = monotonic() + BOUNCE, False
        elif key in ("space", "backspace") or (len(key) == 1 and (self._has_begun or key not in STARTS_NO_ANSWER)):
            self._until, self._has_begun = monotonic() + PAUSE, True
        else:
            return False
        return True
