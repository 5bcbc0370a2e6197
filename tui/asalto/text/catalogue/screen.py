"""The screen."""

TEXTS = {
    "ui.demo": ("Demo", "Demostración"),
}
