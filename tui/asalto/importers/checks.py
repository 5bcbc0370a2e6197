"""A record checked against itself. A stat block says many things twice, and what does not add up is a doubt."""

import re
from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from asalto.core.sheets import SCALE, SCALED_FROM, Draft, is_scaled
from asalto.core.stats import ATTRIBUTES
from asalto.engine import fold, limits, parse_dice, say
from asalto.features.sanity import rules as sanity
from asalto.records.labels import GAUGES
from asalto.records.records import Doubt, Origin, Record
from asalto.records.weapon_kinds import kind_of
from asalto.records.weapon_text import LETHAL_DAMAGE, Arm

_TIMES_FIVE = re.compile(r"^5x(?=[(\d])|x5$")
_FOLLOWS_FROM = {"hp": {"con", "siz"}, "db": {"str", "siz"}, "mp": {"pow"}}
_A_SHOT = 5.5  # the average damage of a revolver, which few of the things that people swing come up to
_ADDED_DICE = re.compile(r"(?<=\d)[-+](1D4|\d+D6)$")


class Imported(NamedTuple):
    """A character as read and checked."""

    draft: Draft
    flags: dict[str, bool] = {}  # those that the source gives
    dice: dict[str, str] = {}  # printed beside its values, for a template
    leftovers: tuple[str, ...] = ()  # what went into the note for not being understood
    doubts: tuple[Doubt, ...] = ()
    undivided: "Imported | None" = None  # the same with its attributes as printed, if they were divided by five
    is_scale_a_guess: bool = False

    def template(self) -> Draft:
        """Unhurt, with dice wherever they were printed, and without what followed from their usual results."""
        rolled = self.dice.keys()
        stale = {stat for stat, sources in _FOLLOWS_FROM.items() if rolled & sources}
        values = {stat: text for stat, text in self.draft.values.items() if stat not in stale}
        values |= {stat: text.rpartition("/")[2] for stat, text in values.items() if stat in GAUGES and stat != "san"}
        return replace(self.draft, values=values | self.dice)


def entry(record: Record, usual_ruleset: str, *, is_exact: bool) -> Imported:
    for pool in record.unsettled():
        with record.doubting(pool, record.places[pool].text if pool in record.places else pool):
            record.settle_gauge(pool)
    is_settled = bool(record.ruleset)  # as in a roster of our own
    ruleset = record.settle_ruleset(usual_ruleset)
    scale = record.scale or (1 if is_settled or ruleset.sheets.takes_any_stat else _scale(record))
    as_printed = _checked(record, 1, is_exact)
    if scale == 1:
        return as_printed
    return _checked(record, SCALE, is_exact)._replace(undivided=as_printed, is_scale_a_guess=scale is None)


def _checked(original: Record, scale: int, is_exact: bool) -> Imported:
    record = copy(original)
    record.values, record.dice = dict(record.values), dict(record.dice)
    if scale > 1:
        _divide(record.values, record.dice)
    record.doubts, record.leftovers = list(record.doubts), list(record.leftovers)
    if not is_exact:
        _drop_impossible(record)
        _check_hit_points(record, scale)
        record.arms = [_checked_arm(record, arm) for arm in _distinct(record.arms)]
        record.leftovers = _within_a_note(record.leftovers)
    return Imported(record.draft, record.flags, record.dice, tuple(record.leftovers), tuple(record.doubts))


def _usual(text: str) -> float:
    """Of a gauge, its maximum."""
    last = text.rpartition("/")[2]
    return float(parse_dice(last, signed=True).mean)


def _scale(record: Record) -> int | None:
    """Hit points are near the mean of CON and SIZ on the plain scale, and near a fifth of it on the other."""
    given = {stat: record.values[stat] for stat in ATTRIBUTES if record.values.get(stat, "0") != "0"}
    if all(text.isdecimal() and int(text) < SCALED_FROM for text in given.values()) and not record.dice:
        return 1
    rolled = [text for stat in given if "D" in (text := record.dice.get(stat, given[stat]))]
    if rolled and 2 * sum(bool(_TIMES_FIVE.search(text)) for text in rolled) >= max(3, len(rolled)):
        return SCALE
    usual = {stat: _usual(text) for stat, text in given.items()}
    if max(usual.values(), default=0) < SCALED_FROM:
        return 1
    looks_scaled = is_scaled({stat: str(round(value)) for stat, value in usual.items()})
    in_fives = len(usual) > 2 and all(value % SCALE == 0 for value in usual.values())
    body = [usual[stat] for stat in ("con", "siz") if stat in usual]
    if body and "hp" in record.values:
        share = _usual(record.values["hp"]) / max(1, sum(body) / len(body))
        if share < 0.45 and (looks_scaled or in_fives):
            return SCALE
        if abs(share - 1) < 0.1 or (share > 0.6 and not in_fives):
            return 1
    return None if looks_scaled else 1


def _divide(values: dict[str, str], dice: dict[str, str]) -> None:
    for stat in ATTRIBUTES:
        if stat in dice:
            dice[stat] = _fifth(dice[stat])
        is_plain_already = stat in dice and abs(_usual(values[stat]) - _usual(dice[stat])) < 2
        if values.get(stat, "0") != "0" and not is_plain_already:
            values[stat] = _fifth(values[stat])


def _fifth(text: str) -> str:
    """Dice that are printed without their × 5 are plain ones already."""
    if _TIMES_FIVE.search(text):
        return re.sub(r"^\((.*)\)$", r"\1", _TIMES_FIVE.sub("", text, count=1))
    return text if "D" in text and _usual(text) < SCALED_FROM else str(max(1, round(_usual(text) / SCALE)))


def _drop_impossible(record: Record) -> None:
    """An attribute of 0 is one that the creature lacks, and on a sheet would kill it."""
    for stat, text in list(record.values.items()):
        now, _, most = text.partition("/")
        if stat in ATTRIBUTES and text == "0":
            record.leftovers.append(f"{stat.upper()} {record.values.pop(stat)}")
        elif stat in GAUGES and not _is_possible(stat, _usual(now), _usual(text)):
            record.doubt(say("doubt.impossible", stat=stat, value=text), stat)
            others = (each for each in (now, most) if each and _is_possible(stat, _usual(each), _usual(each)))
            record.values[stat] = next(others, "")
    record.values = {stat: text for stat, text in record.values.items() if text}


def _is_possible(stat: str, now: float, most: float) -> bool:
    return 0 <= now <= most and (most >= 1 if stat == "hp" else stat != "san" or now <= sanity.HIGHEST)


def _check_hit_points(record: Record, scale: int) -> None:
    values = record.values
    if not ("con" in values and "siz" in values):
        if "hp" not in values and not record.ruleset:
            record.doubt(say("doubt.no-hp"), "hp", record.places.get("name"))
    elif "hp" in values:
        con, siz, hp = parse_dice(values["con"]), parse_dice(values["siz"]), _usual(values["hp"])
        lowest, highest = (con.lowest + siz.lowest) / 2, (con.highest + siz.highest) / 2
        fits = any(0.85 * lowest - 2 <= hp / times <= 1.15 * highest + 2 for times in ((1, 2) if scale > 1 else (1,)))
        if not fits:  # pulp heroes have twice as many
            record.doubt(say("doubt.hp", hp=values["hp"], expected=int((lowest + highest + 1) / 2)), "hp")


def _distinct(arms: list[Arm]) -> list[Arm]:
    """A page often lists its attacks twice, in a box and in the text. Namesakes that differ are numbered."""
    kept: dict[str, Arm] = {}
    seen: dict[tuple[str, ...], set[str]] = {}  # the words of the names that have each chance, damage and reach
    for arm in arms:
        words = {word.removesuffix("s") for word in re.findall(r"\w+", fold(arm.name))}
        alike = seen.setdefault((arm.chance, arm.damage, arm.likely_reach), set())
        if not (words <= alike or (alike and alike <= words)):
            name = f"{arm.name[: limits.NAME - 5]} {len(kept) + 1}" if fold(arm.name) in kept else arm.name
            kept[fold(name)] = arm._replace(name=name)
        alike |= words
    return list(kept.values())


def _checked_arm(record: Record, arm: Arm) -> Arm:
    place, named = record.places.get(arm.name), kind_of(arm.name) or kind_of(arm.skill.replace("_", " "))
    if arm.lethal:
        record.doubt(say("doubt.lethal", weapon=arm.name, dice=LETHAL_DAMAGE), "weapons", place)
    if not arm.chance and "dex" in record.values:
        arm = arm._replace(chance=_chance_of(record, arm, place))
    if "d" in arm.chance:
        record.leftovers.append(f"{arm.name}: {arm.chance.upper()}%")
    if not arm.reach and named == "melee" and arm.is_fired:
        record.doubt(say("doubt.not-a-gun", weapon=arm.name), "weapons", place)
        arm = arm._replace(reach="melee", damage=arm.damage.partition("/")[0], options={})
    elif not arm.reach and named == "ranged" and arm.bonus == "db":
        record.doubt(say("doubt.gun-with-bonus", weapon=arm.name), "weapons", place)
    elif named and not arm.reach and not kind_of(arm.name):
        arm = arm._replace(reach=named)
    if (arm.bonus, arm.likely_reach) == ("db", "melee") and arm.damage != "0":
        return arm._replace(bonus="")  # which a blow has anyway
    return arm if arm.bonus or arm.likely_reach == "ranged" else _without_bonus(record, arm)


def _chance_of(record: Record, arm: Arm, place: Origin | None) -> str:
    """That of the skill that it names, as `Handgun` names `Firearms (Handgun)`, or of the only one of its kind."""
    words = set(re.findall(r"[^\W_]+", fold(arm.skill)))
    skills = [id for id, text in record.values.items() if text.isdecimal()]
    named = [id for id in skills if words and words <= set(re.findall(r"\w+", fold(id)))]
    fitting = named or [id for id in skills if not words and kind_of(id) == arm.likely_reach]
    if len(fitting) != 1:
        record.leftovers += [f"{arm.name}: {arm.skill}"] if arm.skill else []
        record.doubt(say("doubt.no-chance", weapon=arm.name), "weapons", place)
        return ""
    if not named:
        record.doubt(say("doubt.chance-taken", weapon=arm.name, skill=fitting[0]), "weapons", place)
    return record.values[fitting[0]]


def _without_bonus(record: Record, arm: Arm) -> Arm:
    """Books print a blow's damage with the bonus in it, and the rules would add it again."""
    values, place = record.values, record.places.get(arm.name)
    printed = values.get("db")
    bonus = printed or (
        _usual_bonus(_usual(values["str"]) + _usual(values["siz"])) if {"str", "siz"} <= values.keys() else "0"
    )
    suffix = bonus if bonus.startswith("-") else f"+{bonus}"
    bare = (
        re.sub(rf"{re.escape(suffix)}(?![\dD])", "", arm.damage, count=1)
        if "D" in bonus
        else arm.damage.removesuffix(suffix)
    )
    if bonus != "0" and bare != arm.damage:
        if not printed:
            record.doubt(say("doubt.bonus-taken", weapon=arm.name, dice=suffix), "weapons", place)
            values["db"] = bonus
        return arm._replace(damage=bare, bonus="db" if arm.likely_reach == "thrown" else "")
    if (added := _ADDED_DICE.search(arm.damage)) and (bonus != "0" or (not printed and "siz" in values)):
        record.doubt(say("doubt.bonus-differs", weapon=arm.name, dice=added[0], bonus=bonus), "weapons", place)
    elif (
        "D" in bonus
        and arm.damage[1:] == bonus[1:]
        and arm.damage > bonus
        and any(suffix in each.damage for each in record.arms)
    ):
        record.doubt(say("doubt.bonus-differs", weapon=arm.name, dice=bonus, bonus=bonus), "weapons", place)
    elif "edu" in values and not (kind_of(arm.name) or arm.reach) and (bonus != "0" or _usual(arm.damage) >= _A_SHOT):
        record.doubt(say("doubt.may-be-a-gun", weapon=arm.name), "weapons", place)
    return arm


def _usual_bonus(str_and_siz: float) -> str:
    """As the books that print it so work it out."""
    steps = ((12, "-1D6"), (16, "-1D4"), (24, "0"), (32, "1D4"), (40, "1D6"))
    return next((bonus for most, bonus in steps if str_and_siz <= most), f"{int(str_and_siz - 9) // 16}D6")


def _within_a_note(texts: list[str]) -> list[str]:
    room = limits.NOTE // 2
    return [text for text in texts if (room := room - len(text) - 1) >= 0] + ([] if room >= 0 else ["…"])
