"""`acid`."""

from asalto.core.commands.choices import PresetKind
from asalto.core.commands.sentences import sentences
from asalto.features.hazards.acid import rules
from asalto.language.handlers import each
from asalto.language.slots.names import WHO
from asalto.language.syntax import Verb, keyword, needs

VERBS = (
    Verb(
        keyword("acid ácido"), "hazards", each(rules.acid), (WHO, needs("strength", PresetKind("acid"))), "H6",
        about=("Acid, each turn until it is washed off", "Ácido, cada turno hasta que se lava"),
        example=("acid Bruno strong", "ácido Bruno fuerte"),
        begins="",
        says=sentences("""
        <acid> = [<the>] ({strength} acid|ácido {strength})
        <splashes> = (splash[es]|throw[s]|pour[s]|hits|salpica|cae|echa[r|n]|lanza[n]|tira[n]|rocía)
        => {who} {strength}
        [{doer}] [le] [<splashes>] <acid> [<splashes>] [<to>] {who} | <a> {who} le <splashes> <acid>
        {who} [takes|recibe|[<is>] (splashed|hit|burn(t|ed)) (with|by)] <acid>
        """, strength=PresetKind("acid")),
    ),
)  # fmt: skip
ALSO = {"stop": sentences("""
    => {who} acid
    {who} (washes|rinses) (off; <its> acid) | {who} se (lava|limpia) el ácido
    (wash|rinse|lava[r|le]|limpia[r|le]) [<its>] (acid|ácido) (<from>|<a>) {who}
    """)}  # fmt: skip
