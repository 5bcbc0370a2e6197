"""The rules reference. Each package has its pages, which help, the screen and docs/rules.md all show."""

import re
from functools import cache
from typing import NamedTuple

from asalto import files, paths
from asalto.engine import Message, fold, say
from asalto.engine.words import fold_text

# Kept apart: what a source text says, what its game says elsewhere, what we ruled,
# and what comes second-hand from the wider game.
ORIGINS = ("text", "game", "ruling", "wider")
# By the letter of their rules, in English and Spanish.
SECTIONS = {
    "T": ("Time and turns", "Tiempo y turnos"),
    "S": ("Sheets", "Fichas"),
    "P": ("Percentile wounds", "Heridas en fichas porcentuales"),
    "H": ("Hazards", "Peligros"),
    "E": ("Endurance and Will", "Resistencia y Voluntad"),
    "A": ("Attacks", "Ataques"),
    "B": ("Skills and holds", "Habilidades y presas"),
    "L": ("Plain sheets", "Fichas simples"),
    "D": ("Dice", "Dados"),
    "C": ("Counters", "Contadores"),
    "M": ("Sanity", "Cordura"),
    "G": ("Guns", "Armas de fuego"),
    "K": ("Conditions and defence", "Estados y defensa"),
    "N": ("Creatures", "Criaturas"),
    "J": ("Journeys", "Viajes"),
    "V": ("Who is there", "Quién está presente"),
    "Q": ("Call of Cthulhu, 7th edition", "La llamada de Cthulhu, 7.ª edición"),
    "X": ("Turns that play themselves", "Turnos que se juegan solos"),
}


class Rule(NamedTuple):
    id: str
    parts: dict[str, dict[str, str]]  # the title, each origin and an example, by language
    package: str  # that has it: a game's is its id

    @property
    def heading(self) -> Message:
        return say("rulebook.heading", rule=self.id, title=self.parts["title"])

    def paragraphs(self) -> list[Message]:
        return [say(f"rulebook.{part}", text=self.parts[part]) for part in (*ORIGINS, "example") if part in self.parts]


@cache
def rules() -> dict[str, Rule]:
    found = [
        Rule(
            id,
            {part: {language: each[part] for language, each in page.items()} for part in page["en"]},
            path.parent.name,
        )
        for path in paths.shipped("rulebook.toml")
        for id, page in files.read_toml(path, ours=True).items()
    ]
    return {
        rule.id: rule for rule in sorted(found, key=lambda rule: (list(SECTIONS).index(rule.id[0]), int(rule.id[1:])))
    }


def mentioning(word: str) -> list[Rule]:
    """In either language, singular or plural. Those that have it in their title or their section's come first."""
    whole = re.compile(rf"\b{re.escape(fold(word).removesuffix('s'))}(?:e?s)?\b")

    def has_it(*texts: str) -> bool:
        return any(whole.search(fold_text(text)) for text in texts)

    titled = {id: rule for id, rule in rules().items() if has_it(*rule.parts["title"].values(), *SECTIONS[id[0]])}
    others = {
        id: rule
        for id, rule in rules().items()
        if has_it(*(text for origin in ORIGINS for text in rule.parts.get(origin, {}).values()))
    }
    return list((titled | others).values())
