"""The values on a sheet. Lines, the form, rosters and templates all carry them as text, by id."""

from collections.abc import Mapping
from typing import Literal, TypeVar

from asalto.core import stats
from asalto.core.counters import COUNTERS, TEMPORARY, Counter
from asalto.core.game import Game, foreign_stats, game_of
from asalto.engine import Actor, Character, Dice, Message, Refusal, Scene, limits, parse_dice, say
from asalto.engine.dice import parse_weapon_dice

T = TypeVar("T")
UNSET = "none"
YES = "yes"


class Field:
    """An attribute or a skill, which is a number. Any other kind of value is a subclass, listed in a manifest."""

    shape: Literal["amount", "flag", "harms", "name"] = "amount"  # how a line gives it
    choices: Mapping[str, tuple[str, ...]] = {}  # its values, if they are words: the Spanish, then other spellings

    signed = False  # a sign is the value's own, and so no change to it (S1)

    def __init__(self, id: str, *words: str, signed: bool = False) -> None:
        self.id = id
        self.signed = signed or self.signed
        self.words = words  # the Spanish to offer, then the other ways in which sheets write it

    @property
    def takes_changes(self) -> bool:
        return self.shape == "amount" and not self.signed

    def is_changed_by(self, text: str, ruleset: Game) -> bool:
        """A stat that its ruleset never reads is kept as typed, as the `+5` of `save +5` is."""
        as_typed = ruleset.sheets.takes_any_stat and type(self) is Field and self.id not in stats.ATTRIBUTES
        return self.takes_changes and is_signed(text) and not as_typed

    def changed(self, scene: Scene, who: Actor, amount: Dice) -> tuple[str, str]:
        """Its value on the sheet, and that value with the amount added, both as `assign` would take them."""
        if (before := stats.unpenalised(who.sheet, self.id)) is None:
            raise self._nothing_to_change(who)
        return str(before), str(max(0, before + self.roll(scene, who, amount)))

    def _nothing_to_change(self, who: Actor) -> Refusal:
        return Refusal("value.missing", who=who.name, stat=self.id)

    def check(self, text: str) -> None:
        """Refuses what cannot be its value on any sheet."""
        _amount(text, signed=self.signed)

    def text(self, sheet: Character, *, unhurt: bool) -> str | None:
        """As `assign` would take it, if the sheet has it."""
        return str(sheet.stats[self.id]) if self.id in sheet.stats else None

    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> str | Message:
        """Returns the value as it is told. Given `whole`, it keeps nothing of the one before."""
        dice = _amount(text, signed=self.signed)
        # Rolled attributes stop at 1, so that bad luck makes nobody dead on arrival.
        number = max(stats.lowest_alive(who.sheet, self.id) if dice.groups else dice.bonus, self.roll(scene, who, dice))
        who.change(stats={**who.sheet.stats, self.id: number})
        return str(number)

    def unset(self, scene: Scene, who: Actor) -> None:
        who.change(stats=without(who.sheet.stats, self.id))

    def wake(self, who: Actor) -> None:
        """Starts whatever its value keeps going. Death ends every effect, so it is called on reviving."""

    def roll(self, scene: Scene, who: Actor, dice: Dice) -> int:
        return scene.roll(dice, say("ask.value", who=who.name, stat=self.id), who) if dice.groups else dice.bonus


class DiceField(Field):
    """It stays dice, to be rolled at each use."""

    def changed(self, scene: Scene, who: Actor, amount: Dice) -> tuple[str, str]:
        if self.id not in who.sheet.dice:
            raise self._nothing_to_change(who)
        return _with_more_dice(who.sheet.dice[self.id], amount)

    def check(self, text: str) -> None:
        self.written(text)

    def written(self, text: str) -> str:
        """As it is kept."""
        return str(parse_dice(text, signed=self.signed))

    def text(self, sheet: Character, *, unhurt: bool) -> str | None:
        return sheet.dice.get(self.id)

    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> str:
        who.change(dice={**who.sheet.dice, self.id: (dice := self.written(text))})
        return dice

    def unset(self, scene: Scene, who: Actor) -> None:
        who.change(dice=without(who.sheet.dice, self.id))


class NaturalDamage(DiceField):
    """As a weapon's, it may name the modifier (D2)."""

    def written(self, text: str) -> str:
        dice = parse_weapon_dice(text)
        if len(dice.bands) > 1:
            raise Refusal("dice.unreadable", word=text)
        return str(dice)


class Armour(Field):
    """N1: a number like any other, or dice that are rolled for each blow."""

    def changed(self, scene: Scene, who: Actor, amount: Dice) -> tuple[str, str]:
        dice = who.sheet.dice.get(self.id)
        return _with_more_dice(dice, amount) if dice else super().changed(scene, who, amount)

    def text(self, sheet: Character, *, unhurt: bool) -> str | None:
        return sheet.dice.get(self.id) or super().text(sheet, unhurt=unhurt)

    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> str | Message:
        dice = _amount(text)
        if not dice.groups:
            who.change(dice=without(who.sheet.dice, self.id))
            return super().assign(scene, who, text, whole=whole)
        who.change(stats=without(who.sheet.stats, self.id), dice={**who.sheet.dice, self.id: str(dice)})
        return str(dice)

    def unset(self, scene: Scene, who: Actor) -> None:
        who.change(stats=without(who.sheet.stats, self.id), dice=without(who.sheet.dice, self.id))


class Attacks(Field):
    """N6: how many a turn holds."""

    def check(self, text: str) -> None:
        dice = _amount(text)
        if dice.lowest < 1:
            raise Refusal("number.too-small", word=text, lowest=1)
        if dice.highest > limits.ATTACKS:
            raise Refusal("number.too-big", word=text, limit=limits.ATTACKS)


class Flag(Field):
    """Something that a sheet is or is not, kept in the attribute of the same name. Its text is `yes`."""

    shape = "flag"

    def check(self, text: str) -> None:
        if text != YES:
            raise Refusal("flag.unreadable", stat=self.id, word=text)

    def text(self, sheet: Character, *, unhurt: bool) -> str | None:
        return YES if getattr(sheet, self.id) else None

    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> Message:
        self.check(text)
        who.change(**{self.id: True})
        return say("yes")

    def unset(self, scene: Scene, who: Actor) -> None:
        who.change(**{self.id: False})


class MarkField(Flag):
    """A flag that only its own feature reads."""

    def text(self, sheet: Character, *, unhurt: bool) -> str | None:
        return YES if self.id in sheet.marks else None

    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> Message:
        self.check(text)
        who.change(marks=tuple(sorted({*who.sheet.marks, self.id})))
        return say("yes")

    def unset(self, scene: Scene, who: Actor) -> None:
        who.change(marks=tuple(mark for mark in who.sheet.marks if mark != self.id))


class Gauge(Field):
    """Hit points: a present value and a maximum, written `5/12`."""

    signed = True

    def check(self, text: str) -> None:
        self._parse(text)

    def _parse(self, text: str) -> tuple[Dice, Dice | None]:
        value, slash, maximum = text.partition("/")
        return _amount(value, signed=self.signed), _amount(maximum) if slash else None

    def text(self, sheet: Character, *, unhurt: bool) -> str | None:
        return str(sheet.max_hp) if unhurt or sheet.hp == sheet.max_hp else f"{sheet.hp}/{sheet.max_hp}"

    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> str:
        dice, limit = self._parse(text)
        value = max(self.roll(scene, who, dice), 1) if dice.groups else dice.bonus
        earlier = 0 if whole and value > 0 else who.sheet.max_hp
        maximum = self.roll(scene, who, limit) if limit else max(value, earlier)
        if value < 0 and not game_of(who.sheet).sheets.goes_below_zero:
            raise Refusal("number.negative", word=text)
        if value > maximum or maximum < 1:
            raise Refusal("pool.impossible", word=text)
        who.change(hp=value, max_hp=maximum)
        return f"{value}/{maximum}"

    def unset(self, scene: Scene, who: Actor) -> None:
        raise Refusal("stat.required", stat=self.id)


class CounterField(Gauge):
    """`7` is a present value; `7/9` gives a maximum too."""

    signed = False

    def __init__(self, counter: Counter, *words: str) -> None:
        super().__init__(counter.id, *words)
        self.counter = counter

    def changed(self, scene: Scene, who: Actor, amount: Dice) -> tuple[str, str]:
        """It stops at the maximum, which stays as it is."""
        sheet, follows = who.sheet, self.counter.follows
        if self.id not in sheet.counters and follows and follows not in sheet.stats:
            raise self._nothing_to_change(who)
        before, most = self.counter.left(scene, who), self.counter.maximum(who.sheet)
        value = max(0, before + self.roll(scene, who, amount))
        return (str(before), str(value)) if most is None else (f"{before}/{most}", f"{min(value, most)}/{most}")

    def text(self, sheet: Character, *, unhurt: bool) -> str | None:
        if (value := sheet.counters.get(self.id)) is None:
            return None
        maximum = self.counter.maximum(sheet)
        if maximum is not None and (value > maximum or (unhurt and self.counter.starts_full)):
            value = maximum
        return str(value) if maximum == self._implied_maximum(sheet, value) else f"{value}/{maximum}"

    def _implied_maximum(self, sheet: Character, value: int) -> int | None:
        usual = self.counter.usual_maximum(sheet)
        return max(value, usual or 0) if self.counter.starts_full else usual

    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> str:
        dice, limit = self._parse(text)
        value, kept = max(0, self.roll(scene, who, dice)), None if whole else who.sheet.max_counters.get(self.id)
        if limit:
            maximum: int | None = self.roll(scene, who, limit)
        else:
            maximum = self._implied_maximum(who.sheet, value) if kept is None else max(value, kept)
        if maximum is not None and value > maximum:
            raise Refusal("counter.over", counter=self.id, value=value, max=maximum)
        who.change(max_counters=without(who.sheet.max_counters, self.id))
        self.counter.put(scene, who, value, maximum)
        return str(value) if maximum is None else f"{value}/{maximum}"

    def unset(self, scene: Scene, who: Actor) -> None:
        if self.id in game_of(who.sheet).sheets.counters:
            super().unset(scene, who)
        self.counter.remove(who)


HP = Gauge("hp", "pv", "hit points", "puntos de vida", "health", "vida", "pdv", "puntos de golpe")
TEMP = CounterField(TEMPORARY, "temporales", "temp hp", "temporary hit points", "pv temporales")
DAMAGE = NaturalDamage("damage", "daño", "dmg")

FIELDS: dict[str, Field] = {}  # those that are no attribute or skill; filled by the registry
_STATS = {each.id: each for each in (Armour("armour"), Attacks("attacks"), Field("init", signed=True))}


def declare(*declared: Field) -> None:
    for field in declared:
        FIELDS[field.id] = field
        if isinstance(field, CounterField):
            COUNTERS[field.id] = field.counter
        stats.declare(field.id, field.words)


def field_of(id: str) -> Field:
    return FIELDS.get(id) or _STATS.get(id) or Field(id)


def field_for(ruleset: Game, id: str) -> Field | None:
    """None for what only other rulesets have, unless this one takes it as a number like any other."""
    if id in foreign_stats(ruleset):
        return Field(id) if ruleset.sheets.takes_any_stat else None
    return field_of(id)


def without(values: Mapping[str, T], id: str) -> dict[str, T]:
    return {key: value for key, value in values.items() if key != id}


def is_signed(text: str) -> bool:
    return text.startswith(("+", "-", "−"))


def parse_change(text: str) -> Dice:
    return parse_dice(text.removesuffix("%"), signed=True)


def _with_more_dice(dice: str, amount: Dice) -> tuple[str, str]:
    return dice, dice + (str(amount) if is_signed(str(amount)) else f"+{amount}")


def _amount(text: str, *, signed: bool = False) -> Dice:
    """Only a plain number can be negative."""
    plain = text.removesuffix("%")
    return parse_dice(plain, signed=signed and plain[1:].isdecimal())


declare(HP, DAMAGE)
