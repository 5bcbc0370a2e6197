from asalto.text.events import secret

TEXTS = {
    "template.none": secret("No template is called “{word}”, so the sheet is blank. {problem}", "No hay ninguna plantilla «{word}», así que la ficha queda en blanco. {problem}"),
    "sheet.screen-only": ("The form is on the screen. Here, use `add`, `set` and `show`.", "El formulario está en la pantalla. Aquí, usa `añadir`, `fijar` y `ver`."),
    "template.unknown": ("There is no template called “{word}”. {hint} {problem}", "No hay ninguna plantilla llamada «{word}». {hint} {problem}"),
    "template.close": ("No template is called “{word}”. For {names:or}, type its whole name, or put `from {name}` after yours. For someone else, give some stats, such as `hp 10`.", "Ninguna plantilla se llama «{word}». Para {names:or}, escribe su nombre entero, o pon `como {name}` tras el tuyo. Si es otro personaje, indica algún valor, como `pv 10`."),
    "template.ambiguous": ("“{word}” could be the template {names:or}. Type more, or give stats for a new character.", "«{word}» puede ser la plantilla {names:or}. Escribe más, o indica valores para un personaje nuevo."),
    "ask.blank-copies": ("No template is called “{word}”. Add {copies} {copies:character|characters} of that name, with assumed values?", "Ninguna plantilla se llama «{word}». ¿Añadir {copies} {copies:personaje|personajes} con ese nombre y valores supuestos?"),
    "add.declined": secret("Nobody is added. Give “{word}” some stats, or see `bestiary`", "No se añade a nadie. Ponle valores a «{word}», o consulta `bestiario`"),
    "arg.stat-value": ("STAT VALUE", "RASGO VALOR"),
}
