"""The small words of each language, by what they do in a line. No word of denial is among them."""

import re
from typing import Literal

Role = Literal["the", "a", "to", "of", "in", "as", "by", "and", "is", "does", "undergoes", "leads", "aside"]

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
        "is": "is are was were been being gets get got becomes become",
        "does": "deal deals dealt do does did make makes made give gives gave inflict inflicts apply applies cause "
        "causes throw throws use uses used perform performs put puts add pour pours splash splashes",
        "undergoes": "take takes took suffer suffers suffered receive receives received catch catches caught has have "
        "goes go went feels going need needs must should",
        "leads": "ok okay alright we all both let let's lets",
        "aside": "now please then also just again starts start begins begin",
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
        "is": "es son esta estan sido fue queda quedan se",
        "does": "hace hacen hacer hecho hizo hicieron haz hazle da dan dar dale ponle echale echan meten metele "
        "aplicale inflige infligir aplica aplicar causa causar echa echar lanza "
        "lanzar usa usar pone poner pon mete meter realiza anadir tira tirar arroja arrojar",
        "undergoes": "toma toman tomar recibe reciben recibir sufre sufren sufrir tiene tienen coge pilla "
        "contrae lleva va van sufriendo necesita necesitan debe deben debera",
        "leads": "que ha han ya le les lo vale vamos venga bueno pues",
        "aside": "ahora tambien luego empieza empiezan empezar empezamos comienza comenzar "
        "comenzamos iniciamos inicia iniciar",
    },
}
# Never taken for the start of a name where they could be anything else. The small words are everyday words too.
_EVERYDAY = {
    "en": "no not never nor none nobody nothing without don't doesn't can't isn't won't i he she it you they me "
    "him us them my our your this that these those there here who what when where why how but or if so can may must "
    "will would should could had any each every more most one two off out up down over under after before next last "
    "new old man "
    "big bad far few own too very well still only once said say says see sees saw ask asks need needs want wants "
    "knows found lost left came come comes back dead",
    "es": "no ni nunca jamas sin nadie nada ninguno ninguna tampoco yo tu ella ellos ellas me te nos mi mis este "
    "esto estos estas ese esa eso aquel aqui alli quien cuando donde pero o u si hay era sera puede debe sabe "
    "quiere todo toda todos todas cada mas menos muy mal bien solo aun uno dos hoy ayer antes despues tras entre hasta "
    "fuera ver ve dice vio gran muertos",
}

ROLES: dict[str, set[Role]] = {}
for _lists in _WORDS.values():
    for _role, _words in _lists.items():
        for _word in _words.split():
            ROLES.setdefault(_word, set()).add(_role)
EVERYDAY = frozenset((*ROLES, *" ".join(_EVERYDAY.values()).split()))
HAS = ("has", "have", "ha", "han")
ASKS = ("is", "are", "was", "were", "does", "did", "has", "esta", "estan", "tiene")  # at the start of a line
# What comes after these has not happened. After a bidding, it may still be something to do now: `has to roll`.
HEDGES = re.compile(
    r"\b(about to|esta por|estan por|se hacen? (el|la|los|las)|(start|begin)s? to die|fuerza la tirada)\b"
)
BIDDINGS = re.compile(r"\b((has|have|going) to|tienen? que|van? a)$|\b(needs?|must|should|necesitan?|debe(n|ra)?)\b")
ASIDES = (
    "once-more from-now-on right-now for-now this-time as-well actually finally already really very right "
    "otra-vez de-nuevo a-partir-de-ahora desde-ahora por-favor esta-vez vuelve-a vuelven-a de-momento por-fin "
    "justo mucho mucha muy"
)
CLOSINGS = "each each-one apiece too thanks cada-uno cada-una porfa gracias"  # at the line's end
# Before a verb, these leave it something that has happened.
MANAGES = (
    "manages-to managed-to manage-to decides-to decide-to kick-off decided-to stays remains keep keeps "
    "consigue consiguen conseguido logra logran logrado decide deciden permanece sigue siguen quedado quedo "
    "acaba-de acaban-de hay-que arranca listo oops uy ups hazme"
)
_WONDERS = (
    "what what's whats how how's hows who who's whos which when will can any "
    "que q cual cuales como cuanto cuanta cuantos cuantas quien quienes cuando hay queda quedan"
)
_WONDERING = (
    "much many long doing going looking remaining remain current currently tell show see check "
    "tal va van vamos tenemos tienen quedan estamos sigue siguen todavia actual actuales "
    "dime ver anda encuentra encuentran partida game"
)
_NEVER_IDLE = (
    "no not never nor none nobody nothing without don't doesn't can't isn't won't all dead "
    "ni nunca jamas sin nadie nada todos todas muertos"
)
WONDERS = frozenset(_WONDERS.split())  # at the start of a line, it may be a question
# A question changes nothing, so any of these may be passed over in one.
IN_A_QUESTION = EVERYDAY.union(WONDERS, _WONDERING.split()).difference(_NEVER_IDLE.split())
ALSO_A_STAT = "con"
PERSONAL_A = ("a", "al")


def plays(word: str, *roles: Role) -> bool:
    """Of a word without case or accents."""
    return word in ROLES and not ROLES[word].isdisjoint(roles)
