"""Dice expressions such as 1D8+1D4-1, 4D6kh3 and (2D6+6)×5, and a weapon's: 1D8+db/2, 4D6/2D6/1D6."""

import re
from functools import lru_cache
from typing import NamedTuple

from asalto.engine import limits
from asalto.engine.messages import Refusal

_BRACKET = re.compile(r"\(([^()]*)\)")
_FACTOR = r"(?:\d*d(?:\d+|%)(?:k[hl]\d*)?|\d+|<\d+>)"  # <0> stands for the first bracket that was worked out
_FLAT = re.compile(rf"[+-]?{_FACTOR}(?:[x+-]{_FACTOR})*", re.ASCII)
_TERM = re.compile(r"([+-]?)([^+-]+)")
_MODIFIER = re.compile(r"(?:^|\+)(½|1/2|0)?(?:db|md|bd)(/2(?![\dd]))?(?=$|[+/-])")


class Keep(NamedTuple):
    """Several dice are rolled in place of a group's, and the lowest or the highest count."""

    number: int
    highest: bool = False
    shared_units: bool = False  # of a D100: only the tens die is rolled again, and 00 with 0 is 100

    @lru_cache(maxsize=64)  # noqa: B019  (a value, so the cache keeps nothing alive that matters)
    def pools(self, sides: int) -> list[range]:
        """The results that the dice may show, for each way that what they share may fall."""
        return [range(units, sides + 1, 10) for units in range(1, 11)] if self.shared_units else [range(1, sides + 1)]


class Group(NamedTuple):
    """Like dice, whose sum counts some number of `times`: -1 takes it off."""

    number: int
    sides: int
    times: int = 1
    keep: Keep | None = None

    def __str__(self) -> str:
        if self.keep:
            return f"{self.keep.number}D{self.sides}k{'h' if self.keep.highest else 'l'}{self.number}"
        return f"{self.number}D{self.sides}"


class Dice(NamedTuple):
    groups: tuple[Group, ...] = ()
    bonus: int = 0

    @lru_cache(maxsize=1024)  # noqa: B019  (a value, so the cache keeps nothing alive that matters)
    def __str__(self) -> str:
        times = self.groups[0].times if self.groups else 1
        shared = times > 1 and not self.bonus % times and all(abs(group.times) == times for group in self.groups)
        if shared and (self.bonus or len(self.groups) > 1):
            inner = tuple(group._replace(times=group.times // times) for group in self.groups)
            return f"({Dice(inner, self.bonus // times)})×{times}"
        text = "".join(map(_term, self.groups))
        if self.bonus or not text:
            text += f"{self.bonus:+}"
        return text.removeprefix("+")

    @property
    def lowest(self) -> int:
        return self.bonus + sum(number * min(times, sides * times) for number, sides, times, _ in self.groups)

    @property
    def highest(self) -> int:
        return self.bonus + sum(number * max(times, sides * times) for number, sides, times, _ in self.groups)

    @property
    def mean(self) -> float:
        return (self.lowest + self.highest) / 2

    def plus(self, bonus: int) -> "Dice":
        return Dice(self.groups, self.bonus + bonus)

    def times(self, factor: int) -> "Dice":
        return Dice(tuple(group._replace(times=group.times * factor) for group in self.groups), self.bonus * factor)


def _term(group: Group) -> str:
    sign, times = "+" if group.times > 0 else "-", abs(group.times)
    return f"{sign}{group}×{times}" if times > 1 else f"{sign}{group}"


def d(sides: int, number: int = 1) -> Dice:
    if number > limits.DICE:
        raise Refusal("dice.too-many", word=f"{number}D{sides}", limit=limits.DICE)
    return Dice((Group(number, sides),))


def is_dice(text: str) -> bool:
    """Whether the text has the shape of an expression, possible or not. Only dice are multiplied or bracketed."""
    plain = _plain(text)
    if "<" in plain or ("d" not in plain and ("x" in plain or "(" in plain)):
        return False
    return all(map(_FLAT.fullmatch, _flattened(plain)))


@lru_cache(maxsize=1024)
def parse_dice(text: str, *, signed: bool = False) -> Dice:
    """An amount: dice, a number or both. Unless it may be `signed`, one that is negative from the outset is refused."""
    if not is_dice(text):
        raise Refusal("dice.unreadable", word=text)
    if re.search(r"\d{19}", text):
        raise Refusal("number.too-big", word=text, limit=limits.NUMBER)
    brackets: list[Dice] = []
    for flat in _flattened(_plain(text)):
        brackets.append(_sum(flat, brackets, text))
    dice = brackets[-1]
    if not signed and (_plain(text).lstrip("(").startswith("-") or (dice.bonus < 0 and not dice.groups)):
        raise Refusal("number.negative", word=text)
    return dice


def _plain(text: str) -> str:
    signs = text.strip().lower().replace("−", "-").replace("×", "x").replace("*", "x")
    return re.sub(r"\s*([-+x/()])\s*", r"\1", signs)


def _flattened(plain: str) -> list[str]:
    """What each bracket holds, innermost first, and then the whole."""
    parts: list[str] = []
    while match := _BRACKET.search(plain):
        plain = f"{plain[: match.start()]}<{len(parts)}>{plain[match.end() :]}"
        parts.append(match[1])
    return [*parts, plain]


def _sum(flat: str, brackets: list[Dice], text: str) -> Dice:
    groups: dict[object, Group] = {}
    bonus = 0
    for sign, product in _TERM.findall(flat):
        term = Dice(bonus=-1 if sign == "-" else 1)
        for factor in product.split("x"):
            term = _product(term, _factor(factor, brackets, text), text)
        bonus += term.bonus
        for group in term.groups:
            key = len(groups) if group.keep else group[1:]
            groups[key] = group._replace(number=group.number + groups[key].number) if key in groups else group
    if sum((group.keep or group).number for group in groups.values()) > limits.DICE:
        raise Refusal("dice.too-many", word=text, limit=limits.DICE)
    dice = Dice(tuple(groups.values()), bonus)
    if max(abs(bonus), dice.highest - bonus, bonus - dice.lowest) > limits.NUMBER:
        raise Refusal("number.too-big", word=text, limit=limits.NUMBER)
    return dice


def _product(one: Dice, other: Dice, text: str) -> Dice:
    dice, number = (other, one) if other.groups else (one, other)
    if number.groups:
        raise Refusal("dice.times-dice", word=text)
    if dice.groups and not number.bonus:
        raise Refusal("dice.none", word=text)
    return dice.times(number.bonus)


def _factor(factor: str, brackets: list[Dice], text: str) -> Dice:
    if factor.startswith("<"):
        return brackets[int(factor[1:-1])]
    number, die, faces = factor.partition("d")
    if not die:
        return Dice(bonus=int(number))
    faces, _, keeping = faces.partition("k")
    sides = 100 if faces == "%" else int(faces)
    if not 1 <= sides <= limits.SIDES:
        raise Refusal("dice.sides", word=text, limit=limits.SIDES)
    if not int(number or 1):
        raise Refusal("dice.none", word=text)
    rolled, kept = int(number or 1), int(keeping[1:] or 1) if keeping else int(number or 1)
    if not 1 <= kept <= rolled:
        raise Refusal("dice.keeps", word=text)
    return Dice((Group(kept, sides, keep=Keep(rolled, keeping[0] == "h") if kept < rolled else None),))


class WeaponDice(NamedTuple):
    """A weapon's damage: the dice of each band, nearest first, and how much of the damage modifier it names."""

    bands: tuple[Dice, ...]
    modifier: str = ""  # `db`, `db/2`, or `0db` for none of it

    @property
    def bare(self) -> str:
        return "/".join(map(str, self.bands))

    def __str__(self) -> str:
        return f"{self.bare}+{self.modifier}".removeprefix("0+") if self.modifier else self.bare


@lru_cache(maxsize=1024)
def parse_weapon_dice(text: str) -> WeaponDice:
    plain = _plain(text)
    shares = {"0db" if each[1] == "0" else "db/2" if any(each.groups()) else "db" for each in _MODIFIER.finditer(plain)}
    if not shares and "/" not in plain:
        return WeaponDice((parse_dice(text),))
    bands = (_MODIFIER.sub("", plain) or "0").split("/")
    divided = len(bands) == 2 and "d" in bands[0] and bands[1].isdecimal()  # 1D6/2 is hardly two bands
    if len(shares) > 1 or divided or not all(map(is_dice, bands)):
        raise Refusal("dice.not-damage", word=text)
    return WeaponDice(tuple(map(parse_dice, bands)), next(iter(shares), ""))
