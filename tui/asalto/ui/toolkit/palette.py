"""The style that each role of a span takes."""

from collections.abc import Mapping
from functools import cached_property

from rich.color import Color
from rich.style import Style

# For a camera, whatever the theme. Even without colour, since reversal would invert the code on a light terminal.
_CODE = {"qr": Style(color="#000000", bgcolor="#ffffff"), "qr-dark": Style(bgcolor="#000000")}
# Without colour, every role that matters is told by weight, underline or reversal.
_PLAIN = {
    "": "none", "title": "bold", "accent": "bold", "danger": "bold underline", "warning": "bold", "bold": "bold",
    "selected": "reverse", "alert": "bold reverse", "key": "bold", "fresh": "bold",
}  # fmt: skip
# The nearest of 16 colours to a selection or a border is the background itself, so these are chosen: on dark, on light.
_SIXTEEN = {
    "background": ("black", "bright_white"), "text": ("bright_white", "black"), "accent": ("bright_cyan", "blue"),
    "muted": ("white", "bright_black"), "border": ("bright_black", "bright_black"), "danger": ("bright_red", "red"),
    "selection": ("blue", "bright_cyan"), "warning": ("bright_yellow", "magenta"), "good": ("bright_green", "green"),
    "dice": ("bright_magenta", "blue"),
}  # fmt: skip


class Palette(dict[str, Style]):
    """The style for any string of roles, worked out when first asked for."""

    def __init__(self, colours: Mapping[str, Color] | None) -> None:
        self._colours = colours
        self._roles = _coloured(colours) if colours else {role: Style.parse(style) for role, style in _PLAIN.items()}
        self._roles |= _CODE

    def __missing__(self, roles: str) -> Style:
        self[roles] = style = Style.combine(self._roles[role] for role in ("", *roles.split()) if role in self._roles)
        return style

    @cached_property
    def in_16_colours(self) -> "Palette":
        if not self._colours:
            return self
        is_light = sum(self._colours["background"].get_truecolor()) > 3 * 128
        return Palette({name: Color.parse(pair[is_light]) for name, pair in _SIXTEEN.items()})


def _coloured(colour: Mapping[str, Color]) -> dict[str, Style]:
    return {
        "": Style(color=colour["text"], bgcolor=colour["background"]),
        **{role: Style(color=colour[role]) for role in ("accent", "muted", "border", "warning", "good", "dice")},
        "grave": Style(color=colour["danger"]),
        "calm": Style(color=colour["muted"]),
        "danger": Style(color=colour["danger"], bold=True),
        "title": Style(color=colour["accent"], bold=True),
        "key": Style(color=colour["accent"], bold=True),
        "bold": Style(bold=True),
        **{f"on-{role}": Style(bgcolor=colour[role]) for role in ("warning", "accent")},
        "selected": Style(bgcolor=colour["selection"]),
        "alert": Style(color=colour["background"], bgcolor=colour["danger"], bold=True),
    }
