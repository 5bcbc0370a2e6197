"""The words by which an effect is named, to end it or to begin it."""

from collections.abc import Container, Iterable, Sequence
from functools import cache, lru_cache

from asalto.core.commands.choices import aimed_at, matching
from asalto.core.manifest import modules_called
from asalto.engine import Actor, fold, say, squash
from asalto.features.conditions import rules
from asalto.features.conditions.slots import conditions
from asalto.language.reader import Keyword, Kind, Rank, Reader, Suggestion
from asalto.language.sentences import Inferred
from asalto.language.slots.phrases import Phrase, aimed, names
from asalto.language.small_words import EVERYDAY
from asalto.language.syntax import Verb, keyword
from asalto.language.tokens import quote
from asalto.text.catalogue import CATALOGUE

# What a Spanish speaker might type for a condition, besides its name on screen.
_ADJECTIVES = {
    "aturdido": "stunned", "aturdida": "stunned", "conmocionado": "concussed", "conmocionada": "concussed",
    "envenenado": "poisoned", "envenenada": "poisoned", "enfermo": "sick", "enferma": "sick", "ropa": "burning",
    "ardiendo": "burning", "apnea": "holding-breath", "sangrado": "bleeding", "clothes": "burning",
    "llamas": "burning", "flames": "burning", "aturdido/a": "stunned", "oculto": "hidden", "oculta": "hidden",
    "oculto/a": "hidden", "muerto/a": "dead", "indefenso": "helpless", "indefensa": "helpless",
}  # fmt: skip


@cache
def _verbs() -> dict[str, Verb]:
    """Those whose keyword names what they begin."""
    verbs = (verb for module in modules_called("commands") for verb in module.VERBS if verb.id != "stop")
    return {verb.id: verb for verb in verbs if verb.group in ("hazards", "wounds", "care")}


@cache
def _ongoing() -> list[Keyword]:
    """How one says that each hazard or light is going on, after its own name."""
    verbs = (
        verb for module in modules_called("commands") for verb in module.VERBS if verb.group in ("hazards", "journeys")
    )
    return [keyword(f"{verb.id} {verb.begins}") for verb in verbs if verb.begins is not None]


@lru_cache(maxsize=1024)
def meanings(word: str) -> frozenset[str]:
    """Every name of an effect that the word could stand for: a verb or a condition, in either language."""
    wanted = squash(word)
    verbs = {id for id, verb in _verbs().items() if wanted in map(squash, verb.keyword.spellings)}
    terms = {
        key.partition(".")[2]
        for key, texts in CATALOGUE.items()
        if key.startswith(("term.", "word.effect.")) and wanted in map(squash, texts)
    }
    return frozenset((word, _ADJECTIVES.get(wanted, word), *verbs, *(term.removeprefix("effect.") for term in terms)))


def shown(name: str, language: str, who: Sequence[Actor] = ()) -> str:
    """An effect's name as it is typed in a language. A condition on those characters has its own."""
    for tag in (tag for one in who for tag in one.sheet.every(rules.Tag)):
        if tag.name == name and isinstance(tag.title, dict):
            return quote(tag.title[language])
    if name in _verbs():
        return _verbs()[name].keyword.shown(language)
    texts = CATALOGUE.get(f"term.{name}") or CATALOGUE.get(f"word.effect.{name}")
    return texts[1].replace(" ", "-") if texts and language == "es" else quote(name)


def effect_names(who: list[Actor]) -> set[str]:
    return {squash(name) for one in who for effect in one.sheet.effects for name in effect.names()}


def is_an_effect(word: str, running: Container[str]) -> bool:
    return word in _verbs() or squash(word) in running or len(meanings(word)) > 1


class EffectName(Kind):
    label = "effect"

    def fits(self, reader: Reader) -> bool:
        return True

    def read(self, reader: Reader) -> str:
        names = effect_names(aimed_at(reader))
        length = reader.phrase(lambda text: " " in text and not names.isdisjoint(map(squash, meanings(text))))
        word = reader.word.text.rstrip(",")
        if length or reader.word.quoted or is_an_effect(word, names):
            return reader.take(length or 1).rstrip(",")
        begun = (
            not reader.loose
            and reader.word.plain not in EVERYDAY
            and matching(word, names, lambda name: (name, shown(name, reader.language)))
        )
        return reader.take(1, Rank.START if begun else Rank.UNKNOWN).rstrip(",")

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        for name in dict.fromkeys(name for who in aimed_at(reader) for name in rules.stoppable(who.sheet)):
            about = say(f"about.stop.{name}") if f"about.stop.{name}" in CATALOGUE else None
            yield Suggestion(shown(name, reader.language, aimed_at(reader)), about, (name,))


_STATES = (
    "prone blind blinded deaf deafened grappled grabbed restrained pinned entangled bound frightened scared afraid "
    "terrified panicked confused charmed blessed cursed exhausted invisible slowed tied tied-up gagged invisibles"
)
_STATE_STEMS = (
    "cegad cieg sord ensordecid agarrad apresad inmovilizad atad atrapad asustad aterrorizad confundid confus "
    "hechizad bendecid maldit agotad"
)
_ALL_STATES = keyword(
    " ".join((_STATES, *(stem + end for stem in _STATE_STEMS.split() for end in ("o", "a", "os", "as"))))
)
_FOR_EVERYONE = {"cold", "heat", "weather"}


class State(Phrase):
    """A word that can only be meant as a condition. Being stunned for some turns has a command of its own."""

    label = "name"

    def length(self, reader: Reader) -> int:
        library = reader.once("conditions", lambda: conditions(reader.context))
        known = reader.phrase(lambda text: library.called("condition", text) and "stunned" not in meanings(text))
        return known or reader.at(_ALL_STATES)

    def read(self, reader: Reader) -> str:
        words = reader.rest[: self.length(reader)]
        return reader.take(len(words), spelt=quote(" ".join(each.text for each in words)))


def _is_an_effect(meant: frozenset[str]) -> bool:
    return len(meant) > 1 and "hidden" not in meant


class Ailment(Phrase):
    """An effect that the rules know, or that somebody has."""

    label = "effect"

    def length(self, reader: Reader) -> int:
        scene = reader.context.scene
        running = reader.once("running", lambda: effect_names([*map(scene.actor, scene.cast)]))
        known = reader.phrase(lambda text: squash(text) in running or _is_an_effect(meanings(fold(text))))
        return max(known, State().length(reader), *map(reader.at, _ongoing()))

    def read(self, reader: Reader) -> str:
        words = reader.rest[: self.length(reader)]
        name = next((each.id for each in _ongoing() if reader.at(each)), " ".join(each.text for each in words))
        reader.take(len(words), spelt=quote(name, always=True))
        return name


def whichever(usual: str, *starts: str) -> Inferred:
    """The running effect whose name starts in one of these ways, whatever the GM called it."""

    def choose(reader: Reader) -> str:
        running = (name for who in aimed(reader) for effect in who.sheet.effects for name in effect.names())
        return quote(next((name for name in running if fold(name).startswith((usual, *starts))), usual), always=True)

    return choose


def having(reader: Reader, effect: str) -> str:
    """Whoever is named; or if it is not on the selected row, the one who has it. The weather changes for everyone."""
    scene, meant = reader.context.scene, {squash(name) for name in meanings(effect)}
    having = [who for who in map(scene.actor, scene.cast) if not meant.isdisjoint(effect_names([who]))]
    if "who" in reader.said:
        return reader.said["who"][0]
    if meant & _FOR_EVERYONE and not reader.context.request.marked:
        return names(having)
    is_selected = any(who in having for who in reader.context.default_targets())
    return names(having) if len(having) == 1 and not is_selected else ""
