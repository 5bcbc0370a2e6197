"""What a line means while a question is open."""

import re
from collections.abc import Sequence
from typing import Literal

from asalto.engine import Refusal, fold, say
from asalto.engine.questions import Answer, Question
from asalto.text.catalogue import CATALOGUE

Control = Literal["auto", "auto all", "undo", "cancel"]

_CONTROLS: dict[str, Control] = {
    "auto": "auto",
    **dict.fromkeys(("auto all", "auto todo", "auto todos", "auto todas"), "auto all"),
    **dict.fromkeys(("undo", "deshacer"), "undo"),
    **dict.fromkeys(("cancel", "cancelar"), "cancel"),
}
_CHOICES = {"yes": 1, "y": 1, "si": 1, "s": 1, "no": 0, "n": 0}
_VERDICTS = {"pass": 1, "p": 1, "exito": 1, "e": 1, "fail": 0, "f": 0, "fallo": 0, "fracaso": 0}
WORDS = frozenset(each for each in (*_CONTROLS, *_CHOICES, *_VERDICTS) if len(each) > 1)
_NUMBER = r"-?\d{1,9}"


def read_answer(line: str, question: Question) -> Answer | Control:
    text = " ".join(fold(line).split())
    if control := _CONTROLS.get(text):
        return control
    if question.options and text not in _CHOICES:
        return Answer("verdict", (2 + _option(line, text, question.options),), typed=True)
    if question.kind == "choice":
        if text not in _CHOICES:
            raise Refusal("answer.choice", word=line)
        return Answer("verdict", (_CHOICES[text],), typed=True)
    if question.group is None:
        if not re.fullmatch(f"{_NUMBER} ?%?", text, re.ASCII):
            raise Refusal("answer.value", word=line)
        return Answer("value", (_within(text.rstrip(" %"), *question.totals),), typed=True)
    if question.passing is not None and text in _VERDICTS:
        return Answer("verdict", (_VERDICTS[text],), typed=True)
    if total := re.fullmatch(f"= ?({_NUMBER})", text, re.ASCII):
        return Answer("total", (_within(total[1], *question.totals),), typed=True)
    number, sides, *_ = question.group
    if not re.fullmatch(f"{_NUMBER}(?:[ ,+]+{_NUMBER})*", text, re.ASCII):
        raise Refusal(
            "answer.check" if question.passing is not None else "answer.roll", word=line, dice=f"{number}D{sides}"
        )
    shown = re.findall(_NUMBER, text)
    if len(shown) == 1:
        return Answer("faces", (_within(shown[0], number, number * sides),), typed=True)
    if (number, sides, len(shown)) == (1, 100, 2):
        return Answer("faces", (_tens_and_units(line, *shown),), typed=True)
    if len(shown) != number:
        raise Refusal("answer.faces", word=line, dice=f"{number}D{sides}", number=number)
    return Answer("faces", tuple(_within(face, 1, sides) for face in shown), typed=True)


def _option(line: str, text: str, options: Sequence[str]) -> int:
    """By its word in either language, or the start of it."""
    for index, id in enumerate(options):
        if text and any(fold(word).startswith(text) for word in CATALOGUE[f"choice.{id}"]):
            return index
    raise Refusal("answer.options", word=line, options=[say("choice", id=id) for id in options])


def _tens_and_units(line: str, tens: str, units: str) -> int:
    """P0: a D100 as its two dice, where `00 0` is 100."""
    if not re.fullmatch(r"\d0 \d", f"{tens} {units}"):
        raise Refusal("answer.two-dice", word=line)
    return int(tens) + int(units) or 100


def _within(text: str, lowest: int, highest: int) -> int:
    value = 100 if text == "00" and highest == 100 else int(text)
    if not lowest <= value <= highest:
        raise Refusal("answer.impossible", word=text, lowest=lowest, highest=highest)
    return value
