"""Going without, eating and drinking."""

from asalto.core.commands.sentences import sentences
from asalto.features.hazards.privation import rules
from asalto.language.handlers import each
from asalto.language.slots.amounts import Shaped
from asalto.language.slots.durations import WithUnit
from asalto.language.slots.names import WHO
from asalto.language.syntax import Verb, keyword, may

_DESERT = may("times", Shaped("desert", r"[x×*]([234])", ("x3", "x2")))

_EXPOSED = (WHO, may("lasts", WithUnit()))

VERBS = (
    Verb(
        keyword("hunger hambre"), "hazards", each(rules.hunger), (WHO,), "H10",
        about=("No food, from now", "Sin comida, desde ahora"),
        example=("hunger pcs", "hambre pjs"),
        begins="hungry starving",
        sought=("food starve", "comida"),
        says=sentences("""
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
        """),
    ),
    Verb(
        keyword("thirst sed"), "hazards", each(rules.thirst), (WHO, _DESERT), "H11",
        about=("No water, from now; x3 or x2 in a desert", "Sin agua, desde ahora; x3 o x2 en el desierto"),
        example=("thirst pcs x2", "sed pjs x2"),
        begins="thirsty dehydrated",
        sought=("water desert", "agua desierto"),
        says=sentences("""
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
        """),
    ),
    Verb(
        keyword("cold frío"), "hazards", each(rules.expose, kind=rules.Cold), _EXPOSED, "H12",
        about=("Cold: a point a day", "Frío: un punto al día"),
        example=("cold pcs", "frío pjs"),
        begins="freezing",
        says=sentences("""
        <verb> = (freezing|hypothermia|hipotermia)
        => {party}
        ({who}|<they>) (<is> cold|[<is>] (freezing|(out in|exposed to) the <very> cold)|<has> (hypothermia|hipotermia))
        {who} ((tiene[n]|pasa[n]) <very> frío|se (congela[n]|está[n] congelando)
            | <está> expuest(o|a)[s] <a> <very> frío [intenso])
        it (is|'s|gets) <very> (cold|freezing) | hace <very> frío | (cold exposure|frío (extremo|intenso)) <to> {who}
        """),
    ),
    Verb(
        keyword("heat calor"), "hazards", each(rules.expose, kind=rules.Heat), _EXPOSED, "H12",
        about=("Heat: a point a day", "Calor: un punto al día"),
        example=("heat pcs", "calor pjs"),
        begins="",
        says=sentences("""
        <verb> = (overheating|heatstroke|insolación)
        => {party}
        ({who}|<they>) ([<is>] (overheating|(out in|exposed to) the <very> heat)|<has> heatstroke)
        {who} ((tiene[n]|pasa[n]) <very> calor|(sufre|tiene) (una insolación|un golpe de calor))
        it (is|'s|gets) <very> (hot|boiling|scorching) | hace <very> calor
        (heat exposure|calor (extremo|intenso|sofocante)) <to> {who}
        """),
    ),
    Verb(
        keyword("weather intemperie"), "hazards", each(rules.expose, kind=rules.Weather), _EXPOSED, "H12",
        about=("No shelter: a point a day", "A la intemperie: un punto al día"),
        example=("weather pcs", "intemperie pjs"),
        begins="",
        says=sentences("""
        => {party}
        ({who}|<they>) (<has> no shelter|[<is>] without shelter|[<está>] (sin (refugio|cobijo)|a la intemperie))
        """),
    ),
    Verb(
        keyword("eat comer"), "care", each(rules.relieve_need, kind=rules.Hunger), (WHO,), "H12",
        about=("One meal: the count of hunger starts again", "Una comida: la cuenta del hambre vuelve a empezar"),
        example=("eat pcs", "comer pjs"),
        sought=("food meal", "comida"),
        says=sentences("""
        <verb> = (feed|alimenta[r])
        <food> = [<the>] (food|meal|ration|something|comida|ración|algo|de las provisiones)
        => {party}
        ({who}|<they>) ((eat[s]|ate|[se] come[n]) [<food>]|cena[n]|desayuna[n]|almuerza[n]
            | <has> (a meal|something to eat))
        (comen|cenan|desayunan) [{who}] | [{doer}] (<verb>|feeds|[le] (da|<give>) de comer) [<a>] {who}
        <give> ([<to>] {who}; (food|a meal|comida))
        """),
    ),
    Verb(
        keyword("drink beber"), "care", each(rules.relieve_need, kind=rules.Thirst), (WHO,), "H12",
        about=("One drink: the count of thirst starts again", "Una toma de agua: la cuenta de la sed vuelve a empezar"),
        example=("drink pcs", "beber pjs"),
        sought=("water", "agua"),
        says=sentences("""
        <water> = ([some|<its>] (water|agua)|something|algo|un trago) [<from> <its> (canteen|cantimplora)]
        => {party}
        ({who}|<they>) ((drink[s]|drank|bebe[n]) [<water>]|toma[n] agua|(<has>|takes) a (drink|swig|sip) [of water])
        beben [{who}] [<water>|de la cantimplora] | [{doer}] [le] (da|<give>) de beber <a> {who}
        <give> ([<to>] {who}; ([some] water|a drink|agua))
        """),
    ),
)  # fmt: skip
ALSO = {"stop": sentences("""
    => {who} cold
    {who} (warms up|entra[n] en calor|se (calienta|abriga)) | warm {who} up
    => {who} heat
    {who} (cools (down|off)|se refresca)
    => {who} weather
    {who} ((finds|find|takes) shelter|se refugia[n]|encuentra[n] refugio)
    """)}  # fmt: skip
