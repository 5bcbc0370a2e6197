"""Amounts to a hundredth, as typed."""

import re

from asalto.engine import limits
from asalto.engine.messages import Refusal


def parse_quantity(text: str) -> float:
    """`3`, `0.75`, `2,5` or `2½`. `1.000` is refused, since it is one in English and a thousand in Spanish."""
    match = re.fullmatch(r"(\d{0,18})(?:[.,](\d\d?)|(½))?", text, re.ASCII)
    if not (match and text):
        raise Refusal("amount.unreadable", word=text)
    amount = float(f"{match[1] or 0}.{5 if match[3] else match[2] or 0}")
    if amount > limits.NUMBER:
        raise Refusal("number.too-big", word=text, limit=limits.NUMBER)
    return amount
