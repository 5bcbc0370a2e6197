
TEXTS = {
    "export.kind": ("{file} must end in .md or .html (journal), .csv (roster) or .json (whole campaign).", "{file} debe acabar en .md o .html (diario), .csv (personajes) o .json (campaña entera)."),
    "export.not-for-players": ("{file} would hold the GM's secrets. The players' edition is .md or .html.", "{file} llevaría los secretos de quien dirige. La edición para los jugadores es .md o .html."),
    "exported.secrets": ("Written, as the GM's edition with all its secrets: {file}", "Se ha guardado la edición de quien dirige, con todos los secretos: {file}"),
    "journal.marks": ("What they have heard nothing of is marked. The dice and an NPC's figures are yours too.", "Se señala aquello de lo que no saben nada. Los dados y las cifras de los PNJ también son solo para ti."),
    "journal.secret": ("(secret)", "(secreto)"),
    "journal.contents": ("Contents", "Índice"),
    "journal.fight": ("A fight at {at:hour}, of {rounds} {rounds:round|rounds}.", "Combate a las {at:hour}, de {rounds} {rounds:ronda|rondas}."),
    "journal.fight.at": ("A fight at {at:hour} ({place:where}), of {rounds} {rounds:round|rounds}.", "Combate a las {at:hour} ({place:where}), de {rounds} {rounds:ronda|rondas}."),
    "journal.fighters": ("{names} {n:takes|take} part.", "{n:Interviene|Intervienen} {names}."),
    "journal.felled": ("{names} {n:falls|fall}.", "{n:Cae|Caen} {names}."),
    "journal.died": ("{names} {n:dies|die}.", "{n:Muere|Mueren} {names}."),
    "journal.blows": ("Blow by blow", "Golpe a golpe"),
    "journal.routine": ("Everything else", "Todo lo demás"),
    "journal.party": ("The party as it stands", "Cómo queda el grupo"),
    "journal.member": ("{who} — {facts:dots}", "{who} — {facts:dots}"),
}
