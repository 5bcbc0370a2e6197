"""Where someone is and what they carry, as fields of a sheet."""

import re

from asalto.core import fights, places, stores
from asalto.core.fields import Field, Flag
from asalto.engine import Actor, Character, Message, Refusal, Scene, fold, say
from asalto.engine.quantities import parse_quantity
from asalto.engine.values import check_name
from asalto.engine.world import START, Stores
from asalto.text.catalogue import CATALOGUE


class Away(Flag):
    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> Message:
        self.check(text)
        fights.send(scene, [who], None)
        return say("yes")

    def unset(self, scene: Scene, who: Actor) -> None:
        if who.sheet.offstage:
            places.move(scene, [who], scene.campaign.view)


class Whereabouts(Field):
    shape = "name"

    def check(self, text: str) -> None:
        check_name(text)

    def text(self, sheet: Character, *, unhurt: bool) -> str | None:
        return None if unhurt or sheet.where == START else sheet.where

    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> Message:
        fights.send(scene, [who], place := places.named(scene, text))
        return say("where", place=place)

    def unset(self, scene: Scene, who: Actor) -> None:
        if not who.sheet.offstage:
            fights.send(scene, [who], scene.campaign.view)


class Things(Field):
    """`brass key; 2 dynamite`. In a line they replace what the sheet had."""

    shape = "name"

    def check(self, text: str) -> None:
        self._read(text)

    def _read(self, text: str) -> Stores:
        things: Stores = {}
        for item in filter(None, map(str.strip, re.split(r"[;\n]|,(?!\d)|(?<!\d),", text))):
            if found := re.fullmatch(r"(?P<n>\d[\d.,]*) ?[x×]? (?P<name>.+)|(?P<first>.+?) ?[x×] ?(?P<last>\d+)", item):
                name, number = found["name"] or found["first"], parse_quantity(found["n"] or found["last"])
            else:
                name, number = item, 1
            name = _as_the_rules_have_it(check_thing(name))
            things = stores.added(things, {next((each for each in things if fold(each) == fold(name)), name): number})
        return {name: number for name, number in things.items() if number}

    def text(self, sheet: Character, *, unhurt: bool) -> str | None:
        written = (
            name if n == 1 and not re.search(r"\d", name) else f"{n:.10g} {name}" for name, n in sheet.things.items()
        )
        return "; ".join(written) or None

    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> str:
        before = who.sheet.things
        who.change(things=self._read(text))
        stores.resupply(scene, [who.sheet], [name for name, n in who.sheet.things.items() if n > before.get(name, 0)])
        return text

    def unset(self, scene: Scene, who: Actor) -> None:
        who.change(things={})


def check_thing(name: str) -> str:
    if re.search("[;,]", name):
        raise Refusal("thing.unusable", word=name)
    return check_name(name)


def _as_the_rules_have_it(name: str) -> str:
    """`agua` is the water that rations draw on, and `antorcha` a torch."""
    forms = {fold(name), f"{fold(name)}s"}
    known = (id for id in DRAWN_ON if not forms.isdisjoint(map(fold, (id, *CATALOGUE[f"store.{id}"]))))
    return next(known, name)


DRAWN_ON = [key.partition(".")[2] for key in CATALOGUE if key.startswith("store.")]
FIELDS = (
    Away("offstage", "fuera", "fuera de escena", "away"),
    Whereabouts(places.FIELD, "paradero"),
    Things("things", "cosas"),
)
