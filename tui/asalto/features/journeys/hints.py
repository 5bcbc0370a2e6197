"""What a change of plan would do, for the hint while it is typed."""

from asalto.engine import Checkpoint, Message, World, say
from asalto.features.clock.report import brief_date, soon
from asalto.features.journeys.forecast import Forecast, forecast
from asalto.features.journeys.forecast_report import arrival
from asalto.features.journeys.report import until
from asalto.features.journeys.supplies import lasts


def of_a_change(before: World, after: World, checkpoint: Checkpoint) -> list[Message]:
    """How the arrival and each store's end would move, and the first death."""
    was, now = lasts(before), lasts(after)
    otherwise, ahead = (forecast(world, checkpoint) for world in (before, after))
    told = []
    if ahead.arrives and otherwise.arrives not in (None, ahead.arrives):
        told.append(say("plan.arrives", new=soon(after, ahead.arrives), old=soon(before, otherwise.arrives or 0)))
    elif arrives := (ahead.arrives != otherwise.arrives or not otherwise.arrives) and arrival(after, ahead):
        told.append(arrives)
    for store, amount in after.stores.items():
        if store in now and was.get(store, now[store]) != now[store]:
            told.append(say("plan.moves", store=store, new=soon(after, now[store]), old=soon(before, was[store])))
        elif store in now and (store not in was or amount != before.stores.get(store)):
            told.append(say("plan.lasts", store=store, until=until(after, now[store])))
        elif store in was and store not in now:
            told.append(say("plan.holds-out", store=store))
        elif amount != before.stores.get(store):
            told.append(say("stores.amount", store=store, amount=amount))
    old, new = _first_death(before, otherwise), _first_death(after, ahead)
    if new and old and new[0] == old[0]:
        told.append(say("plan.death.stays", who=new[1], new=brief_date(after, new[0])))
    elif new and old:
        told.append(say("plan.death.moves", who=new[1], new=brief_date(after, new[0]), old=brief_date(before, old[0])))
    elif new:
        told.append(say("plan.death", who=new[1], new=brief_date(after, new[0])))
    elif old:
        told.append(say("plan.no-death"))
    return told


def _first_death(world: World, ahead: Forecast) -> tuple[int, str] | None:
    deaths = [(time, id) for id, prospect in ahead.by_id.items() if (time := prospect.first("dead"))]
    return (min(deaths)[0], world.characters[min(deaths)[1]].name) if deaths else None
