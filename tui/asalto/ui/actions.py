"""What the keys do when nothing else has them."""

from collections.abc import Callable
from functools import partial

from asalto.core import statuses
from asalto.core.game import GAME_WORDS
from asalto.core.settings import SETTINGS, setting
from asalto.engine import Refusal, say
from asalto.features.conditions.effect_names import shown
from asalto.language.syntax import Verb
from asalto.language.tokens import quote
from asalto.session.demo import demo, journey_demo
from asalto.ui import moving, phones, requests, screen_verbs, situations
from asalto.ui.keymap import ACTIONS
from asalto.ui.listing import AWAY, DEAD
from asalto.ui.overlays import import_source, reference
from asalto.ui.overlays.campaigns import Campaigns
from asalto.ui.overlays.form import Form
from asalto.ui.overlays.menu import Item
from asalto.ui.overlays.search import Search
from asalto.ui.overlays.theme_menu import ThemeMenu
from asalto.ui.panes import journey, roster, status
from asalto.ui.screen_state import Mode, ScreenState
from asalto.ui.screen_verbs import prompt

Handler = Callable[[ScreenState], None]


def press(state: ScreenState, key: str) -> None:
    if action := state.keymap.actions.get(key):
        do(state, action)
    elif roster.is_choosing_a_game(state.world) and key.isdecimal() and 0 < int(key) <= len(GAME_WORDS):
        _choose_game(state, [*GAME_WORDS][int(key) - 1])
    elif key.isdecimal():  # a roll that nobody asked for must not fall through to other keys
        prompt(state, key)


def do(state: ScreenState, id: str) -> None:
    action = ACTIONS[id]
    if id in HANDLERS:
        HANDLERS[id](state)
    elif offer := situations.follow_ups(state).get(id):
        screen_verbs.run(state, f"{word(state, id)} {quote(offer[0].name, always=True)}")
    elif action.opens:
        open_line(state, action.opens)
    else:
        run_verb(state, action.runs)


def word(state: ScreenState, verb: str) -> str:
    return state.session.grammar.verbs[verb].keyword.shown(state.session.language)


def open_line(state: ScreenState, verb: str, *, picking: bool = False) -> None:
    prompt(state, word(state, verb) + " ", picking=picking)


def run_verb(state: ScreenState, verb: str) -> None:
    line, session = word(state, verb), state.session
    is_special = verb in screen_verbs.SCREEN_VERBS
    screen_verbs.run(
        state, line, session.grammar.parse(session.context(state.request(line)), line) if is_special else None
    )


def click(state: ScreenState, target: str) -> None:
    kind, _, which = target.partition(":")
    if kind == "do":
        do(state, which)
    elif kind == "game":
        _choose_game(state, which)
    elif kind == "rescue":
        _rescue(state, int(which))
    elif kind == "row" and int(which) == state.cursor and state.focus == "roster":
        do(state, "open")
    elif kind == "row":
        moving.select(state, int(which))
    elif kind == "status":
        state.focus, state.status_cursor = "status", int(which or 0)
    elif kind == "log":
        state.focus = "log"


def wheel(state: ScreenState, target: str, rows: int) -> None:
    if target == "log":
        moving.scroll_log(state, rows)
    else:
        moving.step(state, rows, "status" if target.startswith("status") else "roster")


def _choose_game(state: ScreenState, game: str) -> None:
    screen_verbs.run(state, f"{word(state, 'rule')} {SETTINGS['sheets'].names[state.session.language]} {game}")


def _showing(mode: Callable[[ScreenState], Mode]) -> Handler:
    return lambda state: state.modes.append(mode(state))


def _rescue(state: ScreenState, id: int | None = None) -> None:
    """Goes to the PC in the alert, with the line that helps ready to be entered."""
    alerts = [each for each in statuses.alerts(state.world) if each.sheet and id in (None, each.sheet.id)]
    if not alerts or not (sheet := alerts[0].sheet):
        raise Refusal("ui.no-alert")
    moving.select(state, sheet.id)
    language = state.session.language
    verb, effect = alerts[0].status.remedy or ("", "")
    if not verb:
        _rules(state, alerts[0].status.rule)
        return
    words = [word(state, verb), quote(sheet.name), *([shown(effect, language)] if effect else [])]
    if verb == "aid":
        by = next(slot.keyword for slot in state.session.grammar.verbs[verb].slots if slot.name == "medic")
        words += [by.shown(language)] if by else []
        active = state.world.active
        words += (
            [quote(active.name)]
            if active and active.pc and active.id != sheet.id and active.where == sheet.where
            else []
        )
    prompt(state, " ".join(words) + " ")


def _rules(state: ScreenState, rule: str = "") -> None:
    rule = rule or (status.rule(state) if state.focus != "log" and not state.log.bottom else "")
    entries = filter(None, map(state.log.get, range(state.log.cursor, state.log.cursor + 20)))
    rules = (event.rule.split()[-1] for entry in entries for event in reversed(entry.events) if event.rule)
    state.modes.append(reference.rules_page(state, rule or next(rules, "")))


def _open(state: ScreenState) -> None:
    if state.focus == "roster" and (fold := state.listing.folds.get(state.cursor)):
        fold.is_open = not fold.is_open
        state.lay_out()
    elif state.focus == "roster":
        state.modes.append(Form(state, state.selected))
    else:
        _rules(state)


def _start(state: ScreenState, verb: Verb) -> None:
    (open_line if verb.slots else run_verb)(state, verb.id)


def _campaigns(state: ScreenState) -> Mode:
    translate = state.looks.translate
    return Campaigns(
        state,
        [
            Item(translate(f"key.{id}").capitalize(), translate(f"key.{id}.about"), partial(do, state, id))
            for id in ("demo", "journey")
        ],
    )


def _demo(state: ScreenState) -> None:
    greeting = say("ui.demo.opened", next=state.key_for("next"), key=state.key_for("campaigns"))
    state.switch(demo(state.session.language, setting(state.world, "sheets")), greeting)


def _journey_demo(state: ScreenState) -> None:
    greeting = say("ui.journey.opened", **{id: state.key_for(id) for id in ("travel", "simulate", "campaigns")})
    state.switch(journey_demo(state.session.language), greeting)


def _sanity(state: ScreenState) -> None:
    """For the whole party, unless rows are marked."""
    line = word(state, "sanity") if state.marks else state.looks.translate("ui.line.sanity")
    prompt(state, line + " ")


def _send(state: ScreenState) -> None:
    prompt(state, state.looks.translate("ui.line.send") + " ")


def _next_place(state: ScreenState) -> None:
    """The one whose folded line is selected, or else the next that has a living PC."""
    world, fold = state.world, state.listing.folds.get(state.cursor)
    with_a_pc = [*dict.fromkeys(each.where for each in world.characters.values() if each.pc and not each.dead)]
    start = with_a_pc.index(world.view) if world.view in with_a_pc else 0
    others = (place for place in with_a_pc[start:] + with_a_pc[:start] if place not in (None, world.view))
    if not (place := fold.name if fold and fold.name not in (AWAY, DEAD) else next(others, None)):
        raise Refusal("ui.no-other-place")
    screen_verbs.run(state, f"{word(state, 'focus')} {quote(place, always=True)}")


def _next_side(state: ScreenState) -> None:
    screen_verbs.run(state, state.looks.translate("ui.line.side"))


def _language(state: ScreenState) -> None:
    state.session.language = state.looks.next_language()
    state.index_the_log()
    state.looks.keep_language()


# By action, for those that do more than open or run a verb.
HANDLERS: dict[str, Handler] = {
    **moving.MOVES,
    "command": prompt,
    "effect": partial(prompt, picking=True, groups=("hazards",)),
    "stop": partial(open_line, verb="stop", picking=True),
    "fight": lambda state: open_line(state, "end" if state.world.fight else "fight"),
    "simulate": lambda state: run_verb(state, "forecast" if journey.is_the_question(state) else "simulate"),
    "travel": lambda state: run_verb(state, "wait" if state.world.wait_as else "travel"),
    "side": _next_side,
    "send": _send,
    "place": _next_place,
    "condition": partial(open_line, verb="tag", picking=True),
    "sanity": _sanity,
    "check-all": lambda state: prompt(state, state.looks.translate("ui.line.check-all") + " "),
    "rescue": _rescue,
    "open": _open,
    "form": _showing(partial(Form, sheet=None)),
    "import": _showing(import_source.AskSource),
    "search": _showing(Search),
    "help": _showing(reference.Help),
    "palette": _showing(lambda state: reference.palette(state, partial(do, state), partial(_start, state))),
    "rules": _rules,
    "campaigns": _showing(_campaigns),
    "demo": _demo,
    "journey": _journey_demo,
    "share": phones.share,
    "allow": requests.allow,
    "amend": requests.amend,
    "refuse": requests.refuse,
    "theme": _showing(ThemeMenu),
    "language": _language,
    "quit": lambda state: setattr(state, "finished", True),
}
