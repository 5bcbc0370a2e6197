"""`disease` and `relieve`."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from asalto.core.commands.choices import POT, PresetKind, WholePreset
from asalto.core.commands.sentences import sentences
from asalto.core.commands.stats import RATED, Stat
from asalto.core.hazards import ALL_SKILLS
from asalto.engine import Actor, fold
from asalto.features.hazards.afflictions import confirm_pot
from asalto.features.hazards.disease import rules
from asalto.features.hazards.disease.rules import Disease
from asalto.features.hazards.slots import DAMAGE, EFFECT, ONSET, POT_OPTION, as_text
from asalto.language.context import Context
from asalto.language.handlers import whoever_can
from asalto.language.reader import Reader, Suggestion
from asalto.language.slots import amounts
from asalto.language.slots.amounts import DURATION
from asalto.language.slots.names import WHO
from asalto.language.syntax import Verb, keyword, may, needs


class Penalty(Stat):
    label = "penalty"

    def read(self, reader: Reader) -> tuple[str, int]:
        if fold(reader.word.text) in ALL_SKILLS:
            reader.take()
            stat = "skills"
        else:
            stat = super().read(reader)
        return stat, abs(reader.read(_PENALTY_POINTS))

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        yield Suggestion(ALL_SKILLS[reader.language == "es"])
        yield from super().suggest(reader)


_PENALTY_POINTS = amounts.Shaped("number", r"[-−]?(\d+)%?")
PENALTY = Penalty(RATED)


def _disease(
    context: Context,
    who: list[Actor],
    agent: int | Disease,
    penalty: list[tuple[str, int]] | None = None,
    **options: Any,
) -> None:
    made = Disease(agent) if isinstance(agent, int) else agent
    made = replace(made, penalty=made.penalty | dict(penalty or ()), **as_text(options))
    if confirm_pot(context.scene, made.pot):
        for one in who:
            rules.disease(context.scene, one, made)


_DISEASE = (
    WHO,
    needs("agent", PresetKind("disease", POT)),
    POT_OPTION,
    ONSET,
    may("every", DURATION, "every cada"),
    DAMAGE,
    may("penalty", PENALTY, "penalty penalización modificador", repeats=True),
    EFFECT,
)


VERBS = (
    Verb(
        keyword("disease enfermedad enfermar"), "hazards", _disease, _DISEASE, "H14",
        about=("A disease: POT against CON, stage by stage", "Una enfermedad: POT contra CON, fase a fase"),
        example=("disease Ana flu", "enfermedad Ana gripe"),
        begins="infected sick diseased ill illness infection infección",
        sought=("illness sick infection", "infección fiebre"),
        says=sentences("""
        <verb> = (infect|contagia[r]|infecta[r])
        <catches> = (catch[es]|caught|contracts|gets|<has>|coge|pilla|contrae)
        <ill> = ([<be>|falls|cae] (sick|ill|infected|enferm(o|a)[s])|[se] enferma)
        => {who} {agent} [pot {number}] {options}
        {who} (<catches>|<ill> (<with>|de)) [<the>] {agent} [<pot>] [{options}]
        <verb> ([<a>] {who} [<with>|de]; [<the>] {agent}) [<pot>] [{options}]
        => {who} {number} {options}
        ({who} (<catches> [<the>] (disease|illness|infection|enfermedad|infección)|<ill>|<catches> {thing})
            | <verb> [<a>] {who}) <pot> [{options}]
        """, agent=WholePreset("disease")),
    ),
    Verb(
        keyword("relieve aliviar"), "care", whoever_can(rules.relieve), (WHO, needs("duration", DURATION)), "H14",
        about=("Ease a disease's symptoms for a time", "Alivia durante un tiempo los síntomas de una enfermedad"),
        example=("relieve Bruno 8h", "aliviar Bruno 8h"),
    ),
)  # fmt: skip
