"""What falls due: by the clock, and around each character's turn (T5, T6, T8)."""

from asalto.engine.actor import Actor
from asalto.engine.effects import Effect
from asalto.engine.scene import Scene
from asalto.engine.world import Character


def is_ticking(sheet: Character) -> bool:
    ticks = False
    for effect in sheet.effects:
        if effect.suspends_ticks:
            return False
        ticks = ticks or effect.ticks
    return ticks


def begin_turn(scene: Scene, who: Actor) -> None:
    """Ticks, oldest effect first; then the turn begins, and counts against every countdown."""
    scene.turns += 1
    for old in who.sheet.effects:
        effect = who.current(old) if old.ticks else None
        if effect and effect.ticked != scene.clock and is_ticking(who.sheet):
            scene.ticks += 1
            who.alter(effect, ticked=scene.clock).on_tick(scene, who)
    for effect in who.sheet.effects:
        if effect.turns:
            who.alter(effect, turns=effect.turns - 1)
    release(scene, who.id)


def end_turn(scene: Scene, who: Actor) -> None:
    for old in who.sheet.effects:
        if old.turns == 0 and (effect := who.current(old)):
            scene.ticks += 1
            effect.on_countdown(scene, who)


def release(scene: Scene, awaited: int) -> None:
    """Ends whatever was to last until this character's turn."""
    waiting = [(each.id, effect) for each in scene.cast.values() for effect in each.effects if effect.until == awaited]
    for id, effect in waiting:
        effect.on_due(scene, scene.actor(id))


def move_clock(scene: Scene) -> None:
    """One round on: what is due by the clock, then a whole turn for everyone who is not in the fight."""
    scene.clock += scene.campaign.round_length
    if scene.campaign.wait_left:
        scene.change(wait_left=0)
    busy = [sheet for sheet in scene.cast.values() if sheet.effects]
    for sheet in busy:
        while effect := _first_due(scene.cast[sheet.id], scene.clock):
            who = scene.actor(sheet.id)
            scene.ticks += 1
            who.alter(effect, due=None).on_due(scene, who)
    _remind(scene)
    awaited = {effect.until for sheet in busy for effect in sheet.effects if effect.until}
    seats = scene.fight.seats if scene.fight else {}
    for id in sorted({sheet.id for sheet in busy}.union(awaited).difference(seats)):
        if id in awaited or any(effect.ticks or effect.turns is not None for effect in scene.cast[id].effects):
            begin_turn(scene, scene.actor(id))
            end_turn(scene, scene.actor(id))


def _first_due(sheet: Character, clock: int) -> Effect | None:
    for effect in sheet.effects:
        if effect.due is not None and effect.due <= clock:
            return effect
    return None


def _remind(scene: Scene) -> None:
    reminders = scene.campaign.reminders
    if due := [reminder for reminder in reminders if reminder.due <= scene.clock]:
        scene.change(reminders=tuple(reminder for reminder in reminders if reminder.due > scene.clock))
        scene.interrupted = True
        for reminder in due:
            scene.log("reminder", rule="T9", secret=True, text=reminder.text)


def quiet_rounds(scene: Scene) -> int | None:
    """How many rounds can pass before one in which anything happens. None if nothing ever will."""
    dues = [reminder.due for reminder in scene.campaign.reminders]
    counts = []
    for sheet in scene.cast.values():
        for effect in sheet.effects:
            if effect.until or (effect.ticks and is_ticking(sheet)):
                return 0
            if effect.due is not None:
                dues.append(effect.due)
            if effect.turns is not None:
                counts.append(effect.turns - 1)
    if dues:
        counts.append((min(dues) - scene.clock - 1) // scene.campaign.round_length)
    return max(0, min(counts)) if counts else None


def skip_quiet_rounds(scene: Scene, rounds: int) -> None:
    """Passes rounds, no more than `quiet_rounds`, all at once."""
    scene.clock += rounds * scene.campaign.round_length
    for sheet in list(scene.cast.values()):
        for effect in sheet.effects:
            if effect.turns:
                scene.actor(sheet.id).alter(effect, turns=effect.turns - rounds)
