from asalto.text.events import public, public_of_pcs, secret

TEXTS = {
    "poison.exposed": secret("{who} is exposed to a poison: {agent}", "{who} se expone a un veneno: {agent}"),
    "poison.resisted": secret("The poison does nothing to {who}", "El veneno no afecta a {who}"),
    "poison.waits": secret("The poison will act on {who} in {time:duration}", "El veneno hará efecto a {who} dentro de {time:duration}"),
    "poison.acts": public_of_pcs("A poison takes hold of {who}", "A {who} empieza a hacerle efecto un veneno"),
    "poison.slow": secret("{who} will lose {points} over {time:duration}", "{who} perderá {points} {points:punto|puntos} a lo largo de {time:duration}"),
    "poison.over": public_of_pcs("The poison in {who} has run its course", "A {who} se le pasa el efecto del veneno"),
    "symptom.over": public("{who} no longer suffers {effect:word.effect}", "{who} ya no sufre {effect:word.effect}"),
    "stopped.poison": ("is rid of the poison", "se libra del veneno"),
    "kind.poison": ("a POT or a known poison", "una POT ni un veneno conocido"),
    "poison.for-what": ("“for” is how long an effect lasts. Give one: effect paralysis for 10m", "«durante» es lo que dura un efecto. Indica uno: efecto parálisis durante 10m"),
    "next.poison": ("takes {dice} from poison: {agent}", "pierde {dice} por el veneno: {agent}"),
    "next.poison-point": ("loses 1 to poison ({left} to go)", "pierde 1 por el veneno ({left:falta|faltan} {left})"),
    "next.wears-off": ("gets over the effect", "deja de notar el efecto"),
    "next.until-neutralised": ("stays so until the poison is neutralised", "sigue así hasta que se neutralice el veneno"),
    "term.poisoned": ("poisoned", "veneno"),
    "cause.poison": (" from poison", " por el veneno"),
    "arg.preset.poison": ("POT|POISON", "POT|VENENO"),
    "about.stop.poison": ("an antidote", "un antídoto"),
}
