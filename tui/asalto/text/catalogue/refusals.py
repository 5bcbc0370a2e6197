"""Why a line or a file is refused. Each names the cause, and what would work."""

TEXTS = {
    "hint.nearest": ("Did you mean {words:or}?", "¿Querías decir {words:or}?"),
    "hint.choices": ("Try {words:or}.", "Prueba con {words:or}."),
    "hint.none": ("There are none.", "No hay nada que elegir."),
    "hint.usage": ("The form is: {usage}", "La forma es: {usage}"),
    "hint.commas": (
        "Join several targets with commas, as in ana,bruno.",
        "Une varios objetivos con comas, como en ana,bruno.",
    ),
    "bug": (
        "That ran into a bug in Asalto, and nothing has changed. The details are in {file}",
        "Eso ha dado con un fallo de Asalto, y nada ha cambiado. Los detalles están en {file}",
    ),
    "bug.unwritten": (
        "That ran into a bug in Asalto, and nothing has changed: {error}",
        "Eso ha dado con un fallo de Asalto, y nada ha cambiado: {error}",
    ),
    # Lines and words
    "line.empty": (
        "The line is empty. `help` lists the commands.",
        "La línea está vacía. `ayuda` muestra las órdenes.",
    ),
    "line.too-long": ("The line is longer than {limit} characters.", "La línea pasa de {limit} caracteres."),
    "line.not-utf8": (
        "The line is not UTF-8. Give the file by name, and its encoding is recognised.",
        "La línea no está en UTF-8. Da el archivo por su nombre y se reconocerá su codificación.",
    ),
    "verb.unknown": ("“{word}” is not a command. {hint}", "«{word}» no es una orden. {hint}"),
    "verb.lost": ("“{word}” is not a command. `help` lists them.", "«{word}» no es una orden. `ayuda` las muestra."),
    "word.unknown": ("“{word}” is not understood here. {hint}", "«{word}» no se entiende aquí. {hint}"),
    "argument.missing": ("Missing: {what}. The form is: {usage}", "Falta: {what}. La forma es: {usage}"),
    "target.needed": (
        "Say who: nobody is selected or active. The form is: {usage}",
        "Di a quién: no hay nadie seleccionado ni activo. La forma es: {usage}",
    ),
    "target.unknown": ("Nobody is called “{word}”. {hint}", "Nadie se llama «{word}». {hint}"),
    "target.no-cast": (
        "Nobody is called “{word}”: there are no characters yet. Try: add Ana pc hp 12",
        "Nadie se llama «{word}»: aún no hay personajes. Prueba: añadir Ana pj pv 12",
    ),
    "target.ambiguous": (
        "“{word}” could be {names:or}. Type more, as in {example}, or {word}* for all of them.",
        "«{word}» puede ser {names:or}. Escribe más, como {example}, o {word}* para todos.",
    ),
    "target.empty": ("There is nobody in “{word}”.", "No hay nadie en «{word}»."),
    "target.only-one": ("Only one can be named here, not {names}.", "Aquí solo cabe un personaje, no {names}."),
    "target.dead": ("{who} is dead. `revive` brings them back.", "{who} ha muerto. `revivir` le devuelve la vida."),
    "dice.unreadable": (
        "“{word}” is not dice or a number. Try 7, 1D6 or 2D6+3.",
        "«{word}» no son dados ni un número. Prueba con 7, 1D6 o 2D6+3.",
    ),
    "dice.sides": (
        "“{word}” is impossible: a die has from 1 to {limit} sides, as in 1D6.",
        "«{word}» es imposible: un dado tiene de 1 a {limit} caras, como 1D6.",
    ),
    "dice.none": (
        "“{word}” has no dice to roll. Try 1D6, or 0.",
        "«{word}» no tiene dados que tirar. Prueba con 1D6 o con 0.",
    ),
    "dice.too-many": ("“{word}” is more than {limit} dice.", "«{word}» son más de {limit} dados."),
    "number.unreadable": ("“{word}” is not a whole number, such as 3.", "«{word}» no es un número entero, como 3."),
    "number.negative": ("“{word}” is negative. Give 0 or more.", "«{word}» es negativo. Da 0 o más."),
    "number.too-big": ("“{word}” is over the limit of {limit}.", "«{word}» pasa del límite de {limit}."),
    "number.too-small": ("“{word}” is too small. Give {lowest} or more.", "«{word}» es muy poco. Da {lowest} o más."),
    "duration.unreadable": (
        "“{word}” is not a duration. Try 3r, 10m, 2h, 3d or 1w.",
        "«{word}» no es una duración. Prueba con 3r, 10m, 2h, 3d o 1sem.",
    ),
    "duration.zero": (
        "“{word}” is no time at all. Give at least a round: 1r.",
        "«{word}» es un tiempo nulo. Da al menos una ronda: 1r.",
    ),
    "duration.too-long": (
        "“{word}” is longer than the limit of {limit:duration}.",
        "«{word}» pasa del límite de {limit:duration}.",
    ),
    "distance.unreadable": (
        "“{word}” is not a distance in metres, such as 7 or 7.5.",
        "«{word}» no es una distancia en metros, como 7 o 7,5.",
    ),
    "radius.zero": (
        "A radius of “{word}” is no radius. Give more than 0 metres.",
        "«{word}» no vale como radio. Da más de 0 metros.",
    ),
    "time.unreadable": (
        "“{word}” is not a time of day, such as 21:30.",
        "«{word}» no es una hora del día, como 21:30.",
    ),
    "stat.unknown": (
        "“{word}” is not a stat here. {hint} (`skill NAME N` adds any skill.)",
        "«{word}» no es un valor de la ficha. {hint} (`habilidad NOMBRE N` añade cualquier habilidad.)",
    ),
    "preset.unknown": ("“{word}” is not {kind:kind}. {hint} {problem}", "«{word}» no es {kind:kind}. {hint} {problem}"),
    "kind.fire": ("a size of fire", "un tamaño de fuego"),
    "kind.acid": ("a strength of acid", "una potencia de ácido"),
    "kind.explosive": ("dice or a known explosive", "una tirada ni un explosivo conocido"),
    "kind.poison": ("a POT or a known poison", "una POT ni un veneno conocido"),
    "kind.disease": ("a POT or a known disease", "una POT ni una enfermedad conocida"),
    "setting.unknown": ("“{word}” is not a setting. {hint}", "«{word}» no es un ajuste. {hint}"),
    "setting.value": (
        "“{word}” is not a value of that setting. {hint}",
        "«{word}» no es un valor de ese ajuste. {hint}",
    ),
    "setting.round": (
        "A round of “{word}” does not divide a minute. Try 5, 6, 10 or 12 seconds.",
        "Una ronda de «{word}» no divide el minuto. Prueba con 5, 6, 10 o 12 segundos.",
    ),
    # Answers
    "answer.unasked": (
        "“{word}” looks like an answer, but no question is open.",
        "«{word}» parece una respuesta, pero no hay ninguna pregunta abierta.",
    ),
    "answer.choice": (
        "A question is open, and “{word}” does not answer it. Say yes, no or cancel.",
        "Hay una pregunta abierta, y «{word}» no la responde. Di sí, no o cancelar.",
    ),
    "answer.value": (
        "A question is open, and “{word}” does not answer it. Give a number, auto or cancel.",
        "Hay una pregunta abierta, y «{word}» no la responde. Da un número, auto o cancelar.",
    ),
    "answer.roll": (
        "A question is open, and “{word}” does not answer it. Give what {dice} shows, auto or cancel.",
        "Hay una pregunta abierta, y «{word}» no la responde. Da el resultado de {dice}, auto o cancelar.",
    ),
    "answer.check": (
        "A question is open, and “{word}” does not answer it. Give what {dice} shows, pass, fail, auto or cancel.",
        "Hay una pregunta abierta, y «{word}» no la responde. Da el resultado de {dice}, éxito, fallo, auto o cancelar.",
    ),
    "answer.faces": (
        "“{word}” is not {dice}: give the sum, or {number} {number:face|faces}.",
        "«{word}» no es {dice}: da la suma, o {number} {number:cara|caras}.",
    ),
    "answer.impossible": (
        "“{word}” is impossible: it goes from {lowest} to {highest}.",
        "«{word}» es imposible: va de {lowest} a {highest}.",
    ),
    "question.open": (
        "“{line}” is still waiting for an answer. Answer it or cancel it first.",
        "«{line}» sigue esperando respuesta. Respóndela o cancélala antes.",
    ),
    "question.left-open": (
        "Nothing is imported until that is answered. Answer it with: asalto run {name}",
        "No se importa nada hasta que haya respuesta. Dala con: asalto run {name}",
    ),
    # Sheets
    "name.taken": (
        "“{word}” is taken. Choose another name, or add a numbered copy: add 1 {word}",
        "«{word}» ya existe. Elige otro nombre, o añade una copia numerada: añadir 1 {word}",
    ),
    "name.too-long": ("“{word}” is longer than {limit} characters.", "«{word}» pasa de {limit} caracteres."),
    "name.unusable": (
        "“{word}” cannot be a name: use one with a letter in it.",
        "«{word}» no sirve de nombre: usa uno con alguna letra.",
    ),
    "note.too-long": (
        "The note on {who} would be longer than {limit} characters.",
        "La nota de {who} pasaría de {limit} caracteres.",
    ),
    "characters.too-many": (
        "A campaign holds at most {limit} characters. `remove dead` makes room.",
        "Una campaña admite {limit} personajes como mucho. `quitar muertos` hace sitio.",
    ),
    "effects.too-many": (
        "{who} already has {limit} effects, which is the limit.",
        "{who} ya tiene {limit} efectos, que es el límite.",
    ),
    "attribute.zero": (
        "{who} would be dead with {stat:term} 0. Give 1 or more, or leave it out.",
        "{who} moriría con {stat:term} 0. Da 1 o más, u omítelo.",
    ),
    "pool.impossible": (
        "“{word}” is impossible: the maximum is at least 1, and no less than what is left. Try 5/12.",
        "«{word}» es imposible: el máximo es al menos 1, y no menor que lo que queda. Prueba con 5/12.",
    ),
    "stat.required": (
        "A sheet cannot do without {stat:term}. Give a number.",
        "Una ficha no puede quedarse sin {stat:term}. Da un número.",
    ),
    "ruleset.fixed": (
        "{who} cannot change ruleset. Add a new character instead.",
        "{who} no puede cambiar de reglas. Añade un personaje nuevo.",
    ),
    "revive.alive": ("{who} is not dead. Try `heal`.", "{who} no ha muerto. Prueba con `curar`."),
    "only-endurance": (
        "“{word:option}” is for endurance sheets, and {who} has a percentile one.",
        "«{word:option}» es para fichas de Resistencia, y la de {who} es porcentual.",
    ),
    "option.nonlethal": ("nonlethal", "no-letal"),
    "option.absorb": ("absorb", "absorber"),
    "option.will": ("Will", "Voluntad"),
    "option.endurance": ("Endurance", "Resistencia"),
    "option.act": ("act", "acción"),
    "option.risky": ("risky", "peligroso"),
    "option.light": ("light", "leve"),
    "option.heavy": ("heavy", "grave"),
    "option.surgery": ("surgery", "cirugía"),
    "sheet.screen-only": (
        "The form is on the screen. Here, use `add`, `set` and `show`.",
        "El formulario está en la pantalla. Aquí, usa `añadir`, `fijar` y `ver`.",
    ),
    "sheet.bad-field": ("{field}: {why}", "{field}: {why}"),
    "weapon.unknown": (
        "{who} has no weapon called “{word}”. {hint}",
        "{who} no tiene un arma llamada «{word}». {hint}",
    ),
    "weapon.unreadable": (
        "“{word}” is not a weapon. Try: knife 40% 1D4+1",
        "«{word}» no es un arma. Prueba: cuchillo 40% 1D4+1",
    ),
    "weapon.no-poison": (
        "Those options are a poison's. Give it first: poison 12",
        "Esas opciones son de un veneno. Dalo antes: veneno 12",
    ),
    "template.unknown": (
        "There is no template called “{word}”. {hint} {problem}",
        "No hay una plantilla llamada «{word}». {hint} {problem}",
    ),
    "template.ambiguous": (
        "“{word}” could be the template {names:or}. Type more, or give stats for a new character.",
        "«{word}» puede ser la plantilla {names:or}. Escribe más, o da valores para un personaje nuevo.",
    ),
    "template.elsewhere": (
        "The template “{word}” is already in {file}. Edit it there, or choose another name.",
        "La plantilla «{word}» ya está en {file}. Edítala allí, o elige otro nombre.",
    ),
    # Turns and time
    "fight.none": ("There is no fight. `fight` starts one.", "No hay combate. `combate` empieza uno."),
    "fight.under-way": (
        "A fight is under way. `join` adds someone, and `end` ends it.",
        "Ya hay un combate. `entrar` suma a alguien, y `fin` lo termina.",
    ),
    "fight.nobody": (
        "There is nobody to fight: `add` someone, or name those who are resting.",
        "No hay quien combata: usa `añadir`, o nombra a quienes guardan reposo.",
    ),
    "fight.already-in": ("{who} is already in the fight.", "{who} ya está en el combate."),
    "fight.not-in": ("{who} is not in the fight. `join` brings them in.", "{who} no está en el combate. Usa `entrar`."),
    "move.self": (
        "{who} can only be moved before or after someone else.",
        "{who} solo puede ir antes o después de otro personaje.",
    ),
    "turn.not-holding": (
        "{who} is not holding a turn. `hold` does that.",
        "{who} no ha retrasado su turno. Eso se hace con `retrasar`.",
    ),
    "turn.none-held": (
        "Nobody is holding a turn. `hold` does that.",
        "Nadie ha retrasado su turno. Eso se hace con `retrasar`.",
    ),
    "turn.which": ("Say who goes: {names:or}.", "Di quién interviene: {names:or}."),
    "wait.in-fight": ("In a fight, say how long: wait 3r", "En combate, di cuánto: esperar 3r"),
    "wait.nothing": ("Nothing is coming up. Say how long: wait 1h", "No hay nada pendiente. Di cuánto: esperar 1h"),
    "wait.guarded": (
        "{who} needs aid first ({state:term}). Add `through` to wait anyway.",
        "{who} necesita ayuda antes ({state:term}). Añade `seguido` para esperar igualmente.",
    ),
    "undo.nothing": ("There is nothing to undo.", "No hay nada que deshacer."),
    "redo.nothing": ("There is nothing to redo.", "No hay nada que rehacer."),
    # Rules
    "cannot-act": ("{who} cannot act: {why}.", "{who} no puede actuar: {why}."),
    "attack.whom": ("Say who attacks whom: attack ana cultist1", "Di quién ataca a quién: atacar ana sectario1"),
    "attack.self": (
        "{who} needs someone else to attack. `hit` deals damage to anyone.",
        "{who} tiene que atacar a otro personaje. `daño` sirve para cualquiera.",
    ),
    "attack.concussed": ("{who} is concussed, and cannot attack.", "{who} sufre una conmoción y no puede atacar."),
    "attack.no-defence": (
        "Leave out the defence: {who} attacks by 2D6, where it is part of the difficulty.",
        "Omite la defensa: {who} ataca con 2D6, y ya cuenta en la dificultad.",
    ),
    "attack.nothing-to-block-with": (
        "{who} has no melee weapon to block with. Try `dodge`.",
        "{who} no tiene un arma con la que bloquear. Prueba con `esquivar`.",
    ),
    "check.not-d100": (
        "“{word}” is for D100 checks, and {stat:term} is tested on 2D6 here. Try `difficulty 10`.",
        "«{word}» es para chequeos de D100, y aquí {stat:term} se tira con 2D6. Prueba con `dificultad 10`.",
    ),
    "check.not-2d6": (
        "“difficulty” is for 2D6 tests, and {stat:term} is checked on D100 here. Try -20 or x3.",
        "«dificultad» es para tiradas de 2D6, y aquí {stat:term} se chequea con D100. Prueba con -20 o x3.",
    ),
    "will.lacking": (
        "{who} has {will} Will, and cannot spend {points}.",
        "{who} tiene {will} de Voluntad y no puede gastar {points}.",
    ),
    "will.none-to-act": (
        "{who} is below 0 Endurance, and has no Will to pay for an action.",
        "{who} tiene menos de 0 de Resistencia, y no le queda Voluntad para actuar.",
    ),
    "aid.whose": ("Say who gives the aid: aid {who} by NAME", "Di quién auxilia: auxiliar {who} por NOMBRE"),
    "aid.tried": (
        "{medic} has already tried to aid {who} this round.",
        "{medic} ya ha intentado auxiliar a {who} en esta ronda.",
    ),
    "aid.useless": (
        "Aid can do nothing for {who}: it only stabilises the dying. `rule aid-heals 1D3` makes it heal.",
        "Los primeros auxilios no sirven a {who}: solo estabilizan. Con `regla auxilio-cura 1D3` (aid-heals) también curan.",
    ),
    "aid.unhurt": ("{who} is unhurt, so aid can do nothing.{setting}", "{who} no tiene heridas que atender.{setting}"),
    "aid.treated": (
        "{who} has been treated, and aid helps again only after new damage.{setting}",
        "{who} ya ha recibido ayuda, que solo vuelve a servir tras un daño nuevo.{setting}",
    ),
    "aid.held": (
        "Aid cannot restore what {who} has lost while its cause goes on.{setting}",
        "La ayuda no cura lo que {who} ha perdido mientras siga la causa.{setting}",
    ),
    "aid.rule": (" (See `rule aid-heals`.)", " (Mira `regla auxilio-cura`, o aid-heals.)"),
    "stabilise.needless": ("{who} is not dying or bleeding.", "{who} no agoniza ni se desangra."),
    "rest.needless": ("{who} is at full health.", "{who} tiene la salud completa."),
    "rest.dying": ("{who} is dying, and needs `aid` first.", "{who} agoniza: antes hay que `auxiliar`."),
    "rest.too-hurt": (
        "{who} is at 0 Endurance or less, and needs `hospital` or `surgery`.",
        "{who} tiene 0 o menos de Resistencia, y necesita `hospital` o `cirugía`.",
    ),
    "surgery.bleeding": ("{who} is bleeding, and needs `aid` first.", "{who} se desangra: antes hay que `auxiliar`."),
    "surgery.under-way": ("{who} is already being operated on.", "Ya están operando a {who}."),
    "injury.endurance": (
        "The injury table is for percentile sheets. Give {who}'s injury in words.",
        "La tabla de secuelas es para fichas porcentuales. Describe con palabras la de {who}.",
    ),
    "relieve.not-ill": (
        "{who} has no disease to relieve. A poison must be neutralised, with `stop`.",
        "{who} no tiene una enfermedad que aliviar. Un veneno se neutraliza con `cesar`.",
    ),
    "poison.for-what": (
        "“for” is how long an effect lasts. Give one: effect paralysis for 10m",
        "«durante» es lo que dura un efecto. Da uno: efecto parálisis durante 10m",
    ),
    "blast.radius": ("Give the radius: blast {dice} radius 4 NAME 6", "Da el radio: explosión {dice} radio 4 NOMBRE 6"),
    "blast.twice": ("{who} is given two distances. Keep one.", "{who} tiene dos distancias. Deja una."),
    "tag.dead": ("“{word}” cannot be a tag. Try `kill`.", "«{word}» no puede ser una condición. Prueba con `matar`."),
    "stop.unknown": ("There is no “{word}” to end on {who}. {hint}", "No hay «{word}» que cesar en {who}. {hint}"),
    "stop.symptom": (
        "“{word}” cannot be removed alone. End its cause: stop {who} {cause}",
        "«{word}» no se puede quitar por separado. Acaba con la causa: cesar {who} {cause:ailment}",
    ),
    "ailment.poison": ("poison", "veneno"),
    "ailment.disease": ("disease", "enfermedad"),
    "stop.needs-healing": (
        "“{word}” follows from {who}'s wounds, and ends with `heal`.",
        "«{word}» se debe a las heridas de {who}, y acaba con `curar`.",
    ),
    "odds.too-long": (
        "Odds look at most {limit:duration} ahead.",
        "Las probabilidades alcanzan {limit:duration} como mucho.",
    ),
    "odds.too-much": (
        "Too much happens to {who} in that time to work out. Give a shorter one.",
        "A {who} le pasan demasiadas cosas en ese tiempo para calcularlo. Da uno más corto.",
    ),
}
