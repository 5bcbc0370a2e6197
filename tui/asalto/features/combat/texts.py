
TEXTS = {
    "figure.gun": ("{weapon} {rounds}", "{weapon} {rounds}"),
    "figure.jammed": ("jammed", "encasquillada"),
    "figure.attacks": ("attack {made} of {of}", "ataque {made} de {of}"),
    "about.at": ("How far away the target is, in metres", "A cuántos metros está el objetivo"),
    "chance.then": ("{so_far} {step}", "{so_far} {step}"),
    "attack.whom": ("Say who attacks whom: attack ana cultist1", "Indica quién ataca a quién: atacar ana sectario1"),
    "attack.self": ("{who} needs someone else to attack. `hit` deals damage to anyone.", "{who} tiene que atacar a otro personaje. Con `daño` puedes herir a cualquiera."),
    "attack.with-what": ("{who} has no weapon for that. Name the one to use: {weapons:or}.", "{who} no tiene un arma para eso. Indica cuál usa: {weapons:or}."),
}
