from asalto.text.events import public, public_of_pcs

TEXTS = {
    "working.landing": ("({points} taken off for landing well)", "({points} menos por amortiguar la caída)"),
    "working.distance": ("− {points} for distance", "− {points} por la distancia"),
    "fell": public_of_pcs("{who} falls {metres} m", "{who} cae {metres} m", npc="seen.fell"),
    "concussed": public("{who} is concussed, and cannot attack", "{who} sufre una conmoción y no puede atacar"),
    "concussion.over": public("{who} shakes off the concussion", "{who} supera la conmoción"),
    "blast": public_of_pcs("{who} is {metres} m from a blast of {dice}, radius {radius} m", "{who} está a {metres} m de una explosión de {dice} y radio {radius} m"),
    "stopped.concussion": ("is no longer concussed", "supera la conmoción"),
    "seen.fell": public("{who} falls", "{who} cae"),
    "ask.landing": ("What landing well spares {who}", "Daño que {who} se ahorra al amortiguar la caída"),
    "ask.distance": ("What distance spares {who}", "Daño que {who} se ahorra por la distancia"),
    "kind.explosive": ("dice or a known explosive", "una tirada ni un explosivo conocido"),
    "attack.concussed": ("{who} is concussed, and cannot attack.", "{who} sufre una conmoción y no puede atacar."),
    "blast.radius": ("Give the radius: blast {dice} radius 4 NAME 6", "Indica el radio: explosión {dice} radio 4 NOMBRE 6"),
    "blast.twice": ("{who} is given two distances. Keep one.", "{who} tiene dos distancias. Deja una."),
    "next.concussion": ("checks {what} ({chance}%)", "tira por {what} ({chance}%)"),
    "term.concussed": ("concussed", "conmoción"),
    "cause.fall": (" from the fall", " por la caída"),
    "cause.blast": (" from the blast", " por la explosión"),
    "arg.preset.explosive": ("DICE|EXPLOSIVE", "DADOS|EXPLOSIVO"),
}
