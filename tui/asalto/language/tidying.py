"""A line's words as a sentence sees them: numbers in figures, and no stray punctuation."""

import re
from collections.abc import Container, Iterator, Sequence

from asalto.language.tokens import Word

_COUNTING = (
    (0, 1, "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
     "seventeen eighteen nineteen"),
    (0, 1, "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis "
     "diecisiete dieciocho diecinueve veinte veintiun,veintiuno,veintiuna veintidos veintitres veinticuatro "
     "veinticinco veintiseis veintisiete veintiocho veintinueve"),
    (20, 10, "twenty thirty,treinta forty,cuarenta fifty,cincuenta sixty,sesenta seventy,setenta eighty,ochenta "
     "ninety,noventa"),
    (100, 100, "hundred,cien,ciento doscientos,doscientas trescientos,trescientas cuatrocientos,cuatrocientas "
     "quinientos,quinientas seiscientos,seiscientas setecientos,setecientas ochocientos,ochocientas "
     "novecientos,novecientas thousand,mil"),
)  # fmt: skip
_NUMBERS = {
    word: first + step * place
    for first, step, run in _COUNTING
    for place, words in enumerate(run.split())
    for word in words.split(",")
}
_ONE = {"un": 1, "una": 1}  # only as the end of a larger number
_ONE_OF = re.compile(r"((hit|magic) )?point\b|punto\b|(bullet|shell|bala|cartucho)\b")  # after which `a` is 1
_JOINED = re.compile(
    r"([^\W\d]+)[=:](\d[\w/+-]*)|([-+]\d+|\d+(?!pm))(hp|pv|mp|pm|san|cor|dmg)|(.+)('s|'re|'ve)", re.IGNORECASE
)


def tidied(typed: Sequence[Word], in_names: Container[str]) -> list[Word]:
    """Words that are part of someone's name are left alone."""
    words: list[Word] = []
    for word in typed:
        if not (word.quoted or word.plain in in_names):
            bare = word.raw.lstrip("¡¿/!").rstrip(",.!?" if word.is_numeric else ".!?").replace("’", "'")
            word = word.reading(bare or word.raw)
        if word.quoted or word.plain in in_names:
            words.append(word)
        elif joined := _JOINED.fullmatch(word.raw):  # `hp=7`, `-2hp`, `Ana's`
            spans = (span for span in joined.regs[1:] if span[0] >= 0)
            words += [Word(word.raw[start:end], word.start + start, word.start + end) for start, end in spans]
        elif words and words[-1].raw in ("-", "+", "x", "×") and word.is_numeric:
            words[-1] = Word(words[-1].raw + word.raw, words[-1].start, word.end)
        else:
            words.append(word)
    return list(_in_figures(words, in_names))


def _in_figures(words: Sequence[Word], in_names: Container[str]) -> Iterator[Word]:
    """`treinta y dos` as the one word `32`. A capital after the first word may begin a name."""
    index = 0
    while index < len(words):
        word, after = words[index], " ".join(each.plain for each in words[index + 1 : index + 3])
        number, length = _number(words[index:]) if word.raw.islower() or not index else (0, 0)
        if word.raw in ("a", "un", "una") and _ONE_OF.match(after):
            number, length = 1, 1
        if word.plain in in_names or (word.plain == "once" and after.startswith(("more", "again"))):
            length = 0
        yield Word(str(number), word.start, words[index + length - 1].end) if length else word
        index += length or 1


def _number(words: Sequence[Word]) -> tuple[int, int]:
    """The number that these words start with, and how many words it has."""
    total, room, length = 0, 1001, 0
    for count, word in enumerate(words, 1):
        if length == count - 1 > 0 and (word.plain, room) in (("y", 10), ("and", 100)):
            continue
        for part in word.plain.split("-"):
            value = _NUMBERS.get(part, _ONE.get(part) if length else None)
            if part in ("hundred", "thousand", "mil") and value and 0 < total < value:
                total, room = total * value, value
            elif value is not None and value < room:
                total, room = total + value, 10 ** (len(str(value)) - 1) if value >= 20 and not value % 10 else 0
            else:
                return total, length
        length = count
        if word.raw.endswith(","):
            break
    return total, length
