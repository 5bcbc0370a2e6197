"""Stores, rations, lights and the story."""

import dataclasses
from collections.abc import Iterable

from asalto.commands.context import Context
from asalto.commands.grammar.reader import Kind, Reader, Suggestion
from asalto.commands.grammar.small_words import plays
from asalto.commands.grammar.syntax import Command, Verb, flag, keyword, may, needs
from asalto.commands.handlers import once, whoever_can
from asalto.commands.slots.choices import PresetKind, hazards
from asalto.commands.slots.durations import DurationKind
from asalto.commands.slots.names import WHO, Targets
from asalto.commands.slots.stores import FOOD, WATER, StoreChange
from asalto.commands.slots.texts import PublicText
from asalto.engine.chance import Chance
from asalto.engine.messages import Message, Refusal, say
from asalto.engine.odds import Assuming
from asalto.engine.scene import Scene
from asalto.reports import journey, plans
from asalto.reports.recap import recap
from asalto.rules.journeys import lights, rations, story
from asalto.rules.journeys.prospects import prospects

_SECRET = keyword("secret secreto secreta")


def _stores(context: Context, value: list[rations.Change] | None = None) -> None:
    if value:
        rations.stock(context.scene, value)
    else:
        context.tell(journey.stores_in_full(context.scene.world) or [say("stores.none")])


def _forecast(context: Context) -> None:
    world = context.scene.world
    ahead = prospects(world, context.checkpoint)
    context.report["forecast"] = journey.forecast_figures(world, ahead)
    _stores(context)
    context.tell(journey.forecast_lines(world, ahead))


def _recap(context: Context) -> None:
    context.tell(recap(context.scene.world, context.latest()))


def _change_of_plan(context: Context, command: Command) -> list[Message]:
    if command.is_query:
        return []
    before = context.scene.world
    trial = dataclasses.replace(context, scene=Scene(before, Assuming(Chance(0)), context.scene.referee))
    trial.run()
    return plans.of_a_change(before, trial.scene.world, context.checkpoint)


class _Secret(Kind):
    """Only as the very first word, so that `story the secret is out` loses none."""

    label = "secret"
    links = ()
    is_silent = True

    def fits(self, reader: Reader) -> bool:
        return reader.position == reader.verb_end and reader.word.plain.rstrip(":") in _SECRET.spellings

    def read(self, reader: Reader) -> bool:
        if (word := reader.take()).istitle() and not word.endswith(":"):
            reader.doubt = Refusal("story.capital", word=word, flag=word.lower())
        return True

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return (Suggestion(_SECRET.shown(reader.language)),)


class _Bearers(Targets):
    def fits(self, reader: Reader) -> bool:
        """`light a torch` is not said of Ana, though `light a t` is."""
        light = reader.peek(1)
        article = plays(reader.word.plain, "a") and light and hazards(reader.context).called("light", light.text)
        return super().fits(reader) and (not article or self.claims(reader))


_RATION = (
    WHO,
    flag("full entera completa whole enteras completas normal normales", "share", rations.FULL, required=True),
    flag("half media mitad medias", "share", rations.HALF, required=True),
    flag("none nada ninguna", "share", rations.NONE, required=True),
    flag("food comida", "named", FOOD.id)._replace(repeats=True),
    flag("water agua", "named", WATER.id)._replace(repeats=True),
)
_STORES = (may("value", StoreChange(), repeats=True),)
_LIGHT = (WHO._replace(kind=_Bearers()), needs("source", PresetKind("light")), needs("source", DurationKind()))

VERBS = (
    Verb(keyword("stores provisiones store"), "journeys", _stores, _STORES, "J3", "either", _change_of_plan),
    Verb(
        keyword("ration ración rations raciones"),
        "journeys",
        once(rations.ration),
        _RATION,
        "J4",
        preview=_change_of_plan,
    ),
    Verb(keyword("forecast previsión"), "journeys", _forecast, (), "J7", "query"),
    Verb(keyword("light encender"), "journeys", whoever_can(lights.light), _LIGHT, "J8"),
    Verb(
        keyword("story relato"),
        "journeys",
        once(story.story),
        (may("secret", _Secret()), needs("text", PublicText("story"))),
        "J10",
    ),
    Verb(
        keyword("chapter capítulo"),
        "journeys",
        once(story.chapter),
        (needs("name", PublicText("chapter", "name")),),
        "J10",
    ),
    Verb(keyword("recap resumen"), "journeys", _recap, (), "J10", "query"),
)
