"""The ways in which a sheet says that a character is a player's."""

import re

from asalto.engine import fold, squash, values

MARK = re.compile(r" ?(?:[(\[]|[,–—-] )(PC|PJ|NPC|PNJ)\b[)\]]?", re.IGNORECASE)  # after a name

_FEMININE = r"(?:a|/a|\(a\))?"
_PLAYER = rf"player|jugador{_FEMININE}"
_PC = re.compile(rf"pc|pj|(?:personaje)?(?:{_PLAYER})(?:character)?|investigator|investigador{_FEMININE}")
_NPC = re.compile(rf"npc|pnj|(?:personaje)?non?(?:{_PLAYER})(?:character)?")
_PLAYER_LABEL = re.compile(rf"(?:nombredel?(?:la)?)?(?:{_PLAYER})(?:(?:['’]s)?name)?:?|playedby|jugadopor")
_NOBODY = re.compile(
    r"\W*|n/?a|none|nobody|nadie|ningun[oa]"
    r"|(?:the|el|la)?(?:gm|dm|dj|(?:game)?master|keeper|referee|guardiana?|narradora?|directora?(?:dejuego)?)"
)


def of_kind(text: str) -> bool | None:
    """True for `Investigator`, False for `NPC`, and None for a word that says neither."""
    word = squash(text)
    return True if _PC.fullmatch(word) else False if _NPC.fullmatch(word) else None


def is_player_label(label: str) -> bool:
    return bool(_PLAYER_LABEL.fullmatch(squash(label)))


def has_player(text: str) -> bool:
    """Whether what is written under `Player` is someone other than the GM."""
    return not (fold(text) in values.NO or of_kind(text) is False or _NOBODY.fullmatch(squash(text)))
