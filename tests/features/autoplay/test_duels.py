"""`simulate` against small duels worked out exactly with icepool, from the rules reference and none of our code."""

from functools import cache
from typing import NamedTuple

import icepool
import pytest
from icepool import Die, d

from tests.support.game import Game

TRIALS = 4000
FUMBLE, FAILURE, SUCCESS, SPECIAL, CRITICAL = range(5)
# A1: the attack's level, then the defence's.
BLOWS = {
    SUCCESS: ["impale", "hit", "", "", ""],
    SPECIAL: ["maximum", "impale", "hit", "", ""],
    CRITICAL: ["maximum", "maximum", "impale", "hit", ""],
}


def level(chance):
    def of(roll):
        if roll > chance:
            return FUMBLE if roll >= 96 else FAILURE
        return CRITICAL if roll <= int(chance / 20 + 0.5) else SPECIAL if roll <= int(chance / 5 + 0.5) else SUCCESS

    return d(100).map(of)


class Percentile(NamedTuple):
    hp: int
    con: int
    skill: int
    sides: int
    impales: bool = False
    armour: int = 0
    defence: int | None = None  # against the other's attack
    attacks: int = 1
    burns: int = 0  # at each tick

    def damage_to(self, other):
        def dealt(attack, defence):
            blow = BLOWS[attack][defence] if attack in BLOWS else ""
            dice = {"": Die([0]), "maximum": Die([self.sides])}.get(blow, d(self.sides))
            return (dice * (2 if self.impales and blow != "hit" else 1) - other.armour).clip(0)

        return icepool.map(dealt, level(self.skill), level(other.defence) if other.defence else Die([FAILURE]))


def percentile_duel(pc, npc):
    """The PC goes first. A fighter is (hit points, minor wounds, turns left after a major one); 99 is no count."""
    sheets, damage = (pc, npc), (pc.damage_to(npc), npc.damage_to(pc))

    def end(loser, hp, major):
        return ("end", "win" if loser else "lose", "" if loser else "out" if hp else "dying", major)

    def going(up, made, mine, theirs, major):
        return ("on", up, made, *((theirs, mine) if up else (mine, theirs)), major)

    def step(state):
        if state[0] == "end":
            return state
        _, up, made, *fighters, major = state
        (hp, minor, turns), (their_hp, their_minor, their_turns) = fighters[up], fighters[1 - up]
        target = sheets[1 - up]
        if made == 0:
            hp, turns = hp - sheets[up].burns, turns - (turns != 99)
            if hp <= 2:
                return end(up, hp, major)

        def go_on(theirs, major):
            if made + 1 < sheets[up].attacks:
                return going(up, made + 1, (hp, minor, turns), theirs, major)
            if not turns and theirs[0] - target.burns <= 2:  # one collapses, and the next tick fells the other
                return ("end", "undecided", *end(up, hp, major)[2:])
            return going(1 - up, 0, theirs, (hp, minor, turns), major) if turns else end(up, hp, major)

        def wound(points):
            left, is_major = max(0, their_hp - points), 2 * points > target.hp
            marked = major or bool(is_major and up)
            if points and left <= 2:
                return end(1 - up, left, marked)
            if is_major:
                return go_on((left, their_minor, min(left, their_turns)), marked)
            awake = go_on((left, their_minor + points, their_turns), marked)
            if 2 * their_minor <= target.hp < 2 * (their_minor + points):
                return (d(100) <= 4 * target.con).map(lambda passed: awake if passed else end(1 - up, left, marked))
            return awake

        return damage[up].map(wound)

    return _ends(Die([going(0, 0, (pc.hp, 0, 99), (npc.hp, 0, 99), False)]), step)


class Endurance(NamedTuple):
    hp: int
    awareness: int
    skill: int
    guard: int  # against the other's attack
    sides: int
    will: int | None = None  # a PC's
    armour: int = 0

    def damage_to(self, other):
        return (2 @ d(6) + self.skill >= 8 + other.guard).if_else((d(self.sides) - other.armour).clip(0), 0)


def endurance_duel(ours, theirs):
    """The state is who goes first, how many have gone, our Endurance, Will and rounds to bleed, and theirs."""
    damage, is_pc = (ours.damage_to(theirs), theirs.damage_to(ours)), ours.will is not None

    def step(state):
        if state[0] == "end":
            return state
        _, first, gone, hp, will, bleeds, their_hp = state

        def after(hp=hp, will=will, bleeds=bleeds, their_hp=their_hp):
            serious = is_pc and hp <= 0
            if their_hp < 0:
                return ("end", "win", "", serious)
            if hp < (-10 if is_pc else 0):
                return ("end", "lose", "dead" if hp < -10 else "dying", serious)
            return ("on", first, (gone + 1) % 3, hp, will, bleeds, their_hp)

        if gone == 2:
            return (
                d(6).map(lambda lost: after(hp - lost, bleeds=0)) if bleeds == 1 else after(bleeds=max(0, bleeds - 1))
            )
        if (first + gone) % 2:
            return damage[1].map(lambda lost: after(hp - lost, bleeds=bleeds or 2 * (is_pc and lost > 0 >= hp - lost)))
        if hp < 0 and not will:
            return after()
        return damage[0].map(lambda lost: after(will=will - (hp < 0), their_hp=their_hp - lost))

    they_go_first = 2 @ d(6) + theirs.awareness > 2 @ d(6) + ours.awareness
    return _ends(they_go_first.map(lambda first: ("on", int(first), 0, ours.hp, ours.will or 0, 0, theirs.hp)), step)


def _ends(start, step):
    """The chance of each end. icepool gives every step exactly; adding them up in floats keeps it quick."""
    onward = cache(lambda state: [(to, float(p)) for to, p in _chances(Die([state]).map(step, star=False))])
    going, ends = {state: float(chance) for state, chance in _chances(start)}, {}
    while sum(going.values()) > 1e-9:
        before, going = going, {}
        for state, chance in before.items():
            for to, share in onward(state):
                into = ends if to[0] == "end" else going
                into[to] = into.get(to, 0) + chance * share
    return ends


def _chances(die):
    return zip(die.outcomes(), die.probabilities(), strict=True)


ANA = "add Ana pc hp 9 con 12 dex 15 str 11 siz 12"
DUELS = {
    "guns, one of which impales, against armour": (
        [
            ANA,
            "weapon Ana pistol 45% 1d6 ranged impales",
            "add Thug hp 8 con 9 dex 10 armour 1",
            "weapon Thug bow 40% 1d8 ranged",
        ],
        lambda: percentile_duel(Percentile(9, 12, 45, 6, impales=True), Percentile(8, 9, 40, 8, armour=1)),
    ),
    "a block against two attacks, and a dodge against one": (
        [
            ANA,
            "weapon Ana sword 60% 1d8",
            "add Ghoul hp 10 con 14 dex 12 dodge 50 attacks 2",
            "weapon Ghoul claws 40% 1d6",
        ],
        lambda: percentile_duel(Percentile(9, 12, 60, 8, defence=60), Percentile(10, 14, 40, 6, defence=50, attacks=2)),
    ),
    "a foe who loses a point at every tick": (
        [
            ANA,
            "weapon Ana sling 20% 1d4 ranged",
            "add Thug hp 10 con 9 dex 10",
            "weapon Thug bow 50% 1d6 ranged",
            "tag Thug cursed damage 1",
        ],
        lambda: percentile_duel(Percentile(9, 12, 20, 4), Percentile(10, 9, 50, 6, burns=1)),
    ),
    "a PC who bleeds and fights on by Will": (
        [
            "add Ana pc endurance 4 will 2 melee 1 awareness 1",
            "weapon Ana axe 1d6",
            "add Orc endurance 8 melee 2 awareness 0",
            "weapon Orc maul 1d8",
        ],
        lambda: endurance_duel(Endurance(4, 1, 1, 1, 6, will=2), Endurance(8, 0, 2, 2, 8)),
    ),
    "an ally's bow against a spear and armour": (
        [
            "add Ana ally endurance 7 shoot 2 melee 0 awareness 0",
            "weapon Ana bow 1d8 ranged",
            "add Orc endurance 6 melee 1 athletics 1 awareness 2 armour 1",
            "weapon Orc spear 1d6",
        ],
        lambda: endurance_duel(Endurance(7, 0, 2, 0, 8), Endurance(6, 2, 1, 1, 6, armour=1)),
    ),
}


@pytest.mark.parametrize("duel", DUELS)
def test_a_simulated_duel_is_within_its_margin_of_the_exact_answer(tmp_path, duel):
    setup, work_out = DUELS[duel]
    ends = work_out()
    exact = {name: sum(p for end, p in ends.items() if name in end) for name in ("win", "lose", "dead", "dying", "out")}
    exact["major"] = sum(p for end, p in ends.items() if end[-1])
    with Game(tmp_path / "duel") as game:
        game.play(*setup)
        fight = game.send(f"simulate trials {TRIALS}")["fight"]
    found = {"win": fight["win"], "lose": fight["lose"], **fight["characters"]["Ana"]}
    assert 0.1 < exact["win"] < 0.9 and fight["margin"] < 0.025
    assert found == pytest.approx(exact, abs=fight["margin"])
