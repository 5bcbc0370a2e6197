
TEXTS = {
    "term.immune": ("Immune", "Inmune"),
    "term.resists": ("Resists", "Resiste"),
    "term.leathery": ("Leathery", "Piel correosa"),
    "term.relentless": ("Relentless", "Implacable"),
    "term.regenerates": ("Regenerates", "Regenera"),
    "term.regenerating": ("regenerating", "regeneración"),
    "term.alias": ("Alias", "Alias"),
    "harm.unknown": ("“{word}” is not a kind of harm. {hint}", "«{word}» no es un tipo de daño. {hint}"),
    "cause.regeneration": (" by regeneration", " por regeneración"),
    "ask.regeneration": ("{who} regenerates", "Regeneración de {who}"),
    "term.random": ("random", "azar"),
    "targets.unknown": ("“{word}” is no way to choose a target. {hint}", "«{word}» no es una forma de elegir objetivo. {hint}"),
    "term.grudge": ("grudge", "rencor"),
}
