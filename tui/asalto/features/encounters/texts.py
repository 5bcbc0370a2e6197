from asalto.text.events import secret

TEXTS = {
    "encounter": secret("Encounter: {name}", "Encuentro: {name}"),
    "file.at-line": ("{file}, line {line}: {why}", "{file}, línea {line}: {why}"),
    "encounter.which": ("Say which encounter. {hint} `prepare` makes them, in {folder}", "Indica qué encuentro. {hint} Se crean con `preparar`, en {folder}"),
    "encounter.unknown": ("“{word}” is not one encounter in {folder}. {hint}", "«{word}» no identifica ningún encuentro de {folder}. {hint}"),
    "encounter.not-here": ("“{word}” cannot be part of an encounter.", "«{word}» no puede formar parte de un encuentro."),
    "encounter.too-long": ("{file} has more than {limit} commands.", "{file} tiene más de {limit} órdenes."),
    "encounter.no-npcs": ("There are no living NPCs to save. Or give a command: prepare ambush add 3 cultist", "No hay PNJ con vida que guardar. También puedes añadir una orden: preparar emboscada añadir 3 sectario"),
    "encounter.saved": ("{file} has {lines} {lines:line|lines}. Bring it in with: encounter {word}", "{file} tiene {lines} {lines:línea|líneas}. Para usarlo: encuentro {word}"),
}
