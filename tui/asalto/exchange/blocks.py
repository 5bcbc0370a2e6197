"""Stat blocks as people write them, several to a text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from asalto.engine import limits
from asalto.engine.messages import Refusal
from asalto.engine.words import clean, fold
from asalto.exchange.block_lines import Facts, read_line
from asalto.exchange.records import Entry, field_id
from asalto.exchange.weapons import Poisons
from asalto.rules.core import stats
from asalto.rules.sheets import Draft, check_name

_CORE = frozenset((*stats.ATTRIBUTES, "hp", "endurance"))
_ENDURANCE_ONLY = ("will", "conviction")
_NAMED = re.compile(r"(?:name|nombre) ?: *", re.IGNORECASE)
_PC = re.compile(r"[ ,]*[(\[]?\b(PC|PJ|NPC|PNJ)\b[)\]]?")
_TABLE_HEADINGS = frozenset(
    [
        "weapon",
        "arma",
        "attack",
        "ataque",
        "skill",
        "habilidad",
        "damage",
        "dano",
        "chance",
        "%",
        "value",
        "valor",
        "stat",
        "attribute",
        "atributo",
        "range",
        "alcance",
        "special",
        "notes",
        "notas",
        "characteristic",
        "caracteristica",
        "roll",
        "tirada",
    ]
)
_LONGEST_TITLE = 8  # words


class Line(NamedTuple):
    number: int
    text: str
    heading: bool
    after_gap: bool
    facts: Facts

    @property
    def could_be_title(self) -> bool:
        if self.facts or self.facts.section:
            return False
        brief = len(self.text.partition(",")[0].split()) <= _LONGEST_TITLE
        return self.heading or (brief and not re.search(r"[.!?]$|: \S|^\W", self.text))


def read(text: str, poisons: Poisons) -> list[Entry]:
    blocks: list[list[Line]] = [[]]
    seen: set[str] = set()
    for line in _lines(text, poisons):
        core = _CORE & line.facts.values.keys()
        if core and seen and (cut := _start_of_next(blocks[-1], line, repeats=bool(core & seen))) is not None:
            blocks[-1:] = blocks[-1][:cut], blocks[-1][cut:]
            seen = set()
            if len(blocks) > limits.ROSTER_ROWS:
                raise Refusal("roster.too-long", limit=limits.ROSTER_ROWS)
        blocks[-1].append(line)
        seen |= core
    if not any(line.facts for line in blocks[0]):
        raise Refusal("import.nothing")
    return [_entry(block) for block in blocks]


def _start_of_next(block: list[Line], line: Line, *, repeats: bool) -> int | None:
    """Where the next character begins among the lines so far, if this line's stats are not the present one's."""
    since = max(index for index, each in enumerate(block) if _CORE & each.facts.values.keys()) + 1
    titles = [index for index in range(since, len(block)) if block[index].could_be_title]
    headings = [index for index in titles if block[index].heading]
    after_facts = max(index for index, each in enumerate(block) if each.facts) + 1
    set_apart = [index for index in titles if block[index].after_gap]
    named_here = line.facts.lead and (repeats or line.after_gap) and line.text.startswith(f"{line.facts.lead}:")
    if named_here and not headings:
        return len(block)
    if headings or set_apart:
        return headings[-1] if headings else next((index for index in set_apart if index >= after_facts), set_apart[-1])
    return (next((index for index in titles if index >= after_facts), None) or len(block)) if repeats else None


def _lines(text: str, poisons: Poisons) -> Iterator[Line]:
    section, gap = None, True
    rows = text.splitlines()
    labels: list[str] = []
    for number, raw in enumerate(rows, 1):
        if len(raw) > limits.LINE:
            raise Refusal("import.at-line", line=number, why=Refusal("line.too-long", limit=limits.LINE).message)
        if not any(map(str.isalnum, raw)):
            if not labels and "|" not in raw:
                gap = True
            continue
        heading = bool(re.match(r"\s*(#|=+ )", raw)) or bool(re.fullmatch(r"\s*\*\*[^*]+\*\*\s*", raw))
        cells = _cells(raw)
        if labels and (values := cells if len(cells) == len(labels) else " ".join(cells).split()):
            paired = len(values) == len(labels)
            cells = (
                [f"{label} {value}" for label, value in zip(labels, values, strict=True)] if paired else labels + cells
            )
            labels = []
        elif labels := _labels(cells):
            continue
        elif len(cells) > 1 and all(fold(cell) in _TABLE_HEADINGS for cell in cells):
            section = "weapons" if fold(cells[0]) in ("weapon", "arma", "attack", "ataque") else None
            continue
        plain = _joined(cells)
        if named := _NAMED.match(plain):
            plain, heading = plain[named.end() :], True
        try:
            facts = read_line(plain, None if heading or (gap and section == "prose") else section, poisons)
        except Refusal as refusal:
            raise Refusal("import.at-line", line=number, why=refusal.message) from refusal
        if facts.section or heading or _CORE & facts.values.keys() or (gap and not facts):
            section = facts.section
        elif (facts and plain.endswith(".")) or (":" in plain and not facts.weapons):
            section = section if section == "weapons" else None
        yield Line(number, plain, heading, gap, facts)
        gap = False


def _cells(raw: str) -> list[str]:
    """A line without its Markdown or wiki marks, cut at a table's bars or tabs."""
    line = re.sub(r"^\s*(?:[#>=]+|[-*+•·‣◦▪]\s|•)\s*|\*+|__+|'{2,}|`|=+\s*$", "", raw)
    return [text for cell in re.split(r"[|\t]", line) if (text := " ".join(clean(cell).split()))]


def _labels(cells: list[str]) -> list[str]:
    """The line's labels, if it is the top row of a table of stats."""
    labels = cells if len(cells) > 1 else " ".join(cells).split()
    known = sum(field_id(label) in stats.STAT_WORDS for label in labels)
    is_header = known >= 2 and 2 * known > len(labels) and not any(map(str.isdigit, "".join(labels)))
    return labels if is_header else []


def _joined(cells: list[str]) -> str:
    """A number stays with the words before it, and other cells are set apart."""
    line = cells[0] if cells else ""
    for cell in cells[1:]:
        line += (" " if re.match(r"[\d(–—-]|[dD]\d", cell) or line[-1] == ":" else ", ") + cell
    return line


def _entry(block: list[Line]) -> Entry:
    first = next(index for index, line in enumerate(block) if line.facts)
    above = [line for line in block[:first] if line.could_be_title]
    headings = [line for line in above if line.heading]
    # Of several, the nearest that is set apart: a line above that is the file's own title.
    title = next(reversed(headings or [line for line in above if line.after_gap] or above[:1]), None)
    inline = block[first].facts.lead
    if inline and not headings and (title is None or block[first].text.startswith(f"{inline}:")):
        title = None
    untitled = block[0].text.rstrip(".") if first and len(block[0].text.split()) <= _LONGEST_TITLE else ""
    name, _, remark = (title.text if title else inline or untitled).rstrip(":").partition(", ")
    if not name:
        raise Refusal("import.no-name", line=block[0].number)
    kind = _PC.search(name)
    values: dict[str, str] = {}
    leftovers = [remark] * bool(remark)
    for line in block:
        if line is title or (line is block[0] and not title and not inline):
            continue
        leftovers += [line.facts.lead] * bool(line.facts.lead and (title or line is not block[first]))
        leftovers += line.facts.leftovers
        for stat, value in line.facts.values.items():
            if value and values.setdefault(stat, value) != value:
                leftovers.append(f"{stat} {value}")
    endurance = "endurance" in values or (_CORE.isdisjoint(values) and any(stat in values for stat in _ENDURANCE_ONLY))
    if not endurance and "will" in values:
        leftovers.append(f"will {values.pop('will')}")
    values = {
        stat: value for stat, value in values.items() if value != "0" or stat not in (*stats.ATTRIBUTES, "armour")
    }
    try:
        name = check_name(_PC.sub("", name))
    except Refusal as refusal:
        raise Refusal("import.at-line", line=block[0].number, why=refusal.message) from refusal
    weapons = tuple(weapon for line in block for weapon in line.facts.weapons)
    pc = kind is not None and kind[1] in ("PC", "PJ")
    return Entry(Draft(name, values, endurance, pc, weapons=weapons, note="\n".join(leftovers)), tuple(leftovers))
