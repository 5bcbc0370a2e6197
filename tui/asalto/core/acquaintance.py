"""Whom the players have met. Until an NPC is in a fight or revealed, they have not heard of it."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from asalto.engine import Actor, Character, Scene
from asalto.engine.words import base_and_number
from asalto.engine.world import Met


def meet(scene: Scene, everyone: Iterable[Actor]) -> None:
    """They come into the players' sight, for the first time or again, unless they are hidden."""
    changed: dict[int, Met] = {}
    for who in everyone:
        if not who.sheet.hidden:
            known = scene.campaign.met.get(who.id) or Met(_next_place(scene), *_as_copy(scene, who))
            changed[who.id] = replace(_under_its_name(scene, known, who.sheet), left=False)
    _note(scene, changed)


def lose_sight(scene: Scene, leaving: Iterable[Actor]) -> None:
    """V5: they may have fled, so the players hear no more of them."""
    met, foes = scene.campaign.met, (who.id for who in leaving if not (who.pc or who.sheet.ally))
    _note(scene, {id: replace(met[id], left=True) for id in foes if id in met})


def follow_alias(scene: Scene, who: Actor, before: Character) -> None:
    """A number is kept under each name, so that a change of alias alters nobody else's."""
    if who.sheet.alias != before.alias and (known := scene.campaign.met.get(who.id)):
        known = replace(known, names=known.places(before))
        _note(scene, {who.id: known if who.sheet.hidden else _under_its_name(scene, known, who.sheet)})


def _under_its_name(scene: Scene, known: Met, sheet: Character) -> Met:
    name = sheet.alias or known.copy_of
    return known if name in known.places(sheet) else replace(known, names={**known.names, name: _next_place(scene)})


def _next_place(scene: Scene) -> int:
    world = scene.campaign
    place = 1 + (world.last_met or max((each.place for each in world.met.values()), default=0))
    scene.change(last_met=place)
    return place


def _note(scene: Scene, changed: dict[int, Met]) -> None:
    if changed:
        scene.change(met=scene.campaign.met | changed)


def give_up_name(scene: Scene, who: Actor) -> None:
    if not scene.campaign.is_known(who.sheet):
        _as_copy(scene, who)
        scene.change(names_unseen=(*scene.campaign.names_unseen, who.name))


def part(scene: Scene, leaving: Sequence[Actor]) -> None:
    """Someone who is removed stays in the players' journal as they last stood: by their alias, or not at all.

    Only what the log alone would tell wrongly is kept of them, so that a long campaign's world stays small.
    """
    world, unseen = scene.campaign, []
    met = dict(world.met)
    for who in leaving:
        sheet, known = who.sheet, met.pop(who.id, Met(0))
        if not (is_known := world.is_known(sheet)):
            _as_copy(scene, who)
            unseen.append(who.id)
        if any(known.places(sheet)) or (is_known and sheet.alias):
            met[who.id] = replace(known, alias=sheet.alias)
        elif is_known and sheet.name in world.copies_gone:  # its namesakes need their numbers to be told from it
            met[who.id] = Met(0, alias=sheet.name)
    staying, gone = scene.cast.keys() - {who.id for who in leaving}, dict(scene.campaign.copies_gone)
    for base, family in families(met, scene.cast).items():
        for id in family if gone.get(base) or family[1:] else ():
            if id in staying or met[id].alias or met[id].names or met[id].number != gone.get(base, 0) + 1:
                break
            gone[base] = met.pop(id).number
    scene.change(met=met, copies_gone=gone, gone_unseen=(*world.gone_unseen, *unseen))


def families(met: Mapping[int, Met], sheets: Mapping[int, Character]) -> dict[str, list[int]]:
    """By each name that several may share: whoever the players have known by it, in the order met."""
    found: dict[str, list[int]] = {}
    places = ((place, id, name) for id, each in met.items() for name, place in each.places(sheets.get(id)).items())
    for _, id, name in sorted(each for each in places if each[2]):
        found.setdefault(name, []).append(id)
    return found


def _as_copy(scene: Scene, who: Actor) -> tuple[str, int]:
    """`Cultist 3` is a copy if there is, or was, another of the name. A lone `Agent 47` is not."""
    base, number = base_and_number(who.name)
    if who.pc or not number or int(number) > who.id:
        return "", 0
    if base not in (families := scene.campaign.copies_gone):
        others = (base_and_number(sheet.name)[0] for sheet in scene.cast.values() if sheet.id != who.id)
        if int(number) != 1 and base not in others:
            return "", 0
        scene.change(copies_gone={**families, base: 0})
    return base, int(number)
