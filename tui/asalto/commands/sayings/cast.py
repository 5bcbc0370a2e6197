"""Adding characters, and editing their sheets."""

from asalto.commands.grammar.reader import LONGEST_PHRASE, Kind, Rank, Reader
from asalto.commands.grammar.sentences import Sentences
from asalto.commands.grammar.small_words import EVERYDAY
from asalto.commands.grammar.tokens import quote, singulars
from asalto.commands.sayings.common import COMMON, AnyonesStat, Phrase, Shape, aimed
from asalto.commands.slots.names import SOMEONE
from asalto.commands.slots.texts import PARTICLES
from asalto.commands.verbs.cast import bestiary
from asalto.engine.words import base_and_number, fold
from asalto.rules.core.fields import field_of
from asalto.rules.core.stats import squash, stat_id


class _Trait(Phrase):
    """What a creature is, with no figure: `immune`, `an ally`."""

    def length(self, reader: Reader) -> int:
        known = reader.phrase(lambda text: (id := stat_id(text)) and field_of(id).shape in ("flag", "harms"))
        return 0 if reader.word.plain in EVERYDAY else known  # `Ana fuera` may be out of anything


class _LongName(Kind):
    """The rest of the line, if it has no word that could be anything but part of a name."""

    label = "name"
    rank = Rank.START

    def fits(self, reader: Reader) -> bool:
        words = [each.plain for each in reader.rest]
        is_plain = all(each.isalpha() and (each not in EVERYDAY or each in PARTICLES) for each in words)
        return is_plain and 1 < len(words) <= LONGEST_PHRASE and words[-1] not in PARTICLES

    def read(self, reader: Reader) -> str:
        return reader.take(len(reader.rest), spelt=quote(" ".join(each.text for each in reader.rest)))


class _Creature(Kind):
    """A template, or the name that some copies at the table share: `cultist`, `cultists`."""

    label = "name"

    def _name(self, reader: Reader) -> str | None:
        split = (base_and_number(sheet.name) for sheet in reader.context.scene.cast.values())
        families = reader.once("families", lambda: {fold(base): base for base, number in split if number})
        forms = (reader.word.plain, *singulars(reader.word.plain))
        known = (squash(word) for each in bestiary(reader.context).templates for word in each.words())
        return next((families[each] for each in forms if each in families), None) or (
            None if set(known).isdisjoint(forms) else reader.word.text
        )

    def fits(self, reader: Reader) -> bool:
        return self._name(reader) is not None

    def read(self, reader: Reader) -> str:
        return reader.take(spelt=self._name(reader))


def _values(reader: Reader) -> str:
    return " ".join(map(" ".join, zip(reader.said.get("stat", ()), reader.said.get("value", ()), strict=True)))


def _within_the_maximum(reader: Reader) -> str:
    """It leaves the present value alone, so it is said of one character."""
    maximum = reader.said["number"][0]
    return f"{min(SOMEONE.narrow(aimed(reader)).hp, int(maximum[:9]))}/{maximum}"


_VALUE = Shape("value", r"\d[\dd+%-]*|\d+/\d+|d\d+")

SAYINGS = {
    "add": Sentences(
        """
        <verb> = (new|create|spawn|añade|agrega|crea[r]|nuev(o|a)[s])
        <add> = (add|añad(e|ir)|agrega[r]|create|spawn|crea[r]) [a|an|un|una] [new|nuev(o|a)]
        <called> = [called|named|llamad(o|a)]
        <pair> = ({stat} {value}|{value} [<of>] {stat})
        <values> = [<with>] <pair> [[and|y] <pair> [[and|y] <pair> [<pair>]]]
        => {side} {args} {values}
        (<add>|new|nuev(o|a)) [character|personaje] {side} <called> {args} [<values>]
        => {args} {values}
        (<add>|new|nuev(o|a)) ([character|personaje] <called> {args} <values>|(character|personaje) <called> {args})
        => {copies} {args} {values}
        <add> {args} {copies} [<values>]
        => {side} "{creature} {number}" {values}
        (<add>|new|nuev(o|a)) [{side}] {creature} {number} [<values>]
        => {number} {creature}
        <add> {number} [more] {creature} [más] | (entran|llegan|aparecen|mete) {number} {creature} [más]
        {number} [more] {creature} (arrive|appear|enter|show up|turn up|come in)
        => {number} {thing}
        <add> {number} {thing}
        => {creature}
        <add> [another|one more|otr(o|a)] {creature}
        """,
        COMMON,
        side=Shape("", "pc|pj|player|jugadora?|npc|pnj"),
        copies=Shape("copies", r"[x×](\d+)"),
        creature=_Creature(),
        value=_VALUE,
        values=_values,
    ),
    "set": Sentences(
        """
        <verb> = (change|edit|update|cambia[r]|edita[r]|pon[er|le]|ponerle|modifica[r]|ajusta[r])
        <change> = (<verb>|set|make|put|fija[r])
        <stat> = [<its>] [skill|habilidad [de]] {stat}
        <whose> = ([<a>] {who} ['s] <stat>|<stat> (<of>|<a>|for) {who})
        <to> = (to|at|=|a|en)
        <pair> = {stat} [=|is [now]|es] {value}
        <max> = ((max|maximum|máx|máxim(o|a)[s]); <hp>)
        => {who} {values}
        <change> (<whose> [<to>] {value}|<stat> {value} (<a>|for) {who}|[<a>] {who} <to> {value} [<of>] {stat})
        (raise|increase|lower|reduce|drop|bump|sub(e|ir)|súbele|baja[r]|bájale) <whose> [up|down] (to|a|hasta) {value}
        {who} ['s] <pair> [[and|y] <pair> [[and|y] <pair>]] | [<its>] {stat} <of> {who} [=|is|es] {value}
        {who} (<has>|[is] (at|down to)|drops to|[se] queda (con|en|a)|baja a) {value} [<points>] [<of>|in
            | en] {stat} [left]
        {who} <has> [<the>] {stat} [<of>] {value} | <a> {who} le quedan {value} [<points>] [de] {stat}
        => {who} {no_verb} {value}
        {no_verb} {who} [=] {value}
        => {who} (armour|armadura) {value}
        (<give> [<a>] {who}|{who} (wears|lleva)) ({value} [<points>] [<of>]; (armo(u|)r|armadura))
        => {who} init {number}
        {who} ((goes|acts) on|actúa en) {number}
            | {who} (roll(s|ed)|got|saca) {number} [for|on|in|de|en] (initiative|init|iniciativa)
        => {who} hp {within}
        [<change>] ([<a>] {who} ['s] <max>|<max> <of> {who}) [is|es|<to>] {number}
        => {who} {trait} {options}
        {who} [<be>] [a|an|un|una] {trait} [{options}]
        => {who} skill {thing} {value}
        [add|new|nueva] (skill|habilidad) [for|de|a|para] {who} {thing} {value}
        """,
        COMMON,
        trait=_Trait(),
        no_verb=AnyonesStat("damage", "attacks", "move", "san", "will"),
        value=_VALUE,
        values=_values,
        within=_within_the_maximum,
    ),
    "remove": Sentences(
        """
        <verb> = (erase|borra[r|me]|elimina|suprim(e|ir))
        => {who}
        (<verb>|get rid of|quita) [<a>] {who} | (remove|delete|quita[r]|<verb>) [<a>] {who} (from the list|de la lista)
        """,
        COMMON,
    ),
    "rename": Sentences(
        """
        <name> = ({name}|{args})
        => {who} {name} {args}
        {who} (is [now|actually] (called|named)|[ahora] se llama|pasa a llamarse) <name>
        (rename|renombra[r]) [<a>] {who} (to|as|a|como) <name> | change {who} 's name to <name>
        (cambia[r]|cámbiale) [el] nombre (<of>|<a>) {who} (a|por) <name>
        """,
        COMMON,
        name=_LongName(),
    ),
    "sheet": Sentences("=> {who}\n(open|edit|abr(e|ir)|edita[r]) ({who} 's sheet|[la] ficha <of> {who})", COMMON),
    "note": Sentences(
        """
        <verb> = (jot down|write down|nb|anota[r]|anótale|apuntar)
        => {text}
        (<verb>|make a note|add [a] note|note:|nota:) [that|que] {text} | apunta que {text}
        => {who}: {text}
        {who} (note|nota:) {text} | (anota|apunta) en la ficha <of> {who} [que] {text}
        """,
        COMMON,
    ),
    "hide": Sentences(
        """
        <verb> = (conceal|oculta|esconde[r])
        => {who}
        ((<verb>|hide|ocultar) [<a>] {who}|keep {who} hidden) [from [the] players|(a|de) los jugadores]
        {who} ([<be>] (hidden|ocult(o|a)[s]|escondid(o|a)[s])|se (esconde[n]|oculta[n])|hides)
        """,
        COMMON,
    ),
    "reveal": Sentences(
        """
        <verb> = (unhide|revela|destapa[r]|desoculta[r])
        => {who}
        <verb> [<a>] {who} | (show|reveal|muestra|mostrar|revela[r]) [<a>] {who} (to [the] players|a los jugadores)
        {who} (appears|aparece|[is|es] [now] visible|is (revealed|no longer hidden)|ya no está ocult(o|a))
            | aparece {who}
        """,
        COMMON,
    ),
    "kill": Sentences(
        """
        <verb> = (slay|finish off|mata|remata[r])
        => {who}
        {who} (dies|died|[is|are|'s] dead|(falls|drops) dead|is killed [by {doer}])
        {who} (muere[n] [desangrad(o|a)]|murió|ha[n] muerto|fallece|[está[n]|cae] muert(o|a)[s]) | muere[n] {who}
        <verb> [<a>] {who} | {doer} (kills|finishes off|(mata|remata) <a>) {who}
        """,
        COMMON,
    ),
    "revive": Sentences(
        """
        <verb> = (resurrect|resucita[r]|revive)
        => {who}
        [{doer}] (<verb>|resurrects|revives) [<a>] {who} | bring {who} back to life
        {who} (comes back to life|resucita|revive|vuelve a la vida)
        """,
        COMMON,
    ),
}
