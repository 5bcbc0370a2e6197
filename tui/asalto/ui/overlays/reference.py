"""Help, the palette and the rules, all drawn from the tables that the program itself runs on."""

from collections.abc import Callable
from functools import partial

from asalto.core.game import GAME_WORDS
from asalto.core.in_play import games_in_play, not_offered
from asalto.language.syntax import Verb, in_both
from asalto.text import rulebook
from asalto.ui import situations
from asalto.ui.keymap import ACTIONS
from asalto.ui.overlays.menu import Item, Menu
from asalto.ui.overlays.pager import Pager
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.lines import Line, column

KEY_COLUMN = 12
KEYS_AT_FIRST = 12


class Help(Pager):
    """One screenful: the keys for what is going on."""

    keys = (("enter", "everything"), ("/", "find"), ("escape", "close"))

    def __init__(self, state: ScreenState) -> None:
        translate = state.looks.translate
        ids = [id for id in situations.current(state).keys.split() if state.keymap.keys(id)][:KEYS_AT_FIRST]
        lines = [*(_key_line(state, id) for id in (*ids, "command", "palette", "quit")), ()]
        lines.append(((translate("ui.help.in-short"), "muted"),))
        super().__init__(state, translate("ui.help"), lines, indent=KEY_COLUMN, gives_way=True)

    def press(self, key: str) -> None:
        if key not in ("enter", "/"):
            super().press(key)
            return
        self.close()
        self.state.modes.append(page := _everything(self.state))
        if key == "/":
            page.press(key)


def _key_line(state: ScreenState, id: str) -> Line:
    translate = state.looks.translate
    keys = " ".join(translate("ui.key", key=key) for key in state.keymap.keys(id)[:2])
    return (column(f" {keys}", KEY_COLUMN), "key"), (translate(f"key.{id}.about"), "")


def _everything(state: ScreenState) -> Pager:
    """That the campaign's games have."""
    translate, unused = state.looks.translate, not_offered(state.world)
    lines: list[Line] = []
    for group in dict.fromkeys(action.group for action in ACTIONS.values()):
        lines.append(((translate(f"ui.keys.{group}"), "title"),))
        lines += [_key_line(state, id) for id, it in ACTIONS.items() if it.group == group and it.verb not in unused]
        lines.append(())
    for topic in ("line", "targets", "amounts", "questions"):
        lines += [
            ((translate(f"ui.help.{topic}"), "title"),),
            ((" " * KEY_COLUMN + translate(f"ui.help.{topic}.text"), ""),),
            (),
        ]
    for group, verbs in state.session.grammar.groups().items():
        lines.append(((translate(f"group.{group}"), "title"),))
        for verb in (verb for verb in verbs if verb.id not in unused):
            lines.append(((f" {verb.usage(translate)}", "bold"),))
            about, example = translate.message(in_both(verb.about)), translate.message(in_both(verb.example))
            lines.append(((" " * KEY_COLUMN + about, ""), (f" · {example}", "muted")))
        lines.append(())
    return Pager(state, translate("ui.help"), lines, indent=KEY_COLUMN, gives_way=True)


def palette(state: ScreenState, do: Callable[[str], None], start: Callable[[Verb], None]) -> Menu:
    translate, language = state.looks.translate, state.looks.translate.language
    verbs, unused = state.session.grammar.verbs, not_offered(state.world)
    keys = {action.verb: state.key_for(id) for id, action in ACTIONS.items()}
    items = [
        Item(
            verb.keyword.shown(language),
            translate.message(in_both(verb.about)),
            partial(start, verb),
            keys.get(verb.id, ""),
            " ".join(verb.other_words()),
            is_shy=verb.id in unused,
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
    """Without those of games that are not being played."""
    translate = state.looks.translate
    lines: list[Line] = []
    start, every = 0, rulebook.rules()
    others = GAME_WORDS.keys() - games_in_play(state.world) - {rule in every and every[rule].package}
    for id, each in every.items():
        if each.package in others:
            continue
        start = len(lines) if id == rule else start
        lines.append(((translate.message(each.heading), "title selected" if id == rule else "title"),))
        for paragraph in each.paragraphs():
            origin, _, text = translate.message(paragraph).partition(":")
            lines.append(((f"  {origin}:", "muted"), (text, "")))
        lines.append(())
    return Pager(state, translate("ui.rules"), lines, start=start, typing_finds=True)
