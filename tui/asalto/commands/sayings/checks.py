"""Rolls and checks."""

from asalto.commands.grammar.sentences import Sentences
from asalto.commands.sayings.common import COMMON, AnyonesStat, Shape
from asalto.commands.slots.stats import CheckedStat
from asalto.rules.core.fields import FIELDS
from asalto.rules.core.stats import ATTRIBUTES

_ROLLED = AnyonesStat("hp", "damage", *CheckedStat.unusual)

SAYINGS = {
    "check": Sentences(
        """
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
        """,
        COMMON,
        stat=_ROLLED,
        alone=AnyonesStat("hp", "damage", "shoot", "firstaid", *CheckedStat.unusual),
        skill=AnyonesStat(*ATTRIBUTES, *FIELDS, "luck", *CheckedStat.unusual),  # the rest may be going down by as much
        times=Shape("stat", r"[a-z]{3}[x×]\d"),
        factor=Shape("times", r"[x×]\d"),
        modifier=Shape("modifier", r"[-+−]\d+%?"),
        hard=Shape("", r"hard|extreme|dificil|extrem[oa]"),
    ),
    "oppose": Sentences(
        """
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
        """,
        COMMON,
        stat=_ROLLED,
        theirs=_ROLLED,
    ),
    "roll": Sentences(
        """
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
        """,
        COMMON,
        sides=Shape("number", r"\d+"),
    ),
}
