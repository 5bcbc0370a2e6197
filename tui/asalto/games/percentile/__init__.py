"""Hit points, D100 checks and wounds."""

from asalto.core.fields import DiceField
from asalto.core.manifest import Manifest
from asalto.core.settings import OFF, ON, Setting, whole_number
from asalto.engine import parse_dice
from asalto.games.percentile.texts import TEXTS

MANIFEST = Manifest(
    TEXTS,
    effects="minor-wounds major-wound injury-due dying weeks-of-rest",
    fields=(DiceField("db", "md", "bd", "damage bonus", "damage modifier", "modificador de daño", signed=True),),
    settings=(
        Setting("luck", "suerte", "on", "P4", (ON, OFF)),
        Setting("aid-heals", "auxilio-cura", "off", "P7", (OFF,), parse_dice),
        Setting("defences", "defensas", "given", "K3", (("given", "indicadas"), ("ask", "preguntar")), on_screen="ask"),
        Setting("second-defence", "segunda-defensa", "0", "K4", other=whole_number),
    ),
    game=("percentile", "porcentual", "percentil", "d100"),
)
