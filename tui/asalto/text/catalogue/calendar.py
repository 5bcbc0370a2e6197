"""The calendar, the stores, and what a wait comes to."""

from asalto.text.events import Mark, public, public_of_pcs, secret

_MONTHS = "January enero February febrero March marzo April abril May mayo June junio July julio August agosto September septiembre October octubre November noviembre December diciembre"
_WEEKDAYS = "Monday lunes Tuesday martes Wednesday miércoles Thursday jueves Friday viernes Saturday sábado Sunday domingo"


def _names(kind: str, words: str, first: int) -> dict[str, tuple[str, str]]:
    pairs = list(enumerate(zip(words.split()[::2], words.split()[1::2], strict=True), first))
    return {f"{kind}.{n}": pair for n, pair in pairs} | {f"{kind}-short.{n}": (en[:3], es[:3]) for n, (en, es) in pairs}


TEXTS: dict[str, tuple[str, str]] = {
    # The verbs
    "group.journeys": ("Journeys", "Viajes"),
    "word.effect.ration": ("ration", "ración"),
    "word.effect.rations": ("rations", "raciones"),
    # The calendar
    **_names("month", _MONTHS, 1),
    **_names("weekday", _WEEKDAYS, 0),
    "weekday-short.1": ("Tue", "martes"),  # `el mar 16` would be the sea, or March
    "date.count": ("Day {day}", "día {day}"),
    "date.short": ("{weekday:weekday-short} {day} {month:month-short} {year}", "{weekday:weekday-short} {day} {month:month-short} {year}"),
    "date.long": ("{weekday:weekday} {day} {month:month} {year}", "{weekday:weekday} {day} de {month:month} de {year}"),
    "date.near": ("{day} {month:month-short}", "{day} {month:month-short}"),
    "date.beyond": ("after 9999", "después de 9999"),
    "date.unreadable": ("“{word}” is not a date. Write 1926-03-14, 14 March 1926 or 14/3/1926.", "«{word}» no es una fecha. Escribe 1926-03-14, 14 de marzo de 1926 o 14/3/1926."),
    "date.impossible": ("There is no such day as “{word}”. Write one in the years 1 to 9999, as 1926-03-14, 14 March 1926 or 14/3/1926.", "El día «{word}» no existe. Escribe uno de los años 1 a 9999, como 1926-03-14, 14 de marzo de 1926 o 14/3/1926."),
    "date.ambiguous": ("“{word}” could be {first} {one:month}{year} or {second} {other:month}{year}. Write one of those, or the year first: 1926-03-14.", "«{word}» puede ser el {first} de {one:month}{year} o el {second} de {other:month}{year}. Escribe una de las dos, o el año delante: 1926-03-14."),
    "date.short-year": ("“{word}” does not say which century. Write the whole year: 1926-03-14, 14 March 1926 or 14/3/1926 (0026 for the year 26).", "En «{word}» no se sabe el siglo. Escribe el año entero: 1926-03-14, 14 de marzo de 1926 o 14/3/1926 (0026 para el año 26)."),
    "date.needs-year": ("“{word}” has no year, and the campaign has no date yet. Give it one: date 1926-03-14, or date 14 March 1926.", "A «{word}» le falta el año, y la campaña aún no tiene fecha. Ponle una: fecha 1926-03-14, o fecha 14 de marzo de 1926."),
    "date.wrong-weekday": ("“{word}”: that day is a {weekday:weekday}.", "«{word}»: ese día cae en {weekday:weekday}."),
    "wait.beyond": ("That is beyond the end of the calendar.", "Eso queda más allá del final del calendario."),
    # Stores
    "store": ("{store:store}", "{store:store}"),
    "store.food": ("food", "comida"),
    "store.water": ("water", "agua"),
    "store.torch": ("torches", "antorchas"),
    "store.candle": ("candles", "velas"),
    "store.lamp": ("lamps", "lámparas"),
    "amount.unreadable": ("“{word}” is not an amount such as 12 or 0.75, with two decimals at most.", "«{word}» no es una cantidad como 12 o 0,75, con dos decimales como mucho."),
    "stores.drawn": public_of_pcs("{who} takes from the stores: {store:store} −{amount} → {left}", "{who} toma de las provisiones: {store:store} −{amount} → {left}"),
    "stores.amount": ("{store:store} {amount}", "{store:store} {amount}"),
    "stores.gain": ("{store:store} +{amount}", "{store:store} +{amount}"),
    "stores.from-to": ("{store:store} {before} → {amount}", "{store:store} {before} → {amount}"),
    "stores.line": ("Stores: {amounts:dots}", "Provisiones: {amounts:dots}"),
    # Waits
    "routine": secret("Daily routine used {used:dots}", "Consumo diario: {used:dots}"),
    "routine.day": ("{day:day}: {used:dots}", "{day:day}: {used:dots}"),
    "routine.days": ("{day:day} to {last:day}: {used:dots}", "Del {day:day} al {last:day}: {used:dots}"),
    "summary": secret("{who}: {changes:dots}", "{who}: {changes:dots}", Mark.SUMMARY),
    "summary.hp": ("{before} → {hp}/{max}", "{before} → {hp}/{max}"),
    "summary.hurt": ("loses {points}{cause}", "pierde {points}{cause}"),
    "summary.healed": ("regains {points}", "recupera {points}"),
    "summary.cause": ("{cause:cause}", "{cause:cause}"),
    "summary.gained": ("now {states}", "{states}"),
    "summary.lost": ("over: {states}", "termina: {states}"),
    "summary.stores": public("Stores: {changes:dots}", "Provisiones: {changes:dots}"),
    # Reminders
    "reminder.flood": ("Reminders would fire {times} times in that wait, and the limit is {limit}. Wait less, or forget “{text}”.", "Los recordatorios saltarían {times} veces en esa espera, y el límite es {limit}. Espera menos, u olvida «{text}»."),
    # The story
    "story": public("{text}", "{text}", Mark.STORY),
    "ui.timeline.all": ("everyone", "todo el grupo"),
}
