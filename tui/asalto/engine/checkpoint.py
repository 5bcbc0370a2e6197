"""How long work gives way."""

from collections.abc import Callable

# Long work calls this often. It may wait, or raise to abandon the work.
Checkpoint = Callable[[], None]
