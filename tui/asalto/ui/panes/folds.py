"""The folded line of another place, of those who are away, or of the dead."""

from asalto.core.sides import is_of_the_party
from asalto.core.statuses import statuses_of
from asalto.core.stores import told
from asalto.engine import Character, Message, say
from asalto.engine.world import per_sheet
from asalto.features.places.report import names
from asalto.ui.listing import AWAY, DEAD, Fold
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.lines import Line, Span, filled, joined

_SHOWN = 6


@per_sheet
def _trouble(sheet: Character) -> tuple[int, Message, str] | None:
    """Its gravest state, if that is a danger or, in one of the party, any cause for worry. The lower rank is graver."""
    tones = ("danger", "warning") if is_of_the_party(sheet) else ("danger",)
    if sheet.dead:
        return (0, say("term.dead"), "danger") if sheet.pc else None
    worst = next((each for each in statuses_of(sheet) if each.tone in tones and each.name.key), None)
    return worst and (2 * (not is_of_the_party(sheet)) + tones.index(worst.tone), worst.name, worst.tone)


def line(state: ScreenState, fold: Fold) -> Line:
    """Fifty of them would be a third of a key's time, so each is drawn only when it changes."""
    world = state.world
    kept = world.stores_at(fold.name), world.caches.get(fold.name)
    about = fold.sheets, fold.is_open, fold.id == state.cursor, state.looks.translate, kept
    if not fold.drawn or fold.drawn[0] != about:
        fold.drawn = about, _line(state, fold)
    return fold.drawn[1]


def _line(state: ScreenState, fold: Fold) -> Line:
    """Those in trouble come first, so that they are never what is cut."""
    translate, world, sheets = state.looks.translate, state.world, fold.sheets
    key = {AWAY: "ui.fold.away", DEAD: "ui.fold.dead"}.get(fold.name, "ui.fold.place")
    troubled = sorted(((it, each.name) for each in sheets if (it := _trouble(each))), key=lambda each: each[0][0])
    facts: list[Span] = [
        (translate("ui.fold.danger", who=who, state=name), tone) for (_, name, tone), who in troubled[:_SHOWN]
    ]
    if well := [each for each in sheets if not _trouble(each)]:
        facts.append((", ".join(translate("plain", text=each) for each in names(well, _SHOWN)), "muted"))
    if kept := world.stores_at(fold.name):
        facts.append((translate("figures", text=told(kept)), "dice"))
    if cache := world.caches.get(fold.name):
        facts.append((translate("places.cache", amounts=told(cache)), "dice"))
    title = (translate(key, place=fold.name, n=len(sheets)), "bold" if any(each.pc for each in sheets) else "")
    spans = [("  ▾ " if fold.is_open else "  ▸ ", "key"), title, (" ", ""), *joined(facts)]
    return filled(spans, f"selected @row:{fold.id}" if fold.id == state.cursor else f"@row:{fold.id}")
