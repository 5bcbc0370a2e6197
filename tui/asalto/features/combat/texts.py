from asalto.text.events import Mark, public

TEXTS = {
    "figure.gun": ("{weapon} {rounds}", "{weapon} {rounds}"),
    "figure.jammed": ("jammed", "encasquillada"),
    "figure.attacks": ("attack {made} of {of}", "ataque {made} de {of}"),
    "about.at": ("How far away the target is, in metres", "A cuántos metros está el objetivo"),
    "chance.then": ("{so_far} {step}", "{so_far} {step}"),
    "attack.whom": ("Say who attacks whom: attack ana cultist1", "Indica quién ataca a quién: atacar ana sectario1"),
    "attack.self": ("{who} needs someone else to attack. `hit` deals damage to anyone.", "{who} tiene que atacar a otro personaje. Con `daño` puedes herir a cualquiera."),
    "attack.with-what": ("{who} has no weapon for that. Name the one to use: {weapons:or}.", "{who} no tiene un arma para eso. Indica cuál usa: {weapons:or}."),
    "attack.undefended": ("no defence will be rolled: add `dodge`", "no se tirará defensa: añade `esquivar`"),
    "attack.barred": ("{who} cannot attack: {why}.", "{who} no puede atacar: {why}."),
    "hold.none": ("Nobody is holding {who}.", "Nadie está sujetando a {who}."),
    "hold.too-big": ("{target} is too big for {who} to hold.", "{who} no puede sujetar a alguien del tamaño de {target}."),
    "hold.stands": public("{who} does not break free", "{who} no logra zafarse"),
    "attack.hold": public("{who} gets hold of {target}", "{who} sujeta a {target}", Mark.ATTACK),
    "purpose.break-free": (" to break free", " para zafarse"),
    "preview.hold": ("{who} is held {chance}", "presa sobre {who}: {chance}"),
    "preview.free": ("{who} gets free {chance}", "{who} se zafa: {chance}"),
    "attack.no-gun": ("{who} has no gun. Give them one with `weapon`.", "{who} no tiene ningún arma de fuego. Dale una con `arma`."),
}
