"""Stores, rations, lights and the story."""

from asalto.commands.grammar.reader import Reader
from asalto.commands.grammar.sentences import Sentences
from asalto.commands.sayings.common import COMMON, Phrase, Shape
from asalto.commands.sayings.hazards import WholePreset
from asalto.commands.slots.stores import store_length
from asalto.commands.slots.targets import PCS


class _Store(Phrase):
    """One that the campaign or the rules know."""

    label = "store"

    def length(self, reader: Reader) -> int:
        return store_length(reader)


def _each_store(sign: str, reader: Reader) -> str:
    pairs = zip(reader.said["store"], reader.said["amount"], strict=True)
    return " ".join(f"{store} {sign}{amount}" for store, amount in pairs)


SAYINGS = {
    "stores": Sentences(
        """
        <verb> = (supplies|provisions|inventory|suministros|inventario|víveres)
        <one> = {amount} [more] [l|lit(re|er|ro)[s]|units|unidades|rations|raciones] [of|de] {store} [más]
        <some> = (<one> [[and|y] <one> [[and|y] <one>]]|{store} [to|a|en] {amount})
        <party> = [<they>|[the|el|los] {pcs}] [<just>|<se>]
        [show|check|ver|cómo (vamos|van) de] [<its>] (<verb>|stores|provisiones) | what ('s|is) left
            | qué [nos|les] queda
        (how (much|many)|cuánt(a|o|as|os)) {store} [is|are|do <they> have|[nos|les] queda[n]|tienen|tenemos|hay] [left]
        how long (will|does|do) <its> {store} last | para cuántos días (tienen|tenemos|hay) {store} | {store} left
        => {amounts}
        <party> (have|has|carry|carries|tiene[n]|tenemos|lleva[n]|queda[n]|hay) <some> [left]
        [set|pon[er]|deja[r]|fija] [<its>] {store} [to|a|en] {amount}
        => {gains}
        (<party>|{other}) (find[s]|found|buy[s]|bought|gain[s]|get[s]|got|add|gather[s]|collect[s]
            | pick[s] up) <some> [<where>]
        (<party>|{other}) (encuentra[n]|compra[n]|consigue[n]|gana[n]|recoge[n]|añad(e|ir)|suma[r]) <some> [<where>]
        => {losses}
        <party> (lose[s]|lost|spend[s]|spent|use[s|d] [up]|remove|subtract|spill[s]|consume[s|n]) <some> [<where>]
        <party> (pierde[n]|gasta[n|r]|usa[n]|quita[r]|resta[r]|estropea(n|do)|pudren|derrama[n]) <some> [<where>]
        => {store} {signed}
        ({store}; {signed})
        """,
        COMMON,
        store=_Store(),
        pcs=Shape("", "|".join(PCS.spellings)),
        amount=Shape("number", r"\d+(?:[.,]5)?"),
        signed=Shape("number", r"[-+−]\d+(?:[.,]5)?"),
        amounts=lambda reader: _each_store("", reader),
        gains=lambda reader: _each_store("+", reader),
        losses=lambda reader: _each_store("-", reader),
    ),
    "ration": Sentences(
        """
        <go> = [go[es]|switch|put|eat[s]|<is>|va[n]|pasa[n|mos|r]|vuelve[n]|volver|pon[er]|come[n]] [back] [on|to
            | a] [las]
        <whose> = ([<they>|[put|pon <a>] {who}] <go>)
        <for-now> = [from now on|a partir de ahora|desde ahora]
        <what> = [[of|de] {options}] [<to> {who}] <for-now>
        => {party} half {options}
        <for-now> <whose> (half ration[s]|media[s] ración|medias raciones) <what>
        (halve [the] rations|[deciden] (reduc(ir|en) las raciones|raciona[n|r]) a la mitad) <what>
        => {party} full {options}
        <for-now> <whose> ((full|normal) ration[s]|ración (entera|completa|normal)
            | raciones (enteras|completas|normales)) <what>
        """,
        COMMON,
    ),
    "light": Sentences(
        """
        <verb> = (enciende|prende[r])
        <lights> = (light[s] [up]|lit|turn[s] on|<verb>|encienden|prenden|encender)
        => {who} {source} {options}
        [{who}|<they>] <just> <lights> [<the>] [new|oil] {source} [de aceite] [(for|para) {who}] [{options}]
        [{who} ['s]] {source} (on|encendid(a|o))
        """,
        COMMON,
        source=WholePreset("light"),
    ),
    "story": Sentences(
        """
        <verb> = (narrate|narrar)
        => {text}
        <verb> {text}
        => secret {text}
        (journal|diario|log:|diary:|registro:) {text}
        """,
        COMMON,
    ),
    "recap": Sentences(
        "(summary|summari(s|z)e|recap|resum(e|en|ir)|recapitular) [<of>] [<its>] [last] [session|sesión]", COMMON
    ),
    "chapter": Sentences("=> {text}\n(new chapter|nuevo capítulo) {text}", COMMON),
}
