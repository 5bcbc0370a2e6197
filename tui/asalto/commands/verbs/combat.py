"""Attacks and weapons."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

import msgspec
from msgspec.structs import replace

from asalto.commands.context import Context
from asalto.commands.grammar.reader import Reader, Slot
from asalto.commands.grammar.small_words import plays
from asalto.commands.grammar.syntax import Command, Verb, flag, keyword, may, needs
from asalto.commands.handlers import whoever_can
from asalto.commands.previews import Damage
from asalto.commands.situation import Situation
from asalto.commands.slots import targets
from asalto.commands.slots import weapons as slots
from asalto.commands.slots.amounts import MODIFIER, POINTS
from asalto.commands.slots.choices import matching
from asalto.commands.slots.names import SOMEONE, WHO, Target, Targets
from asalto.commands.slots.weapons import WeaponName, find_weapon
from asalto.commands.verbs.hazards import POISON, POISON_OPTIONS, poison_from
from asalto.engine.actor import Actor
from asalto.engine.messages import Message, Refusal, say, unknown
from asalto.engine.scene import Scene
from asalto.engine.world import Aim, Weapon
from asalto.library.armoury import WeaponPreset
from asalto.reports import arms
from asalto.rules import actions, sheets
from asalto.rules.core import guns, weapons
from asalto.rules.core.fields import UNSET
from asalto.rules.core.presets import Poison
from asalto.rules.core.ruleset import Attack
from asalto.rules.core.stats import squash
from asalto.rules.core.weapons import FIGURE_WORDS, FLAG_WORDS, REACH_WORDS
from asalto.rules.hazards.afflictions import confirm_pot

_LOW_SKILL = 10


def last_aim(context: Situation, who: Actor) -> Aim | None:
    tally = context.scene.campaign.tallies.get(who.id)
    return tally.last if tally and tally.last and tally.last.target in context.scene.cast else None


def sides(context: Situation, first: Actor | None, second: Actor | None) -> tuple[Actor, Actor]:
    """Attacker and target. With one name, the active combatant attacks.

    With none, they attack the selected row or, if that is their own, whoever they attacked last.
    """
    if first and second:
        return first, second
    scene = context.scene
    if not (scene.fight and scene.fight.active):
        raise Refusal("attack.whom")
    attacker = scene.actor(scene.fight.active)
    earlier = [scene.actor(aim.target)] if (aim := last_aim(context, attacker)) else []
    others = (who for who in (first, *context.default_targets()[:1], *earlier) if who and who.id != attacker.id)
    if (target := next(others, None)) is None:
        raise Refusal("attack.whom")
    return attacker, SOMEONE.narrow([target])


def _declared(
    context: Context,
    first: Actor | None = None,
    second: Actor | None = None,
    weapon: str | bool | None = None,
    **given: Any,
) -> tuple[Actor, Actor, Attack]:
    if isinstance(weapon, str) and not second:
        owned = [each for sheet in context.scene.cast.values() for each in sheet.weapons]
        if not matching(weapon, owned, slots.words_of):
            raise targets.nobody(weapon, context.scene.cast.values())  # it was a name, mistyped
    attacker, target = sides(context, first, second)
    attack = Attack(find_weapon(attacker, weapon) if isinstance(weapon, str) else None, weapon is True, **given)
    aim = last_aim(context, attacker)
    if aim and aim.target == target.id and target.id not in [who.id for who in (first, second) if who]:
        attack = _again(attacker, aim, attack)
    if not (attack.weapon or attack.unarmed):
        attack = replace(attack, weapon=_first_that_suits(attacker, attack))
    return attacker, target, attack


def _again(who: Actor, aim: Aim, attack: Attack) -> Attack:
    """An attack on the same target, who was not named, is the last one over again but for what the line changes."""
    same = weapons.named(who.sheet, aim.weapon)
    if not (attack.weapon or attack.unarmed):
        attack = replace(attack, weapon=find_weapon(who, aim.weapon) if aim.weapon else None, unarmed=aim.unarmed)
    if attack.weapon == same:
        attack = replace(attack, burst=attack.burst or aim.burst, nonlethal=attack.nonlethal or aim.nonlethal)
    if attack.distance is None and aim.distance is not None and attack.weapon and attack.weapon.reach != "melee":
        attack = replace(attack, distance=Fraction(str(aim.distance)))
    return attack


def _first_that_suits(who: Actor, attack: Attack) -> Weapon | None:
    """The first on the sheet, unless a distance or a burst calls for another."""

    def unsuited(weapon: Weapon) -> bool:
        return not weapon.burst if attack.burst else weapon.reach == "melee" and attack.distance is not None

    return min(who.sheet.weapons, key=unsuited, default=None)


def _attack(context: Context, **args: Any) -> None:
    actions.attack(context.scene, *_declared(context, **args))


class AttackPreview(Damage):
    """The damage, and then how the chance is reached."""

    def __init__(self) -> None:
        super().__init__(lambda context, **args: [(_declared(context, **args)[1], args)])

    def wounds_many_times(self, context: Context, command: Command) -> bool:
        return bool(_declared(context, **command.args)[2].burst)

    def __call__(self, context: Context, command: Command) -> list[Message]:
        attacker, target, attack = _declared(context, **command.args)
        return [*super().__call__(context, command), *arms.chance(context.scene.world, attacker.id, target.id, attack)]


class _Combatant(Target):
    def fits(self, reader: Reader) -> bool:
        """Whoever comes after `at` or `a` is no attacker: `ataca a Ana el sectario`."""
        first = next((step.start for step in reader.steps if step.slot.name == "first"), None)
        marked = first is not None and not reader.spelt[first] and plays(reader.words[first].plain, "to")
        return not marked and super().fits(reader)


class AttackersWeapon(WeaponName):
    def at_hand(self, reader: Reader) -> list[Weapon]:
        """Not the victim's: `attack g` is for the Ghoul, whatever its weapons are called."""
        sheets = (reader.context.scene.world.active, first.sheet if (first := reader.args.get("first")) else None)
        return [*{weapon.name: weapon for sheet in sheets if sheet for weapon in sheet.weapons}.values()]

    def owners(self, reader: Reader) -> list[Actor]:
        try:
            return [sides(reader.context, reader.args.get("first"), reader.args.get("second"))[0]]
        except Refusal:
            return []


def _tending(
    verb: str, rule: Callable[..., None], wants: Callable[[Weapon], object], lacking: str
) -> Callable[..., None]:
    """With no weapon named it is one that `wants` it, and with nobody named whoever has one."""

    def tend(scene: Scene, who: Actor, weapon: str | None = None, **more: Any) -> None:
        chosen = find_weapon(who, weapon) if weapon else arms.most_in_need(scene.campaign, who.sheet, wants)
        if chosen is None:
            raise Refusal(lacking, who=who.name)
        rule(scene, who, chosen, **more)

    def is_meant(who: Actor, weapon: str | None) -> bool:
        return bool(slots.weapons_called(who, weapon)) if weapon else any(map(wants, who.sheet.weapons))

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


def _ammo(
    context: Context, who: list[Actor] | None = None, weapon: str | None = None, value: str | None = None
) -> None:
    """With no figure it tells of those who are named, or else of everyone."""
    if value is not None:
        _COUNT(context, who, weapon=weapon, rounds=int(value), relative=not value.isdecimal())
        return
    cast = [one.sheet for one in who] if who else context.scene.cast.values()
    counted = [(sheet, gun) for sheet in cast for gun in sheet.weapons if gun.ammo is not None]
    told = [say("gun.counted", who=sheet.name, weapon=gun.name, ammo=guns.rounds_in(gun)) for sheet, gun in counted]
    context.tell(told or [say("reload.no-gun", who=[one.name for one in who]) if who else say("ammo.nobody")])


def _words(id: str, others: tuple[str, ...]) -> str:
    return " ".join((id, *others))


_ATTACK = (
    may("first", _Combatant("attacker")),
    may("second", _Combatant()),
    flag("dodge esquivar esquiva", "defence", "dodge"),
    flag("block bloquear bloqueo parar parada", "defence", "block"),
    may("modifier", MODIFIER),
    flag("nonlethal no-letal"),
    flag("unarmed desarmado sin-armas", "weapon"),
    may("weapon", AttackersWeapon()),
    may("distance", slots.AtDistance()),
    may("burst", POINTS, _words("burst", FLAG_WORDS["burst"])),
)
_OPTIONS: tuple[Slot, ...] = (
    *(may(id, slots.OrNone(slots.Figure(id)), _words(id, words)) for id, words in FIGURE_WORDS.items()),
    *(slots.Switch(id, None, keyword(_words(id, words))) for id, words in FLAG_WORDS.items()),
    *(flag(_words(id, words), "reach", id) for id, words in REACH_WORDS.items()),
    may("agent", slots.OrNone(POISON), "poison veneno"),
    *POISON_OPTIONS,
)
_WEAPON = (
    WHO,
    needs("name", slots.WeaponTitle(_OPTIONS)),
    may("skill", slots.SKILL),
    may("dice", slots.DAMAGE),
    *_OPTIONS,
)
_TENDED = (may("who", Targets()), may("weapon", WeaponName()))
_RELOAD = _tending("reload", guns.reload, guns.reloadable, "reload.no-gun")
_COUNT = _tending("ammo", guns.count, lambda weapon: weapon.ammo is not None, "reload.no-gun")
_UNJAM = _tending("unjam", guns.unjam, lambda weapon: weapon.jammed, "unjam.no-gun")

VERBS = (
    Verb(keyword("attack atacar"), "checks", _attack, _ATTACK, "A1", preview=AttackPreview()),
    Verb(keyword("reload recargar"), "checks", _RELOAD, (*_TENDED, may("rounds", POINTS)), "G1"),
    Verb(keyword("ammo munición balas"), "checks", _ammo, (*_TENDED, may("value", slots.ROUNDS)), "G1", "either"),
    Verb(keyword("unjam desencasquillar"), "checks", _UNJAM, _TENDED, "G4"),
    Verb(keyword("weapon arma"), "cast", _weapon, _WEAPON, "G7"),
    Verb(keyword("disarm desarmar"), "cast", _disarm, (WHO, may("weapon", WeaponName())), "A1"),
)
