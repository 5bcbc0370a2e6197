"""Magic points."""

from asalto.core.manifest import Manifest
from asalto.core.settings import OFF, Setting
from asalto.engine.durations import parse_duration
from asalto.features.magic import rules as magic
from asalto.features.magic.texts import TEXTS

MANIFEST = Manifest(
    TEXTS,
    fields=(magic.FIELD,),
    settings=(Setting("mp-regain", "recuperar-pm", "2h", "C3", (OFF,), parse_duration, reviews=True),),
)
