"""`burning` and `fire`."""

from asalto.core.commands.choices import PresetKind, WholePreset
from asalto.core.commands.sentences import sentences
from asalto.features.hazards.fire import rules
from asalto.language.handlers import each
from asalto.language.slots.names import WHO
from asalto.language.syntax import Verb, flag, keyword, needs

_PROTECTED = flag("protected protegido protegida protección")


VERBS = (
    Verb(
        keyword("burning arder quemar burn"), "hazards", each(rules.burning), (WHO,), "H7",
        about=("Clothes on fire: 1D6 each turn", "Ropa en llamas: 1D6 por turno"),
        example=("burning Bruno", "arder Bruno"),
        begins="on-fire ablaze arde quemándose en-llamas",
        says=sentences("""
        <verb> = (ignite|incendia[r])
        <alight> = (on fire|ablaze|aflame|alight|in flames|burning|ardiendo|[envuelt(o|a)] en llamas)
        <each> = [[for] (1d6|d6) [(a|per|each|por|cada) (round|turn|asalto|turno|ronda)]]
        => {who}
        {who} ['s clothes] ([<be>|sale] <alight>|<just> (catch[es]|caught) fire|burns|bursts into flames) <each>
        {who} (arde[n]|empieza a arder|se (quema[n]|incendia[n]|prende[n] [fuego])|se está quemando
            | starts burning) <each>
        [{doer}] ((set[s]|light[s]) {who} (on fire|alight|ablaze)|set[s] fire to {who}|(<verb>|ignites) [<a>] {who})
        [{doer}] [le] prende[n|r] fuego <a> {who} | <a> {who} se le prende la ropa
        """),
    ),
    Verb(
        keyword("fire fuego"), "hazards", each(rules.fire), (WHO, needs("size", PresetKind("fire")), _PROTECTED), "H7",
        about=("In a fire, from a candle to lava", "Dentro de un fuego, desde una vela hasta la lava"),
        example=("fire Bruno room protected", "fuego Bruno habitación protegido"),
        begins="in-fire",
        says=sentences("""
        => {who} {size} {options}
        {who} (falls|fell|walks|steps|[se] cae|entra) (into|in|en|a) <the> {size} [{options}]
        (burn|quema[r]) [<a>] {who} <with> [<the>] {size} | {who} <is> burn(t|ed) by <the> {size}
        """, size=WholePreset("fire")),
    ),
)  # fmt: skip
ALSO = {"stop": sentences("""
    <flames> = [<its>] (fire|flames|clothes|fuego|llamas|ropa)
    => {who} burning
    [{doer}] (<douse> ([<a>] {who} [<flames>|arder]|<flames> (on|<of>) {who}|{who} 's <flames>)
        | put[s] {who} out) [<means>]
    {who} (<douse> <flames>|se apaga|<is> (extinguished|put out)) | <flames> on {who} (goes|go|is) out
    """)}  # fmt: skip
