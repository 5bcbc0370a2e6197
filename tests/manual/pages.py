"""The pages of the manual that are written from the program's own tables."""

from itertools import groupby
from pathlib import Path

from asalto.core.game import GAME_WORDS
from asalto.core.settings import SETTINGS
from asalto.core.stats import STAT_WORDS
from asalto.engine import limits as most
from asalto.session.vocabulary import GRAMMAR
from asalto.text import rulebook
from asalto.text.translator import Translator
from asalto.ui.keymap import ACTIONS

ROOT = Path(__file__).parents[2]
ENGLISH, SPANISH = Translator("en"), Translator("es")


def table(heading, rows):
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def code(*texts):
    return " ".join(f"`{text}`" for text in texts)


def keys():
    rows = [(code(*each.keys.split()), ENGLISH(f"key.{id}.about"), code(id)) for id, each in ACTIONS.items()]
    return table(("Keys", "What they do", "Name in `keys.toml`"), rows)


def _verb(verb):
    about, example = verb.about[0] + f" ({verb.rule})" * bool(verb.rule), verb.example
    return code(verb.usage(ENGLISH)), about, *map(code, example)


def commands():
    heading = ("Form", "What it does", "Example", "In Spanish")
    return "\n\n".join(
        f"### {ENGLISH(f'group.{group}')}\n\n{table(heading, map(_verb, verbs))}"
        for group, verbs in GRAMMAR.groups().items()
    )


def settings():
    rows = [
        (code(id), code(each.spanish), code(each.default), ENGLISH(f"setting.{id}")) for id, each in SETTINGS.items()
    ]
    return table(("Setting", "In Spanish", "Default", "Meaning"), rows)


def stats():
    return ", ".join(code(id) + f" (`{words[0]}`)" * (words[0] != id) for id, words in STAT_WORDS.items()) + "."


def _rule(rule):
    lines = [f"### {ENGLISH.message(rule.heading)}\n"]
    for paragraph in rule.paragraphs():
        origin, _, text = ENGLISH.message(paragraph).partition(": ")
        is_example = paragraph.key == "rulebook.example"
        lines.append(f"- **{origin}:** {', '.join(map(code, text.split('; '))) if is_example else text}")
    return "\n".join(lines)


def rules_of(game):
    """A game's own, or with none those that all share."""

    def rules():
        own = [
            rule for rule in rulebook.rules().values() if (rule.package if rule.package in GAME_WORDS else None) == game
        ]
        parts = []
        for letter, section in groupby(own, lambda rule: rule.id[0]):
            parts += [f"## {rulebook.SECTIONS[letter][0]}", *map(_rule, section)]
        return "\n\n".join(parts)

    return rules


def limits():
    rows = {
        "A line": f"{most.LINE:,} characters",
        "A name": f"{most.NAME} characters",
        "A character's note": f"{most.NOTE:,} characters",
        "A roll": f"{most.DICE:,} dice, of {most.SIDES:,} sides",
        "A number": f"{most.NUMBER:,}",
        "Characters in a campaign": f"{most.CHARACTERS:,}",
        "Effects on one character": f"{most.EFFECTS}",
        "Counters on one character": f"{most.COUNTERS}",
        "Stores at one place, or things on one character": f"{most.STORES}",
        "Attacks in a turn, or a weapon's rate": f"{most.ATTACKS}",
        "A duration": ENGLISH.duration(most.DURATION),
        "One wait": f"{most.WAIT_TICKS:,} ticks of effects, or {most.WAIT_TURNS:,} turns",
        "Odds": f"{ENGLISH.duration(most.ODDS_DURATION)}, for {most.ODDS_TARGETS} characters at a time",
        "A simulation": f"{most.SIMULATED_COMBATANTS} combatants, with {most.SIMULATED_ATTACKS:,} attacks a round; "
        f"{most.TRIALS:,} trials, or {most.TRIALS_BY_ATTACKS:,} ÷ those attacks if that is fewer",
        "A file that is read (unpacked, for a workbook)": f"{most.FILE_BYTES // 10**6} MB",
        "A whole campaign as `.json`": f"{most.ARCHIVE_BYTES // 10**6} MB",
        "An import": f"{most.ROSTER_ROWS:,} characters, {most.ROSTER_COLUMNS} columns",
        "An encounter": f"{most.ENCOUNTER_LINES:,} lines",
    }
    return table(("What", "At most"), rows.items())


GENERATED = {
    "docs/commands.md": (keys, commands, stats, settings),
    "docs/rules.md": (rules_of(None),),
    **{f"docs/{game}.md": (rules_of(game),) for game in GAME_WORDS},
    "docs/scripting.md": (limits,),
}


def current(name):
    """The page as it should be: what lies between each pair of markers is made afresh."""
    text = (ROOT / name).read_text(encoding="utf-8")
    for part in GENERATED[name]:
        start, end = f"<!-- {part.__name__}: written by `make docs` -->", f"<!-- end of {part.__name__} -->"
        text = f"{text[: text.index(start)]}{start}\n\n{part()}\n\n{text[text.index(end) :]}"
    return text
