"""Help on a command or a rule."""

from collections.abc import Iterable

from asalto.engine import Message, fold, say, unknown
from asalto.language.context import Context
from asalto.language.reader import Kind, Reader, Suggestion
from asalto.language.slots.phrases import Phrase
from asalto.language.syntax import Verb, in_both
from asalto.text import rulebook


class AnyVerb(Phrase):
    """Any word for a command, as a topic for help."""

    label = "topic"

    def _called(self, reader: Reader) -> str | None:
        """Or `ataca`, which is all but the end of one."""
        said = (reader.word.plain, f"{reader.word.plain}r")
        offers = (verb.suggestion(reader.language) for verb in reader.verbs)
        return next((each.text for each in offers if any(fold(word) in said for word in each.also)), None)

    def length(self, reader: Reader) -> int:
        return int(self._called(reader) is not None)

    def read(self, reader: Reader) -> str:
        return reader.take(spelt=self._called(reader))


def about(verb: Verb) -> list[Message]:
    lines = [say("plain", text=verb.usages()), say("help.indented", text=in_both(verb.about))]
    return [*lines, say("help.example", example=in_both(verb.example))]


def help_on(context: Context, topic: str | None = None) -> None:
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


class HelpTopic(Kind):
    label = "topic"

    def fits(self, reader: Reader) -> bool:
        return True

    def read(self, reader: Reader) -> str:
        return reader.take()

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return (verb.suggestion(reader.language) for verb in reader.verbs)
