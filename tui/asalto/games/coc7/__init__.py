"""Call of Cthulhu, 7th edition: unofficial, with its mechanics taken second-hand."""

from asalto.core.fields import Field
from asalto.core.manifest import Manifest
from asalto.core.settings import OFF, Setting, whole_number
from asalto.games.coc7.texts import TEXTS

MANIFEST = Manifest(
    TEXTS,
    effects="coc7-failed coc7-dived coc7-mending coc7-dying coc7-stable coc7-rest coc7-strain coc7-bout coc7-insanity "
    "coc7-inured",
    fields=(Field("build", "corpulencia", signed=True),),
    settings=(Setting("offer-luck", "ofrecer-suerte", "10", "Q4", (OFF,), whole_number),),
    keys={"push": ">", "spend-luck": "$"},
    game=("coc7", "coc7", "coc", "7e"),
)
