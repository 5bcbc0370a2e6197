"""Rolls and checks."""

from collections.abc import Iterable

from asalto.core.commands.sentences import AnyonesStat, sentences
from asalto.core.commands.stats import CHECKED, DIFFICULTY, CheckedStat
from asalto.core.fields import FIELDS
from asalto.core.stats import ATTRIBUTES
from asalto.engine import Actor
from asalto.features.checks import rules
from asalto.language.handlers import each, once
from asalto.language.reader import Kind, Reader, Suggestion
from asalto.language.slots.amounts import DICE, MODIFIER, NUMBER, TIMES
from asalto.language.slots.names import SOMEONE, WHO
from asalto.language.slots.phrases import Shape
from asalto.language.syntax import Verb, flag, keyword, may, needs

_ROLLED = AnyonesStat("hp", "damage", *CheckedStat.unusual)


class OpposedSide(Kind):
    """One side of an opposed check: a number, or someone's stat."""

    label = "factor"
    links = ("to",)
    ordered = True

    def fits(self, reader: Reader) -> bool:
        return True

    def read(self, reader: Reader) -> int | tuple[Actor, str]:
        if reader.word.is_numeric:
            number: int = reader.read(NUMBER)
            return number
        return reader.read(SOMEONE), reader.read(CHECKED)

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return SOMEONE.suggest(reader)


_CHECK = (
    WHO,
    needs("stat", CHECKED),
    may("times", TIMES),
    flag("half mitad hard difícil dura duro", "divisor", 2),
    flag("fifth quinto extreme extrema extremo", "divisor", 5),
    may("modifier", MODIFIER),
    DIFFICULTY,
    flag("risky peligroso peligrosa arriesgado arriesgada"),
    flag("open abierto abierta"),
)
_SIDES = (needs("active", OpposedSide()), needs("passive", OpposedSide()))

VERBS = (
    Verb(
        keyword("check chequeo tirada"), "checks", each(rules.check), _CHECK, "P0",
        about=("A D100 check or a 2D6 test", "Un chequeo de D100 o una tirada de 2D6"),
        example=("check Ana con x4", "chequeo Ana con x4"),
        says=sentences("""
        <verb> = (test|prueba|chequea[r]|comprueba|control)
        <rolls> = [(has|have|needs|need) to|must|tiene[n] que|debe[n]] (roll[s]|check[s]|test[s]|make[s]|tries|attempts
            | tir(a|an|e|en|ad|ar)|hace[n|r]|haz|haga[n]|prueba[n]|chequea[n]|intenta[n]) [for|por]
        <what> = [<the>] [(tirada|chequeo|prueba|control) [de]] [{hard}] ({stat}|{times}) [check|roll|test|save]
        <roll> = [<the>] ((tirada|chequeo|prueba|control) [de] {stat}|[{hard}] {stat} (check|roll|test|save))
        <how> = [<where>|[<with> [<the>]|at] {options}]
        => {party} {stat} {times} {factor} {hard} {options}
        ([have|let] {who}|<they>) (<rolls> <what>|<roll>) <how>
        (<rolls>|<verb>) (<what> [{factor}] [<to>|<of>] {who}|[<to>] {who} ['s] <what>) <how>
        <roll> [<to>|<of>] {who} <how> | tir(an|en|ad) <what> <how>
        => {who} {stat} {times} {hard} {options}
        (<rolls>|<verb>) <what> <how> | <roll> <how>
        => {who} {stat} difficulty {number}
        {who} <rolls> <what> (vs|against|contra|dc) {number}
        => {who} {alone} {times} {hard} {factor}
        ([{hard}] ({alone}|{times}); {who}) [{hard}|{factor}]
        => {who} {skill} {modifier}
        ({skill}; {who}) [at|<with>|a] {modifier}
        => {who} (dodge|esquivar)
        {who} (dodges|<tries> (dodge|esquivar))
        => {who} listen
        {who} listens
        => {who} escuchar
        {who} escucha[n]
        """, stat=_ROLLED, alone=AnyonesStat("hp", "damage", "shoot", "firstaid", *CheckedStat.unusual),
        skill=AnyonesStat(*ATTRIBUTES, *FIELDS, "luck", *CheckedStat.unusual), times=Shape("stat", r"[a-z]{3}[x×]\d"),
        factor=Shape("times", r"[x×]\d"), modifier=Shape("modifier", r"[-+−]\d+%?"),
        hard=Shape("", r"hard|extreme|dificil|extrem[oa]")),
    ),
    Verb(
        keyword("oppose enfrentar"), "checks", once(rules.oppose), _SIDES, "P0",
        about=("An opposed check: numbers, or someone's stats",
               "Un chequeo enfrentado, entre números o rasgos de alguien"),
        example=("oppose Ana str 14", "enfrentar Ana fue 14"),
        says=sentences("""
        <verb> = (opposed|contest|enfrentad(a|o))
        <contest> = [tirada] (<verb>|oppose|enfrenta[r]|opuesta) [roll|check] [<of>]
        <vs> = (vs|v|versus|against|contra)
        => {who} {stat} {other} {stat}
        [<contest>] ({stat} [<verb>] [<of>] {who} <vs> {other}|{who} <vs> {other} [on|in|en|de|con] {stat})
        [<contest>] {who} ['s] {stat} <vs> {other}
        (<contest> {stat}|{stat} <verb>) [between|entre] {who} [and|y] {other}
        => {who} {stat} {other} {theirs}
        [<contest>] ({who} ['s] [rolls|tira] {stat}|{stat} [<of>] {who}) <vs> ({other} ['s] {theirs}|<theirs>)
        <theirs> = [el|la] {theirs} [<of>] {other}
        => {who} {stat} {number}
        [<contest>] ({who} ['s] {stat}|{stat} <of> {who}) <vs> {number}
        """, stat=_ROLLED, theirs=_ROLLED),
    ),
    Verb(
        keyword("roll tirar"), "checks", once(rules.roll), (needs("dice", DICE),), "P0",
        about=("Roll any dice", "Tira cualquier dado"),
        example=("roll 2d6+3", "tirar 2d6+3"),
        says=sentences("""
        <verb> = (throw|chuck|dice|lanza[r]|tira|tírame|tirada|dados)
        <roll> = [secret|hidden] (<verb>|roll [me]|r|t|tirar) [dice|dados|de|secreta|oculta] | [i] need | necesito
        => {rolled} {options}
        [<roll>|{other} (rolls|throws|tira|lanza)] [a|un] {rolled} [{options}]
        => {number}d{sides}
        <roll> {number} (dados de|dice of) {sides} [caras|sides]
        => 1d{sides}
        <roll> un dado de {sides} [caras]
        => 1d100
        [<roll>] (percentile|percentil|porcentual) [dice|roll]
        """, sides=Shape("number", r"\d+")),
    ),
)  # fmt: skip
