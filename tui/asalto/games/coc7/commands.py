"""`push` and `spend-luck`."""

from asalto.core.commands.sentences import sentences
from asalto.games.coc7 import checks
from asalto.language.handlers import each
from asalto.language.offers import Offer
from asalto.language.slots.names import WHO
from asalto.language.syntax import Verb, keyword

VERBS = (
    Verb(
        keyword("push forzar"), "checks", each(checks.push), (WHO,), "Q4",
        offer=Offer("Push the roll", "Forzar la tirada", when=lambda at: checks.known_failure(at.sheet)),
        about=("Roll a failed check again, at a risk", "Repite un chequeo fallido, con su riesgo"),
        example=("push Ana", "forzar Ana"),
        says=sentences("""
        => {who}
        {who} (pushes|wants to push|(pushes|wants to push) <its> [{stat}] (roll|check)|quiere forzar)
        {who} (fuerza|repite|quiere forzar) <its> (tirada|chequeo) [de {stat}]
        (push [the] roll [for {who}]|forzar [la] tirada [<of> {who}])
        """),
    ),
    Verb(
        keyword("spend-luck gastar-suerte"), "checks", each(checks.spend_luck), (WHO,), "Q4",
        about=("Buy a failed check with Luck, at any price", "Paga con Suerte un chequeo fallido, a cualquier precio"),
        example=("spend-luck Ana", "gastar-suerte Ana"),
        says=sentences("""
        => {who}
        ((spend|gastar) {who}|{who} (spends|uses|burns|gasta|usa|quema) [<its>]) (luck|suerte) [<why>]
        <why> = (to (pass|succeed|make it)|para (pasar|superar) [<its> (tirada|chequeo)])
        """),
    ),
)  # fmt: skip
