"""`fall`, `concussion` and `blast`."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from asalto.core.commands.choices import PresetKind, WholePreset
from asalto.core.commands.previews import DamagePreview, OneTarget
from asalto.core.commands.sentences import sentences
from asalto.engine import Actor, Dice, Refusal, parse_dice, values
from asalto.features.hazards.impacts import rules
from asalto.features.hazards.impacts.rules import Explosive
from asalto.language.context import Context
from asalto.language.handlers import each
from asalto.language.reader import Kind, Missing, Reader, Suggestion
from asalto.language.slots import amounts, names
from asalto.language.slots.amounts import DICE, METRES, Metres
from asalto.language.slots.names import WHO
from asalto.language.slots.phrases import Shape
from asalto.language.small_words import EVERYDAY
from asalto.language.syntax import Verb, keyword, may, needs


class _InMetres(Metres):
    """With its unit, since `Ana drops 3` may be of anything."""

    def fits(self, reader: Reader) -> bool:
        return reader.word.is_numeric and not "".join(word.plain for word in reader.rest[:2]).isdecimal()


class Placed(Kind):
    """Targets and how far from a blast they are. With a distance alone, it is the selected rows."""

    label = "placed"
    links = ()

    def fits(self, reader: Reader) -> bool:
        return reader.word.is_numeric or reader.word.plain in EVERYDAY or names.SOMEONE.fits(reader)

    def read(self, reader: Reader) -> tuple[list[Actor], Fraction]:
        if reader.word.is_numeric and not reader.args.get("placed"):
            who = reader.context.default_targets()
            if not who:
                raise Missing(self)
        else:
            who = reader.read(names.Targets(dead=True))
        return who, reader.read(amounts.DISTANCE)

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return names.Targets().suggest(reader)


RADIUS = amounts.Metres(values.radius)


def _blast(
    context: Context,
    charge: Dice | Explosive,
    placed: list[tuple[list[Actor], Fraction]],
    radius: Fraction | None = None,
) -> None:
    if isinstance(charge, Explosive):
        radius = radius or Fraction(charge.radius)
        charge = parse_dice(charge.damage)
    if radius is None:
        raise Refusal("blast.radius", dice=str(charge))
    distances: dict[int, Fraction] = {}
    for group, distance in placed:
        for who in group:
            if who.id in distances:
                raise Refusal("blast.twice", who=who.name)
            distances[who.id] = distance
    living = [who for id in distances if not (who := context.scene.actor(id)).dead]
    if not living:
        raise Refusal("target.dead", who=placed[0][0][0].name)
    for who in living:
        rules.blast(context.scene, who, charge, radius, distances[who.id])


def _each_placed(context: Context, placed: list[tuple[list[Actor], Fraction]], **args: Any) -> list[OneTarget]:
    return [(who, args | {"placed": [([who], metres)]}) for group, metres in placed for who in group if not who.dead]


_BLAST = (
    needs("charge", PresetKind("explosive", DICE)),
    may("radius", RADIUS, "radius radio"),
    needs("placed", Placed(), repeats=True),
)


VERBS = (
    Verb(
        keyword("fall caída caer"), "hazards", each(rules.fall), (WHO, needs("metres", METRES)), "H3",
        preview=DamagePreview(),
        about=("A fall, in metres", "Una caída, en metros"),
        example=("fall Bruno 7", "caída Bruno 7"),
        says=sentences("""
        <verb> = (plummet|precipita)
        <falls> = (fall[s]|fell|fallen|plummets|tumbles|ca(e|en|yó|ído)|precipita|despeña)
        <height> = [from|desde|de] [(a height|una altura) (of|de)]
        => {who} {metres}
        {who} <just> <se> <falls> (<height> {metres} [down|de altura] [<where>]|<where> [<of>] {metres})
        {who} <falls> (off|down|from) a {metres} {thing} | [una] caída <of> ({metres} <to> {who}|{who} {metres})
        {doer} (pushes|throws|shoves) {who} (off|down) a {metres} {thing}
        => {who} {far}
        {who} (drops|jumps|salta) <height> {far} [<where>] | {far} (drop|fall) [for] {who}
        """, metres=METRES, far=_InMetres()),
    ),
    Verb(
        keyword("concussion conmoción"), "hazards", each(rules.concussion), (WHO,), "H4",
        about=("No attacks until a CON check succeeds", "Sin atacar hasta superar un chequeo de CON"),
        example=("concussion Bruno", "conmoción Bruno"),
        begins="concussed",
        says=sentences("""
        => {who}
        {who} ([<be>] (concussed|conmocionad(o|a))|(<has>|gets|suffers|sufre) (a concussion|una conmoción))
        """),
    ),
    Verb(
        keyword("blast explosión"), "hazards", _blast, _BLAST, "H5", preview=DamagePreview(_each_placed),
        about=("An explosion, with each target's distance", "Una explosión, con la distancia de cada objetivo"),
        example=("blast grenade Ana 3 Bruno 9", "explosión granada Ana 3 Bruno 9"),
        sought=("grenade bomb dynamite", "granada bomba dinamita"),
        says=sentences("""
        <verb> = (explode|explosion|bomb|boom|detonate|explota[r]|estalla[r]|bomba|detona[r])
        <goes-off> = (explodes|goes off|blows up|explota|estalla)
        <charge> = [<goes-off> [<the>]] (<verb>|blast|dynamite|dinamita
            | {explosive}) [<goes-off>] [<of>] {rolled} [damage|de daño]
        <radius> = ((radius|radio [de]) {metres}|{r}|{metres} (radius|de radio))
        => {rolled} radius {metres} {r} {placed}
        <charge> <radius> <all-placed>
        <all-placed> = <placed> [<placed> [<placed> [<placed> [<placed> [<placed>]]]]]
        <placed> = [and|y] ({who} [at|a] {distance}|[at|a] {distance} (from|de|del) {who})
        => {explosive} {placed}
        [<goes-off>|throw|lanza] [<the>] {explosive} [<goes-off>] <all-placed>
        """, explosive=WholePreset("explosive"), metres=METRES, distance=METRES, r=Shape("metres", r"r(\d+)m?"),
        placed=lambda reader: " ".join(map(" ".join, zip(reader.said["who"], reader.said["distance"], strict=True)))),
    ),
)  # fmt: skip
