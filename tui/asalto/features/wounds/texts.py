
TEXTS = {
    "working.absorbed": ("− {points} absorbed with Will", "− {points} que absorbe la Voluntad"),
    "ask.healing": ("Healing for {who}", "Curación de {who}"),
}
