"""A sheet written as the labelled texts that a record reads: a row of a roster, or the fields of the form."""

import re
from collections.abc import Iterable

from asalto.core import stats
from asalto.core.condition import conditions
from asalto.core.fields import YES, field_of
from asalto.core.game import GAMES, game_of
from asalto.core.harms import HARMS
from asalto.core.sheets import Draft, to_draft
from asalto.engine import Character
from asalto.records import weapon_text
from asalto.records.labels import GAUGES, stat_of
from asalto.records.records import STATES, is_blank
from asalto.records.weapon_text import Poisons, quoted
from asalto.text.catalogue import CATALOGUE
from asalto.text.translator import Translator

_OTHER_NAMES = {ruleset.sheets.health for ruleset in GAMES.every()} - {"hp"}  # for hit points
POOLS = ("hp", *(id for ruleset in GAMES.every() for id in ruleset.sheets.counters))
_STATS = [id for id in dict.fromkeys((*POOLS, *stats.STAT_WORDS)) if id not in _OTHER_NAMES]
# A maximum has a column of its own, since a spreadsheet would take 5/12 for a date.
FIELD_ORDER = (
    *("name", "pc", "ruleset"),
    *(each for id in _STATS for each in ((id, f"max-{id}") if id in GAUGES else (id,))),
    *("skills", "weapons", "groups", "hidden", "dead", *STATES, "injuries", "note"),
)


def label(id: str, translate: Translator) -> str:
    if f"field.{id}" in CATALOGUE:
        return translate(f"field.{id}")
    term = translate(f"term.{stat_of(id)}")
    return term[:1].upper() + term[1:] if id == stat_of(id) else translate("field.maximum", stat=term)


def of_sheet(sheet: Character, poisons: Poisons, translate: Translator) -> dict[str, str]:
    """By field or stat id. What the sheet lacks is left out."""
    texts = of_draft(to_draft(sheet), poisons, translate)
    texts |= {
        f"max-{id}": str(most)
        for id, most in ({"hp": sheet.max_hp} | sheet.max_counters).items()
        if id in texts and id in GAUGES
    }
    kept = {"stable"} | ({"major-wound"} if game_of(sheet).wounds.keeps_major_wounds else set())
    return texts | {state: translate("yes") for state in STATES if state in kept & conditions(sheet)}


def _in_words(id: str, text: str, translate: Translator) -> str:
    shape = field_of(id).shape
    if shape == "flag":
        return translate("yes" if text == YES else "no")
    if shape == "harms" and translate.language == "es":
        return ", ".join(HARMS[harm][0] if harm in HARMS else harm for harm in text.split(","))
    return text


def of_draft(draft: Draft, poisons: Poisons, translate: Translator) -> dict[str, str]:
    def listed(texts: Iterable[str]) -> str:
        return "; ".join(quoted(text) if re.search('[;"]', text) or is_blank(text) else text for text in texts)

    texts = {"name": draft.name, "ruleset": draft.ruleset and translate(f"ruleset.{draft.ruleset}")}
    if draft.pc is not None:
        texts["pc"] = translate("yes" if draft.pc else "no")
    skills = []
    for id, text in draft.values.items():
        if id in GAUGES:
            texts[id], _, texts[f"max-{id}"] = text.partition("/")
        elif id in stats.STAT_WORDS:
            texts[id] = _in_words(id, text, translate)
        else:
            skills.append(f"{id if id.replace(' ', '').isalpha() else quoted(id)} {text}")
    texts |= {
        "skills": "; ".join(skills),
        "weapons": "; ".join(weapon_text.write_one(each, poisons, translate.language) for each in draft.weapons),
        "groups": listed(draft.groups),
        "hidden": translate("yes") if draft.hidden else "",
        "dead": translate("yes") if draft.dead else "",
        "injuries": listed(map(translate.message, draft.injuries)),
        "note": draft.note,
    }
    return {id: text for id, text in texts.items() if text}
