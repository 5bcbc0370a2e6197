"""The rulings that a campaign may change."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from asalto.engine.dice import Dice, parse_dice
from asalto.engine.durations import MINUTE, Duration, parse_duration
from asalto.engine.halves import parse_halves
from asalto.engine.messages import Refusal, unknown
from asalto.engine.scene import Scene
from asalto.engine.words import fold
from asalto.engine.world import DEFAULT_ROUND, World
from asalto.rules.core.ruleset import DEFAULT_RULESET, RULESETS


class Setting(NamedTuple):
    id: str
    spanish: str
    default: str
    rule: str
    words: Iterable[tuple[str, ...]] = ()  # values that are words: the id, the Spanish, then other spellings
    other: Callable[[str], object] | None = None  # checks any other value

    @property
    def names(self) -> dict[str, str]:
        return {"en": self.id, "es": self.spanish}

    def shown(self, value: str) -> dict[str, str]:
        """A value as it is typed in each language."""
        return {"en": value, "es": next((words[1] for words in self.words if words[0] == value), value)}

    def parse(self, text: str) -> str:
        """The value as it is kept."""
        for spellings in self.words:
            if fold(text) in map(fold, spellings):
                return spellings[0]
        if self.other is None or (self.words and text.isalpha()):
            raise unknown("setting.value", text, [each[:2] for each in self.words], setting=self.id)
        checked = self.other(text)
        return str(checked) if isinstance(checked, int | Dice | str) else text


def _divisor_of_a_minute(text: str) -> int:
    seconds, rounds, _ = parse_duration(f"{text}s" if text.isdecimal() else text)
    if rounds or MINUTE % seconds:
        raise Refusal("round.not-divisor", word=text)
    return seconds


def _whole_number(text: str) -> int:
    dice = parse_dice(text.removeprefix("+").removesuffix("%"))
    if dice.groups:
        raise Refusal("number.unreadable", word=text)
    return dice.bonus


def _latitude(text: str) -> str:
    """Degrees north: `24`, `-33.9`, `33,9S`, `51.5°N`."""
    match = re.fullmatch(r"([-−+]?)(\d{1,2}(?:[.,]\d{1,8})?) ?[°º]? ?([ns]?)", text.lower(), re.ASCII)
    if not match or (match[1] and match[3]) or (degrees := float(match[2].replace(",", "."))) > 90:
        raise Refusal("latitude.unreadable", word=text)
    south = match[1] in ("-", "−") or match[3] == "s"
    return f"{round(-degrees if south else degrees, 2) + 0:g}"


def _daily_need(text: str) -> str:
    if (amount := parse_halves(text)) < 1:
        raise Refusal("number.too-small", word=text, lowest=1)
    return f"{amount:.10g}"


class _Rulesets:
    """Their words, looked up once the registry has them all."""

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        return (ruleset.words for ruleset in RULESETS.values())


_ON = ("on", "sí", "yes")
_OFF = ("off", "no", "none", "nada")
_INITIATIVES = (("each", "individual"), ("grouped", "agrupada", "por-grupos"), ("every-round", "cada-ronda"))
SETTINGS = {
    setting.id: setting
    for setting in (
        Setting("dice", "dados", "auto", "", (("auto", "auto"), ("players", "jugadores"), ("typed", "tecleados"))),
        Setting("sheets", "fichas", DEFAULT_RULESET, "S4", _Rulesets()),
        Setting("round", "ronda", str(DEFAULT_ROUND), "T1", other=_divisor_of_a_minute),
        Setting("knockout", "desmayo", "1h", "P2", other=parse_duration),
        Setting("luck", "suerte", "on", "P4", (_ON, _OFF)),
        Setting("aid-heals", "auxilio-cura", "off", "P7", (_OFF,), parse_dice),
        Setting("privation", "privación", "tolerance", "H12", (("tolerance", "tolerancia"), ("at-once", "inmediata"))),
        Setting("untrained", "sin-entrenar", "0", "E0", other=_whole_number),
        Setting("offer-will", "ofrecer-voluntad", "on", "E0", (_ON, _OFF)),
        Setting("mp-regain", "recuperar-pm", "2h", "C3", (_OFF,), parse_duration),
        Setting("bleed", "sangrado", "once", "E4", (("once", "una-vez"),), parse_duration),
        Setting("npc-dying", "agonía-pnj", "10m", "E7", other=parse_duration),
        Setting("defences", "defensas", "given", "K3", (("given", "indicadas"), ("ask", "preguntar"))),
        Setting("second-defence", "segunda-defensa", "0", "K4", other=_whole_number),
        Setting("initiative", "iniciativa", "each", "K5", _INITIATIVES),
        Setting("rest", "descanso", "8h", "E11", other=parse_duration),
        Setting("latitude", "latitud", "off", "J2", (_OFF,), _latitude),
        Setting("food-need", "comida-diaria", "1", "J3", other=_daily_need),
        Setting("water-need", "agua-diaria", "1", "J3", other=_daily_need),
        Setting("climate", "clima", "mild", "J5", (("mild", "templado"), ("hot", "caluroso"), ("desert", "desierto"))),
    )
}


def setting(world: World, id: str) -> str:
    return world.settings.get(id, SETTINGS[id].default)


def duration_setting(scene: Scene, id: str) -> Duration:
    return parse_duration(setting(scene.campaign, id))
