"""Files, saves and the command line."""

TEXTS = {
    # Files
    "os.ENOENT": ("there is no such file or folder", "no existe ese archivo o carpeta"),
    "os.EACCES": ("permission is denied", "no hay permiso"),
    "os.EPERM": ("that is not permitted", "no está permitido"),
    "os.ENOSPC": ("the disk is full", "el disco está lleno"),
    "os.EDQUOT": ("the disk quota is used up", "se ha agotado la cuota de disco"),
    "os.EROFS": ("the disk is read-only", "el disco es de solo lectura"),
    "os.EISDIR": ("it is a folder", "es una carpeta"),
    "os.ENOTDIR": ("part of the path is not a folder", "parte de la ruta no es una carpeta"),
    "os.EIO": ("the disk reported an error", "el disco ha dado un error"),
    "os.EFBIG": ("the file would be too large", "el archivo sería demasiado grande"),
    "file.unreadable": ("{file} cannot be read: {why}.", "No se puede leer {file}: {why}."),
    "file.unwritable": ("{file} cannot be written: {why}.", "No se puede escribir {file}: {why}."),
    "file.too-big": ("{file} is larger than the limit of {limit} MB.", "{file} pasa del límite de {limit} MB."),
    "file.not-text": (
        "{file} is not text in UTF-8, UTF-16 or Windows-1252.",
        "{file} no es texto en UTF-8, UTF-16 ni Windows-1252.",
    ),
    "file.not-toml": ("{file} is not valid TOML: {why}", "{file} no es TOML válido: {why}"),
    "file.bad-name": (
        '“{word}” cannot name a file. Use up to {limit} characters, without / \\ : * ? " < > | or a dot at either end.',
        '«{word}» no sirve de nombre de archivo. Usa hasta {limit} caracteres, sin / \\ : * ? " < > | ni un punto en los extremos.',
    ),
    "file.bad-field": ("{file}, {field}: {why}", "{file}, {field}: {why}"),
    "file.at-line": ("{file}, line {line}: {why}", "{file}, línea {line}: {why}"),
    "field.unknown": ("“{word}” is not a known field. {hint}", "«{word}» no es un campo conocido. {hint}"),
    "field.missing": ("It is missing.", "Falta."),
    "field.not-table": ("It should be a table, with fields of its own.", "Debe ser una tabla, con sus propios campos."),
    "field.not-value": ("It should be one value.", "Debe ser un solo valor."),
    "field.not-flag": ("“{word}” should be yes or no.", "«{word}» debe ser sí o no."),
    "injury.table-short": ("The last row must reach 100.", "La última fila debe llegar a 100."),
    # Import and export
    "import.pasted": ("The pasted text", "El texto pegado"),
    "import.nothing": (
        "No character was found. A roster needs a header with a name column; a stat block, a name and some stats.",
        "No se ha encontrado ningún personaje. Una tabla necesita una cabecera con la columna del nombre; un bloque, un nombre y algún valor.",
    ),
    "import.no-name": (
        "Line {line}: these stats have no name above them.",
        "Línea {line}: estos valores no llevan un nombre encima.",
    ),
    "import.at-line": ("Line {line}: {why}", "Línea {line}: {why}"),
    "import.for": ("{who}: {why} Nothing was imported.", "{who}: {why} No se ha importado nada."),
    "import.kind": (
        "{file} is of a kind that cannot be imported. Save it as .xlsx, .csv or .txt.",
        "{file} es de un tipo que no se puede importar. Guárdalo como .xlsx, .csv o .txt.",
    ),
    "import.archive": (
        "A whole campaign is restored from the command line: asalto import NEW-NAME {file}",
        "Una campaña entera se restaura desde la línea de órdenes: asalto import NOMBRE-NUEVO {file}",
    ),
    "roster.no-header": (
        "The roster has no header row with a name column, such as: Name, HP, DEX",
        "La tabla no tiene una cabecera con la columna del nombre, como: Nombre; PV; DES",
    ),
    "roster.bad-cell": (
        "Row {row}, column {column}: {why} Nothing was imported.",
        "Fila {row}, columna {column}: {why} No se ha importado nada.",
    ),
    "roster.extra-cells": (
        "Row {row} has {cells} cells under {columns} columns. Is there a separator inside a cell without quotes? Nothing was imported.",
        "La fila {row} tiene {cells} celdas para {columns} columnas. ¿Hay un separador dentro de una celda sin comillas? No se ha importado nada.",
    ),
    "roster.too-long": (
        "There are more than {limit} rows or characters. Import them in parts.",
        "Hay más de {limit} filas o personajes. Impórtalos por partes.",
    ),
    "roster.too-wide": ("There are more than {limit} columns.", "Hay más de {limit} columnas."),
    "roster.unreadable": (
        "The roster is damaged, or is not one: {why}",
        "La tabla está dañada, o no es una tabla: {why}",
    ),
    "cell.not-number": ("“{word}” is not a whole number or dice.", "«{word}» no es un número entero ni una tirada."),
    "cell.twice": (
        "{stat:term} is given twice, as {first} and as {second}.",
        "{stat:term} aparece dos veces, con {first} y con {second}.",
    ),
    "export.kind": (
        "{file} must end in .md or .html (journal), .csv (roster) or .json (whole campaign).",
        "{file} debe acabar en .md o .html (diario), .csv (personajes) o .json (campaña entera).",
    ),
    "export.not-for-players": (
        "{file} would hold the GM's secrets. The players' edition is .md or .html.",
        "{file} contendría los secretos del GM. La edición para jugadores es .md o .html.",
    ),
    "export.exists": (
        "{file} exists, and was left as it was. Choose another name, or add --force.",
        "{file} ya existe, y queda como estaba. Elige otro nombre, o añade --force.",
    ),
    "archive.unreadable": (
        "{file} is not a whole campaign exported by Asalto: {why}",
        "{file} no es una campaña entera exportada por Asalto: {why}",
    ),
    "encounter.which": (
        "Say which encounter. {hint} `prepare` makes them, in {folder}",
        "Di qué encuentro. {hint} `preparar` los crea, en {folder}",
    ),
    "encounter.unknown": (
        "“{word}” is not one encounter in {folder}. {hint}",
        "«{word}» no señala un encuentro de {folder}. {hint}",
    ),
    "encounter.not-here": (
        "“{word}” cannot be part of an encounter.",
        "«{word}» no puede formar parte de un encuentro.",
    ),
    "encounter.too-long": ("{file} has more than {limit} commands.", "{file} tiene más de {limit} órdenes."),
    "encounter.no-npcs": (
        "There are no living NPCs to save. Or give a command: prepare ambush add 3 cultist",
        "No hay PNJ vivos que guardar. O da una orden: preparar emboscada añadir 3 sectario",
    ),
    # Saves
    "save.failed": (
        "That could not be saved in {folder}: {why}. Nothing has changed.",
        "No se ha podido guardar en {folder}: {why}. Nada ha cambiado.",
    ),
    "save.newer": (
        "{file} is in format {format}, from a later Asalto; this one reads up to {known}. It was left untouched.",
        "{file} tiene el formato {format}, de un Asalto posterior; este lee hasta el {known}. No se ha tocado.",
    ),
    "save.damaged": (
        '{file} is damaged ({why}), and was left untouched. There is a last good copy: asalto recover "{name}"',
        '{file} está dañado ({why}), y no se ha tocado. Hay una última copia buena: asalto recover "{name}"',
    ),
    "save.damaged.no-copy": (
        "{file} is damaged ({why}), and was left untouched. There is no good copy beside it: mend it, or import an export.",
        "{file} está dañado ({why}), y no se ha tocado. No hay una copia buena a su lado: corrígelo, o importa una exportación.",
    ),
    "history.damaged": (
        "This part of the history is damaged: {file} ({why}). Play is not affected.",
        "Esta parte del historial está dañada: {file} ({why}). El juego puede seguir.",
    ),
    "history.misfit": (
        "The step “{line}” no longer fits the campaign, which may have been edited by hand ({why}).",
        "El paso «{line}» ya no encaja en la campaña, que quizá se ha editado a mano ({why}).",
    ),
    "recover.needless": ("{name} is not damaged.", "{name} no está dañada."),
    "recovered": ("{name} is back at its last good copy.", "{name} vuelve a su última copia buena."),
    "recovered.kept": (
        "{name} is back at its last good copy. The damaged file is kept as {file}",
        "{name} vuelve a su última copia buena. El archivo dañado queda en {file}",
    ),
    "campaign.first": ("campaign", "campaña"),
    "campaign.in-use": (
        "{name} is open in another Asalto. Close that one, or follow it with `asalto watch`.",
        "{name} está abierta en otro Asalto. Ciérralo, o síguela con `asalto watch`.",
    ),
    "campaign.none": ("There are no campaigns in {folder}", "No hay campañas en {folder}"),
    "campaign.unknown": ("There is no campaign called “{word}”. {hint}", "No hay una campaña llamada «{word}». {hint}"),
    "campaign.exists": (
        "The campaign “{word}” exists, and was left as it was. Choose another name.",
        "La campaña «{word}» ya existe, y queda como estaba. Elige otro nombre.",
    ),
    "campaign.restored": ("{name} is restored, with its history.", "{name} queda restaurada, con su historial."),
    # The command line
    "cli.about": (
        "Asalto: a terminal combat and survival tracker for tabletop game masters.",
        "Asalto: control de combate y supervivencia en la terminal, para dirigir partidas de rol.",
    ),
    "cli.usage": ("Usage", "Uso"),
    "cli.options": ("Options, after the subcommand", "Opciones, tras la suborden"),
    "cli.play": (
        "Open the screen. With no name, resume the last campaign.",
        "Abre la pantalla. Sin nombre, retoma la última campaña.",
    ),
    "cli.demo": (
        "Open a sample fight, which touches none of your campaigns.",
        "Abre un combate de muestra, que no toca tus campañas.",
    ),
    "cli.run": (
        "Run commands from a file or standard input.",
        "Ejecuta órdenes de un archivo o de la entrada estándar.",
    ),
    "cli.watch": (
        "Show the players' view, read-only, in a second terminal.",
        "Muestra la vista de los jugadores, de solo lectura, en otra terminal.",
    ),
    "cli.import": (
        "Add characters from a spreadsheet or stat blocks, or restore a .json campaign.",
        "Añade personajes de una hoja de cálculo o de bloques de texto, o restaura una campaña .json.",
    ),
    "cli.export": (
        "Write a .md or .html journal, a .csv roster or the whole campaign as .json.",
        "Escribe el diario (.md o .html), los personajes (.csv) o la campaña entera (.json).",
    ),
    "cli.list": ("List the campaigns, latest first.", "Lista las campañas, de la más reciente a la más antigua."),
    "cli.paths": (
        "Say where saves and your own files are kept, and check those files.",
        "Dice dónde están las partidas y tus archivos, y los revisa.",
    ),
    "cli.recover": (
        "Put the last good copy in place of a damaged save.",
        "Cambia una partida dañada por su última copia buena.",
    ),
    "cli.version": ("Show the version.", "Muestra la versión."),
    "cli.option.shelf": ("The folder of campaigns (or ASALTO_SAVES).", "La carpeta de las campañas (o ASALTO_SAVES)."),
    "cli.option.lang": (
        "The language (or ASALTO_LANG); by default, the locale's.",
        "El idioma (o ASALTO_LANG); por defecto, el del sistema.",
    ),
    "cli.option.seed": ("Make the dice repeatable.", "Hace que los dados se puedan repetir."),
    "cli.option.as_json": ("Print one JSON object for each line.", "Imprime un objeto JSON por línea."),
    "cli.option.keep_going": ("Carry on after a refused line.", "Sigue tras una línea rechazada."),
    "cli.option.replace": (
        "Replace the sheets of names that are taken, without asking.",
        "Reemplaza sin preguntar las fichas de los nombres que ya existen.",
    ),
    "cli.option.keep": (
        "Keep the sheets of names that are taken, without asking.",
        "Conserva sin preguntar las fichas de los nombres que ya existen.",
    ),
    "cli.option.players": (
        "Write the players' edition of the journal.",
        "Escribe la edición del diario para los jugadores.",
    ),
    "cli.option.force": ("Overwrite the file if it exists.", "Sobrescribe el archivo si existe."),
    "cli.misused": ("{why} See asalto --help.", "{why} Mira asalto --help."),
    "cli.no-option": ("{word} is not an option here.", "{word} no es una opción aquí."),
    "cli.missing": ("Missing: {what}.", "Falta: {what}."),
    "cli.bad-value": ("{word} takes {form}.", "{word} admite {form}."),
    "cli.bad-option": (
        "{word} is given with a value too many, or one too few.",
        "A {word} le sobra o le falta un valor.",
    ),
    "cli.extra": (
        "There are too many words. The subcommand comes first, and a name with spaces needs quotes.",
        "Sobran palabras. La suborden va primero, y un nombre con espacios lleva comillas.",
    ),
    "cli.no-terminal": (
        "The screen needs a terminal. For scripts, use `asalto run`.",
        "La pantalla necesita una terminal. Para guiones, usa `asalto run`.",
    ),
    "cli.at-line": ("Line {line}: {why}", "Línea {line}: {why}"),
    "cli.yes-or-no": ("[y/N]", "[s/N]"),
    "place.saves": ("saves", "partidas"),
    "place.hazards": ("hazards", "peligros"),
    "place.bestiary": ("bestiary", "bestiario"),
    "place.encounters": ("encounters", "encuentros"),
    "place.themes": ("themes", "temas"),
    "place.keys": ("keys", "teclas"),
    "place.preferences": ("preferences", "preferencias"),
    "place.shipped-data": ("shipped data", "datos incluidos"),
    "place.shipped-themes": ("shipped themes", "temas incluidos"),
}
