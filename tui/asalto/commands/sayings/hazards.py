"""Hazards, and going without."""

from asalto.commands.grammar.reader import Reader
from asalto.commands.grammar.sentences import Sentences
from asalto.commands.sayings.common import COMMON, Phrase, Shape
from asalto.commands.slots.amounts import METRES, Metres
from asalto.commands.slots.choices import PresetKind, hazards


class WholePreset(Phrase):
    """Something from the library, named in full."""

    def __init__(self, kind: str) -> None:
        self.label, self._kind = f"preset.{kind}", kind

    def length(self, reader: Reader) -> int:
        library = reader.once("hazards", lambda: hazards(reader.context))
        return reader.phrase(lambda text: library.called(self._kind, text.rstrip(",")))


class _InMetres(Metres):
    """With its unit, since `Ana drops 3` may be of anything."""

    def fits(self, reader: Reader) -> bool:
        return reader.word.is_numeric and not "".join(word.plain for word in reader.rest[:2]).isdecimal()


_HARMFUL = Sentences(
    """
    <pot> = [<with>|of|de] [<the>] [pot|potency|strength|potencia] [of|de] {number}
    <very> = [very|extreme|severe|bitter|freezing|much(o|a)|un]
    """,
    COMMON,
)

SAYINGS = {
    "burning": Sentences(
        """
        <verb> = (ignite|incendia[r])
        <alight> = (on fire|ablaze|aflame|alight|in flames|burning|ardiendo|[envuelt(o|a)] en llamas)
        <each> = [[for] (1d6|d6) [(a|per|each|por|cada) (round|turn|asalto|turno|ronda)]]
        => {who}
        {who} ['s clothes] ([<be>|sale] <alight>|<just> (catch[es]|caught) fire|burns|bursts into flames) <each>
        {who} (arde[n]|empieza a arder|se (quema[n]|incendia[n]|prende[n] [fuego])|se está quemando
            | starts burning) <each>
        [{doer}] ((set[s]|light[s]) {who} (on fire|alight|ablaze)|set[s] fire to {who}|(<verb>|ignites) [<a>] {who})
        [{doer}] [le] prende[n|r] fuego <a> {who} | <a> {who} se le prende la ropa
        """,
        COMMON,
    ),
    "fire": Sentences(
        """
        => {who} {size} {options}
        {who} (falls|fell|walks|steps|[se] cae|entra) (into|in|en|a) <the> {size} [{options}]
        (burn|quema[r]) [<a>] {who} <with> [<the>] {size} | {who} <is> burn(t|ed) by <the> {size}
        """,
        COMMON,
        size=WholePreset("fire"),
    ),
    "asphyxia": Sentences(
        """
        <verb> = (choke|suffocate|strangle|estrangula[r])
        <chokes> = (chokes|suffocates|[<is>|starts] (choking|suffocating)|(can't|cant|cannot) breathe|<is> not breathing
            | stops breathing|(holds|hold|is holding) <its> breath|(runs|is) out of air|has no air)
        <asfixia> = (se asfixia[n]|[se está[n]] asfixi(ando|ándose)|no (respira|puede[n] respirar|tiene aire)
            | deja de respirar|[se queda[n]] sin aire|(aguanta[n]|contiene[n]) la respiración)
        => {who}
        {who} (<chokes>|<asfixia>) [(on|<with>|por) [<its>] (smoke|gas|humo)|<where>]
        [{doer}|el humo|the smoke] (<verb>|chokes|strangles|smothers|asfixia) [<a>] {who}
        """,
        COMMON,
    ),
    "drowning": Sentences(
        """
        <water> = (the (water|river|sea|lake)|[el] (agua|río|mar|lago))
        => {who}
        {who} ([<is>|starts] drowning|(starts|begins) to drown|drowns|[<is>] underwater|sinks) [in <water>|<where>]
        {who} (se (ahoga[n]|hunde[n])|[se está[n]] ahog(ando|ándose)|empieza a ahogarse) [en <water>|<where>]
        {who} (((falls|fell) (in|into)|[se] cae (al|en)) <water>|[<está>] bajo el agua)
        """,
        COMMON,
    ),
    "fall": Sentences(
        """
        <verb> = (plummet|precipita)
        <falls> = (fall[s]|fell|fallen|plummets|tumbles|ca(e|en|yó|ído)|precipita|despeña)
        <height> = [from|desde|de] [(a height|una altura) (of|de)]
        => {who} {metres}
        {who} <just> <se> <falls> (<height> {metres} [down|de altura] [<where>]|<where> [<of>] {metres})
        {who} <falls> (off|down|from) a {metres} {thing} | [una] caída <of> ({metres} <to> {who}|{who} {metres})
        {doer} (pushes|throws|shoves) {who} (off|down) a {metres} {thing}
        => {who} {far}
        {who} (drops|jumps|salta) <height> {far} [<where>] | {far} (drop|fall) [for] {who}
        """,
        COMMON,
        metres=METRES,
        far=_InMetres(),
    ),
    "concussion": Sentences(
        """
        => {who}
        {who} ([<be>] (concussed|conmocionad(o|a))|(<has>|gets|suffers|sufre) (a concussion|una conmoción))
        """,
        COMMON,
    ),
    "blast": Sentences(
        """
        <verb> = (explode|explosion|bomb|boom|detonate|explota[r]|estalla[r]|bomba|detona[r])
        <goes-off> = (explodes|goes off|blows up|explota|estalla)
        <charge> = [<goes-off> [<the>]] (<verb>|blast|dynamite|dinamita
            | {explosive}) [<goes-off>] [<of>] {rolled} [damage|de daño]
        <radius> = ((radius|radio [de]) {metres}|{r}|{metres} (radius|de radio))
        => {rolled} radius {metres} {r} {placed}
        <charge> <radius> <all-placed>
        <all-placed> = <placed> [<placed> [<placed> [<placed> [<placed> [<placed>]]]]]
        <placed> = [and|y] ({who} [at|a] {distance}|[at|a] {distance} (from|de|del) {who})
        => {explosive} {placed}
        [<goes-off>|throw|lanza] [<the>] {explosive} [<goes-off>] <all-placed>
        """,
        COMMON,
        explosive=WholePreset("explosive"),
        metres=METRES,
        distance=METRES,
        r=Shape("metres", r"r(\d+)m?"),
        placed=lambda reader: " ".join(map(" ".join, zip(reader.said["who"], reader.said["distance"], strict=True))),
    ),
    "acid": Sentences(
        """
        <acid> = [<the>] ({strength} acid|ácido {strength})
        <splashes> = (splash[es]|throw[s]|pour[s]|hits|salpica|cae|echa[r|n]|lanza[n]|tira[n]|rocía)
        => {who} {strength}
        [{doer}] [le] [<splashes>] <acid> [<splashes>] [<to>] {who} | <a> {who} le <splashes> <acid>
        {who} [takes|recibe|[<is>] (splashed|hit|burn(t|ed)) (with|by)] <acid>
        """,
        COMMON,
        strength=PresetKind("acid"),
    ),
    "poison": Sentences(
        """
        <verb> = (venom|envenena|intoxica[r])
        <poison> = [<the>] (poison|venom|veneno)
        <takes> = (take[s]|took|drinks|drank|eats|swallows|toma|bebe|come|ingiere)
        <bitten> = ({who} <is> (bitten|stung) by|<a> {who} le (muerde|pica)) <the>
        => {who} {number} {agent} {options}
        {who} [<be>] (poisoned|envenenad(o|a)[s]) (<pot>|(<with>|<by>) [<the>] {agent}) [{options}]
        [{doer}] (<verb>|poison[s]|envenenar) [<a>] {who} (<pot>|[<with>] [<the>] {agent}) [{options}]
        ({who} <takes>|give {who}) (<poison> <pot>|[<the>] {agent}) [{options}] | <poison> <pot> <to> {who}
        <bitten> ({agent}|{thing} <poison> <pot>) | [<the>] ({agent} bites {who}|{thing} bites {who} <poison> <pot>)
        """,
        _HARMFUL,
        agent=WholePreset("poison"),
    ),
    "disease": Sentences(
        """
        <verb> = (infect|contagia[r]|infecta[r])
        <catches> = (catch[es]|caught|contracts|gets|<has>|coge|pilla|contrae)
        <ill> = ([<be>|falls|cae] (sick|ill|infected|enferm(o|a)[s])|[se] enferma)
        => {who} {agent} [pot {number}] {options}
        {who} (<catches>|<ill> (<with>|de)) [<the>] {agent} [<pot>] [{options}]
        <verb> ([<a>] {who} [<with>|de]; [<the>] {agent}) [<pot>] [{options}]
        => {who} {number} {options}
        ({who} (<catches> [<the>] (disease|illness|infection|enfermedad|infección)|<ill>|<catches> {thing})
            | <verb> [<a>] {who}) <pot> [{options}]
        """,
        _HARMFUL,
        agent=WholePreset("disease"),
    ),
    "hunger": Sentences(
        """
        <verb> = (starve|starving|hungry)
        <goes-without> = ([<is>|going] (hungry|starving)|starves|fasts|[<is>|run[s]|ran] out of food|<has> no food
            | (doesn't|don't|does not|can't) eat|<has> nothing to eat|stop[s] eating|go[es] without food)
        <pasa> = ([empieza[n] a] (tiene[n]|pasa[n|r]) [mucha] hambre|[<está>] sin (comida|comer)|ayuna[n]
            | no (come[n]|tiene[n] comida|puede[n] comer)|deja[n] de comer|[<está>] hambrient(o|a)[s])
        => {party}
        ({who}|<they>) (<goes-without>|<pasa>) | (no food for|sin comida para) {who} | starve {who}
        (pasan hambre|no (hay|queda) comida|se quedan sin comida)
        => all
        (nobody|no one) (eats|has food) | nadie (come|tiene comida)
        """,
        COMMON,
    ),
    "thirst": Sentences(
        """
        <verb> = (thirsty|dehydrated)
        <goes-without> = ([<is>|going] <verb>|[<is>|run[s]|ran] out of water|<has> no water|go[es] without water
            | (doesn't|don't|does not|can't) drink|<has> nothing to drink|stop[s] drinking)
        <pasa> = ([empieza[n] a] (tiene[n]|pasa[n|r]) [mucha] sed|[<está>] sin (agua|beber)|se deshidrata[n]
            | no (bebe[n]|tiene[n] agua|puede[n] beber)|deja[n] de beber|[<está>] sedient(o|a)[s])
        => {party} {options}
        (({who}|<they>) (<goes-without>|<pasa>) | (no water for|sin agua para) {who}) [{options}]
        (pasan sed|no (hay|queda) agua|se quedan sin agua)
        => all
        (nobody|no one) (drinks|has water) | nadie (bebe|tiene agua)
        """,
        COMMON,
    ),
    "cold": Sentences(
        """
        <verb> = (freezing|hypothermia|hipotermia)
        => {party}
        ({who}|<they>) (<is> cold|[<is>] (freezing|(out in|exposed to) the <very> cold)|<has> (hypothermia|hipotermia))
        {who} ((tiene[n]|pasa[n]) <very> frío|se (congela[n]|está[n] congelando)
            | <está> expuest(o|a)[s] <a> <very> frío [intenso])
        it (is|'s|gets) <very> (cold|freezing) | hace <very> frío | (cold exposure|frío (extremo|intenso)) <to> {who}
        """,
        _HARMFUL,
    ),
    "heat": Sentences(
        """
        <verb> = (overheating|heatstroke|insolación)
        => {party}
        ({who}|<they>) ([<is>] (overheating|(out in|exposed to) the <very> heat)|<has> heatstroke)
        {who} ((tiene[n]|pasa[n]) <very> calor|(sufre|tiene) (una insolación|un golpe de calor))
        it (is|'s|gets) <very> (hot|boiling|scorching) | hace <very> calor
        (heat exposure|calor (extremo|intenso|sofocante)) <to> {who}
        """,
        _HARMFUL,
    ),
    "weather": Sentences(
        """
        => {party}
        ({who}|<they>) (<has> no shelter|[<is>] without shelter|[<está>] (sin (refugio|cobijo)|a la intemperie))
        """,
        COMMON,
    ),
    "eat": Sentences(
        """
        <verb> = (feed|alimenta[r])
        <food> = [<the>] (food|meal|ration|something|comida|ración|algo|de las provisiones)
        => {party}
        ({who}|<they>) ((eat[s]|ate|[se] come[n]) [<food>]|cena[n]|desayuna[n]|almuerza[n]
            | <has> (a meal|something to eat))
        (comen|cenan|desayunan) [{who}] | [{doer}] (<verb>|feeds|[le] (da|<give>) de comer) [<a>] {who}
        <give> ([<to>] {who}; (food|a meal|comida))
        """,
        COMMON,
    ),
    "drink": Sentences(
        """
        <water> = ([some|<its>] (water|agua)|something|algo|un trago) [<from> <its> (canteen|cantimplora)]
        => {party}
        ({who}|<they>) ((drink[s]|drank|bebe[n]) [<water>]|toma[n] agua|(<has>|takes) a (drink|swig|sip) [of water])
        beben [{who}] [<water>|de la cantimplora] | [{doer}] [le] (da|<give>) de beber <a> {who}
        <give> ([<to>] {who}; ([some] water|a drink|agua))
        """,
        COMMON,
    ),
}
