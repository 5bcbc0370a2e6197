"""Every text that a user sees, by key, as (English, Spanish). `asalto.text.translator` gives the template syntax.

Each feature's `texts.py` is added to these. The log is saved as keys and arguments, so an event's key and the names
of its arguments are part of the save format.
"""

from asalto.text.catalogue import (
    calendar,
    events,
    format_1,
    players,
    program,
    questions,
    refusals,
    reports,
    screen,
    session,
    sheets,
    terms,
    verbs,
)

PARTS = (terms, events, format_1, questions, reports, refusals, verbs, program, session, screen, players, sheets, calendar)
CATALOGUE: dict[str, tuple[str, str]] = {key: texts for part in PARTS for key, texts in part.TEXTS.items()}
