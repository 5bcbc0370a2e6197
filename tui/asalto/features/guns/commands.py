"""`reload`, `ammo` and `unjam`."""

import re
from collections.abc import Callable
from typing import Any

from asalto.core.commands import weapons
from asalto.core.commands.offers import a_weapon
from asalto.core.commands.sentences import sentences
from asalto.core.commands.weapons import WeaponName, find_weapon
from asalto.engine import Actor, Refusal, Scene, Weapon, say
from asalto.features.guns import report, rules
from asalto.language.context import Context
from asalto.language.handlers import whoever_can
from asalto.language.offers import Offer, when_free_to_act
from asalto.language.reader import Kind, Reader
from asalto.language.slots.amounts import POINTS
from asalto.language.slots.names import Targets
from asalto.language.slots.phrases import Shape
from asalto.language.syntax import Verb, keyword, may


class Rounds(Kind):
    """`4`, `+12` or `-1`, with its sign."""

    label = "rounds"
    links = ("to", "as")

    def read(self, reader: Reader) -> str:
        if not re.fullmatch(r"[-+]?\d{1,7}", text := reader.take().replace("−", "-"), re.ASCII):
            raise Refusal("number.unreadable", word=text)
        return text


ROUNDS = Rounds()


def _tending(
    verb: str, rule: Callable[..., None], wants: Callable[[Weapon], object], lacking: str
) -> Callable[..., None]:
    """With no weapon named it is one that `wants` it, and with nobody named whoever has one."""

    def tend(scene: Scene, who: Actor, weapon: str | None = None, **more: Any) -> None:
        chosen = find_weapon(who, weapon) if weapon else report.most_in_need(scene.campaign, who.sheet, wants)
        if chosen is None:
            raise Refusal(lacking, who=who.name)
        rule(scene, who, chosen, **more)

    def is_meant(who: Actor, weapon: str | None) -> bool:
        return bool(weapons.weapons_called(who, weapon)) if weapon else any(map(wants, who.sheet.weapons))

    def run(context: Context, who: list[Actor] | None = None, **args: Any) -> None:
        scene, chosen = context.scene, who or context.default_targets()
        if not (who or any(is_meant(one, args.get("weapon")) for one in chosen)):
            active = [scene.actor(scene.world.active.id)] if scene.world.active else []
            owners = [one for one in map(scene.actor, scene.cast) if is_meant(one, args.get("weapon"))]
            is_plain = args.get("weapon") and len(owners) == 1
            chosen = owners if is_plain else active or chosen
        if not chosen:
            raise Refusal("target.needed", usage=context.grammar.verbs[verb].usages())
        whoever_can(tend)(context, chosen, **args)

    return run


def _ammo(
    context: Context, who: list[Actor] | None = None, weapon: str | None = None, value: str | None = None
) -> None:
    """With no figure it tells of those who are named, or else of everyone."""
    if value is not None:
        _COUNT(context, who, weapon=weapon, rounds=int(value), relative=not value.isdecimal())
        return
    cast = [one.sheet for one in who] if who else context.scene.cast.values()
    counted = [(sheet, gun) for sheet in cast for gun in sheet.weapons if gun.ammo is not None]
    told = [say("gun.counted", who=sheet.name, weapon=gun.name, ammo=rules.rounds_in(gun)) for sheet, gun in counted]
    context.tell(told or [say("reload.no-gun", who=[one.name for one in who]) if who else say("ammo.nobody")])


_TENDED = (may("who", Targets()), may("weapon", WeaponName()))
_RELOAD = _tending("reload", rules.reload, rules.reloadable, "reload.no-gun")
_COUNT = _tending("ammo", rules.count, lambda weapon: weapon.ammo is not None, "reload.no-gun")
_UNJAM = _tending("unjam", rules.unjam, lambda weapon: weapon.jammed, "unjam.no-gun")


VERBS = (
    Verb(
        keyword("reload recargar"), "checks", _RELOAD, (*_TENDED, may("rounds", POINTS)), "G1",
        about=("Fill a gun, or put in some rounds, from its spare ones",
               "Recarga un arma con su reserva, del todo o con las balas que digas"),
        example=("reload Ana", "recargar Ana"),
        offer=Offer("Reload", "Recargar", when=when_free_to_act, weapon=a_weapon(rules.reloadable)),
        says=sentences("""
        <verb> = (load|recarga|cargar)
        <reloads> = (reload[s|ed]|<is> reloading|recarga[n]|[está] recargando)
        => {who} {weapon} {number}
        {who} (<reloads> [<gun>]|(loads|carga) <gun>|(<reloads>|loads|carga|mete) {number} <rounds>)
        {who} (puts|loads|mete) [{number}] [fresh|new] <rounds> [nuevas] (in|into|en|al) (<gun>|[el] (tambor|cargador))
        (<verb>|reload|recargar) (<gun> [<of> {who}]|{who} 's <gun>)
        """),
    ),
    Verb(
        keyword("ammo munición balas"), "checks", _ammo, (*_TENDED, may("value", ROUNDS)), "G1", "either",
        about=("Say how many rounds a gun holds; `+12` are found and `-1` is gone. Alone, it lists them",
               "Indica las balas de un arma: `+12` si aparecen y `-1` si se gastan. A secas, las muestra"),
        example=("ammo Ana +12", "munición Ana +12"),
        says=sentences("""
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
        """, signed=Shape("rounds", r"[-+]\d+")),
    ),
    Verb(
        keyword("unjam desencasquillar"), "checks", _UNJAM, _TENDED, "G4",
        about=("Clear a jammed gun", "Desencasquilla un arma"),
        example=("unjam Ana", "desencasquillar Ana"),
        offer=Offer("Clear a jam", "Desencasquillar", when=when_free_to_act, weapon=a_weapon(lambda gun: gun.jammed)),
        says=sentences("""
        <verb> = (desatasca[r]|desencasquilla)
        => {who} {weapon}
        {who} <just> <se> ((<verb>|unjam[s]|desencasquillar) [<gun>]|(clear[s]|fix[es]) the jam [on <gun>])
        (<verb>|unjam|desencasquillar) (<gun> [<of> {who}]|{who} 's <gun>) | clear {who} 's jam
        """),
    ),
)  # fmt: skip
