"""The GM's own conditions, and ending effects."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from asalto.commands.context import Context
from asalto.commands.grammar.reader import Kind, Rank, Reader, Suggestion
from asalto.commands.grammar.small_words import EVERYDAY
from asalto.commands.grammar.syntax import Verb, flag, keyword, may, needs
from asalto.commands.grammar.tokens import quote
from asalto.commands.slots.amounts import DICE
from asalto.commands.slots.choices import aimed_at, matching
from asalto.commands.slots.durations import TurnsOrDuration
from asalto.commands.slots.names import SOMEONE, WHO
from asalto.commands.slots.tags import CHANGE, TagName, conditions
from asalto.commands.verbs import hazards, wounds
from asalto.engine.actor import Actor
from asalto.engine.messages import Message, say
from asalto.engine.words import fold
from asalto.rules import tags
from asalto.rules.core.presets import Condition
from asalto.rules.core.stats import squash
from asalto.text.catalogue import CATALOGUE
from asalto.text.translator import LANGUAGES

_TAG = keyword("tag condición")
_BEGIN_EFFECTS = {verb.id: verb.keyword for verb in (*hazards.VERBS, *wounds.VERBS)} | {"tag": _TAG}
# What a Spanish speaker might type for a condition, besides its name on screen.
_ADJECTIVES = {
    "aturdido": "stunned", "aturdida": "stunned", "conmocionado": "concussed", "conmocionada": "concussed",
    "envenenado": "poisoned", "envenenada": "poisoned", "enfermo": "sick", "enferma": "sick", "ropa": "burning",
    "ardiendo": "burning", "apnea": "holding-breath", "sangrado": "bleeding", "clothes": "burning",
    "llamas": "burning", "flames": "burning", "aturdido/a": "stunned", "oculto": "hidden", "oculta": "hidden",
    "oculto/a": "hidden", "muerto/a": "dead", "indefenso": "helpless", "indefensa": "helpless",
}  # fmt: skip
# By the verb that begins them: the states that the rules run.
_RUN_BY = {
    "burning": "", "fire": "in-fire", "acid": "", "poison": "poisoned", "disease": "infected sick diseased",
    "asphyxia": "suffocating holding-breath", "drowning": "", "concussion": "concussed", "hunger": "hungry starving",
    "thirst": "thirsty dehydrated", "cold": "", "heat": "", "weather": "", "rest": "resting", "hospital": "",
    "hit": "dying bleeding major-wound seriously-wounded down", "stabilise": "stable", "surgery": "",
    "sanity": "mad insane", "hide": "hidden", "hold": "holding", "set": "offstage", "light": "lit",
}  # fmt: skip


@lru_cache(maxsize=1024)
def meanings(word: str) -> frozenset[str]:
    """Every name of an effect that the word could stand for: a verb or a condition, in either language."""
    wanted = squash(word)
    verbs = {id for id, words in _BEGIN_EFFECTS.items() if wanted in map(squash, words.spellings)}
    terms = {
        key.partition(".")[2]
        for key, texts in CATALOGUE.items()
        if key.startswith(("term.", "word.effect.")) and wanted in map(squash, texts)
    }
    return frozenset((word, _ADJECTIVES.get(wanted, word), *verbs, *(term.removeprefix("effect.") for term in terms)))


def shown(name: str, language: str, who: Sequence[Actor] = ()) -> str:
    """An effect's name as it is typed in a language. A condition on those characters has its own."""
    for tag in (tag for one in who for tag in one.sheet.every(tags.Tag)):
        if tag.name == name and isinstance(tag.title, dict):
            return quote(tag.title[language])
    if name in _BEGIN_EFFECTS:
        return _BEGIN_EFFECTS[name].shown(language)
    texts = CATALOGUE.get(f"term.{name}") or CATALOGUE.get(f"word.effect.{name}")
    return texts[1].replace(" ", "-") if texts and language == "es" else quote(name)


def effect_names(who: list[Actor]) -> set[str]:
    return {squash(name) for one in who for effect in one.sheet.effects for name in effect.names()}


class EffectName(Kind):
    label = "effect"

    def fits(self, reader: Reader) -> bool:
        return True

    def read(self, reader: Reader) -> str:
        names = effect_names(aimed_at(reader))
        length = reader.phrase(lambda text: " " in text and not names.isdisjoint(map(squash, meanings(text))))
        word = reader.word.text.rstrip(",")
        if length or reader.word.quoted or word in _BEGIN_EFFECTS or squash(word) in names or len(meanings(word)) > 1:
            return reader.take(length or 1).rstrip(",")
        begun = (
            not reader.loose
            and reader.word.plain not in EVERYDAY
            and matching(word, names, lambda name: (name, shown(name, reader.language)))
        )
        return reader.take(1, Rank.START if begun else Rank.UNKNOWN).rstrip(",")

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        for name in dict.fromkeys(name for who in aimed_at(reader) for name in tags.stoppable(who.sheet)):
            about = say(f"about.stop.{name}") if f"about.stop.{name}" in CATALOGUE else None
            yield Suggestion(shown(name, reader.language, aimed_at(reader)), about, (name,))


def _meant(word: str, who: list[Actor], running: set[str], language: str) -> frozenset[str]:
    """Its meanings. A word that is the whole of no name may be the start of one running effect's."""
    meant = meanings(word)
    if len(meant) > 1 or word in _BEGIN_EFFECTS or squash(word) in effect_names(who):
        return meant
    begun = matching(word, running, lambda name: (name, shown(name, language)))
    return meant.union(begun) if len(begun) == 1 else meant


def _stop(context: Context, who: list[Actor], effects: list[str]) -> None:
    running = {name for one in who for name in tags.stoppable(one.sheet)}
    words = {word: _meant(word, who, running, context.request.language) for word in effects}
    tags.stop(context.scene, who, words, lambda name: shown(name, context.request.language, who))


def _tag(context: Context, who: list[Actor], name: str, changes: Sequence[tuple[str, int]] = (), **args: Any) -> None:
    known = conditions(context).called("condition", name)
    condition = known if isinstance(known, Condition) else None
    totals = {stat: sum(points for each, points in changes if each == stat) for stat, _ in changes}
    remark = None if condition else _only_a_label(context, name)
    for one in who:
        tags.tag(context.scene, one, name, condition=condition, changes=totals, remark=remark, **args)


def _only_a_label(context: Context, name: str) -> Message | None:
    """T6: if it is named after a state that the rules run, the command that runs it."""
    meant = sorted(meanings(name) | {fold(name)})
    runs = (id for id, states in _RUN_BY.items() if not {id, *states.split()}.isdisjoint(meant))
    if (id := next(runs, None)) is None:
        return None
    return say("tag.only-a-label", command={each: context.grammar.verbs[id].keyword.shown(each) for each in LANGUAGES})


_LASTS = (may("lasts", TurnsOrDuration()), may("lasts", SOMEONE, "until hasta"))
_AFTER_THE_NAME = (
    *_LASTS,
    may("changes", CHANGE, repeats=True),
    may("dice", DICE, "damage daño"),
    flag("secret secreta secreto secretly secretamente in-secret en-secreto"),
)
_TAG_SLOTS = (WHO, needs("name", TagName(_AFTER_THE_NAME)), *_AFTER_THE_NAME)

VERBS = (
    Verb(_TAG, "hazards", _tag, _TAG_SLOTS, "K1"),
    Verb(keyword("stop cesar"), "care", _stop, (WHO, needs("effects", EffectName(), repeats=True)), "H7"),
)
