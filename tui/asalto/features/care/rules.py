"""Aid, rest, hospital and surgery. The medic's sheet decides the roll, and the patient's the result."""

from collections.abc import Collection, Sequence

from asalto.core import damage, incapacity, places, vitals, waits
from asalto.core.condition import can_act, require_able, take_action
from asalto.core.game import game_of, require
from asalto.core.resting import Rest
from asalto.engine import Actor, Audience, Character, Duration, Effect, Refusal, Scene, Status, say
from asalto.engine.dice import d
from asalto.engine.durations import HOUR
from asalto.features.hazards.privation.rules import still_lacking

OPERATION = Duration(HOUR)
SURGERY_DIFFICULTY = 10
UNEQUIPPED_SURGERY = 12


class AidTried(Effect, frozen=True, tag="aid-tried"):
    """A medic may try a patient once a round."""

    medic: int


class Treated(Effect, frozen=True, tag="treated"):
    """Aid restores points once, until the patient is hurt again."""

    medicine: bool = False

    def on_hurt(self, scene: Scene, who: Actor, wound: bool) -> None:
        who.drop(self)


def aid(
    scene: Scene,
    patient: Actor,
    medic: Actor,
    *,
    safe: bool | None = None,
    unequipped: bool = False,
    medicine: bool = False,
) -> None:
    """Primeros auxilios (P7, E9): a success stabilises, and may restore points."""
    care = game_of(patient.sheet).care
    heals, treatment = care.aid_dice(scene, patient, medicine=medicine), Treated(medicine and care.medicine_apart)
    is_treated = any(each.medicine == treatment.medicine for each in patient.sheet.every(Treated))
    dice = heals if vitals.mendable(patient.sheet) and not is_treated else None
    if not dice and not _needs_stabilising(patient):
        raise _nothing_to_aid(patient, is_treated) if heals else Refusal("aid.useless", who=patient.name)
    require_able(medic)
    places.bring_together(scene, patient, medic)
    if any(tried.medic == medic.id for tried in patient.sheet.every(AidTried)):
        raise Refusal("aid.tried", medic=medic.name, who=patient.name)
    game_of(medic.sheet).checks.pay_for_action(scene, medic)
    patient.gain(AidTried(medic.id, due=scene.clock + 1))
    scene.log("aid", medic, rule=care.aid_rule, patient=patient)
    unsafe = scene.in_fight(patient) or scene.in_fight(medic) if safe is None else not safe
    succeeded = game_of(medic.sheet).care.give_aid(scene, medic, hampered=unsafe or unequipped, medicine=medicine)
    before = patient.hp
    if succeeded and _needs_stabilising(patient):
        incapacity.stabilise(scene, patient)
    if succeeded and dice:
        patient.gain(treatment)
    if succeeded and dice and patient.hp == before:  # stabilising may itself have given the point
        amount = scene.roll(dice, say("ask.aid", who=medic.name, patient=patient.name), medic, own=True, helps=True)
        if not care.treat(scene, patient, amount, medicine=medicine):
            damage.heal(scene, patient, amount, "aid", care.aid_rule)


def _nothing_to_aid(patient: Actor, is_treated: bool) -> Refusal:
    key = "aid.unhurt" if patient.hp >= patient.max_hp else "aid.treated" if is_treated else "aid.held"
    return Refusal(key, who=patient.name, setting=say(game_of(patient.sheet).care.aid_hint))


def _needs_stabilising(who: Actor) -> bool:
    return game_of(who.sheet).wounds.needs_stabilising(who.sheet)


def stabilise(scene: Scene, who: Actor) -> None:
    if not _needs_stabilising(who):
        raise Refusal("stabilise.needless", who=who.name)
    incapacity.stabilise(scene, who)


def rest(scene: Scene, who: Actor, carer: Actor | None = None) -> None:
    """Recuperación de daño (P8, E11). Resting again changes the carer, and restarts nothing."""
    if carer and carer.id == who.id:
        carer = None  # one of a group, who looks after the others
    if who.hp >= who.max_hp:
        raise Refusal("rest.needless", who=who.name)
    if damage.is_beyond_checks(who):
        raise Refusal("rest.dying", who=who.name)
    if not who.find(Rest):
        game_of(who.sheet).care.rest().require_restful(who)
    if carer:
        places.bring_together(scene, who, carer)
    _resting(scene, who).be_nursed(scene, who, carer)
    if carer:
        scene.log("rest.cared", who, rule="P8", carer=carer)
    else:
        scene.log("rest", who, rule="P8")
    _say_what_is_lacking(scene, who)


def require_a_patient(resters: Sequence[Actor], carer: Actor | None) -> None:
    if carer and all(who.id == carer.id for who in resters):
        raise Refusal("rest.self", who=carer.name)


def rest_for(scene: Scene, resters: Sequence[Actor], duration: Duration, carer: Actor | None = None) -> None:
    """Those whom rest can help take it, the time passes, and whoever lay down only for that long gets up."""
    hurt = [who for who in resters if who.hp < who.max_hp]
    rising = [who for who in hurt if not who.find(Rest)]
    for who in hurt if carer else rising:
        try:
            rest(scene, who, carer)
        except Refusal as refusal:
            scene.log("passed-by", secret=True, why=refusal.message)
    waits.wait(scene, duration)
    for who in () if scene.campaign.wait_left else rising:
        if resting := who.find(Rest):
            resting.end(scene, who, "time")


def hospital(scene: Scene, who: Actor) -> None:
    """Atención hospitalaria (P8, E10): a rest with Medicine at hand, at any health."""
    resting = who.alter(_resting(scene, who), hospital=True, hale=who.hp >= who.max_hp)
    scene.log("hospital", who, rule="P8")
    resting.admit(scene, who)
    _say_what_is_lacking(scene, who)


def _resting(scene: Scene, who: Actor) -> Rest:
    if resting := who.find(Rest):
        return resting
    resting = who.gain(game_of(who.sheet).care.rest())
    resting.restart(scene, who)
    return resting


def _say_what_is_lacking(scene: Scene, who: Actor) -> None:
    if lacking := still_lacking(who.sheet):
        scene.log("rest.lacking", who, rule="P9", lacking=lacking)


class Surgery(Effect, frozen=True, tag="surgery"):
    medic: int
    difficulty: int

    state = "surgery"
    called = ("surgery",)
    seen_by = Audience.TABLE

    def carers(self) -> Collection[int]:
        return (self.medic,)

    def on_due(self, scene: Scene, who: Actor) -> None:
        who.drop(self)
        if not (sheet := scene.cast.get(self.medic)) or not can_act(sheet) or sheet.where != who.sheet.where:
            scene.log("surgery.abandoned", who, rule="E10")
            return
        medic = scene.actor(self.medic)
        if not game_of(medic.sheet).care.operate(scene, medic, self.difficulty):
            scene.log("surgery.failed", who, rule="E10")
            return
        question = say("ask.aid", who=medic.name, patient=who.name)
        amount = 1 - who.hp if who.hp <= 0 else scene.roll(d(6), question, medic, own=True, helps=True)
        damage.heal(scene, who, amount, "surgery", "E10")

    def statuses(self, sheet: Character) -> Collection[Status]:
        return (self.status(say("next.surgery", goal=self.difficulty), "E10", "calm"),)


def surgery(scene: Scene, who: Actor, medic: Actor, *, unequipped: bool = False, difficulty: int | None = None) -> None:
    """Operar en el acto (E10): an hour, then Medicine against 10, or more without the means."""
    require(who, "surgery")
    if medic.id == who.id:
        raise Refusal("surgery.self", who=who.name)
    if who.find(incapacity.Failing) and who.pc:
        raise Refusal("surgery.bleeding", who=who.name)
    if who.find(Surgery):
        raise Refusal("surgery.under-way", who=who.name)
    if who.hp >= who.max_hp:
        raise Refusal("rest.needless", who=who.name)
    places.bring_together(scene, who, medic)
    take_action(scene, medic)
    if difficulty is None:
        difficulty = UNEQUIPPED_SURGERY if unequipped else SURGERY_DIFFICULTY
    who.gain(Surgery(medic.id, difficulty, due=scene.after(OPERATION)))
    scene.log("surgery", medic, rule="E10", patient=who, goal=difficulty)
