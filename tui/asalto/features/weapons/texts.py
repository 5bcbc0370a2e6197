
TEXTS = {
    "weapon.skill-or-damage": ("“{number}” may be its chance or its damage. Write {number}%, or a chance and then the damage: 40% {number}", "«{number}» puede ser su porcentaje o su daño. Escribe {number}%, o un porcentaje y luego el daño: 40% {number}"),
    "weapon.needs-damage": ("{who} has no “{word}”, and no one preset is called that. Give its damage, as in 40% 1D6. {hint}", "{who} no tiene «{word}», y ese nombre no identifica un arma del catálogo. Indica su daño, como en 40% 1D6. {hint}"),
    "arg.weapon-dice": ("DICE[/DICE…]", "DADOS[/DADOS…]"),
    "arg.weapon-range": ("M[/M…]", "M[/M…]"),
    "arg.weapon-ammo": ("N[/CAP]", "N[/MÁX]"),
    "jam.which": ("Say which weapon jams.", "Indica qué arma se encasquilla."),
    "disarm.which": ("Say which of {who}'s weapons: {weapons:or}.", "Indica qué arma de {who}: {weapons:or}."),
    "disarm.nothing": ("{who} has no weapon.", "{who} no tiene armas."),
    "weapon.no-poison": ("Those options are a poison's. Give it first: poison 12", "Esas opciones son de un veneno. Ponlo delante: veneno 12"),
}
