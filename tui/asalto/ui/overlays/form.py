"""A character's sheet as a form."""

from collections.abc import Sequence
from itertools import zip_longest

import msgspec

from asalto.core.commands.choices import hazards
from asalto.core.fields import FIELDS
from asalto.core.game import GAME_WORDS, GAMES, Game
from asalto.core.settings import setting
from asalto.core.sheets import to_draft
from asalto.engine import Character, Message, limits
from asalto.language.tokens import quote
from asalto.records import records, sheet_text
from asalto.records.labels import GAUGES, stat_of
from asalto.records.weapon_text import Poisons
from asalto.text.catalogue import CATALOGUE
from asalto.ui.overlays.frame import Overlay
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit import scrolling
from asalto.ui.toolkit.editor import Editor
from asalto.ui.toolkit.lines import Line, cells, column, fit, width_of, with_role

NEW_LINE = " ¶ "
_WIDE = ("name", "counters", "disorders", "whereabouts", "things", "skills", "weapons", "groups", "injuries", "note")
_FLAGS = tuple(id for id, field in FIELDS.items() if field.shape == "flag")
_SWITCHES = ("pc", "ruleset", "hidden", "dead", *_FLAGS)
_ROW_STARTS = ("hp", "str", "hidden")
_VALUE_WIDTH = 7
_MOST_COLUMNS = 4


def poisons_of(state: ScreenState) -> Poisons:
    presets = hazards(state.session.context(state.request(""))).presets["poison"]
    return lambda: presets


class Fields(Overlay):
    """A record's texts, by field, to be edited."""

    keys = (("tab", "field"), ("enter", "save"), ("escape", "cancel"))
    has_fixed_ruleset = False

    def __init__(self, state: ScreenState, title: str, texts: dict[str, str], start: str = "name") -> None:
        super().__init__(state)
        self._translate, self._title = state.looks.translate, title
        self._original, self._values = texts, dict(texts)
        self._enter(start if start in self._fields() else "name")

    def save(self, filled: list[tuple[str, str]]) -> Message | None:
        """What is wrong with them, if anything is."""
        raise NotImplementedError

    def remarks(self, width: int) -> Sequence[Line]:
        """To show under the fields."""
        return ()

    def _shown(self, id: str) -> str:
        if id == "ruleset":
            return self._values.get(id) or self._translate(f"ruleset.{setting(self.state.world, 'sheets')}")
        return self._values.get(id, "").replace("\n", NEW_LINE) or (self._translate("no") if id in _SWITCHES else "")

    @property
    def _ruleset(self) -> Game:
        return records.named_ruleset(self._shown("ruleset"))

    def _fields(self) -> list[str]:
        """Those of its ruleset and of every sheet, and any other that it has."""
        others = {id for each in GAMES.every() for id in each.sheets.form}.difference(self._ruleset.sheets.form)
        return [
            id
            for id in sheet_text.FIELD_ORDER
            if id not in records.STATES
            and (id in self._original or (stat_of(id) not in others and stat_of(id) in (id, *sheet_text.POOLS)))
        ]

    def _enter(self, field: str) -> None:
        self._field = field
        self._editor = Editor(self._shown(field), 2 * limits.NOTE)
        self._replacing = field not in _WIDE  # typing over a number replaces it

    def _edited(self, before: str) -> None:
        self._replacing = False
        if self._editor.text != before:
            self._values[self._field] = self._editor.text.replace(NEW_LINE.strip(), "\n")

    def press(self, key: str) -> None:
        fields, before = self._fields(), self._editor.text
        if key == "escape":
            self.close()
        elif key == "enter":
            self._save()
        elif key in ("tab", "shift+tab"):
            self._enter(fields[(fields.index(self._field) + (1 if key == "tab" else -1)) % len(fields)])
        elif key in ("up", "down"):
            self._move_by_rows(1 if key == "down" else -1)
        elif self._field in _SWITCHES:
            self._switch(key)
        else:
            if self._replacing and len(key) == 1:
                self._editor.set("")
            if self._editor.press(key):
                self._edited(before)

    def _move_by_rows(self, step: int) -> None:
        grid = self._rows(len(self._label_widths(self.room[0])))
        y = next(y for y, row in enumerate(grid) if self._field in row)
        row = grid[(y + step) % len(grid)]
        self._enter(row[min(grid[y].index(self._field), len(row) - 1)])

    def _switch(self, key: str) -> None:
        keys = [f"ruleset.{each}" for each in GAME_WORDS] if self._field == "ruleset" else ["no", "yes"]
        words = [self._translate(each) for each in keys]
        other = words[(words.index(self._shown(self._field)) + 1) % len(words)]
        initialled = [word for word in (other, *words) if word[0] == key.lower()]
        chosen = other if key in ("space", "left", "right") else next(iter(initialled), None)
        if chosen and not (self.has_fixed_ruleset and self._field == "ruleset"):
            self._values[self._field] = "" if self._field in _FLAGS and chosen == words[0] else chosen
            self._enter(self._field)

    def paste(self, text: str) -> None:
        if self._field not in _SWITCHES:
            before = self._editor.text
            self._editor.insert(NEW_LINE.join(text.strip().splitlines()))
            self._edited(before)

    def click(self, target: str) -> None:
        super().click(target)
        if target.startswith("field:"):
            self._enter(target.removeprefix("field:"))
            if self._field in _SWITCHES:
                self._switch("space")

    def _save(self) -> None:
        labels = {sheet_text.label(id, self._translate): id for id in self._fields()}
        if error := self.save([(label, self.text(id)) for label, id in labels.items()]):
            self._enter(labels.get(error.args.get("field", ""), self._field))
        else:
            self.close()

    def text(self, id: str) -> str:
        return self._values.get(id, "")

    def _rows(self, columns: int) -> list[list[str]]:
        rows: list[list[str]] = []
        for id in self._fields():
            if rows and len(rows[-1]) < columns and id not in (*_WIDE, *_ROW_STARTS) and rows[-1][0] not in _WIDE:
                rows[-1].append(id)
            else:
                rows.append([id])
        return rows

    def _label(self, id: str) -> str:
        if (health := self._ruleset.sheets.health) != "hp" and stat_of(id) == "hp":
            return self._translate(f"term.{health}" if id == "hp" else f"ui.form.max-{health}")
        return sheet_text.label(id, self._translate)

    def _label_widths(self, width: int) -> list[int]:
        """One for each of as many columns as fit."""
        for columns in range(_MOST_COLUMNS, 0, -1):
            grid = zip_longest(*self._rows(columns))
            widths = [max(cells(self._label(id)) for id in ids if id) + 1 for ids in grid]
            if sum(widths) + columns * _VALUE_WIDTH <= width:
                break
        return widths

    def contents(self, width: int, height: int) -> tuple[str, list[Line], str]:
        labels = self._label_widths(width)
        rows, values = self._rows(len(labels)), (width - sum(labels)) // len(labels)
        kind = "switch" if self._field in _SWITCHES else self._field
        hint = self._translate(f"ui.form.{kind}" if f"ui.form.{kind}" in CATALOGUE else "ui.form.number")
        below: list[Line] = [(), *self.remarks(width)[: height // 3], ((hint, "muted"),)]
        cursor = next(y for y, row in enumerate(rows) if self._field in row)
        shown = scrolling.in_view(cursor, height - len(below), len(rows))
        lines = [self._line_of(rows[y], labels, values, width) for y in shown]
        return self._title, lines + below, scrolling.out_of_view(shown, len(rows))

    def _line_of(self, ids: list[str], labels: list[int], values: int, width: int) -> Line:
        """Its last field has the rest of the line."""
        line: Line = ()
        for id, label in zip(ids, labels, strict=False):
            line += self._cell(id, label, width - width_of(line) if id == ids[-1] else label + values)
        return line

    def _cell(self, id: str, labels: int, width: int) -> Line:
        label, text = self._label(id), self._shown(id)
        room = width - 1 - (labels := min(labels, max(cells(label) + 1, width - 1 - cells(text) - 1)))
        if id != self._field:
            value = fit([(text, "") if text else ("·", "border")], room)
        else:
            value = with_role(fit([(text, "cursor")] if id in _SWITCHES else self._editor.draw(room), room), "selected")
        name = (column(label, labels), "key" if id == self._field else "muted")
        return with_role((name, *value, (" ", "")), f"@field:{id}")


class Form(Fields):
    """The sheet of someone in the campaign, or a new one."""

    def __init__(self, state: ScreenState, sheet: Character | None) -> None:
        translate = state.looks.translate
        self._sheet, self.has_fixed_ruleset = sheet, sheet is not None
        blank = {"pc": translate("no"), "ruleset": translate(f"ruleset.{setting(state.world, 'sheets')}")}
        texts = sheet_text.of_sheet(sheet, poisons_of(state), translate) if sheet else blank
        super().__init__(state, sheet.name if sheet else translate("ui.form.new"), texts)

    def text(self, id: str) -> str:
        """A gauge that was not touched goes back as the sheet has it, and so is not logged as changed."""
        pair = stat_of(id), f"max-{stat_of(id)}"
        if (
            self._sheet
            and pair[0] in GAUGES
            and all(self._values.get(each) == self._original.get(each) for each in pair)
        ):
            return to_draft(self._sheet).values.get(id, "")
        return super().text(id)

    def save(self, filled: list[tuple[str, str]]) -> Message | None:
        line = self.state.session.grammar.verbs["sheet"].keyword.shown(self._translate.language)
        line += f" {quote(self._sheet.name, always=True)}" if self._sheet else ""
        return self.state.submit(line, msgspec.json.encode(filled).decode()).error
