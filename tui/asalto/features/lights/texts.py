from asalto.text.events import Mark, public

TEXTS = {
    "arg.preset.light": ("LIGHT", "LUZ"),
    "term.light": ("light", "luz"),
    "kind.light": ("a duration or a known light", "una duración ni una luz conocida"),
    "next.burns-out": ("runs out of light", "se queda sin luz"),
    "light.timed": public("{who} has a light for {time:duration}", "{who} tiene luz durante {time:duration}"),
    "light.lit": public("{who} has a light: {light}, for {time:duration}", "{who} tiene luz: {light}, durante {time:duration}"),
    "light.left": public("{who}'s {light} has {time:duration} left", "{who} tiene luz ({light}) para {time:duration} más"),
    "light.taken": public("{who} has a light: {light}, for {time:duration} ({left} more in the stores)", "{who} tiene luz: {light}, durante {time:duration} ({left:queda|quedan} {left} de repuesto)"),
    "light.out": public("{who}'s {light} burns out, with none to follow", "A {who} se le apaga la luz ({light}), y no hay repuesto", Mark.NOTABLE),
    "light.put-out": public("{who}'s {light} is put out", "{who} apaga su luz ({light})"),
    "light.none-left": ("There are no {store:store} left in the stores for {who}.", "No quedan provisiones de {store:store} para {who}."),
    "key.light": ("light", "luz"),
    "key.light.about": ("Light a torch, a candle or a lamp", "Encender una antorcha, una vela o una lámpara"),
    "cause.light": (" from light harm", " por daño leve"),
}
