"""One line of a stat block: the stats, skills and weapons in it, and what is left over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from asalto.engine.words import fold_text
from asalto.engine.world import Weapon
from asalto.exchange import weapons
from asalto.exchange.records import amount
from asalto.exchange.weapons import DICE, Poisons
from asalto.rules.core import stats

_SECTIONS = {
    "skills": r"(?:\w+ )?skills|habilidades(?: \w+)?",
    "weapons": r"weapons?|armas?|attacks?|ataques?|combate?|fighting",
    "stats": r"stats|statistics|attributes|characteristics|atributos|caracteristicas|estadisticas",
    "prose": r"notes?|notas?|descrip[tc]ion|equipment|equipo|gear|traits|rasgos|spells|hechizos|e?special",
}
_SECTION = re.compile("|".join(rf"(?P<{name}>(?:{words}) ?(?::|$))" for name, words in _SECTIONS.items()))
_WORDS = sorted({fold_text(word) for id, words in stats.STAT_WORDS.items() for word in (id, *words)}, key=len)[::-1]
_LABELS = "|".join(re.sub("[ -]", "[ -]?", word) for word in (*_WORDS, "first aid", "p\\.v", "h\\.p"))
_VALUE = rf"(?:\(?{DICE}\)?(?: ?[x×] ?5)?|-?\d{{1,7}}(?:[.,]0(?!\d))?(?: ?/ ?\d{{1,7}})?|[-–—]{{1,2}}|n/a|none|ninguna)"
_UNIT = r"(?:[ -]?(?:points?|pts?|puntos?|ptos?)\b\.?)?"
_STAT = re.compile(
    rf"(?<![\w'’])(?P<label>{_LABELS})(?: ?\([a-z]{{2,3}}\))?[ .:=]*"
    rf"(?P<value>{_VALUE})(?P<percent> ?%)?{_UNIT}(?![\w%])"
)
_OWN_SKILL = r"(?P<name>[^\W\d_][^\d,;:•·|\0]{0,58}?)[ .:]+\(?(?P<value>\d{1,3})"
_PERCENT_SKILL = re.compile(rf"{_OWN_SKILL} ?%\)?")
_ANY_SKILL = re.compile(rf"{_OWN_SKILL}(?: ?%)?\)?(?![\w/])")
_BREAK = re.compile(r"[;:•·|\0]|, |\. (?=[A-Z])")
_TRIM = " ,;:.•·|/+–—-"
_TAKEN = "\0"


@dataclass
class Facts:
    section: str | None = None  # the section that the line opens
    values: dict[str, str] = field(default_factory=dict)
    weapons: list[Weapon] = field(default_factory=list)
    leftovers: list[str] = field(default_factory=list)
    lead: str = ""  # what stands before the first thing understood, which may be a name

    def __bool__(self) -> bool:
        return bool(self.values or self.weapons)


def read_line(text: str, section: str | None, poisons: Poisons) -> Facts:
    """`section` is the one that earlier lines opened."""
    return _Line(text, section, poisons).facts


def _same_length_fold(text: str) -> str:
    return text.lower() if text.isascii() else "".join((fold_text(character) or " ")[0] for character in text)


class _Line:
    """What is understood is blanked out of the text, until only the leftovers stand."""

    def __init__(self, text: str, section: str | None, poisons: Poisons) -> None:
        self.facts = Facts()
        self._whole = self._text = text
        self._subjects: dict[int, str] = {}  # by where each thing understood ends: what it was called
        if heading := _SECTION.match(_same_length_fold(text)):
            self.facts.section = section = heading.lastgroup
            if section == "prose" and text[heading.end() :].strip():
                self.facts.section, self.facts.leftovers = None, [text]
                return
            self._take(0, heading.end(), "")
        self._read_weapons(section == "weapons", poisons)
        self._read_stats()
        self._read_skills(_ANY_SKILL if section == "skills" else _PERCENT_SKILL)
        self._gather_leftovers()

    def _take(self, start: int, end: int, subject: str) -> None:
        self._text = self._text[:start] + _TAKEN * (end - start) + self._text[end:]
        self._subjects[end] = subject

    def _read_weapons(self, expected: bool, poisons: Poisons) -> None:
        named = [
            (span, each)
            for each in weapons.find_figures(self._text, expected=expected)
            if (span := self._name_before(each))
        ]
        for index, ((start, end), figures) in enumerate(named):
            limit = named[index + 1][0][0] if index + 1 < len(named) else len(self._text)
            after = self._text[figures.end : max(limit, figures.end)].partition(";")[0]
            if stat := next(self._stats_in(after), None):
                after = after[: stat.start()]
            name = self._whole[start:end]
            weapon, rest = weapons.make(name, figures, after, poisons)
            self.facts.weapons.append(weapon)
            self._take(start, figures.end + len(after) - len(rest), name)
            self._text = (
                self._text[: figures.end + len(after) - len(rest)] + rest + self._text[figures.end + len(after) :]
            )

    def _name_before(self, figures: weapons.Figures) -> tuple[int, int] | None:
        """Where the weapon's name is: back from its numbers, as far as a separator or another stat."""
        before = self._text[: figures.start].rstrip(_TRIM)
        start = max([0, *(match.end() for match in _BREAK.finditer(before))])
        start = max([start, *(match.end() for match in _STAT.finditer(_same_length_fold(before)))])
        name = before[start:].lstrip(_TRIM.replace(".", "") + ")")
        is_stat = stats.stat_id(name) not in (None, "melee")
        return None if is_stat or not any(map(str.isalpha, name)) else (len(before) - len(name), len(before))

    @staticmethod
    def _stats_in(text: str) -> Iterator[re.Match[str]]:
        folded = _same_length_fold(text)
        for match in _STAT.finditer(folded):
            # The end of a longer name, as in Magic Damage or Bonificación al daño, is another thing.
            earlier = re.search(r"([^\W\d]+) $", text[: match.start()])
            short = match["label"] in stats.STAT_WORDS and len(match["label"]) <= 3
            if (
                short
                or not earlier
                or text[match.start() : match.end("label")].isupper()
                or (not match["percent"] and match["label"] not in ("damage", "dano"))
            ):
                yield match

    def _read_stats(self) -> None:
        matches = list(self._stats_in(self._text))
        words_left = len(re.findall(r"[^\W\d]+", _STAT.sub(" ", _same_length_fold(self._text))))
        labels = [self._text[match.start() : match.end("label")] for match in matches]
        is_prose = len(matches) == 1 and not labels[0].isupper() and not re.search("[:%]", matches[0][0])
        if (
            is_prose
            and not self.facts
            and words_left >= (2 if labels[0].islower() else 4)
            and fold_text(labels[0]) in _ALSO_WORDS
        ):
            return
        for match, label in zip(matches, labels, strict=True):
            stat = stats.stat_id(match["label"])
            if stat is None or stat in self.facts.values or (match["percent"] and stat in stats.POOLS):
                continue
            value = re.sub(r"[()]| ?[x×] ?5$", "", match["value"])
            if "/" in value and stat not in ("hp", "endurance", "will"):
                continue
            self.facts.values[stat] = amount(stat, value) or ""
            self._take(match.start(), match.end(), label)

    def _read_skills(self, pattern: re.Pattern[str]) -> None:
        for match in pattern.finditer(self._text):
            name = match["name"].strip(_TRIM)
            skill = stats.skill_id(name)
            if len(name.split()) <= 4 and skill not in self.facts.values and skill not in stats.POOLS:
                self.facts.values[skill] = match["value"]
                self._take(match.start(), match.end(), name)

    def _gather_leftovers(self) -> None:
        if not self.facts and not self.facts.section:
            self.facts.leftovers = [self._whole]
            return
        for piece in re.finditer(f"[^{_TAKEN}]+", self._text):
            text = re.sub(r"\([ ,]*\)", "", piece[0]).strip(_TRIM)
            if text[:1] == "(" and text[-1:] == ")" and text.count("(") == 1:
                text = text[1:-1].strip(_TRIM)
            if not any(map(str.isalnum, text)):
                continue
            # A remark belongs to what it follows; something set apart, or with a capital, stands alone.
            apart = piece[0].lstrip()[:1] in ",;•·|." or text[0].isupper()
            subject = "" if apart else self._subjects.get(piece.start(), "")
            if piece.start() == 0:
                self.facts.lead = text
            else:
                self.facts.leftovers.append(f"{subject}: {text}" if subject else text)


# Labels that are everyday words too.
_ALSO_WORDS = frozenset(
    [
        "con",
        "will",
        "move",
        "car",
        "poder",
        "vida",
        "size",
        "power",
        "forma",
        "fue",
        "alerta",
        "shoot",
        "damage",
        "dano",
        "luck",
        "suerte",
    ]
)
