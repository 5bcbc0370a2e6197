"""Stems and number words. Their libraries are loaded only when a line is not a documented command."""

import re
from collections.abc import Sequence
from functools import lru_cache

from Stemmer import Stemmer  # type: ignore[import-not-found]
from text_to_num import text2num  # type: ignore[import-untyped]

from asalto.commands.grammar.small_words import EVERYDAY, ROLES, plays
from asalto.commands.grammar.tokens import Word
from asalto.engine.durations import UNITS
from asalto.engine.words import fold

_STEMMERS = {"en": "english", "es": "spanish"}
_PRONOUN = re.compile(r"(?<=..[ae])(?:me|nos|l[eoa]s?)$")  # after an order, where the stemmer leaves it: `cúrale`
_FUTURE = re.compile(r"(.+[aei]r)(?:an?|ian?|emos)")
_SPANISH_ENDING = re.compile(r"(?:[aei]r|[ai]d[ao]s?|[aeo]s?|[ae]n)$")
_CONJUGATIONS = {"ar": "(?:[ao]|e(?!r))", "er": "[eioy]", "ir": "[eioy]"}  # how each one's endings start
_RESPELT = {"c": "(?:c|qu|z)", "z": "[zc]", "g": "(?:gu?|j)"}  # before another vowel
_LONGEST_NUMBER = 4
_TOO_SHORT = 3
_ONE_OF = ("point", "punto", "hit-point", "magic-point")  # after which an article is a number
_COUNTED = ("points", "damage", "puntos", "de")  # before which a sentence's first word is no name
_PARTICIPLES = ("ed", "en", "ado", "ada", "ados", "adas", "ido", "ida", "idos", "idas")


@lru_cache(maxsize=8192)
def stem(word: str, language: str) -> str:
    """An everyday word is a form of nothing, unless it is a small verb: `para` is no `parar`."""
    if word in EVERYDAY and not plays(word, "does", "undergoes"):
        return f"={word}"
    if language == "es":
        if len(word) <= _TOO_SHORT:
            return f"={word}"  # `san` is no `sanar`
        word = _PRONOUN.sub("", word)
    return fold(Stemmer(_STEMMERS[language]).stemWord(word))  # a stemmer keeps state, so threads cannot share one


def stems(word: str, language: str) -> set[str]:
    """A Spanish infinitive's stem is not always that of its present tense: `disparar`, `dispara`."""
    if language != "es" or not word.endswith(("ar", "er", "ir")):
        return {stem(word, language)}
    present = word[:-2] + ("a" if word.endswith("ar") else "e")
    forms = (word, present, f"{present}n")
    return {stem(form, language) for form in forms if not plays(form, "to")}  # `veneno para Ana` stops nothing


@lru_cache(maxsize=1024)
def is_spanish_form(word: str, of: str) -> bool:
    """Two words with one stem may still be strangers: `quit` and `quitar`, `vender` and `vendar`."""
    root = _SPANISH_ENDING.sub("", of)
    spelt = re.sub(r"[czg]$", lambda last: _RESPELT[last[0]], re.escape(root))
    ending = _CONJUGATIONS.get(of.removeprefix(root), "[aeo]")
    return word == of or re.match(spelt + ending, word) is not None


def is_participle(word: str, *, spanish: bool) -> bool:
    return word.endswith(_PARTICIPLES[2:] if spanish else _PARTICIPLES[:2])


def future_of(word: str) -> str:
    """The Spanish infinitive, if this could be its future or its conditional."""
    return match[1] if (match := _FUTURE.fullmatch(word)) else ""


@lru_cache(maxsize=1024)
def _number(text: str, language: str) -> int | None:
    try:
        return int(text2num(text, language))
    except ValueError:
        return None


def with_figures(words: Sequence[Word], language: str) -> list[Word]:
    """`treinta y dos` as the one word `32`. What has a capital is left alone, since it may be a name."""
    figures, index = [], 0
    while index < len(words):
        word, length = words[index], 1
        is_counting = not index and len(words) > 1 and (words[1].plain in UNITS or words[1].plain in _COUNTED)
        if (word.raw.islower() or is_counting) and word.plain not in ROLES and len(word.raw) > 2:
            for end in range(index + 1, min(index + _LONGEST_NUMBER, len(words)) + 1):
                text = " ".join(each.raw for each in words[index:end]).replace(word.raw, word.raw.lower(), 1)
                if (number := _number(text, language)) is not None:
                    word, length = Word(str(number), word.start, words[end - 1].end), end - index
        elif word.raw in ("a", "un") and "-".join(each.plain for each in words[index + 1 : index + 3]).startswith(
            _ONE_OF
        ):
            word = word.reading("1")
        figures.append(word)
        index += length
    return figures
