"""Plain sheets, for any other game: hit points, an order and the clock, with no rules of wounds (L1 to L4)."""

from asalto.core.manifest import Manifest
from asalto.games.plain.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects="down full-rest", game=("plain", "simple"))
