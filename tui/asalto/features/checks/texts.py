from asalto.text.events import Mark, public_of_pcs, secret

TEXTS = {
    "rolled": secret("Rolled {total}", "Tirada: {total}"),
    "check.unconscious": public_of_pcs("{who} is unconscious, and fails the {stat:term} check", "{who} está inconsciente y falla el chequeo de {stat:term}", Mark.CHECK),
    "ask.roll": ("Roll", "Tirada"),
    "preview.passes": ("{who} {chance}", "{who} {chance}"),
}
