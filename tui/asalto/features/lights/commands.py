"""`light`."""

from asalto.core.commands.choices import PresetKind, WholePreset, hazards
from asalto.core.commands.sentences import sentences
from asalto.features.conditions.effect_names import having
from asalto.features.lights import rules
from asalto.language.handlers import whoever_can
from asalto.language.reader import Reader
from asalto.language.slots.durations import DurationKind
from asalto.language.slots.names import WHO, Targets
from asalto.language.small_words import plays
from asalto.language.syntax import Verb, keyword, needs


class _Bearers(Targets):
    def fits(self, reader: Reader) -> bool:
        """`light a torch` is not said of Ana, though `light a t` is."""
        light = reader.peek(1)
        article = plays(reader.word.plain, "a") and light and hazards(reader.context).called("light", light.text)
        return super().fits(reader) and (not article or self.claims(reader))


_LIGHT = (WHO._replace(kind=_Bearers()), needs("source", PresetKind("light")), needs("source", DurationKind()))


VERBS = (
    Verb(
        keyword("light encender"), "journeys", whoever_can(rules.light), _LIGHT, "J8",
        about=("Light a torch, a candle or a lamp, which burns out by the clock",
               "Enciende una antorcha, una vela o una lámpara, que se consume con el tiempo"),
        example=("light Ana torch", "encender Ana antorcha"),
        begins="lit torch lamp lantern candle antorcha lámpara farol vela",
        sought=("torch candle lamp lantern", "antorcha vela lámpara farol"),
        says=sentences("""
        <verb> = (enciende|prende[r])
        <lights> = (light[s] [up]|lit|turn[s] on|<verb>|encienden|prenden|encender)
        => {who} {source} {options}
        [{who}|<they>] <just> <lights> [<the>] [new|oil] {source} [de aceite] [(for|para) {who}] [{options}]
        [{who} ['s]] {source} (on|encendid(a|o))
        """, source=WholePreset("light")),
    ),
)  # fmt: skip
ALSO = {"stop": sentences("""
    => {bearer} light
    <light> = (light|torch|lamp|lantern|candle|luz|antorcha|lámpara|farol|vela)
    ([{who}] (<douse>|blow[s] out|snuff[s]|turn[s] off|sopla) [<its>] <light> [<of> {who}])
    [{who} 's] [<its>] <light> (goes|went|burns) out | (se [le] apaga <its> <light>; [(<a>|<of>) {who}])
    """, bearer=lambda reader: having(reader, "light")), "show": sentences("""
    <light> = <its> (torch|lamp|lantern|candle|antorcha|lámpara|farol|vela)
    how long ([is] left on|will) <light> [last] | cuánto le queda a <light>
    """)}  # fmt: skip
