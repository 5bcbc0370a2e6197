"""Counters and sanity."""

from asalto.commands.grammar.reader import Reader
from asalto.commands.grammar.sentences import Sentences
from asalto.commands.sayings.common import COMMON, Shape, party
from asalto.commands.slots.targets import EVERYONE, PCS
from asalto.engine.words import fold


def _witnesses(reader: Reader) -> str:
    """`everyone rolls sanity` is said to the players, and not to the monster."""
    named = party(reader)
    return PCS.shown(reader.language) if fold(named) in EVERYONE.spellings else named


SAYINGS = {
    "spend": Sentences(
        """
        <spends> = <just> (spend[s]|spent|use[s]|pays|burns|[se] gasta[n]|usa|paga|quema)
        => {who} {number} {counter}
        {who} (<spends> {number} [<points>] [of|de] {counter}|(spends|gasta) {number} <points>)
        {who} (casts [a spell]|lanza un (hechizo|conjuro)) [for|costing|[that] costs|de|por] {number} [de] {counter}
        gasta {number} [<points>] [de] {counter} [<of> {who}]
        => {who} {number} (mp|pm)
        {who} <spends> {number} [<points>] [of|de] (magic|magia)
        """,
        COMMON,
    ),
    "drain": Sentences(
        """
        <amount> = {dice} [<points>] [of|de] {counter}
        <lower> = (drain|remove|subtract|deduct|take|dock|drena|quita[r|le]|resta[r|le]|baja[r|le])
        => {who} {dice} {counter}
        {who} <just> <se> (lose[s]|lost|pierde[n]|perdi(ó|do)) <amount>
        <lower> (<amount> (<from>|<a>) {who}|[<a>] {who} [of] <amount>) | (lower|reduce) {who} 's {counter} by {dice}
        => {who} {dice} (mp|pm)
        {who} (lose[s]|lost|pierde[n]) {dice} [<points>] [of|de] (magic|magia)
        => {who} {minus} {counter}
        {who} ['s] ({minus}; [de] {counter}) | {minus} [de] {counter} [<to>] {who}
        """,
        COMMON,
    ),
    "sanity": Sentences(
        """
        <sanity> = [<the>] ((sanity|san) [check|roll|test]|[(tirada|chequeo|prueba|control) de] (cordura|cor)|sc)
        <rolls> = [(has|have|needs) to|must|tiene[n] que] (roll[s]|make[s]|check[s]|tir(a|an|e|en|ad|ar)
            | hace[n|r]) [for]
        <sees> = (see[s]|saw|find[s]|ve|ven|encuentra[n]) (<the>|al) <things> [and|y]
        <for> = [for|loss|con pérdida de|pérdida]
        => {witnesses} {loss}
        ({who} [<sees>] [<rolls>]|(<they> [<sees>]|ven (<the>|al) <things> [y]) [<rolls>]
            | tir(an|ad)) <sanity> <for> {loss}
        [<rolls>] <sanity> ([<to>|<of>] {who}; <for> {loss}) | {loss} <sanity> [<to>] {who} | {who} <sees> {loss}
        => {loss}
        [<rolls>] <sanity> <for> {loss}
        => {witnesses} {other}
        ({who}|<they>) (see[s]|ve[n] <a>) {other} [[and|y] [<rolls>] <sanity>]
        """,
        COMMON,
        loss=Shape("sanloss", r"[\dd+-]+/[\dd+-]+"),
        witnesses=_witnesses,
    ),
    "scene": Sentences("(new|next|end [of]) scene | (nueva|siguiente|(fin|cambio) de) escena", COMMON),
}
