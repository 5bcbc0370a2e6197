"""What a player may choose, in asking for a verb. Each goes only by what their phone already shows."""

from collections.abc import Callable

from asalto.core import remedies, stats
from asalto.core.ahead import Ahead
from asalto.core.commands.stats import CheckedStat
from asalto.core.condition import statuses
from asalto.core.fields import FIELDS
from asalto.core.game import game_of
from asalto.core.secrecy import is_public
from asalto.core.sides import is_of_the_party
from asalto.engine import Character, Refusal, Weapon, say
from asalto.language.offers import Choice, Pick, Standpoint


def named(name: str) -> Choice:
    return Choice(name, say("plain", text=name))


def _someone(question: str, suits: Callable[[Standpoint, Character], bool]) -> Pick:
    def choices(at: Standpoint) -> list[Choice]:
        sheets = at.world.characters
        return [Choice(id, say("plain", text=name)) for id, name in at.company.items() if suits(at, sheets[id])]

    return Pick(question, choices)


def _seems_to_need_aid(at: Standpoint, sheet: Character) -> bool:
    """Something shows that aid would stop, or they are hurt, in a game whose aid restores points."""
    if any(status.remedy == remedies.AID and is_public(status, sheet) for status in statuses(sheet)):
        return True
    if sheet.hp >= sheet.max_hp:
        return False
    scene = Ahead(at.world).scene()
    try:
        return bool(game_of(sheet).care.aid_dice(scene, scene.actor(sheet.id), medicine=False))
    except Refusal:  # the game has no first aid
        return False


def a_weapon(suits: Callable[[Weapon], object], *, or_none: bool = False) -> Pick:
    unarmed = [Choice(True, say("pick.unarmed"))] if or_none else []
    return Pick("pick.weapon", lambda at: [named(each.name) for each in at.sheet.weapons if suits(each)] + unarmed)


def _ratings(at: Standpoint) -> list[Choice]:
    """The skills on the sheet, and then its attributes."""
    ids = sorted(
        (id for id in at.sheet.stats if id not in (*CheckedStat.unusual, *FIELDS)),
        key=lambda id: not stats.is_skill(id),
    )
    return [Choice(id, say("what.stat", stat=stats.name_of(at.sheet, id))) for id in ids]


A_FOE = _someone("pick.foe", lambda _, sheet: not is_of_the_party(sheet))
A_PATIENT = _someone("pick.patient", _seems_to_need_aid)
A_RECEIVER = _someone("pick.receiver", lambda at, sheet: sheet.id != at.sheet.id)
A_SKILL = Pick("pick.skill", _ratings)
