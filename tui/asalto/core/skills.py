"""Each game's list of skills (B1). A listed skill has one id, its English name, whatever it is typed as."""

from functools import cached_property
from typing import Any

from asalto import paths
from asalto.core import library
from asalto.core.game import GAME_WORDS, GAMES, Formula
from asalto.core.library import Library, Section
from asalto.core.presets import Preset
from asalto.engine import squash, unknown, values
from asalto.engine.values import Schema
from asalto.text import translator

EVERY_GAME = "skill"  # the heading for those of any game whose skills are percentages
ATTRIBUTE_IDS: dict[str, str] = {}  # by each word for one; `stats` fills it


class Skill(Preset, frozen=True):
    base: int = 0
    sources: tuple[str, ...] = ()  # the attributes that it is worked out from
    times: int = 1
    greatest: bool = False  # of those, and not their sum
    same_as: str = ""  # the skill that stands for it, for someone who lacks it
    ticks: bool = True

    @property
    def formula(self) -> Formula | None:
        combine = max if self.greatest else sum
        return Formula(self.sources, lambda found: combine(found) * self.times) if self.sources else None


def _attribute(value: Any) -> str:
    if (id := ATTRIBUTE_IDS.get(squash(word := values.text(value)))) is None:
        raise unknown("word.unknown", word, dict.fromkeys(ATTRIBUTE_IDS.values()))
    return id


_FIELDS: Schema = {
    "base": ("", values.whole),
    "sources": ("de from", lambda value: tuple(map(_attribute, values.items(value)))),
    "times": ("por", values.whole),
    "greatest": ("mayor", values.flag),
    "same_as": ("como", values.name),
    "ticks": ("marca", values.flag),
}


def _skill(id: str, **found: Any) -> Skill:
    return Skill(id=" ".join(id.lower().split()), **found)


def _sections() -> dict[str, Section]:
    headings = {EVERY_GAME: ("skills", "habilidad", "habilidades")} | {id: each[1:] for id, each in GAME_WORDS.items()}
    return {id: Section(" ".join(words), _skill, _FIELDS) for id, words in headings.items()}


class Skills(Library):
    kinds = staticmethod(_sections)
    folder = paths.skills

    @cached_property
    def by_word(self) -> dict[str, Skill]:
        """By each name. The first game to list one gives its id."""
        every = [each for presets in self.presets.values() for each in presets if isinstance(each, Skill)]
        return {squash(word): each for each in reversed(every) for word in (each.id, *each.name.values())}

    @cached_property
    def _by_game(self) -> dict[str, dict[str, Skill]]:
        return {}

    @cached_property
    def _other_words(self) -> dict[str, dict[str, str]]:
        return {}

    def id_in(self, game: str, word: str) -> str | None:
        """A skill's other words count only in its own game."""
        if game not in self._other_words:
            own = self.of_game(game) if game else {}
            self._other_words[game] = {squash(also): id for id, each in own.items() for also in each.also}
        return (
            self._other_words[game].get(word := squash(word))
            or (word in self.by_word and self.by_word[word].id)
            or None
        )

    def of_game(self, game: str) -> dict[str, Skill]:
        if game not in self._by_game:
            shared = self.presets[EVERY_GAME] if GAMES[game].sheets.percentage_skills else []
            listed = (each for each in (*self.presets[game], *shared) if isinstance(each, Skill))
            self._by_game[game] = {self.by_word[squash(each.id)].id: each for each in listed}
        return self._by_game[game]


def of_game(game: str) -> dict[str, Skill]:
    """By id."""
    return library.current(Skills).of_game(game)


def listed(word: str) -> Skill | None:
    """In any game."""
    return library.current(Skills).by_word.get(squash(word))


def listed_id(id: str, game: str = "") -> str:
    """An earlier release kept a skill as it was typed."""
    return library.current(Skills).id_in(game, id) or id


translator.NAMES_IN_DATA["term"] = lambda id: skill.name if (skill := listed(id)) and skill.id == id else None
