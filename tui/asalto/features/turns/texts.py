
TEXTS = {
    "turn.none-held": ("Nobody is holding a turn. `hold` does that.", "Nadie ha retrasado su turno. Eso se hace con `retrasar`."),
    "turn.which": ("Say who goes: {names:or}.", "Indica quién interviene: {names:or}."),
}
