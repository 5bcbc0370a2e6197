"""Every ruleset, every field of a sheet, and every kind of effect that a save can hold."""

from asalto.engine.effects import Effect
from asalto.rules import care, creatures, endurance, percentile, plain, sides, tags
from asalto.rules.core import counters, fields, incapacity
from asalto.rules.core.ruleset import RULESETS
from asalto.rules.hazards import acid, breath, disease, fire, impacts, poison, privation
from asalto.rules.journeys import lights, rations
from asalto.rules.minds import magic, sanity
from asalto.rules.own_counters import OWN_COUNTERS

RULESETS.update({ruleset.id: ruleset for ruleset in (percentile.RULESET, endurance.RULESET, plain.RULESET)})

fields.declare(fields.HP, fields.DAMAGE, *(field for ruleset in RULESETS.values() for field in ruleset.fields))
fields.declare(fields.TEMP, magic.FIELD, *sanity.FIELDS, OWN_COUNTERS, *creatures.FIELDS, *sides.FIELDS)

EFFECTS: tuple[type[Effect], ...] = (
    *(effect for ruleset in RULESETS.values() for effect in ruleset.effects),
    *(incapacity.KnockedOut, incapacity.Stunned, incapacity.Helpless, incapacity.Stable),
    *(care.AidTried, care.Treated, care.Surgery),
    *(tags.Tag, tags.UnconsciousTag),
    creatures.Regeneration,
    counters.Regaining,
    *sanity.EFFECTS,
    acid.Acid,
    *(breath.Asphyxia, breath.Drowning),
    *(disease.Infected, disease.Relief),
    fire.Fire,
    impacts.Concussed,
    poison.Poisoned,
    *(privation.Hunger, privation.Weakness, privation.Thirst, privation.Deprived),
    *(privation.Cold, privation.Heat, privation.Weather),
    *(rations.Ration, lights.Light),
)
