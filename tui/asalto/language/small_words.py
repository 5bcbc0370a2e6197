"""The small words of each language, by what they do in a line. No word of denial is among them."""

from typing import Literal

Role = Literal["the", "a", "to", "of", "in", "as", "by", "and"]

_WORDS: dict[str, dict[Role, str]] = {
    "en": {
        "the": "the his her their its",
        "a": "a an some another",
        "to": "to on onto at upon for against",
        "of": "of with for from during about",
        "in": "in into within",
        "as": "as =",
        "by": "by with",
        "and": "and &",
    },
    "es": {
        "the": "el la los las su sus",
        "a": "un una unos unas otro otra otros otras",
        "to": "a al para pal sobre contra hacia",
        "of": "de del con durante desde por",
        "in": "en dentro",
        "as": "como en =",
        "by": "por con",
        "and": "y e",
    },
}
# Never taken for the start of a name where they could be anything else. The small words are everyday words too.
_EVERYDAY = {
    "en": "no not never nor none nobody nothing without don't doesn't can't isn't won't i he she it you they me "
    "him us them my our your this that these those there here who what when where why how but or if so can may must "
    "will would should could had any each every more most one two off out up down over under after before next last "
    "new old man "
    "big bad far few own too very well still only once said say says see sees saw ask asks need needs want wants "
    "knows found lost left came come comes back dead is are was were been being get gets got becomes do does did make "
    "makes made give gives gave use uses used put puts take takes took has have go goes went going feels ok okay we "
    "all both let lets now please then also just again start starts begin begins",
    "es": "no ni nunca jamas sin nadie nada ninguno ninguna tampoco yo tu ella ellos ellas me te nos mi mis este "
    "esto estos estas ese esa eso aquel aqui alli quien cuando donde pero o u si hay era sera puede debe sabe "
    "quiere todo toda todos todas cada mas menos muy mal bien solo aun uno dos hoy ayer antes despues tras entre hasta "
    "fuera ver ve dice vio gran muertos es son esta estan sido fue queda quedan se hace hacen hacer hecho hizo haz da "
    "dan dar dale usa pone pon toma tiene tienen lleva va van que ha han ya le les lo vale vamos venga bueno pues "
    "ahora tambien luego empieza",
}

ROLES: dict[str, set[Role]] = {}
for _lists in _WORDS.values():
    for _role, _words in _lists.items():
        for _word in _words.split():
            ROLES.setdefault(_word, set()).add(_role)
EVERYDAY = frozenset((*ROLES, *" ".join(_EVERYDAY.values()).split()))
ARTICLES = frozenset(word for word, roles in ROLES.items() if "the" in roles) | {"al", "del"}
ALSO_A_STAT = "con"
PERSONAL_A = ("a", "al")


def plays(word: str, *roles: Role) -> bool:
    """Of a word without case or accents."""
    return word in ROLES and not ROLES[word].isdisjoint(roles)
