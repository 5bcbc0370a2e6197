"""`stores`, `ration` and `forecast`."""

import dataclasses

from asalto.core.ahead import Ahead
from asalto.core.commands.sentences import sentences
from asalto.engine import Message, say
from asalto.features.journeys import hints, rations, report
from asalto.features.journeys.forecast import forecast
from asalto.features.journeys.slots import FOOD, WATER, StoreChange, store_length
from asalto.language.context import Context
from asalto.language.handlers import once
from asalto.language.reader import Reader
from asalto.language.slots.names import WHO
from asalto.language.slots.phrases import Phrase, Shape
from asalto.language.slots.targets import PARTY, PCS
from asalto.language.syntax import Command, Verb, flag, keyword, may


class _Store(Phrase):
    """One that the campaign or the rules know."""

    label = "store"

    def length(self, reader: Reader) -> int:
        return store_length(reader)


def _each_store(sign: str, reader: Reader) -> str:
    pairs = zip(reader.said["store"], reader.said["amount"], strict=True)
    return " ".join(f"{store} {sign}{amount}" for store, amount in pairs)


def _stores(context: Context, value: list[rations.StockChange] | None = None) -> None:
    if value:
        rations.stock(context.scene, value)
    else:
        context.tell(report.stores_in_full(context.scene.world) or [say("stores.none")])


def _forecast(context: Context) -> None:
    world = context.scene.world
    ahead = forecast(world, context.checkpoint)
    context.report["forecast"] = report.forecast_figures(world, ahead)
    _stores(context)
    context.tell(report.forecast_lines(world, ahead))


def _change_of_plan(context: Context, command: Command) -> list[Message]:
    if command.is_query:
        return []
    before = context.scene.world
    trial = dataclasses.replace(context, scene=Ahead(before).scene())
    trial.run()
    return hints.of_a_change(before, trial.scene.world, context.checkpoint)


_RATION = (
    WHO,
    flag("full entera completa whole enteras completas normal normales", "share", rations.FULL, required=True),
    flag("half media mitad medias", "share", rations.HALF, required=True),
    flag("none nada ninguna", "share", rations.NONE, required=True),
    flag("food comida", "named", FOOD.id)._replace(repeats=True),
    flag("water agua", "named", WATER.id)._replace(repeats=True),
)
_STORES = (may("value", StoreChange(), repeats=True),)


VERBS = (
    Verb(
        keyword("stores provisiones store"), "journeys", _stores, _STORES, "J3", "either", _change_of_plan,
        about=("Set the party's stores, or add and take with + and -. Alone, how long they last",
               "Fija las provisiones del grupo, o suma y resta con + y -. A secas, dice cuánto duran"),
        example=("stores water 40 food 84", "provisiones agua 40 comida 84"),
        sought=("supplies inventory water food torches", "víveres inventario agua comida antorchas"),
        says=sentences("""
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
        """, store=_Store(), pcs=Shape("", "|".join(PCS.spellings + PARTY.spellings)),
        amount=Shape("number", r"\d+(?:[.,]5)?"),
        signed=Shape("number", r"[-+−]\d+(?:[.,]5)?"), amounts=lambda reader: _each_store("", reader),
        gains=lambda reader: _each_store("+", reader), losses=lambda reader: _each_store("-", reader)),
    ),
    Verb(
        keyword("ration ración rations raciones"), "journeys", once(rations.ration), _RATION, "J4",
        preview=_change_of_plan,
        about=("Draw food and water from the stores every day", "Toma comida y agua de las provisiones cada día"),
        example=("ration pcs half water", "ración pjs media agua"),
        says=sentences("""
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
        """),
    ),
    Verb(
        keyword("forecast previsión"), "journeys", _forecast, (), "J7", "query",
        about=("What becomes of the party if nothing changes", "Qué será del grupo si nada cambia"),
        example=("forecast", "previsión"),
    ),
)  # fmt: skip
