"""The GM's own conditions, and ending effects."""

from asalto.commands.grammar.reader import Reader
from asalto.commands.grammar.sentences import Inferred, Sentences
from asalto.commands.grammar.syntax import keyword
from asalto.commands.grammar.tokens import quote
from asalto.commands.sayings.common import COMMON, Phrase, Shape, aimed, names
from asalto.commands.slots.durations import TurnsOrDuration
from asalto.commands.slots.tags import conditions
from asalto.commands.verbs.effects import effect_names, meanings
from asalto.engine.words import fold
from asalto.rules.core.stats import squash

_STATES = (
    "prone blind blinded deaf deafened grappled grabbed restrained pinned entangled bound frightened scared afraid "
    "terrified panicked confused charmed blessed cursed exhausted invisible slowed tied tied-up gagged invisibles"
)
_STATE_STEMS = (
    "cegad cieg sord ensordecid agarrad apresad inmovilizad atad atrapad asustad aterrorizad confundid confus "
    "hechizad bendecid maldit agotad"
)
_ALL_STATES = keyword(
    " ".join((_STATES, *(stem + end for stem in _STATE_STEMS.split() for end in ("o", "a", "os", "as"))))
)
# How one says that each is going on, besides its own names.
_AILMENTS = (
    keyword("burning on-fire ablaze arde quemándose en-llamas"),
    keyword("asphyxia choking suffocating asfixiando asfixiándose asfixiarse"),
    keyword("drowning ahoga ahogando ahogándose ahogarse"),
    keyword("disease ill illness infection infección"),
    keyword("poison venom"),
    keyword("cold freezing"),
    keyword("light torch lamp lantern candle luz antorcha lámpara farol vela"),
)
_FOR_EVERYONE = {"cold", "heat", "weather"}


class _State(Phrase):
    """A word that can only be meant as a condition. Being stunned for some turns has a command of its own."""

    label = "name"

    def length(self, reader: Reader) -> int:
        library = reader.once("conditions", lambda: conditions(reader.context))
        known = reader.phrase(lambda text: library.called("condition", text) and "stunned" not in meanings(text))
        return known or reader.at(_ALL_STATES)

    def read(self, reader: Reader) -> str:
        words = reader.rest[: self.length(reader)]
        return reader.take(len(words), spelt=quote(" ".join(each.text for each in words)))


def _is_an_effect(meant: frozenset[str]) -> bool:
    return len(meant) > 1 and "hidden" not in meant


class _Ailment(Phrase):
    """An effect that the rules know, or that somebody has."""

    label = "effect"

    def length(self, reader: Reader) -> int:
        scene = reader.context.scene
        running = reader.once("running", lambda: effect_names([*map(scene.actor, scene.cast)]))
        known = reader.phrase(lambda text: squash(text) in running or _is_an_effect(meanings(fold(text))))
        return max(known, _State().length(reader), *map(reader.at, _AILMENTS))

    def read(self, reader: Reader) -> str:
        words = reader.rest[: self.length(reader)]
        name = next((each.id for each in _AILMENTS if reader.at(each)), " ".join(each.text for each in words))
        reader.take(len(words), spelt=quote(name, always=True))
        return name


def _whichever(usual: str, *starts: str) -> Inferred:
    """The running effect whose name starts in one of these ways, whatever the GM called it."""

    def choose(reader: Reader) -> str:
        running = (name for who in aimed(reader) for effect in who.sheet.effects for name in effect.names())
        return quote(next((name for name in running if fold(name).startswith((usual, *starts))), usual), always=True)

    return choose


def _having(reader: Reader, effect: str) -> str:
    """Whoever is named; or if it is not on the selected row, the one who has it. The weather changes for everyone."""
    scene, meant = reader.context.scene, {squash(name) for name in meanings(effect)}
    having = [who for who in map(scene.actor, scene.cast) if not meant.isdisjoint(effect_names([who]))]
    if "who" in reader.said:
        return reader.said["who"][0]
    if meant & _FOR_EVERYONE and not reader.context.request.marked:
        return names(having)
    is_selected = any(who in having for who in reader.context.default_targets())
    return names(having) if len(having) == 1 and not is_selected else ""


SAYINGS = {
    "tag": Sentences(
        """
        <verb> = (mark|condition|marca[r]|etiqueta[r])
        <for> = [[for|durante|por] {lasts}]
        <gets> = (<be>|falls|drops|[<is>] knocked|takes|take|(ducks|dives|hides) (behind|for|into)|cae|se tira|toma)
        => {who} {state} {lasts}
        {who} [<gets>] {state} [<by> {doer}] <for> [<where>]
        ([{doer}] (knock[s]|make[s]|deja[n|r]) ([<a>] {who}; {state})|{state} <to> {who}) <for>
        => {who} {args}
        <verb> [<a>] {who} [as|como] {args}
        => {who} prone {lasts}
        {who} ([<is>] (knocked (down|over|flat)|(shoved|thrown) to the <floor>|on the <floor>)|trips) [by {doer}] <for>
        {who} (hits the (<floor>|deck)|(falls|drops) to the <floor>)
        [{doer}] (knock[s] ({who}; (down|over))|trip[s] {who})
        <floor> = (ground|floor)
        => {who} derribado {lasts}
        ({who} [[se] (cae|tira)] al suelo|[{doer}] (derriba[n|r]|tumba[n|r]) <a> {who}
            | <a> {who} (lo|la|le) derriban) <for>
        => {who} unconscious {lasts}
        ({who} (faints|passes out|<is> knocked out)|[{doer}] (knock[s] ({who}; out)|ko[s] {who})) <for>
        => {who} inconsciente {lasts}
        ({who} (se desmaya|pierde el (conocimiento|sentido))|[{doer}] noquea[r] <a> {who}) <for>
        => {who} grappled
        {doer} (grabs|grapples) {who}
        => {who} agarrado
        {doer} (agarra|apresa) <a> {who}
        => {who} cobertura
        {who} se (cubre|parapeta) [<where>]
        => {who} (stunned|aturdimiento)
        {who} [<be>] (stunned|aturdid(o|a)[s])
        => {who} aiming
        {who} (aims|takes aim)
        => {who} apuntando
        {who} apunta
        => {who} defending {lasts}
        {who} defends <for>
        => {who} defensa {lasts}
        {who} se defiende <for>
        """,
        COMMON,
        state=_State(),
        lasts=TurnsOrDuration(),
    ),
    "stop": Sentences(
        """
        <verb> = (clear|cure|untag|extinguish|quítale|apaga[r])
        <end> = (stop|end|remove|clear|cure|cancel|untag|lift|cesa[r]|quita[r|le]|cura[r|le]|elimina[r]|termina[r]
            | para[r])
        <it> = [<its>] {effect}
        <no-longer> = ([is|are|'s] no longer|stop[s|ped]|recovers from|shakes off|<is> (free|cured) of|gets over
            | ya no [se] [está[n]|tiene[n]]|(deja[n]|ha dejado|para) de [estar]|se (recupera|cura|libra) <of>|supera)
        <out-of> = ((gets|climbs|swims|comes|is) out of|leaves|escapes|(sale[n]|escapa|[está] (fuera|a salvo)) <of>)
        <douse> = (put[s] out|extinguish[es]|douse[s]|apag(a|an|ar|amos)|extingu(e|ir))
        <flames> = [<its>] (fire|flames|clothes|fuego|llamas|ropa)
        => {having} {effect}
        {who} (<no-longer> <it>|(isn't|is not) {effect} (anymore|any more|any longer))
        [{doer} le] <end> (<it> [(<from>|<to>) {who}]|[<a>] {who} ['s|<of>] <it>)
        (rescue|save) {who} from {effect} | <a> {who} se le (pasa|quita|va) <it>
        [{who} ['s]] <it> [on {who}] (off|wears off|wore off|ends|is over) | (no more|ya no (hace|hay)) {effect}
        => {who} {around}
        {who} <out-of> [<its>] {around}
        => {bearer} light
        <light> = (light|torch|lamp|lantern|candle|luz|antorcha|lámpara|farol|vela)
        ([{who}] (<douse>|blow[s] out|snuff[s]|turn[s] off|sopla) [<its>] <light> [<of> {who}])
        [{who} 's] [<its>] <light> (goes|went|burns) out | (se [le] apaga <its> <light>; [(<a>|<of>) {who}])
        => {who} burning
        [{doer}] (<douse> ([<a>] {who} [<flames>|arder]|<flames> (on|<of>) {who}|{who} 's <flames>)
            | put[s] {who} out) [<means>]
        {who} (<douse> <flames>|se apaga|<is> (extinguished|put out)) | <flames> on {who} (goes|go|is) out
        => {who} asphyxia
        {who} (breathes|can breathe|gets air|[ya] respira|(puede|vuelve a) respirar|recupera el aliento)
        => {who} drowning
        {who} (surfaces|comes up for air|reaches [the] shore|<out-of> (the water|agua)|sale a (flote|la superficie))
        {who} llega a la orilla | [{doer}] (pull[s] {who} out of the water|saca[r|n] <a> {who} del agua)
        => {who} poison
        [{doer}] [give[s]|<give>|le da] ([<to>] {who}; [<the>] (antidote|antivenom|antídoto))
        {who} (takes|drinks|toma|bebe) <the> (antidote|antídoto)
        => {who} acid
        {who} (washes|rinses) (off; <its> acid) | {who} se (lava|limpia) el ácido
        (wash|rinse|lava[r|le]|limpia[r|le]) [<its>] (acid|ácido) (<from>|<a>) {who}
        => {who} cold
        {who} (warms up|entra[n] en calor|se (calienta|abriga)) | warm {who} up
        => {who} heat
        {who} (cools (down|off)|se refresca)
        => {who} weather
        {who} ((finds|find|takes) shelter|se refugia[n]|encuentra[n] refugio)
        => {who} hospital
        discharge {who} | {who} (<is> discharged|recibe el alta) | (dar|dan) de alta <a> {who}
        => {who} stunned
        (unstun|desaturdir [<a>]) {who}
        => {who} {asleep}
        {who} (wakes [up]|woke up|comes to|[se] despierta|vuelve en sí)
            | (wake [up]|despierta <a>|despertar <a>) {who} [up]
        => {who} {blinded}
        {who} (can see|sees again|ya (ve|puede ver)|vuelve a ver|recupera la (vista|visión))
        => {who} {held}
        {who} (breaks free|gets free|se (libera|suelta|zafa))
        => {who} {prone}
        {who} ((stands|gets) [back] up [from prone]|stands|[is] [back] on <its> feet)
            | ({who}; se (levanta|pone (de|en) pie))
        """,
        COMMON,
        effect=_Ailment(),
        around=Shape("effect", "cold|heat|fire|weather|cover|hospital|frio|calor|fuego|intemperie|cobertura"),
        having=lambda reader: _having(reader, reader.args["effect"]),
        bearer=lambda reader: _having(reader, "light"),
        asleep=_whichever("asleep", "dormid", "durmiendo", "rest", "unconscious", "inconsciente"),
        blinded=_whichever("blind", "ceg", "cieg"),
        held=_whichever("grappled", "grab", "restrain", "pinned", "agarr", "apres", "inmoviliz", "constric"),
        prone=_whichever("prone", "derribad", "tumbad", "en el suelo"),
    ),
}
