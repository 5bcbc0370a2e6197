"""Help, the palette and the rules, all drawn from the tables that the program itself runs on."""

from collections.abc import Callable
from functools import partial

from asalto.language.syntax import Verb, in_both
from asalto.text import rulebook
from asalto.ui.keymap import ACTIONS
from asalto.ui.overlays.menu import Item, Menu
from asalto.ui.overlays.pager import Pager
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.lines import Line, column

KEY_COLUMN = 12


def help_page(state: ScreenState) -> Pager:
    translate = state.looks.translate
    lines: list[Line] = []
    for group in dict.fromkeys(action.group for action in ACTIONS.values()):
        lines.append(((translate(f"ui.keys.{group}"), "title"),))
        for id in (id for id, action in ACTIONS.items() if action.group == group):
            keys = " ".join(translate("ui.key", key=key) for key in state.keymap.keys(id)[:2])
            lines.append(((column(f" {keys}", KEY_COLUMN), "key"), (translate(f"key.{id}.about"), "")))
        lines.append(())
    for topic in ("line", "targets", "amounts", "questions"):
        lines += [
            ((translate(f"ui.help.{topic}"), "title"),),
            ((" " * KEY_COLUMN + translate(f"ui.help.{topic}.text"), ""),),
            (),
        ]
    for group, verbs in state.session.grammar.groups().items():
        lines.append(((translate(f"group.{group}"), "title"),))
        for verb in verbs:
            lines.append(((f" {verb.usage(translate)}", "bold"),))
            about, example = translate.message(in_both(verb.about)), translate.message(in_both(verb.example))
            lines.append(((" " * KEY_COLUMN + about, ""), (f" · {example}", "muted")))
        lines.append(())
    return Pager(state, translate("ui.help"), lines, indent=KEY_COLUMN, gives_way=True)


def palette(state: ScreenState, do: Callable[[str], None], start: Callable[[Verb], None]) -> Menu:
    translate, language = state.looks.translate, state.looks.translate.language
    verbs = state.session.grammar.verbs
    keys = {action.opens or action.runs or id: state.key_for(id) for id, action in ACTIONS.items()}
    items = [
        Item(
            verb.keyword.shown(language),
            translate.message(in_both(verb.about)),
            partial(start, verb),
            keys.get(verb.id, ""),
            " ".join(verb.other_words()),
        )
        for verb in verbs.values()
    ]
    items += [
        Item(translate(f"key.{id}"), translate(f"key.{id}.about"), partial(do, id), state.key_for(id), id)
        for id, action in ACTIONS.items()
        if (action.group == "more" and id not in ("palette", *verbs)) or id in ("effect", "rescue", "mark")
    ]
    return Menu(state, translate("ui.palette"), items)


def rules_page(state: ScreenState, rule: str) -> Pager:
    translate = state.looks.translate
    lines: list[Line] = []
    start = 0
    for id, each in rulebook.rules().items():
        start = len(lines) if id == rule else start
        lines.append(((translate.message(each.heading), "title selected" if id == rule else "title"),))
        for paragraph in each.paragraphs():
            origin, _, text = translate.message(paragraph).partition(":")
            lines.append(((f"  {origin}:", "muted"), (text, "")))
        lines.append(())
    return Pager(state, translate("ui.rules"), lines, start=start, typing_finds=True)
