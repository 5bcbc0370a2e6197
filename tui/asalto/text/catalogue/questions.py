"""Questions, and what may be answered."""

TEXTS = {
    "question.roll": ("{text}: {dice}", "{text}: {dice}"),
    "question.check": (
        "{text}: {dice}, {chance} or under ({percent}%)",
        "{text}: {dice}, {chance} o menos ({percent}%)",
    ),
    "question.resist": (
        "{text}: {dice}, resisted over {chance} ({percent}%)",
        "{text}: {dice}, resiste con más de {chance} ({percent}%)",
    ),
    "question.test": (
        "{text}, difficulty {goal}: {dice}, {needs} or over ({percent}%)",
        "{text}, dificultad {goal}: {dice}, {needs} o más ({percent}%)",
    ),
    "answers.roll": ("{lowest}–{highest}, each die, =total or auto", "{lowest}–{highest}, cada dado, =total o auto"),
    "answers.check": ("{lowest}–{highest}, pass, fail or auto", "{lowest}–{highest}, éxito, fallo o auto"),
    "answers.yes": ("yes or no; auto is yes", "sí o no; auto es sí"),
    "answers.no": ("yes or no; auto is no", "sí o no; auto es no"),
    "answers.value": ("a number; auto is {value}", "un número; auto es {value}"),
    "ask.roll": ("Roll", "Tirada"),
    "ask.check": ("{who}, {what}{purpose:purpose}", "{who}, {what}{purpose:purpose}"),
    "ask.oppose": ("{active} against {passive}", "{active} contra {passive}"),
    "ask.resist": ("POT {active} against {who}'s CON {passive}", "POT {active} contra la CON {passive} de {who}"),
    "ask.initiative": ("{who}'s initiative", "Iniciativa de {who}"),
    "ask.damage": ("Damage to {who}{cause:cause}", "Daño a {who}{cause:cause}"),
    "ask.healing": ("Healing for {who}", "Curación de {who}"),
    "ask.will": ("Will lost by {who}", "Voluntad que pierde {who}"),
    "ask.weapon": ("{who}'s damage", "Daño que inflige {who}"),
    "ask.modifier": ("{who}'s damage modifier", "Modificador de daño de {who}"),
    "ask.aid": ("What {who} restores to {patient}", "Lo que {who} cura a {patient}"),
    "ask.recovery": ("{who}'s recovery this week", "Recuperación semanal de {who}"),
    "ask.injury": ("{who}'s lasting injury", "Secuela de {who}"),
    "ask.attribute": ("Which attribute {who} loses from", "De qué atributo pierde {who}"),
    "ask.loss": ("{stat:term} lost by {who}", "{stat:term} que pierde {who}"),
    "ask.scars": (
        "Attribute points that the burns cost {who}",
        "Puntos de atributo que las quemaduras cuestan a {who}",
    ),
    "ask.landing": ("What landing well spares {who}", "Lo que {who} se ahorra por caer bien"),
    "ask.distance": ("What distance spares {who}", "Lo que {who} se ahorra por la distancia"),
    "ask.protection-turns": ("Turns that {who}'s protection holds", "Turnos que aguanta la protección de {who}"),
    "ask.value": ("{who}'s {stat:term}", "{stat:term} de {who}"),
    "ask.stat": ("What is {who}'s {stat:term}?", "¿Cuánto tiene {who} en {stat:term}?"),
    "ask.dies": (
        "{who}'s time is up, in hospital. Does {who} die?",
        "A {who} se le acaba el tiempo en el hospital. ¿Muere?",
    ),
    "ask.protection": (
        "{who}'s protection gives out. Is it now hot or alight?",
        "La protección de {who} deja de servir. ¿Arde o sigue quemando?",
    ),
    "ask.spend-will": (
        "Does {who} spend {points} of {will} Will to succeed?",
        "¿Gasta {who} {points} de sus {will} de Voluntad para acertar?",
    ),
    "ask.pot": ("POT {pot} is outside 3 to 21. Use it?", "La POT {pot} no está entre 3 y 21. ¿Se usa?"),
    "ask.scale": (
        "The attributes of {names} look five times too large ({number} in all). Divide them by 5?",
        "Los atributos de {names} parecen multiplicados por cinco ({number} en total). ¿Se dividen entre 5?",
    ),
    "ask.twice": (
        "{who} is there twice. Import the second as a numbered copy?",
        "{who} aparece dos veces. ¿Se importa de nuevo, como copia numerada?",
    ),
    "ask.replace": (
        "{who} is already in the campaign. Replace that sheet?",
        "{who} ya está en la campaña. ¿Se reemplaza su ficha?",
    ),
    "ask.overwrite": ("{file} exists. Overwrite it?", "{file} ya existe. ¿Se sobrescribe?"),
    "ask.recover": (
        "Go on from the last good copy? The damaged file is kept.",
        "¿Seguir desde la última copia buena? El archivo dañado se conserva.",
    ),
}
