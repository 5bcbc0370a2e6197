"""The five parts of the game."""

from asalto.core import game, stats
from asalto.engine import Actor, Dice, Message, Scene
from asalto.engine.dice import d
from asalto.games import arms, d100
from asalto.games.percentile import attacks, defences, recovery, wounds

_MIND = ("san", "mp", "sanloss", "disorders")


class Sheets(game.Sheets):
    rule = "S1"
    form = (*stats.ATTRIBUTES, "move", "luck", "firstaid", "fitness", "dodge", "idea", "know", "db", *_MIND)
    spent = "mp"
    formulas, derived = d100.FORMULAS, ("luck", "fitness", "dodge")
    vital_attributes = frozenset(stats.ATTRIBUTES) - {"cha"}
    has_sanity = has_ticks = percentage_skills = True

    def first_maximum(self, scene: Scene, who: Actor) -> int:
        return (stats.value(scene, who, "con") + stats.value(scene, who, "siz") + 1) // 2

    def initiative_dice(self, scene: Scene, who: Actor) -> Dice | None:
        stats.value(scene, who, "dex")  # it must be known
        return None


class Checks(d100.D100Checks):
    def gain(self, scene: Scene, who: Actor, skill: int, what: Message) -> int:
        return d100.experience_roll(scene, who, skill, what, 98, d(3))


class Attacks(game.Attacks):
    usual_defence = arms.BETTER
    expected_damage = staticmethod(attacks.expected_damage)
    require_possible = staticmethod(attacks.require_possible)
    strike = staticmethod(attacks.strike)
    leaves_undefended = staticmethod(defences.leaves_undefended)


class Wounds(game.Wounds):
    awake_from, scars, gravities = wounds.AWAKE_FROM, True, ("major", "mortal")
    lasting = (wounds.MinorWounds, wounds.MajorWound, wounds.InjuryDue)
    hurt = staticmethod(wounds.hurt)
    settle = staticmethod(wounds.settle)
    could_fell = staticmethod(wounds.could_fell)
    gravity = staticmethod(wounds.gravity)
    needs_stabilising = staticmethod(wounds.needs_stabilising)


class Care(game.Care):
    aid_hint = "aid.rule"
    aid_dice = staticmethod(recovery.aid_dice)
    give_aid = staticmethod(recovery.give_aid)
    rest = recovery.WeeksOfRest


_OPTIONS: tuple[game.Option, ...] = ("block", "burst", "distance", "injury")
GAME = game.Game("percentile", Sheets(), Checks(), Attacks(), Wounds(), Care(), _OPTIONS)
