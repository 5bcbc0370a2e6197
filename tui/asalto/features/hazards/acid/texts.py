from asalto.text.events import public, public_of_pcs

TEXTS = {
    "acid": public_of_pcs("{who} is burnt by acid ({strength}): {dice} each turn", "El ácido ({strength}) quema a {who}: {dice} por turno", npc="seen.acid"),
    "stopped.acid": ("is rid of the acid", "se libra del ácido"),
    "seen.acid": public("{who} is burnt by acid", "El ácido quema a {who}"),
    "kind.acid": ("a strength of acid", "una potencia de ácido"),
    "term.acid": ("acid", "ácido"),
    "cause.acid": (" from acid", " por el ácido"),
    "arg.preset.acid": ("STRENGTH", "POTENCIA"),
    "about.stop.acid": ("washed off", "se lava"),
}
