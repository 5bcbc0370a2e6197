from asalto.text.events import secret

TEXTS = {
    "place.tables": ("tables", "tablas"),
    "arg.table": ("TABLE", "TABLA"),
    "ask.table": ("{table}", "{table}"),
    "table.rolled": secret("{table}: {text}", "{table}: {text}"),
    "table.unknown": ("“{word}” is neither dice nor a table. {hint}", "«{word}» no es una tirada ni una tabla. {hint}"),
    "table.short": ("The last row must go up to {highest}.", "La última fila debe llegar hasta {highest}."),
    "table.other-dice": ("Both languages must have the same dice, in the same order.", "Los dos idiomas deben llevar los mismos dados, en el mismo orden."),
    "table.injury": ("The injury table goes in hazards/.", "La tabla de secuelas va en hazards/."),
}
