"""Attacks and weapons."""

from collections.abc import Callable

from asalto.commands.grammar.reader import Reader
from asalto.commands.grammar.sentences import Inferred, Sentences
from asalto.commands.grammar.tokens import quote
from asalto.commands.sayings.common import COMMON, Phrase, Shape, Thing, aimed, names
from asalto.commands.slots.names import SOMEONE
from asalto.commands.slots.weapons import presets, weapons_called
from asalto.commands.verbs.combat import sides
from asalto.engine.messages import Refusal
from asalto.engine.world import Weapon
from asalto.reports import arms
from asalto.rules.core.stats import squash


def _a_weapon_that(suits: Callable[[Weapon], bool]) -> Inferred:
    """Nobody shoots with a knife because it is first on their sheet."""

    def choose(reader: Reader) -> str:
        if named := reader.said.get("weapon"):
            return named[0]
        first, *second = (SOMEONE.narrow(reader.args[slot]) for slot in ("doer", "who") if slot in reader.args)
        attacker, _ = sides(reader.context, first, next(iter(second), None))
        if not (owned := attacker.sheet.weapons):
            return ""
        held = arms.in_hand(reader.context.scene.campaign, attacker.sheet) or owned[0]
        if (weapon := next(filter(suits, (held, *owned)), None)) is None:
            raise Refusal("attack.with-what", who=attacker.name, weapons=[each.name for each in owned])
        return quote(weapon.name, always=True)

    return choose


class _Stock(Phrase):
    """A weapon from the armoury, by its whole name, with or without its calibre."""

    label = "weapon"

    def length(self, reader: Reader) -> int:
        def words() -> set[str]:
            called = (name for each in presets(reader.context) for name in each.words())
            return {squash(each) for name in called for each in (name, name.rstrip("-0123456789"))}

        return reader.phrase(lambda text: squash(text) in reader.once("armoury", words))


def _owner(reader: Reader) -> str:
    """Whoever is named, or else the only one who has that weapon."""
    scene, named = reader.context.scene, reader.args.get("weapon")
    owners = [who for who in map(scene.actor, scene.cast) if named and weapons_called(who, named)]
    return names(reader.args.get("who") or (owners if len(owners) == 1 else ()))


def _their_gun(reader: Reader) -> str:
    guns = [arms.gun(reader.context.scene.campaign, who.sheet) for who in aimed(reader)[:1]]
    if not (named := reader.said.get("weapon") or [quote(gun.name) for gun in guns if gun]):
        raise Refusal("jam.which")
    return named[0]


_ARMS = Sentences(
    """
    <gun> = [<the>] ({weapon}|gun|weapon|pistol|firearm|arma|pistola)
    <rounds> = (bullet[s]|shell[s]|cartridges|round[s]|shot[s]|ammo|ammunition|bala[s]|cartucho[s]|tiro[s]|munición)
    """,
    COMMON,
)

SAYINGS = {
    "attack": Sentences(
        """
        <verb> = (atk|att|atq|ataque|shoot|stab|punch|disparar|apuñalar|golpear)
        <using> = [<with>] [<the>] {weapon}
        <at> = [<using> at|at|on]
        <contra> = [[<using>] (a|al|contra|sobre)]
        <attacks> = (attack[s|ed|ing]|atk[s]|att|bite[s]|claws|swing[s]|lunges|charges|takes a swing|goes for) <at>
            | (atac(a|an|ar)|ha atacado|atq|ataque|muerde[n]|embiste|arremete|se (lanza|abalanza)) <contra>
            | [va[n]] a por | carga contra
        <hits> = (hits|strikes) <at> | [le] (golpea[n|r]|pega[n|r]|atiza) <contra>
        <shoots> = (shoot[s|ing]|shot|fire[s|d]|firing|(takes|pops) a shot|opens fire) [<its> (gun|pistol)] <at>
            | (dispar(a|an|ar|o)|abre fuego|(pega|mete) un tiro) <contra>
        <stabs> = (stab[s|bed|bing]|slash[es]|knifes) <at>
            | (apuñala[n|r]|acuchilla[n|r]|raja|(da|asesta) una (puñalada|cuchillada)) <contra>
        <punches> = (punch[es|ed|ing]|kick[s|ed|ing]|headbutts|slaps)
            | (patea|[(da|pega|mete|suelta) un[a]] (puñetazo|patada|cabezazo|bofetada)) <a>
        <doer> = [{doer} [<is>|<tries>] [le]]
        <how> = [<using>] [[que] {options}]
        <fists> = <with> [<its>] (fist[s]|[bare] hands|puño[s]|manos [desnudas])
        => {doer} {who} {weapon} {options}
        (<doer> <attacks>|{doer} <hits>) {who} <how> | {doer} {weapon} {who}
        (atk|att|atq|ataque|ataca) [<of>] {doer} [<a>] {who} <how> | <attacks> {who} <with> {doer}
        ({who} (<is> attacked by|es atacad(o|a) por)|<a> {who} (lo|la|le) (ataca|golpea|pega)) {doer} [<using>]
        => {doer} {who} {gun} {options}
        (<doer> <shoots>|dispar(a|ar|o) [<of>] {doer} [<a>]) {who} <how>
        ({who} <is> shot by|<a> {who} le dispara) {doer}
        => {doer} {who} {gun} burst {number}
        <doer> (fires|shoots|dispara) ((a burst of|una ráfaga de) {number}; (at|<a>) {who})
        => {doer} {who} {gun} at 1m
        <doer> <shoots> {who} <point-blank> | <doer> dispara <point-blank> <a> {who}
        <point-blank> = [at] (point blank|point-blank) [range] | a (quemarropa|bocajarro)
        => {doer} {who} {blade} {options}
        <doer> <stabs> {who} <how> | {who} <is> stabbed by {doer}
        => {doer} {who} unarmed {options}
        <doer> (<punches> {who}|(<attacks>|<hits>) {who} <fists>) [{options}] | {who} <is> (punched|kicked) by {doer}
        """,
        COMMON,
        gun=_a_weapon_that(lambda each: each.reach == "ranged"),
        blade=_a_weapon_that(lambda each: each.reach != "ranged"),
    ),
    "reload": Sentences(
        """
        <verb> = (load|recarga|cargar)
        <reloads> = (reload[s|ed]|<is> reloading|recarga[n]|[está] recargando)
        => {who} {weapon} {number}
        {who} (<reloads> [<gun>]|(loads|carga) <gun>|(<reloads>|loads|carga|mete) {number} <rounds>)
        {who} (puts|loads|mete) [{number}] [fresh|new] <rounds> [nuevas] (in|into|en|al) (<gun>|[el] (tambor|cargador))
        (<verb>|reload|recargar) (<gun> [<of> {who}]|{who} 's <gun>)
        """,
        _ARMS,
    ),
    "ammo": Sentences(
        """
        <some> = {number} [more|spare] <rounds> [más] [for <gun>|<where>]
        => {who}
        (how (many|much)|cuánt(as|os|a)) <rounds> [left] [does|has|for|[le] (queda[n]|tiene) [<a>]] {who} [have
            | got] [left]
        {who} ['s] (ammo|bullets|balas|munición) | <rounds> (que le quedan <a>|<of>) {who}
        => {who} {weapon} {number}
        {who} (<has>|is down to) {number} <rounds> [left] [in <gun>] | <a> {who} le quedan {number} <rounds>
        {who} ['s] [{weapon}] (ammo|balas|munición) {number} | set {who} ['s] ammo [to] {number}
        => {who} {weapon} +{number}
        {who} (find[s]|found|get[s]|gains|buys|picks up|loots|encuentra|consigue|compra|coge|recoge|recibe) <some>
        (<give>|add|añade|suma) ([<to>] {who}; <some>)
        => {who} {weapon} -{number}
        {who} (lose[s]|lost|spends|uses|wastes|fires|shoots|pierde|gasta|usa|dispara) <some>
        (remove|take|quita[r|le]|resta[r|le]) <some> (<from>|<a>) {who} | <a> {who} se le pierden <some>
        => {who} {signed}
        {who} ({signed}; <rounds>)
        => {who} 0
        {who} ([<is>|runs] out of|[se queda|está] sin) (ammo|bullets|balas|munición)
        """,
        _ARMS,
        signed=Shape("rounds", r"[-+]\d+"),
    ),
    "unjam": Sentences(
        """
        <verb> = (desatasca[r]|desencasquilla)
        => {who} {weapon}
        {who} <just> <se> ((<verb>|unjam[s]|desencasquillar) [<gun>]|(clear[s]|fix[es]) the jam [on <gun>])
        (<verb>|unjam|desencasquillar) (<gun> [<of> {who}]|{who} 's <gun>) | clear {who} 's jam
        """,
        _ARMS,
    ),
    "weapon": Sentences(
        """
        <verb> = (arm|equip|armar|equipa[r])
        <a-new> = (a|an|un|una) ({stock}|{name} [{name}] [{percent}] {rolled}) [{options}]
        <takes> = (picks up|grabs|draws|coge|recoge|agarra|empuña|desenfunda)
        => {who} {stock} {name} {percent} {rolled} {options}
        (<give> ([<to>] {who}; <a-new>)|<verb> [<a>] {who} <with> <a-new>)
        {who} ((<takes>|takes|finds|gets|<has>|encuentra|saca|lleva) <a-new>|<takes> <its> {stock}) [<where>]
        => {owner} {gun} jammed
        ([{who} 's] <gun> [<of> {who}] (jams|[<is>] jammed|se (encasquilla|atasca)))
        (se le (encasquilla|atasca) <gun>; <a> {who})
        """,
        _ARMS,
        stock=_Stock(),
        name=Thing(),
        percent=Shape("percent", r"\d+%"),
        owner=_owner,
        gun=_their_gun,
    ),
    "disarm": Sentences(
        """
        => {who} {weapon}
        {who} (drop[s|ped]|lose[s]|lost|suelta|pierde|se queda sin) <gun> | <a> {who} se le cae <gun>
        (take|remove|quita[r|le]|arrebata) <gun> ([away] from|off|<a>) {who}
        [{doer}] (disarms|desarma[n] <a>) {who} [<of> <gun>] | {who} <is> disarmed [by {doer}]
        """,
        _ARMS,
    ),
}
