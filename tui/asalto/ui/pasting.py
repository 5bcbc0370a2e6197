"""Pasted text: telling it from keys where the terminal does not, and running it if it is commands."""

import re
from itertools import dropwhile

from asalto.engine import Refusal
from asalto.language.answers import read_answer
from asalto.language.tokens import commands_in
from asalto.ui import actions, moving, screen_verbs
from asalto.ui.keymap import ACTIONS
from asalto.ui.overlays.import_source import import_word, is_a_path, preview
from asalto.ui.screen_state import ScreenState

_SENTENCE = 5  # words with no number among them are prose
# How a line of a sheet or a table starts: "Ghoul", "STR", or a heading such as "name,hp" or "name:".
_WRITTEN = re.compile(r"[A-ZÁÉÍÓÚ][a-zà-ÿ]{2}|[A-Z]{2,}\b|[a-zà-ÿ]{4,}(?:[;:|]|,\w+,)")
_BULLETS = ("-", "*")  # which are keys too
_ANSWER = re.compile(r"[\d=\s,+%-]*|[a-zéí]{1,7}(?: all| tod\w+)?")


def paste(state: ScreenState, text: str) -> None:
    """One line goes to the command line, several commands are run, and anything else is offered as an import."""
    lines = [line for _, line in commands_in(text.splitlines())]
    if state.session.asking or all(_is_command(state, line) for line in [*lines[:1], *_unless_answer(lines[1:2])]):
        if len(lines) == 1:
            screen_verbs.prompt(state, lines[0])
        else:
            state.pasted[:0] = lines
        return
    word = import_word(state)
    state.modes.append(preview(state, f"{word} {text.strip()}") if is_a_path(text) else preview(state, word, text))


def carry_on(state: ScreenState) -> None:
    """Runs pasted commands until one needs the GM: to answer its question, or to correct it. The rest wait."""
    while state.pasted and not state.modes:
        if asking := state.session.asking:
            try:
                read_answer(state.pasted[0], asking.question)
            except Refusal:
                return
        line = state.pasted.pop(0)
        if state.submit(line).error:
            if state.session.asking:
                state.drop_pasted()
            else:
                screen_verbs.prompt(state, line)


def is_paste(state: ScreenState, text: str) -> bool:
    """Whether a burst of keys is ordinary text, which would do harm as keys, and not commands typed in one go."""
    lines = [line for line in text.split("\n") if line.strip()]
    if state.modes or state.session.asking:  # the first line is typed into whatever has the keys
        return any(_is_text(state, line) for line in _unless_answer(lines[1:]))
    if len(lines) == 1:
        return len(lines[0].split()) > 2 and _is_text(state, lines[0])
    is_a_table = all("\t" in line.strip() for line in lines) or len(list(filter(_WRITTEN.match, lines))) > 1
    judged = [lines[0], *_unless_answer(lines[1:])]
    return is_a_table or any(_is_text(state, line) for line in judged) or _is_understood(state, lines[0]) is False


def _unless_answer(lines: list[str]) -> list[str]:
    return [line for line in lines if not _ANSWER.fullmatch(line)]


def _is_command(state: ScreenState, line: str) -> bool:
    return bool(state.session.grammar.called(line.split()[0]))


def _from_opening_key(state: ScreenState, line: str) -> str:
    """Without the keys at its start that act at once."""

    def acts_at_once(key: str) -> bool:
        id = state.keymap.actions.get({" ": "space", "\t": "tab"}.get(key, key))
        return id is not None and (id in moving.MOVES or id in ("language", "demo", "quit") or bool(ACTIONS[id].runs))

    return "".join(dropwhile(acts_at_once, line))


def _is_text(state: ScreenState, line: str) -> bool:
    words, keys = line.split(), _from_opening_key(state, line)
    if keys and (keys[0] not in state.keymap.actions or words[0] in _BULLETS):
        return True
    if state.keymap.actions.get(keys[:1]) == "command":
        return False
    if len(words[0]) > 2 and _is_command(state, line):
        return True
    if _WRITTEN.match(words[0]):
        return not (words[0].istitle() and keys == line and _is_understood(state, line))
    if any(map(str.isdigit, line)):
        return False
    first = state.keymap.actions.get(line[0])
    undoes = first and ACTIONS[first].runs and keys[:1].isalpha()  # as "un" or "ran" would
    return bool(undoes) or len(words) >= _SENTENCE or (len(words) > 2 and _is_understood(state, line) is False)


def _is_understood(state: ScreenState, line: str) -> bool | None:
    """As a key that opens a verb, and the rest of its line. None if that is not what it looks like."""
    keys = _from_opening_key(state, line)
    id = state.keymap.actions.get(keys[:1], "")
    if not id or id in actions.HANDLERS or not ACTIONS[id].opens or not keys[1:2].islower():
        return None
    typed, session = f"{actions.word(state, ACTIONS[id].opens)} {keys[1:]}", state.session
    try:
        session.grammar.parse(session.context(state.request(typed)), typed)
    except Refusal:
        return False
    return True
