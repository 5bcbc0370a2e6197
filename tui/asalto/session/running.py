"""Carrying out one line: parsing it, running its rule, asking and saving."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace

from asalto.core import library
from asalto.core.fights import REFEREE
from asalto.core.in_play import not_offered
from asalto.core.settings import SETTINGS, setting
from asalto.engine import Checkpoint, Event, Message, Refusal, Scene, World, limits, say, turns
from asalto.engine.chance import Chance
from asalto.engine.odds import Assuming
from asalto.engine.questions import Answer, Oracle, Question, Recorded, Unanswered, automatic
from asalto.language.answers import read_answer
from asalto.language.context import Context
from asalto.language.situation import FileCache, Request
from asalto.language.syntax import Command
from asalto.language.tokens import checked_line
from asalto.session import bugs, logbook
from asalto.session.pending import Asking, Pending, Replay
from asalto.session.reply import Reply
from asalto.session.search import LogIndex
from asalto.session.vocabulary import GRAMMAR
from asalto.storage import archive
from asalto.storage.campaign import Campaign
from asalto.storage.records import Step
from asalto.text.translator import Translator

_GO_ON = "ask.go-on"


def _repeated(step: Callable[[], Step], key: str, times: int) -> Iterator[Message]:
    """Each step is saved by itself, so once one is done the line stands, and says why it went no further."""
    if times > limits.UNDOS:
        raise Refusal("undo.too-many", limit=limits.UNDOS)
    yield say(key, line=step().line)
    try:
        for _ in range(times - 1):
            yield say(key, line=step().line)
    except Refusal as refusal:
        yield refusal.message


def _bare_context(world: World, request: Request) -> Context:
    return Context(Scene(world, Assuming(Chance(0)), REFEREE), request, FileCache(), GRAMMAR, _bare_context)


@dataclass
class Runner:
    campaign: Campaign
    asking: Asking | None  # as it stands before the line, and then after it
    last_scene: Scene | None  # likewise: that of the last line to be carried out
    chance: Chance
    file_cache: FileCache
    checkpoint: Checkpoint

    grammar = GRAMMAR

    def take(self, request: Request, *, from_player: bool) -> Reply:
        request = replace(request, line=checked_line(request.line))
        with self.chance.tentatively():
            if self.asking:
                return self._answer(self.asking, request, from_player)
            # An answer that came late must never run as a command.
            return Reply() if from_player else self._run(Pending(request))

    def context(self, request: Request, oracle: Oracle | None = None) -> Context:
        campaign, world = self.campaign, self.campaign.world
        library.read_through(self.file_cache.get)
        if request.on_screen and not world.last_id and world == World():
            world = World(settings={each.id: each.on_screen for each in SETTINGS.values() if each.on_screen})
        scene = Scene(world, oracle or Assuming(Chance(0)), REFEREE)
        scene.checkpoint = self.checkpoint
        return Context(
            scene,
            request,
            self.file_cache,
            self.grammar,
            _bare_context,
            campaign.name,
            journal=lambda: logbook.events(campaign, self.checkpoint),
            latest=lambda: logbook.newest_first(campaign),
            search=partial(self._search, request.language),
            checkpoint=self.checkpoint,
            not_offered=partial(not_offered, world),
        )

    def _search(self, language: str, words: str) -> Iterator[Event]:
        return (hit.event for hit in LogIndex(self.campaign, Translator(language)).search(words, self.checkpoint))

    def _run(self, pending: Pending, dice: str | None = None) -> Reply:
        tape = Replay(pending, self.chance, dice or setting(self.campaign.world, "dice"))
        context = self.context(pending.request, tape)
        earlier, self.last_scene = self.last_scene, None
        if earlier:
            context.scene.take_over(earlier)
        backup = archive.Backup(self.campaign, self.checkpoint)
        context.archive = backup.pack
        command = self.grammar.parse(context, pending.request.line)
        if command.verb.run is None:
            self.checkpoint()
            return self._travel(command.verb.id, **command.args)
        try:
            self._carry_out(context, command)
        except Unanswered as unanswered:
            self.checkpoint()
            self.campaign.keep_pending(msgspec.to_builtins(tape.pending))
            self.asking = Asking(tape.pending, unanswered.question, context.scene.events)
            return Reply()
        self.checkpoint()
        events: Sequence[Event] = context.scene.events
        for write in context.writes:
            write()
        if not command.is_query:
            events = self.campaign.commit(context.scene.world, pending.request.line, events)
        elif self.asking:
            self.campaign.keep_pending(None)
        self.asking, self.last_scene = None, context.scene
        backup.check_whole()
        return Reply(events, report=context.report, logged=not command.is_query)

    def _carry_out(self, context: Context, command: Command) -> None:
        assert command.verb.run
        context.tell(command.remarks)
        command.verb.run(context, **command.args)
        if not command.is_query:
            turns.carry_on(context.scene)
            turns.announce(context.scene, self.campaign.world.fight)

    def _travel(self, verb: str, number: int = 1, listing: bool = False) -> Reply:
        campaign = self.campaign
        if listing:
            said = campaign.left_behind() or [say("restore.nothing")]
        elif verb == "restore":
            said = [say("restore.done", line=campaign.restore(number))]
        else:
            said = list(_repeated(campaign.undo if verb == "undo" else campaign.redo, f"{verb}.done", number))
        return Reply([Event(message.key, message.args, secret=True) for message in said])

    def _answer(self, asking: Asking, request: Request, from_player: bool) -> Reply:
        if any(verb.id == "show" for verb in self.grammar.called(request.line.partition(" ")[0])):
            context = self.context(request)
            self._carry_out(context, self.grammar.parse(context, request.line))
            return Reply(context.scene.events)
        pending, question = asking.pending, asking.question
        given = read_answer(request.line, question)
        asked = [index for index, each in enumerate(pending.answers) if each.asked]
        declined = question.text.key == _GO_ON and isinstance(given, Answer) and not given.values[0]
        if given == "cancel" or (given == "undo" and not asked) or declined:
            self.campaign.keep_pending(None)
            self.asking = None
            return Reply([Event("cancelled", {"line": pending.request.line}, secret=True)])
        if given == "undo":
            return self._run(replace(pending, answers=pending.answers[: asked[-1]]))
        if question.text.key != _GO_ON:
            answer = given if isinstance(given, Answer) else automatic(question, self.chance)
            if from_player:
                answer = replace(answer, typed=True, sent=True)
            pending = replace(pending, answers=(*pending.answers, Recorded(question.signature, answer, asked=True)))
        return self._run(pending, "all" if given == "auto all" else None)

    def ask_again(self, saved: dict[str, Any]) -> None:
        """A file or a rule may have changed since, so that the command now asks nothing, or is refused."""
        try:
            pending = msgspec.convert(saved, Pending)
        except ValueError:
            return
        pending = replace(pending, answers=(), spare=pending.answers + pending.spare)
        tape, line = Replay(pending, self.chance, setting(self.campaign.world, "dice")), pending.request.line
        context = self.context(pending.request, tape)
        try:
            self._carry_out(context, self.grammar.parse(context, line))
            question = Question("choice", say(_GO_ON, line=line), suggestion=1)
        except Unanswered as unanswered:
            question = unanswered.question
        except Exception as error:
            why = error.message if isinstance(error, Refusal) else bugs.record(error, self.campaign.folder, line)
            self.campaign.notices.append(say("question.dropped", line=line, why=why))
            return
        self.asking = Asking(tape.pending, question, context.scene.events)
