"""`weapon` and `disarm`."""

from typing import Any

import msgspec
from msgspec.structs import replace

from asalto.core import sheets, weapons
from asalto.core.armoury import WeaponPreset
from asalto.core.commands import weapons as slots
from asalto.core.commands.choices import matching
from asalto.core.commands.sentences import Thing, sentences
from asalto.core.commands.weapons import WeaponName, find_weapon, presets, spellings_of, weapons_called
from asalto.core.fields import UNSET
from asalto.core.presets import Poison
from asalto.core.weapons import FIGURE_WORDS, FLAG_WORDS, REACH_WORDS
from asalto.engine import Actor, Refusal, Weapon, squash, unknown
from asalto.features.guns import report as guns_report
from asalto.features.hazards.afflictions import confirm_pot
from asalto.features.hazards.poison.commands import POISON, POISON_OPTIONS, poison_from
from asalto.features.weapons import slots as weapons_slots
from asalto.language.context import Context
from asalto.language.reader import Reader, Slot
from asalto.language.slots.names import WHO
from asalto.language.slots.phrases import Phrase, Shape, aimed, names
from asalto.language.syntax import Verb, flag, keyword, may, needs
from asalto.language.tokens import quote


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
    guns = [guns_report.gun(reader.context.scene.campaign, who.sheet) for who in aimed(reader)[:1]]
    if not (named := reader.said.get("weapon") or [quote(gun.name) for gun in guns if gun]):
        raise Refusal("jam.which")
    return named[0]


_LOW_SKILL = 10


def _weapon(
    context: Context,
    who: list[Actor],
    name: str,
    skill: int | None = None,
    agent: int | Poison | str | None = None,
    **options: Any,
) -> None:
    given = {id: options.pop(id) for id in ("reach", *FIGURE_WORDS, *FLAG_WORDS) if id in options}
    given |= {"damage": options.pop("dice")} if "dice" in options else {}
    if options and agent in (None, UNSET):
        raise Refusal("weapon.no-poison")
    changes: dict[str, Any] = {} if skill is None else {"skill": skill}
    if agent is not None:
        poison = None if isinstance(agent, str) else poison_from(agent, **options)
        if poison and not confirm_pot(context.scene, poison.pot):
            return
        changes["poison"] = poison and msgspec.to_builtins(poison)
    for one in who:
        if skill is None:
            _refuse_a_bare_skill(context, one, name, given.get("damage", ""))
        weapon = replace(_starting_from(context, one, name, has_damage="damage" in given), **changes)
        sheets.arm(context.scene, one, weapons.specified(weapon, given))


def _refuse_a_bare_skill(context: Context, who: Actor, name: str, damage: str) -> None:
    """`weapon Ana thompson 30`: a known weapon needs no damage, so the number may as well be its chance."""
    if not damage.isdecimal() or int(damage) < _LOW_SKILL:
        return
    presets = matching(name, slots.presets(context), WeaponPreset.words)
    if presets or slots.weapons_called(who, name):
        raise Refusal("weapon.skill-or-damage", number=damage)


def _starting_from(context: Context, who: Actor, name: str, *, has_damage: bool) -> Weapon:
    """The one that they have already; or else a new one, which with no damage on the line is a preset."""
    if owned := weapons.named(who.sheet, name):
        return owned
    exact = slots.armoury(context).called("weapon", name)
    if has_damage:  # the GM's own; but a shotgun is no club, whatever its dice
        is_fired = isinstance(exact, WeaponPreset) and exact.weapon.reach == "ranged"
        return Weapon(name, "0", reach="ranged" if is_fired else "melee")
    words = set(map(squash, exact.words() if exact else ()))
    alike = (
        [each for each in who.sheet.weapons if squash(each.name) in words] if exact else slots.weapons_called(who, name)
    )
    if alike:
        return alike[0] if exact else find_weapon(who, name)
    known, language = slots.presets(context), context.request.language
    found = matching(name, known, WeaponPreset.words)
    if len(found) != 1:
        names = [each.name[language] for each in found or known]
        raise unknown("weapon.needs-damage", name, [*(each.name for each in who.sheet.weapons), *names], who=who.name)
    names = list(dict.fromkeys((found[0].name[language], *found[0].name.values())))
    return replace(found[0].weapon, name=next(iter(matching(name, names, lambda each: (each,))), names[0]))


def _disarm(context: Context, who: list[Actor], weapon: str | None = None) -> None:
    for one in who:
        if weapon is None and len(one.sheet.weapons) != 1:
            names = [each.name for each in one.sheet.weapons]
            raise Refusal("disarm.which" if names else "disarm.nothing", who=one.name, weapons=names)
        sheets.disarm(context.scene, one, find_weapon(one, weapon) if weapon else one.sheet.weapons[0])


_OPTIONS: tuple[Slot, ...] = (
    *(
        may(id, weapons_slots.OrNone(weapons_slots.Figure(id)), spellings_of(id, words))
        for id, words in FIGURE_WORDS.items()
    ),
    *(weapons_slots.Switch(id, None, keyword(spellings_of(id, words))) for id, words in FLAG_WORDS.items()),
    *(flag(spellings_of(id, words), "reach", id) for id, words in REACH_WORDS.items()),
    may("agent", weapons_slots.OrNone(POISON), "poison veneno"),
    *POISON_OPTIONS,
)
_WEAPON = (
    WHO,
    needs("name", weapons_slots.WeaponTitle(_OPTIONS)),
    may("skill", weapons_slots.SKILL),
    may("dice", weapons_slots.DAMAGE),
    *_OPTIONS,
)


VERBS = (
    Verb(
        keyword("weapon arma"), "cast", _weapon, _WEAPON, "G7",
        about=("Give or change a weapon, by its figures or by a name such as revolver-38",
               "Da o cambia un arma, con sus datos o con un nombre como revólver-38"),
        example=("weapon Ana dagger 48% 1d4+2 impales", "arma Ana daga 48% 1d4+2 empala"),
        says=sentences("""
        <verb> = (arm|equip|armar|equipa[r])
        <a-new> = (a|an|un|una) ({stock}|{name} [{name}] [{percent}] {rolled}) [{options}]
        <takes> = (picks up|grabs|draws|coge|recoge|agarra|empuña|desenfunda)
        => {who} {stock} {name} {percent} {rolled} {options}
        <give> ([<to>] {who}; ({stock} [{percent}] [{rolled}]|{name} [{name}] [{percent}] {rolled} [{options}]))
        (<give> ([<to>] {who}; <a-new>)|<verb> [<a>] {who} <with> <a-new>)
        {who} ((<takes>|takes|finds|gets|<has>|encuentra|saca|lleva) <a-new>|<takes> <its> {stock}) [<where>]
        => {owner} {gun} jammed
        ([{who} 's] <gun> [<of> {who}] (jams|[<is>] jammed|se (encasquilla|atasca)))
        (se le (encasquilla|atasca) <gun>; <a> {who})
        """, stock=_Stock(), name=Thing(), percent=Shape("percent", r"\d+%"), owner=_owner, gun=_their_gun),
    ),
    Verb(
        keyword("disarm desarmar"), "cast", _disarm, (WHO, may("weapon", WeaponName())), "A1",
        about=("Take a weapon off a sheet", "Quita un arma de una ficha"),
        example=("disarm Ana knife", "desarmar Ana cuchillo"),
        says=sentences("""
        => {who} {weapon}
        {who} (drop[s|ped]|lose[s]|lost|suelta|pierde|se queda sin) <gun> | <a> {who} se le cae <gun>
        (take|remove|quita[r|le]|arrebata) <gun> ([away] from|off|<a>) {who}
        [{doer}] (disarms|desarma[n] <a>) {who} [<of> <gun>] | {who} <is> disarmed [by {doer}]
        """),
    ),
)  # fmt: skip
