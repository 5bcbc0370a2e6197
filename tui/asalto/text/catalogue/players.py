"""What the players read around the game, in the journal and on their phones, and what the GM reads of sharing."""



TEXTS = {
    "journal.gm-edition": (
        "The GM's edition, with every secret: not for the players.",
        "Edición de quien dirige, con todos los secretos: no es para los jugadores.",
    ),
    "journal.title": ("The players' journal", "Diario de los jugadores"),
    "ask.overwrite-players": (
        "{file} is the players' journal. Replace it with the GM's edition, which has every secret?",
        "{file} es el diario de los jugadores. ¿Sustituirlo por la edición de quien dirige, con todos los secretos?",
    ),
    "export.exists-players": (
        "{file} is the players' journal, and this would replace it with the GM's edition, which has every secret. Choose another name, or add --players.",
        "{file} es el diario de los jugadores, y esto lo sustituiría por la edición de quien dirige, con todos los secretos. Elige otro nombre, o añade --players.",
    ),
    "players.ammo": ("{weapon} {ammo}/{capacity}", "{weapon} {ammo}/{capacity}"),
    "players.hurt": ("hurt", "con heridas"),
    "players.turns": ("{name}: {n} {n:turn|turns} left", "{name}: {n:queda|quedan} {n} {n:turno|turnos}"),
    # On a phone
    "phone.replaced": ("The GM has given your character to another phone.", "Quien dirige ha asignado tu personaje a otro móvil."),
    "phone.rolled": ("Your {dice}: {total}", "Tu tirada de {dice}: {total}"),
    "phone.offer": ("For this roll: {roll}", "Para esta tirada: {roll}"),
    "phone.unreadable": ("“{word}” cannot be the answer to this. Try again.", "«{word}» no puede ser la respuesta. Prueba otra vez."),
    "phone.total": ("Total", "Total"),
    "phone.tens": ("Tens", "Decenas"),
    "phone.units": ("Units", "Unidades"),
    "phone.die": ("Die {number}", "Dado {number}"),
    "phone.waiting": ("Waiting for the GM to give you {who}…", "Esperando a que quien dirige te asigne a {who}…"),
    "phone.dismissed": (
        "The GM has left this phone without a character.",
        "Quien dirige ha dejado este móvil sin personaje.",
    ),
    "phone.oppose": ("{who}, {stat:term}, opposed", "{who}, {stat:term}, tirada enfrentada"),
    "phone.will": (
        "Does {who} spend as much Will as it takes to succeed, of the {will} left?",
        "¿Gasta {who} la Voluntad que haga falta (tiene {will}) para superar la tirada?",
    ),
    "phone.held": (
        "Sent. It waits while the GM is typing.",
        "Enviado. Queda a la espera mientras quien dirige escribe.",
    ),
    "phone.late": ("Too late: that question is no longer open.", "Demasiado tarde: esa pregunta ya no está pendiente."),
    "phone.answered": (
        "You had already answered, and that answer is the one that counts.",
        "Ya habías respondido, y esa es la respuesta que vale.",
    ),
    "phone.not-taken": (
        "That did not go through. The GM can see why.",
        "No se ha podido aplicar. Quien dirige puede ver por qué.",
    ),
    # For the GM
    "ui.out-of-sight": (
        "Out of the players' sight until a fight, or `reveal`",
        "Fuera de la vista de los jugadores hasta un combate, o `revelar`",
    ),
    "key.share": ("share", "compartir"),
    "key.share.about": ("Show the link for the players' phones", "Mostrar el enlace para los móviles de los jugadores"),
    "key.allow": ("allow", "asignar"),
    "key.allow.about": ("Give a phone the character that it asks for", "Asignar a un móvil el personaje que pide"),
    "ui.do.allow": ("allow", "asignar"),
    "ui.do.dismiss": ("refuse or unseat", "rechazar o retirar"),
    "share.phones": ("sharing: {n} {n:phone|phones}", "compartida: {n} {n:móvil|móviles}"),
    "ui.do.address": ("next address", "otra dirección"),
    "share.request": ("{key} allows {who}", "{key} asigna a {who}"),
    "share.request.taken": ("{key} allows {who} (taken)", "{key} reasigna a {who}"),
    "share.moved": ("network changed: {key}", "la red ha cambiado: {key}"),
    "share.lonely": ("no phone yet: {key}", "aún sin móviles: {key}"),
    "share.others": ("This computer is also at {hosts}.", "Este ordenador también está en {hosts}."),
    "share.gone": ("This computer no longer has that address, so the code will not work.", "Este ordenador ya no tiene esa dirección, así que el código no sirve."),
    "share.advice": (
        "No phone has come. Check that they are on this Wi-Fi, with no VPN, and that the firewall allows port {port}. On a guest network, use a phone's hotspot.",
        "No ha llegado ningún móvil. Comprueba que estén en esta wifi, sin VPN, y que el cortafuegos permita el puerto {port}. En una red de invitados, usad la wifi de un móvil.",
    ),
    "share.answered": (
        "{who} has answered from a phone. Clear your line to take that answer.",
        "{who} ha respondido desde el móvil. Borra tu línea para aceptar esa respuesta.",
    ),
    "share.late-keys": (
        "A phone answered that question just before you, so your keys were dropped.",
        "Un móvil ha respondido a esa pregunta justo antes que tú, así que tus teclas se han descartado.",
    ),
    "ui.answer.clear": ("clear", "borrar"),
    "share.seated": ("A phone now has {who}.", "Un móvil lleva ahora a {who}."),
    "share.reseated": (
        "Another phone now has {who}, and the earlier one does not.",
        "Otro móvil lleva ahora a {who}, en lugar del anterior.",
    ),
    "share.no-request": ("No phone is asking for a character.", "Ningún móvil pide personaje."),
    "share.starting": ("Starting…", "Iniciando…"),
    "share.stopped": (
        "Sharing is off. `share` brings the same link back.",
        "La partida ya no se comparte. `compartir` recupera el mismo enlace.",
    ),
    "share.invite": (
        "Scan the code or open the link above, on the same Wi-Fi as this computer.",
        "Escanead el código o abrid el enlace de arriba, desde la misma wifi que este ordenador.",
    ),
    "share.dice": (
        "With `dice players`, their rolls go to their phones.",
        "Con `dados jugadores`, sus tiradas les llegan al móvil.",
    ),
    "share.closing": (
        "It goes on when you close this, until `share off`.",
        "Al cerrar esto se sigue compartiendo, hasta `compartir no`.",
    ),
    "share.no-room": ("The code needs a window of 80×24.", "El código necesita una ventana de 80×24."),
    "share.row.asks": ("{who}: a phone asks", "{who}: petición de un móvil"),
    "share.row.asks.taken": ("{who}: a second phone asks", "{who}: petición de otro móvil"),
    "share.row.seated": ("{who}: seated", "{who}: con móvil"),
    "share.row.away": ("{who}: out of touch", "{who}: sin conexión"),
    "share.screen-only": (
        "`share` works only on the screen, which keeps the link alive.",
        "`compartir` solo funciona en la pantalla, que es la que mantiene vivo el enlace.",
    ),
    "share.setting": (
        "ASALTO_SHARE is “{word}”. It must be HOST:PORT, such as 192.168.1.20:8642, or just :8642.",
        "ASALTO_SHARE vale «{word}». Debe ser DIRECCIÓN:PUERTO, como 192.168.1.20:8642, o solo :8642.",
    ),
    "share.no-network": (
        "This computer is on no local network. Join the table's Wi-Fi or a phone's hotspot, and try again.",
        "Este ordenador no está en ninguna red local. Conéctalo a la wifi de la mesa o a la de un móvil, y prueba otra vez.",
    ),
    "share.busy": (
        "Port {port} is in use, perhaps by another Asalto. Close that program, or start this one with ASALTO_SHARE=:{other}.",
        "El puerto {port} está ocupado, quizá por otro Asalto. Cierra ese programa, o abre este con ASALTO_SHARE=:{other}.",
    ),
    "share.cannot-listen": (
        "Cannot listen at {address}: {why}.",
        "No se pueden recibir conexiones en {address}: {why}.",
    ),
    "share.unreadable": (
        "The link kept in {file} cannot be read ({why}). `share new` makes another.",
        "No se puede leer el enlace guardado en {file} ({why}). `compartir nuevo` crea otro.",
    ),
    "share.unsaved": (
        "The link and the seats could not be kept in {file}: {why}.",
        "No se han podido guardar el enlace y los personajes asignados en {file}: {why}.",
    ),
}

# The page's own labels, by the names that its files use.
PAGE = {
    "now": ("It is your turn", "Es tu turno"),
    "next": ("Your turn is next", "Tu turno es el siguiente"),
    "tap": ("Tap your character to play it on this phone", "Toca tu personaje para llevarlo en este móvil"),
    "send": ("Send", "Enviar"),
    "roll": ("Roll for me", "Tirar por mí"),
    "faces": ("{box}: type what it shows, {range}.", "{box}: escribe lo que marca, {range}."),
    "each": ("Each die", "Cada dado"),
    "total": ("The total", "El total"),
    "overtaken": (
        "The GM has dealt with that question, so anything you typed for it was dropped.",
        "Quien dirige ha resuelto esa pregunta, así que se ha descartado lo que escribieras para ella.",
    ),
    "bare": ("Only what the dice show: add nothing.", "Solo lo que marquen los dados, sin sumar nada."),
    "yes": ("Yes", "Sí"),
    "no": ("No", "No"),
    "story": ("What has happened", "Lo ocurrido"),
    "tableTab": ("The table", "La mesa"),
    "sheetTab": ("My sheet", "Mi ficha"),
    "storyTab": ("The story", "El relato"),
    "earlier": ("Read further back", "Leer más atrás"),
    "beginning": ("This is where it all began.", "Aquí empezó todo."),
    "present": ("Back to the present", "Volver al presente"),
    "news": ("There is more: back to the present", "Hay novedades: volver al presente"),
    "told": ("Only for you", "Solo para ti"),
    "whisper": ("Tap for a word from the GM", "Hay algo solo para ti: toca aquí"),
    "ammo": ("Rounds left", "Munición"),
    "taken": ("on another phone", "en otro móvil"),
    "others": ("Others", "Otros"),
    "unseen": ("Your character is out of sight for now. The seat is still yours.", "Tu personaje no está a la vista por ahora, pero sigue siendo tuyo."),
    "blocked": (
        "The page loads, but cannot stay connected. On an iPhone, turn off “Limit IP Address Tracking” for this Wi-Fi; or try another browser.",
        "La página carga, pero no logra mantener la conexión. En un iPhone, desactiva «Limitar rastreo de dirección IP» en esta wifi; o prueba con otro navegador.",
    ),
    "leave": ("Give up the character", "Dejar el personaje"),
    "sure": (
        "The GM would have to give it to you again. Give it up?",
        "Quien dirige tendría que asignártelo de nuevo. ¿Lo dejas?",
    ),
    "language": ("Español", "English"),
    "lost": (
        "Out of touch with the GM's computer. Trying again…",
        "Sin conexión con el ordenador de quien dirige. Reintentando…",
    ),
    "stale": (
        "This link no longer works. Ask the GM for the new one.",
        "Este enlace ya no vale. Pide el nuevo a quien dirige.",
    ),
}
