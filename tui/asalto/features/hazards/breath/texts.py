from asalto.text.events import Mark, public, public_of_pcs

TEXTS = {
    "holding-breath": public_of_pcs("{who} has breath for {turns} {turns:turn|turns}", "{who} puede aguantar la respiración {turns} {turns:turno|turnos}"),
    "suffocating": public("{who} has no breath left, and is suffocating", "{who} se queda sin aire y se asfixia", Mark.GRAVE),
    "choking": public("{who} chokes on the smoke", "{who} se asfixia con el humo", Mark.NOTABLE),
    "drowning": public("{who} is drowning", "{who} empieza a ahogarse", Mark.NOTABLE),
    "afloat": public("{who} stays afloat", "{who} se mantiene a flote"),
    "stopped.asphyxia": ("can breathe again", "vuelve a respirar"),
    "stopped.drowning": ("is out of the water", "sale del agua"),
    "next.out-of-breath": ("runs out of breath", "se queda sin aire"),
    "next.afloat": ("checks {what} or loses {dice}", "tira por {what} o pierde {dice}"),
    "term.holding-breath": ("breath", "apnea"),
    "term.suffocating": ("suffocating", "asfixia"),
    "term.drowning": ("drowning", "ahogamiento"),
    "cause.asphyxia": (" from asphyxia", " por asfixia"),
    "cause.drowning": (" from drowning", " por ahogamiento"),
    "about.stop.asphyxia": ("air again", "vuelve a respirar"),
    "about.stop.drowning": ("out of the water", "sale del agua"),
}
