"""What the screen is drawn from: lines of plain text with roles. No markup is ever parsed.

A span's roles are words that a theme turns into a style. One that starts with @ says what a click on it means.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.cells import cell_len, chop_cells, set_cell_size

Span = tuple[str, str]
Line = tuple[Span, ...]

_NARROW = re.compile(r"[ -~\xa0-\xac\xae-\xff“”…←-↓−─-▟▲-▸]*")  # our own signs, which rich would look up one by one
_WORDS = re.compile(r"\(. [^ ]+|[^ ]*\d (?:[dhms]|min)\b[^ ]*|[^ ]+| +")  # `(a mano)` and `1 h` are not broken


@lru_cache(maxsize=8192)
def cells(text: str) -> int:
    return len(text) if text.isascii() or _NARROW.fullmatch(text) else cell_len(text)


def width_of(spans: Iterable[Span]) -> int:
    return sum([cells(text) for text, _ in spans])


def text_of(spans: Iterable[Span]) -> str:
    return "".join([text for text, _ in spans])


def shorten(text: str, width: int) -> str:
    return text if cells(text) <= width else set_cell_size(text, max(0, width - 1)) + ("…" if width > 0 else "")


def column(text: str, width: int) -> str:
    text = shorten(text, width)
    return text + " " * (width - cells(text))


def fit(spans: Iterable[Span], width: int, pad: str = "", *, mark: bool = True) -> Line:
    """Exactly `width` cells: padded with the role `pad`, or cut with an ellipsis."""
    kept: list[Span] = []
    left = max(0, width)
    for span in spans:
        length = cells(span[0])
        if length > left:
            if not mark:
                return (*kept, (set_cell_size(span[0], left), span[1]))
            if not left and kept:
                span = kept.pop()
                left = cells(span[0])
            return (*kept, (set_cell_size(span[0], left - 1) + "…", span[1])) if left else ()
        if length:
            kept.append(span)
            left -= length
    return (*kept, (" " * left, pad)) if left else tuple(kept)


def after(spans: Iterable[Span], start: int) -> Line:
    """What lies beyond the first `start` cells."""
    kept: list[Span] = []
    for text, roles in spans:
        length = cells(text)
        if start <= 0:
            kept.append((text, roles))
        elif length > start:
            rest = text[len(set_cell_size(text, start).rstrip(" ")) :]
            while cells(rest) > length - start:
                rest = rest[1:]
            kept.append((" " * (length - start - cells(rest)) + rest, roles))
        start -= length
    return tuple(kept)


def spread(left: Sequence[Span], right: Sequence[Span], width: int, pad: str = "") -> Line:
    """One at each end. The right is cut first."""
    room = min(width_of(right), width - width_of(left) - 1)
    return (*fit(left, width - room, pad), *fit(right, room)) if room > 1 else fit(left, width, pad)


def wrap(spans: Sequence[Span], width: int, indent: int = 0) -> list[Line]:
    if width_of(spans) <= width:
        return [tuple(spans)]
    indent = min(indent, width // 2)
    lines: list[list[Span]] = [[]]
    left = width
    for text, roles in spans:
        for word in _WORDS.findall(text):
            for piece in chop_cells(word, max(2, width - indent)) if cells(word) > width - indent else (word,):
                if cells(piece) > left:
                    lines.append([(" " * indent, "")])
                    left = width - indent
                    if piece.isspace():
                        continue
                line = lines[-1]
                if line and line[-1][1] == roles:
                    line[-1] = line[-1][0] + piece, roles
                else:
                    line.append((piece, roles))
                left -= cells(piece)
    return [tuple(line) for line in lines if any(text.strip() for text, _ in line)]


def pack(items: Iterable[Span], width: int, gap: str = "  ") -> list[Line]:
    """As many to a line as fit, with none broken in two."""
    lines: list[list[Span]] = []
    left = -1
    for item in items:
        if len(gap) + cells(item[0]) > left:
            lines.append([item])
            left = width - cells(item[0])
        else:
            lines[-1] += [(gap, "border"), item]
            left -= len(gap) + cells(item[0])
    return [tuple(line) for line in lines]


def with_role(spans: Iterable[Span], role: str) -> Line:
    return tuple([(text, f"{roles} {role}") for text, roles in spans])


def filled(spans: Iterable[Span], role: str) -> Line:
    """With the role from edge to edge of whatever box it goes in, which pads a line like its empty last span."""
    return with_role((*spans, ("", "")), role)


@lru_cache(maxsize=512)
def _framed(line: Line, inner: int, pad: str, edge: str) -> Line:
    pad = line[-1][1] if line and not line[-1][0] else pad
    return (("│", edge), *fit(line, inner, pad), ("│", edge))


def box(
    title: Sequence[Span],
    body: Sequence[Line],
    width: int,
    height: int,
    *,
    note: str = "",
    focused: bool = False,
    corners: str = "╭╮╰╯",
    pad: str = "",
) -> list[Line]:
    """A frame around the body. With only two `corners` it has no bottom edge, and the next box closes it."""
    edge, inner = "accent" if focused else "border", width - 2
    closed = len(corners) == 4
    rows = height - 1 - closed
    if inner < 6 or rows < 0:
        return [fit((), width)] * max(0, height)
    tail: Line = ((f" {shorten(note, inner * 2 // 3)} ", "muted"),) if note and inner > 10 else ()
    head = [(" ", ""), *title, (" ", "")]
    room = inner - 2 - width_of(tail)
    heading = fit(head, min(room, width_of(head)))
    top = (
        (corners[0] + "─", edge),
        *heading,
        ("─" * (room - width_of(heading)), edge),
        *tail,
        ("─" + corners[1], edge),
    )
    lines = [top, *[_framed(line, inner, pad, edge) for line in body[:rows]]]
    lines += [_framed((), inner, pad, edge)] * (rows + 1 - len(lines))
    return [*lines, ((corners[2] + "─" * inner + corners[3], edge),)] if closed else lines


def cover(screen: list[Line], top: int, left: int, lines: Sequence[Line]) -> None:
    """Lays lines over the screen."""
    for y, line in enumerate(lines, top):
        if 0 <= y < len(screen):
            screen[y] = (*fit(screen[y], left, mark=False), *line, *after(screen[y], left + width_of(line)))


def target_at(line: Line, x: int) -> str:
    """What a click on this cell means, if anything."""
    for text, roles in line:
        x -= cells(text)
        if x < 0:
            return roles.partition("@")[2].partition(" ")[0]
    return ""


def joined(badges: list[Span]) -> list[Span]:
    return [span for each in badges for span in ((" · ", "border"), each)][1:]
