"""The kinds of harm that a creature may be immune to, or resist (N2)."""

from collections.abc import Collection

from asalto.engine import Message, say, squash

# The kinds of harm, by id: the Spanish to offer, then other spellings.
HARMS = {
    "melee": ("cuerpo-a-cuerpo",),
    "ranged": ("distancia", "a-distancia", "bullets", "balas", "disparos", "proyectiles"),
    "fire": ("fuego",),
    "acid": ("ácido", "ácidos"),
    "blast": ("explosión", "explosiones", "blasts", "explosions"),
    "poison": ("veneno", "venenos", "poisons"),
    "disease": ("enfermedad", "enfermedades", "diseases"),
    "asphyxia": ("asfixia",),
    "privation": ("privación", "privaciones"),
}
TEXTS = {
    "harm-word.melee": ("melee", "cuerpo a cuerpo"),
    "harm-word.ranged": ("ranged", "ataques a distancia"),
    "harm-word.fire": ("fire", "fuego"),
    "harm-word.acid": ("acid", "ácido"),
    "harm-word.blast": ("blast", "explosiones"),
    "harm-word.poison": ("poison", "veneno"),
    "harm-word.disease": ("disease", "enfermedades"),
    "harm-word.asphyxia": ("asphyxia", "asfixia"),
    "harm-word.privation": ("privation", "privaciones"),
}
_HARM_IDS = {squash(word): id for id, words in HARMS.items() for word in (id, *words)}


def harm_id(word: str) -> str | None:
    return _HARM_IDS.get(squash(word))


def harms_told(kinds: Collection[str]) -> Message:
    return say("plain", text=[say("harm", harm=id) for id in kinds])
