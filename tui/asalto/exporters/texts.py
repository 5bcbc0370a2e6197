
TEXTS = {
    "export.kind": ("{file} must end in .md or .html (journal), .csv (roster) or .json (whole campaign).", "{file} debe acabar en .md o .html (diario), .csv (personajes) o .json (campaña entera)."),
    "export.not-for-players": ("{file} would hold the GM's secrets. The players' edition is .md or .html.", "{file} llevaría los secretos de quien dirige. La edición para los jugadores es .md o .html."),
    "exported.secrets": ("Written, as the GM's edition with all its secrets: {file}", "Se ha guardado la edición de quien dirige, con todos los secretos: {file}"),
    "journal.fight": ("Fight {number}, at {time}", "Combate {number}, a las {time}"),
    "journal.afterwards": ("Afterwards", "Después"),
}
