"""`asphyxia` and `drowning`."""

from asalto.core.commands.sentences import sentences
from asalto.features.hazards.breath import rules
from asalto.language.handlers import each
from asalto.language.slots.names import WHO
from asalto.language.syntax import Verb, flag, keyword

_SUDDEN = flag("sudden repentina repentino repentinamente súbita")


VERBS = (
    Verb(
        keyword("asphyxia asfixia asfixiar"), "hazards", each(rules.asphyxia), (WHO, _SUDDEN), "H1",
        about=("No air: breath is held, then 1D6 each turn", "Sin aire: aguanta la respiración, y luego 1D6 por turno"),
        example=("asphyxia Ana", "asfixia Ana"),
        begins="suffocating holding-breath choking asfixiando asfixiándose asfixiarse",
        sought=("smoke choke suffocate strangle", "humo estrangular"),
        says=sentences("""
        <verb> = (choke|suffocate|strangle|estrangula[r])
        <chokes> = (chokes|suffocates|[<is>|starts] (choking|suffocating)|(can't|cant|cannot) breathe|<is> not breathing
            | stops breathing|(holds|hold|is holding) <its> breath|(runs|is) out of air|has no air)
        <asfixia> = (se asfixia[n]|[se está[n]] asfixi(ando|ándose)|no (respira|puede[n] respirar|tiene aire)
            | deja de respirar|[se queda[n]] sin aire|(aguanta[n]|contiene[n]) la respiración)
        => {who}
        {who} (<chokes>|<asfixia>) [(on|<with>|por) [<its>] (smoke|gas|humo)|<where>]
        [{doer}|el humo|the smoke] (<verb>|chokes|strangles|smothers|asfixia) [<a>] {who}
        """),
    ),
    Verb(
        keyword("drowning ahogamiento ahogar drown"), "hazards", each(rules.drowning),
        (WHO, flag("failed fracaso fallo fallado fallido")), "H2",
        about=("In the water: checks to stay afloat", "En el agua: chequeos para mantenerse a flote"),
        example=("drowning Ana", "ahogamiento Ana"),
        begins="ahoga ahogando ahogándose ahogarse",
        says=sentences("""
        <water> = (the (water|river|sea|lake)|[el] (agua|río|mar|lago))
        => {who}
        {who} ([<is>|starts] drowning|(starts|begins) to drown|drowns|[<is>] underwater|sinks) [in <water>|<where>]
        {who} (se (ahoga[n]|hunde[n])|[se está[n]] ahog(ando|ándose)|empieza a ahogarse) [en <water>|<where>]
        {who} (((falls|fell) (in|into)|[se] cae (al|en)) <water>|[<está>] bajo el agua)
        """),
    ),
)  # fmt: skip
ALSO = {"stop": sentences("""
    => {who} asphyxia
    {who} (breathes|can breathe|gets air|[ya] respira|(puede|vuelve a) respirar|recupera el aliento)
    => {who} drowning
    {who} (surfaces|comes up for air|reaches [the] shore|<out-of> (the water|agua)|sale a (flote|la superficie))
    {who} llega a la orilla | [{doer}] (pull[s] {who} out of the water|saca[r|n] <a> {who} del agua)
    """)}  # fmt: skip
