"""Blows and healing, on whichever sheets they involve."""

from collections.abc import Sequence

from asalto.core import damage
from asalto.core.blows import Damage
from asalto.core.damage import shared_roll
from asalto.core.game import game_of, require
from asalto.engine import Actor, Dice, Scene
from asalto.features.counters.rules import meant, missing, require_counters
from asalto.features.hazards.fire.rules import burn


def hit(
    scene: Scene,
    targets: Sequence[Actor],
    dice: Dice,
    *,
    pierce: bool = False,
    fire: bool = False,
    nonlethal: bool = False,
    absorb: int = 0,
) -> None:
    """A blow. Several targets share one roll."""
    for who in targets:
        if nonlethal or absorb:
            require(who, "nonlethal" if nonlethal else "absorb")
        if absorb:
            game_of(who.sheet).wounds.absorb(scene, who, absorb)
    cause = "fire" if fire else "blow"
    amount = shared_roll(scene, targets, dice, "ask.damage", cause=cause)
    for who in targets:
        blow = Damage(amount, cause, "", "nonlethal" if nonlethal else "wound")
        if fire:
            blow = damage.resisted(who, blow, "fire")
        elif not pierce:
            blow = damage.less_armour(scene, who, blow)
        (burn if fire else damage.hurt)(scene, who, blow.less(absorb, "working.absorbed"))


def heal(scene: Scene, targets: Sequence[Actor], dice: Dice | None, counter: str | None = None) -> None:
    """The GM's word, which restores held points too (P9). With no dice it restores all that is missing."""
    if counter:
        require_counters(scene, targets, [meant(who, counter) for who in targets])
    amount = shared_roll(scene, targets, dice, "ask.healing") if dice else None
    for who in targets:
        if counter:
            kind = meant(who, counter)
            kind.regain(scene, who, missing(scene, who, kind) if amount is None else amount)
        else:
            damage.heal(scene, who, who.max_hp - who.hp if amount is None else amount, "heal", "", held_too=True)
