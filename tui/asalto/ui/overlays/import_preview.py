"""What an import would bring: a list to pick from, with each doubt beside the line that raised it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from asalto.core.settings import SETTINGS
from asalto.core.stats import ATTRIBUTES
from asalto.engine import Message, fold, say
from asalto.engine.values import BadField
from asalto.engine.words import fold_text
from asalto.importers import corrections, loading
from asalto.importers.checks import Imported
from asalto.importers.handlers import read_batch
from asalto.language.tokens import quote
from asalto.records import records, sheet_text
from asalto.records.labels import stat_of
from asalto.ui.overlays.form import Fields, poisons_of
from asalto.ui.overlays.frame import Overlay
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit import scrolling
from asalto.ui.toolkit.editor import Editor
from asalto.ui.toolkit.lines import Line, column, fit, pack, wrap

_NAME_WIDTH = 28
_IN_FULL = ("weapons", "skills", "note")
_SAME = {"j": "down", "k": "up"}


@dataclass(eq=False)
class _Row:
    """A character, or else a remark about what is left out."""

    entry: Imported | None = None
    remark: Message | None = None
    is_left_out: bool = False
    is_marked: bool = False
    other_scale: Imported | None = None

    @property
    def needs_a_look(self) -> bool:
        return bool(self.entry.doubts or self.entry.is_scale_a_guess) if self.entry else self.is_left_out


class Preview(Overlay):
    """Like the roster's keys, Enter takes those that are marked. With none, it takes all that are shown."""

    def __init__(self, state: ScreenState, line: str, attachment: str = "") -> None:
        """Raises Refusal if nothing can be read."""
        super().__init__(state)
        self._line, self._attachment, self._translate = line, attachment, state.looks.translate
        context = state.session.context(state.request(line, attachment), checkpoint=state.worker.attend)
        self._args = context.grammar.parse(context, line).args
        batch = read_batch(context, self._args.get("file"))
        self._rows = [_Row(entry, other_scale=entry.as_printed) for entry in batch.entries]
        self._rows += [_Row(remark=say("import.not-read", why=why), is_left_out=True) for why in batch.skipped]
        if batch.passed_over:
            self._rows.append(_Row(remark=say("import.passed-over", texts=loading.shortened(batch.passed_over))))
        self._shown, self._as_read = self._rows, batch.entries
        self._position = next((n for n, row in enumerate(self._rows) if row.entry and row.needs_a_look), 0)
        self._filter, self._is_filtering = Editor(), False
        self._poisons = poisons_of(state)
        self._taken = {fold(sheet.name) for sheet in state.world.characters.values()}

    @property
    def _row(self) -> _Row:
        return self._shown[self._position] if self._shown else _Row(remark=say("ui.preview.no-match"))

    @property
    def _chosen(self) -> list[Imported]:
        return [row.entry for row in [row for row in self._rows if row.is_marked] or self._shown if row.entry]

    def press(self, key: str) -> None:
        actions: dict[str, Callable[[], None]] = {
            "enter": self._import,
            "b": partial(self._import, to_bestiary=True),
            "escape": self.close,
            "space": self._mark,
            "a": self._mark_all,
            "tab": self._next_doubt,
            "e": self._correct,
            "5": self._change_scale,
            "g": self._change_game,
            "p": self._change_side,
        }
        moving = key if self._is_filtering else _SAME.get(key, key)
        if (position := scrolling.moved(moving, self._position, 10, max(0, len(self._shown) - 1))) is not None:
            self._position = position
        elif self._is_filtering or key == "/":
            self._edit_filter(key)
        elif key in actions:
            actions[key]()

    def click(self, target: str) -> None:
        super().click(target)
        if target.startswith("pick:"):
            self._position = int(target.removeprefix("pick:"))

    def _edit_filter(self, key: str) -> None:
        if key == "escape":
            self._filter.set("")
        elif self._is_filtering:
            self._filter.press(key)
        self._is_filtering = key not in ("enter", "escape")
        words, row = fold_text(self._filter.text).split(), self._row
        self._shown = [
            each for each in self._rows if all(each.entry and word in fold(each.entry.draft.name) for word in words)
        ]
        self._position = self._shown.index(row) if row in self._shown else 0

    def _mark(self) -> None:
        self._row.is_marked = bool(self._row.entry) and not self._row.is_marked
        self.press("down")

    def _mark_all(self) -> None:
        rows = [row for row in self._shown if row.entry]
        are_marked = all(row.is_marked for row in rows)
        for row in rows:
            row.is_marked = not are_marked

    def _next_doubt(self) -> None:
        places = [n for n, row in enumerate(self._shown) if row.needs_a_look]
        self._position = next((n for n in places if n > self._position), next(iter(places), self._position))

    def _change_scale(self) -> None:
        row = self._row
        if row.entry and row.other_scale:
            row.entry, row.other_scale = row.other_scale, row.entry._replace(is_scale_a_guess=False)

    def _change_game(self) -> None:
        if (entry := self._row.entry) and entry.other_game:
            rule = self.state.session.grammar.verbs["rule"].keyword.shown(language := self._translate.language)
            if not self.state.submit(f"{rule} {SETTINGS['sheets'].names[language]} {entry.other_game}").error:
                self.close()
                self.state.modes.append(Preview(self.state, self._line, self._attachment))

    def _change_side(self) -> None:
        """Of those that are picked, or else of this one. If any is an NPC, all become PCs."""
        rows = [row for row in self._rows if row.is_marked] or [self._row]
        pc = not all(row.entry.draft.pc for row in rows if row.entry)
        for row in rows:
            row.entry, row.other_scale = (each and each.with_side(pc=pc) for each in (row.entry, row.other_scale))

    def _is_an_npc_unasked(self, entry: Imported) -> bool:
        """One who replaces another stays on that one's side."""
        return entry.draft.pc is None and fold(entry.draft.name) not in self._taken

    def _correct(self) -> None:
        if entry := self._row.entry:
            self.state.modes.append(_Correction(self.state, self._row, entry, self._texts(entry)))

    def _texts(self, entry: Imported, *, as_template: bool = False) -> dict[str, str]:
        texts = sheet_text.of_draft(entry.template() if as_template else entry.draft, self._poisons, self._translate)
        return texts | {flag: self._translate("yes" if value else "no") for flag, value in entry.flags.items()}

    def _import(self, *, to_bestiary: bool = False) -> None:
        if not (chosen := self._chosen):
            return
        verb = self.state.session.grammar.verbs["import"]
        args = self._args | ({"to_bestiary": True} if to_bestiary else {})
        flags = [slot for slot in verb.slots if not slot.kind and args.get(slot.name) is slot.value]
        if chosen == self._as_read:
            line, attachment, flags = (
                self._line,
                self._attachment,
                [slot for slot in flags if slot.name not in self._args],
            )
        else:
            line = verb.keyword.shown(self._translate.language)
            attachment = corrections.write(self._texts(entry, as_template="to_bestiary" in args) for entry in chosen)
            line += f" at {quote(self._args['at'], always=True)}" if "at" in args else ""
        if not self.state.submit(" ".join([line, *(slot.usage(self._translate) for slot in flags)]), attachment).error:
            self.close()

    def contents(self, width: int, height: int) -> tuple[str, list[Line], str]:
        self.keys = self._keys()
        typed = self._filter.draw(width - 2) if self._is_filtering else ((self._filter.text, ""),)
        lines: list[Line] = [(("/ ", "key"), *typed)] if self._is_filtering or self._filter.text else []
        rows = max(1, min(len(self._rows), (height - len(lines)) * 2 // 5))
        listed = scrolling.choices(
            lambda n: self._summary(self._shown[n], width), self._position, rows, len(self._shown)
        )
        lines += [*listed, *[()] * (rows - len(listed)), (("─" * width, "border"),)]
        details, room = self._details(self._row, width), max(0, height - len(lines))
        lines += [*details, *[()] * (room if len(self._rows) > 1 else 0)][:room]
        key = "ui.preview.title" if "to_bestiary" in self._args else "ui.import.preview"
        counts = {
            "ui.preview.to-check": sum(row.needs_a_look for row in self._rows if row.entry),
            "ui.preview.left-out": sum(row.is_left_out for row in self._rows),
        }
        note = " · ".join(self._translate(key, number=number) for key, number in counts.items() if number)
        return self._translate(key, number=len(self._chosen)), lines, note

    def _keys(self) -> list[tuple[str, str]]:
        if self._is_filtering:
            return [("enter", "accept"), ("up", "move"), ("escape", "cancel")]
        keys = [("enter", "import"), ("e", "correct"), ("b", "bestiary")]
        if len(self._as_read) > 1:
            keys += [("space", "mark"), ("/", "filter")]
        if any(row.needs_a_look for row in self._shown if row is not self._row):
            keys.append(("tab", "next-doubt"))
        keys += [("g", "game")] if self._row.entry and self._row.entry.other_game else []
        keys.append(("p", "side"))
        return [*keys, *([("a", "mark-all")] if len(self._as_read) > 1 else []), ("escape", "cancel")]

    def _summary(self, row: _Row, width: int) -> Line:
        if not row.entry:
            text = self._translate.message(row.remark or say(""))
            return fit(
                [("✗ " if row.is_left_out else "  ", "danger"), (text, "warning" if row.is_left_out else "muted")],
                width,
            )
        draft, translate = row.entry.draft, self._translate
        said = [f"{draft.values['hp']} {translate('term.hp')}"] if "hp" in draft.values else []
        if draft.pc is not None or self._is_an_npc_unasked(row.entry):
            said.append(translate("term.pc" if draft.pc else "term.npc"))
        said += [translate("ui.preview.taken")] if fold(draft.name) in self._taken else []
        return fit(
            [
                ("● " if row.is_marked else "  ", "key"),
                (column(draft.name, _NAME_WIDTH), "bold"),
                (" ? " if row.needs_a_look else "   ", "warning"),
                (" · ".join([*said, *(weapon.name for weapon in draft.weapons)]), "muted"),
            ],
            width,
        )

    def _details(self, row: _Row, width: int) -> list[Line]:
        translate = self._translate
        if not (entry := row.entry):
            return wrap([(translate.message(row.remark or say("")), "")], width)
        notes = [f"ui.preview.{entry.rescaling or 'as-printed'}"] if row.other_scale else []
        lines = _doubts(self.state, entry, width)
        if entry.other_game:
            lines += wrap([(translate("ui.preview.other-game", game=entry.other_game), "warning")], width)
        lines += [
            line
            for key in notes
            for line in wrap([(translate(key), "warning" if entry.is_scale_a_guess else "muted")], width)
        ]
        if self._is_an_npc_unasked(entry) and "to_bestiary" not in self._args:
            lines += wrap([(translate("ui.preview.as-npc"), "muted")], width)
        if fold(entry.draft.name) in self._taken and not self._args.keys() & {"replace_all", "to_bestiary"}:
            asked = translate("ui.import.asks", question=say("ask.replace", who=entry.draft.name))
            lines += wrap([(asked, "warning")], width)
        texts = self._texts(entry)
        shown = [id for id in sheet_text.FIELD_ORDER if id in texts and id not in ("name", *_IN_FULL)]
        lines += pack([(f"{sheet_text.label(id, translate)} {texts[id]}", "") for id in shown], width)
        for id in (id for id in _IN_FULL if id in texts):
            text = texts[id][: 20 * width].replace("\n", " · ")
            lines += wrap([(f"{sheet_text.label(id, translate)}: ", "muted"), (text, "")], width, 2)
        lines += [line for each in entry.remarks for line in wrap([(f"{translate.message(each)}.", "muted")], width, 2)]
        if any("D" in entry.draft.values.get(stat, "") for stat in ("hp", *ATTRIBUTES)):
            lines += wrap([(translate("ui.import.rolled"), "muted")], width)
        return lines


def _doubts(state: ScreenState, entry: Imported, width: int) -> list[Line]:
    lines: list[Line] = []
    for doubt in entry.doubts:
        why, place = (state.looks.translate.message(each) for each in (doubt.why, loading.place_of(doubt)))
        lines += wrap([(f"? {why[:1].upper()}{why[1:]} ", "warning"), (place, "")], width, 2)
    return lines


class _Correction(Fields):
    """It opens at the field in doubt. Once it is saved, the GM has seen every doubt, and none is left."""

    def __init__(self, state: ScreenState, row: _Row, entry: Imported, texts: dict[str, str]) -> None:
        super().__init__(state, entry.draft.name, texts, stat_of(entry.doubts[0].field) if entry.doubts else "name")
        self._row, self._entry = row, entry

    def remarks(self, width: int) -> list[Line]:
        return _doubts(self.state, self._entry, width)

    def save(self, filled: list[tuple[str, str]]) -> Message | None:
        try:
            record = records.read_record(filled, poisons_of(self.state))
        except BadField as bad:
            self.state.say(error := say("sheet.bad-field", field=bad.path[0], why=bad.refusal.message), error=True)
            return error
        record.settle_ruleset(self._ruleset.id)
        before, after = self._entry, record.draft
        dice = {stat: text for stat, text in before.dice.items() if after.values.get(stat) == before.draft.values[stat]}
        self._row.entry, self._row.other_scale = Imported(after, before.flags | record.flags, dice), None
        return None
