"""What the GM has in front of them: a campaign, a cursor, and what was last said."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cached_property, partial, reduce
from types import ModuleType
from typing import TYPE_CHECKING, Literal, TypeVar, cast

from asalto.core.fights import REFEREE
from asalto.engine import Character, Checkpoint, Event, Message, Refusal, World, say
from asalto.engine.durations import HOUR
from asalto.engine.order import is_in_the_same_order, order
from asalto.language.situation import Request
from asalto.session import bugs, logbook
from asalto.session.play import Session
from asalto.session.reply import Reply
from asalto.session.search import LogIndex
from asalto.storage.saves_folder import SavesFolder
from asalto.text.translator import Translator
from asalto.ui.keymap import Keymap
from asalto.ui.late_keys import LateKeys
from asalto.ui.listing import Listing
from asalto.ui.log_position import LogPosition
from asalto.ui.looks import Looks
from asalto.ui.preferences import LineHistory
from asalto.ui.toolkit.keyboard import Paste
from asalto.ui.toolkit.lines import Line
from asalto.ui.toolkit.worker import Abandoned, Worker

if TYPE_CHECKING:
    from asalto.share.sharing import Sharing

T = TypeVar("T")
Focus = Literal["roster", "status", "log"]
PAGES_AT_A_TIME = 8
LONG_AWAY = 4 * HOUR


def lookups() -> ModuleType:
    from asalto.ui import lookups

    return lookups


class Mode:
    """The command line, or something laid over the panes. The topmost has the keys."""

    def press(self, key: str) -> None:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """Most have nowhere to put it."""

    def click(self, target: str) -> None:
        raise NotImplementedError

    def prepare(self) -> None:
        """Before each frame, which may be after many keys: the place to start background work."""

    def draw(self, screen: list[Line], width: int) -> None:
        raise NotImplementedError


class ScreenState:
    def __init__(self, session: Session, saves: SavesFolder, looks: Looks) -> None:
        self.saves = saves
        self.looks = looks
        self.keymap = Keymap()
        self.worker = Worker()
        self.modes: list[Mode] = []
        self.finished = False
        self.width, self.height = 80, 24
        self.notice: Message | None = None
        self.notice_is_error = False
        self.passed_on: str | Paste | None = None  # by a mode, to be handled as if there were none
        self.top_line: dict[str, Message] = {}  # short things that stay in sight, by who put them there
        self.listeners: list[Callable[[], None]] = []  # told after each accepted line, and each key at a question
        self.sharing: Sharing | None = None
        self.is_typing_an_answer = False
        self.late_keys = LateKeys()
        self._open(session)

    def switch(self, session: Session, greeting: Message | None = None) -> None:
        """Any word about either campaign's files takes the greeting's place."""
        self.say(greeting)
        self.leaving.close()
        session.campaign.notices[:0] = self.session.take_notices()
        self.__dict__.pop("history", None)
        self._open(session)

    def _open(self, session: Session) -> None:
        self.session = session
        self.leaving = ExitStack()  # unwound on quitting, and on going to another campaign
        self.leaving.callback(session.close)
        session.language = self.looks.translate.language
        session.campaign.mark_played()
        session.campaign.later = lambda act: self.worker.set_off(act)
        self.marks: set[int] = set()
        self.concerned: list[int] = []  # by the last line, or by the one that it followed up
        self.cursor = 0  # a character's id, or a fold's
        self.listing = Listing()
        self.pasted: list[str] = []  # commands that wait for an answer, or for the one before to be corrected
        self.found: dict[str, tuple[object, object]] = {}  # see `look_up`
        self.log = LogPosition(session.campaign)
        self._settle(None, 0)
        self.say_all(session.take_notices())
        self.index_the_log()
        self._recap_if_long_away()

    def _recap_if_long_away(self) -> None:
        """It is shown as an answer, so it takes no key away. If play has begun by then, it is not needed."""
        world, log, campaign = self.world, self.log, self.session.campaign
        if campaign.closed_for < LONG_AWAY or not world.characters:
            return
        latest = logbook.newest_first(campaign)

        def show(lines: list[Event]) -> None:
            if self.world is world and not log.said:
                log.add(Reply(lines))

        self.work("recap", lambda check: lookups().recap_as_an_answer(world, latest, check), show, quiet=True)

    @cached_property
    def history(self) -> LineHistory:
        return LineHistory(self.session.campaign.folder)

    def index_the_log(self) -> None:
        """A little at a time, so that other work need not wait for it."""
        self.index = index = LogIndex(self.session.campaign, self.looks.translate)

        def go_on(more: bool) -> None:
            if more:
                self.work("index", partial(index.read_ahead, PAGES_AT_A_TIME), go_on)

        go_on(more=True)

    @property
    def world(self) -> World:
        return self.session.world

    @property
    def selected(self) -> Character | None:
        return self.world.characters.get(self.cursor)

    def request(self, line: str, attachment: str = "") -> Request:
        aimed = [id for id in self.rows if id in self.marks] if self.marks else [self.cursor] if self.selected else []
        return Request(line, tuple(aimed), bool(self.marks), attachment, self.session.language)

    def submit(self, line: str, attachment: str = "", *, from_player: bool = False) -> Reply:
        request, before = self.request(line), self.world
        row = self.rows.index(self.cursor) if self.cursor in self.rows else 0
        try:
            reply = self.session.submit(
                line,
                selected=request.selected,
                marked=request.marked,
                attachment=attachment,
                checkpoint=self.worker.attend,
                from_player=from_player,
                on_screen=True,
            )
        except Abandoned:
            reply = Reply(error=say("ui.stopped"))
        if reply.error:
            self.say_all([reply.error, *reply.notices])
        else:
            self.say_all(reply.notices)
            self.log.add(reply)
            about = [*dict.fromkeys(id for event in reply.events for id in event.about[:1])]
            self.concerned = self.concerned if {*about} < {*self.concerned} else about
            self._settle(before, row)
            self.tell_listeners()
        return reply

    def tell_listeners(self) -> None:
        for listener in self.listeners:
            listener()

    def drop_pasted(self) -> None:
        if self.pasted:
            self.say(say("ui.pasted.dropped", number=len(self.pasted), line=self.pasted[0]), error=True)
            self.pasted = []

    def _settle(self, before: World | None, row: int) -> None:
        """The cursor follows the turn, and otherwise stays with its character or else its row."""
        world, fight = self.world, self.world.fight
        if not (before and before is self._ordered and is_in_the_same_order(before, world, REFEREE)):
            self.fighting = order(world.characters, fight, REFEREE) if fight else []
        self._ordered: World = world
        self.listing.sort_out(world, before)
        self.marks &= world.characters.keys()
        if before:  # marks that have served to send someone would otherwise choose who is in the next fight
            self.marks = {id for id in self.marks if world.characters[id].where == before.characters[id].where}
        earlier = before.fight if before else None
        if fight and fight.active and (not earlier or (earlier.round, earlier.active) != (fight.round, fight.active)):
            self.cursor = fight.active
        elif before and not fight and world.last_id > before.last_id and world.last_id in world.characters:
            self.cursor = world.last_id
        elif before and before.view != world.view:
            self.marks &= {*self.listing.here}
            self.cursor, row = self.cursor if self.cursor in self.listing.here else 0, 0
        self.lay_out()
        if self.cursor not in self.rows:
            self.cursor = self.rows[min(row, len(self.rows) - 1)] if self.rows else 0
        self.focus: Focus = "roster"
        self.status_cursor = 0

    def lay_out(self) -> None:
        self.rows = self.listing.rows(self.fighting, {self.cursor, *self.marks})

    def say(self, message: Message | None, *, error: bool = False) -> None:
        self.notice, self.notice_is_error = message, error

    def say_all(self, problems: Sequence[Message]) -> None:
        if problems:
            self.say(reduce(lambda first, next: say("ui.both", first=first, second=next), problems), error=True)

    def explain(self, error: Exception) -> Message:
        if isinstance(error, Refusal):
            return error.message
        return bugs.record(error, self.session.campaign.folder, "screen")

    def work(
        self, name: str, job: Callable[[Checkpoint], T], done: Callable[[T], None], *, quiet: bool = False
    ) -> None:
        """Off the key path. Unless it is `quiet`, a refusal is shown."""

        def finish(result: T | Exception) -> None:
            if not isinstance(result, Exception):
                done(result)
            elif not (quiet and isinstance(result, Refusal)):
                self.say(self.explain(result), error=True)

        self.worker.start(name, job, finish)

    def look_up(self, name: str, about: object, job: Callable[[Checkpoint], T]) -> T | None:
        """What a job finds out, for a pane: None until the worker has it. It is run again when `about` changes."""
        if name not in self.found or self.found[name][0] != about:
            found = self.found
            found[name] = about, None
            self.work(name, job, lambda result: found.update({name: (about, result)}), quiet=True)
        return cast(T | None, self.found[name][1])

    def close(self, mode: Mode) -> None:
        self.modes = [each for each in self.modes if each is not mode]

    def key_for(self, action: str) -> str:
        return key_name(self.keymap, self.looks.translate, action)


def key_name(keymap: Keymap, translate: Translator, action: str) -> str:
    keys = keymap.keys(action)
    return translate("ui.key", key=keys[0]) if keys else "—"
