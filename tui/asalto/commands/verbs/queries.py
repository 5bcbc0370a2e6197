"""Settings, history, and what only answers."""

import re
from collections.abc import Iterable
from itertools import islice

from asalto.commands.context import Context
from asalto.commands.grammar.reader import Kind, Reader, Suggestion
from asalto.commands.grammar.syntax import Verb, flag, keyword, may
from asalto.commands.slots.amounts import DURATION, POINTS
from asalto.commands.slots.names import ANYONE, Targets
from asalto.commands.slots.settings import ChosenSettingValue, SettingKind, SettingValue
from asalto.commands.slots.texts import Text
from asalto.engine import limits
from asalto.engine.actor import Actor
from asalto.engine.durations import Duration
from asalto.engine.messages import Message, Refusal, say, unknown
from asalto.engine.order import order
from asalto.reports import fates, sheets
from asalto.rules import cast
from asalto.rules.core.settings import SETTINGS, Setting, setting
from asalto.rules.forecast import forecast
from asalto.text import rulebook
from asalto.text.translator import Translator

_HITS_TOLD = 20


def _rule(context: Context, setting: Setting | None = None, value: str | None = None) -> None:
    if setting and value is not None:
        cast.change_setting(context.scene, setting.id, value)
    else:
        context.tell(_setting_line(context, each) for each in ([setting] if setting else SETTINGS.values()))


def _setting_line(context: Context, each: Setting) -> Message:
    value = each.shown(setting(context.scene.campaign, each.id))
    return say("setting.line", setting=each.names, value=value, about=say(f"setting.{each.id}"))


def _dice(context: Context, value: str | None = None) -> None:
    _rule(context, SETTINGS["dice"], value)


def _show(context: Context, who: list[Actor] | None = None) -> None:
    world = context.scene.world
    if who:
        context.tell(line for one in who for line in sheets.in_full(one.sheet, world))
        return
    now, fight = world.now, world.fight
    if fight and world.active:
        context.tell([say("show.fight", now=now, round=fight.round, who=world.active.name)])
    else:
        context.tell([say("show.time", now=now)])
    ids = [*(order(world.characters, fight, context.scene.referee) if fight else ()), *world.characters]
    context.tell(sheets.summary(world.characters[id], world) for id in dict.fromkeys(ids))


def _odds(context: Context, who: list[Actor], duration: Duration | None = None) -> None:
    """In full for one, and a line each for several."""
    if duration and context.scene.seconds(duration) > limits.ODDS_DURATION:
        raise Refusal("odds.too-long", limit=limits.ODDS_DURATION)
    if len(who) > limits.ODDS_TARGETS:
        raise Refusal("odds.too-many", limit=limits.ODDS_TARGETS)
    answers = {one.name: _fate(context, one, duration, alone=len(who) == 1) for one in who}
    if len(who) == 1:
        context.report["odds"], lines = answers[who[0].name]
    else:
        context.report["odds_by_name"] = {name: figures for name, (figures, _) in answers.items()}
        lines = [line for _, told in answers.values() for line in told]
    context.tell(lines)


def _fate(
    context: Context, who: Actor, duration: Duration | None, *, alone: bool
) -> tuple[dict[str, float], list[Message]]:
    if who.dead:
        return {"dead": 1.0, "dying": 0.0, "unconscious": 0.0, "exact": True}, [say("odds.dead", who=who.name)]
    world = context.scene.world
    fate = forecast(world, who.id, duration.in_rounds(world.round_length) if duration else None, context.checkpoint)
    figures = {**fate.chances, "exact": not fate.margin, "seconds": fate.rounds * world.round_length}
    lines = (fates.in_full if alone else fates.in_a_list)(fate, who.name, world)
    return figures | ({"margin": fate.margin} if fate.margin else {}), lines


def _search(context: Context, words: str = "") -> None:
    """Oldest first, as the log reads."""
    translate, found = Translator(context.request.language), list(islice(context.search(words), _HITS_TOLD + 1))
    context.tell(
        say("plain", text=f"{translate.stamp(event.time)} {translate.event(event)}")
        for event in reversed(found[:_HITS_TOLD])
    )
    if not 0 < len(found) <= _HITS_TOLD:
        context.tell([say("search.more", number=_HITS_TOLD) if found else say("search.none")])


def about(verb: Verb) -> list[Message]:
    lines = [say("plain", text=verb.usages()), say("help.indented", text=say(f"verb.{verb.id}"))]
    return [*lines, say("help.example", example=say(f"example.{verb.id}"))]


def _help(context: Context, topic: str | None = None) -> None:
    language = context.request.language
    if topic is None:
        for group, verbs in context.grammar.groups().items():
            context.tell(
                [say("help.group", group=group, verbs=" ".join(each.keyword.shown(language) for each in verbs))]
            )
        context.tell([say("help.more")])
    elif verbs := context.grammar.called(topic):
        for verb in verbs:
            context.tell([*about(verb), say("help.rule", rule=verb.rule)] if verb.rule else about(verb))
    elif rule := rulebook.rules().get(topic.upper()):
        context.tell([rule.heading, *rule.paragraphs()])
    elif len(topic) > 1 and (found := rulebook.mentioning(topic)):
        context.tell([say("help.mentioned", word=topic, rule=found[0].id)])
        context.tell(_with_its_commands(context, each) for each in found)
    else:
        raise unknown("verb.unknown", topic, [verb.keyword.shown(language) for verb in context.grammar.verbs.values()])


def _with_its_commands(context: Context, rule: rulebook.Rule) -> Message:
    verbs = [verb for verb in context.grammar.verbs.values() if verb.rule == rule.id]
    words = " ".join(dict.fromkeys(verb.keyword.shown(context.request.language) for verb in verbs))
    return say("help.indented", text=say("help.commands", rule=rule.heading, verbs=words) if words else rule.heading)


class Topic(Kind):
    label = "topic"

    def fits(self, reader: Reader) -> bool:
        return True

    def read(self, reader: Reader) -> str:
        return reader.take()

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return (verb.suggestion(reader.language) for verb in reader.verbs)


class Sought(Text):
    """Words to look for, without those that say where: `search the log for poison`, `buscar veneno en el registro`."""

    _WHERE = re.compile(
        r"^(((in )?(the )?log|en el registro):? )?(for |a(?= ))? *(?=\S)| (in the log|en el registro)$", re.IGNORECASE
    )

    def read(self, reader: Reader) -> str:
        is_quoted, words = reader.word.quoted, super().read(reader)
        return words if is_quoted else self._WHERE.sub("", words)


_NUMBER = may("number", POINTS)
_SETTING = (may("setting", SettingKind()), may("value", ChosenSettingValue()))

VERBS = (
    Verb(keyword("odds probabilidad"), "checks", _odds, (ANYONE, may("duration", DURATION)), "T9", "query"),
    Verb(keyword("undo deshacer"), "table", None, (_NUMBER,), grave=True),
    Verb(keyword("redo rehacer"), "table", None, (_NUMBER,)),
    Verb(keyword("restore restaurar"), "table", None, (flag("list lista", "listing"), _NUMBER)),
    Verb(keyword("dice dados"), "table", _dice, (may("value", SettingValue(SETTINGS["dice"])),), mode="either"),
    Verb(keyword("rule regla"), "table", _rule, _SETTING, mode="either"),
    Verb(keyword("show ver mostrar"), "table", _show, (may("who", Targets(dead=True)),), mode="query"),
    Verb(keyword("search buscar"), "table", _search, (may("words", Sought()),), mode="query"),
    Verb(keyword("help ayuda"), "table", _help, (may("topic", Topic()),), mode="query"),
)
