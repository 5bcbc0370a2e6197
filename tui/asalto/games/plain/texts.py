from asalto.text.events import Mark, public

TEXTS = {
    "down": public("{who} is down", "{who} queda fuera de combate", Mark.FAINT, Mark.GRAVE),
    "down.over": public("{who} is up again", "{who} vuelve a estar en pie"),
    "ruleset.plain": ("plain", "simple"),
    "term.down": ("down", "fuera de combate"),
    "plain.which-scale": ("{who}'s {stat:term} is {value}, and five times that passes 100. Add `x1` if it is a percentage, or `x5`.", "{who} tiene {stat:term} {value}, y por cinco pasa de 100. Añade `x1` si es un porcentaje, o `x5`."),
    "next.until-healed": ("stays down until healed", "no se levanta sin curación"),
    "next.recovers-hp": ("regains all hit points", "recupera todos los puntos de vida"),
    "plain.needs-hp": ("A plain sheet needs its hit points: add {who} plain hp 20", "Una ficha simple necesita sus puntos de vida: añadir {who} simple pv 20"),
    "plain.no-attack": ("{who} has a plain sheet, with no rule for attacks. Use `roll` for the dice, then `hit` or `heal`.", "La ficha de {who} es simple, sin reglas de ataque. Usa `tirar` para los dados, y luego `daño` o `curar`."),
    "plain.no-aid": ("{who} has a plain sheet, with no rule for first aid. Use `roll` for the dice, then `heal` or `hit`.", "La ficha de {who} es simple, sin reglas de primeros auxilios. Usa `tirar` para los dados, y luego `curar` o `daño`."),
    "game.plain": ("Any other game", "Cualquier otro juego"),
    "demo.title.plain": ("The Toll Bridge (demo)", "El puente del peaje (demo)"),
    "demo.spells": ("spells", "conjuros"),
    "demo.bandit": ("Bandit", "Bandido"),
    "demo.ogre": ("Ogre", "Ogro"),
    "demo.bridge": ("The bridge gives way", "El puente cede"),
}
