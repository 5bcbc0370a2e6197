"""Moments, and the dates that they may hold.

A moment is a count of seconds. In a campaign with no date it starts at the midnight before day 1. With a date it
starts far beyond any such count, so a moment in the log tells by itself which day it was, whatever is set later.
"""

from calendar import monthrange
from datetime import date

from asalto.engine.durations import DAY

_DATED = 100_000_000  # days


def date_of(moment: int) -> date | None:
    """None before the campaign had a date. What is due beyond the calendar's end has none either."""
    ordinal = moment // DAY - _DATED
    return date.fromordinal(ordinal) if 1 <= ordinal <= date.max.toordinal() else None


def midnight_before(day: date) -> int:
    return (_DATED + day.toordinal()) * DAY


def monthly_after(first: int, months: int, moment: int) -> int | None:
    """The next of a series on the same day of the month, or on a shorter month's last. None if it has no date."""
    start, today = date_of(first), date_of(moment)
    if not (start and today):
        return None
    passed = max(0, 12 * (today.year - start.year) + today.month - start.month) // months * months
    for ahead in (passed, passed + months):
        year, month = divmod(12 * start.year + start.month - 1 + ahead, 12)
        if year > date.max.year:
            break
        day = date(year, month + 1, min(start.day, monthrange(year, month + 1)[1]))
        if (found := midnight_before(day) + first % DAY) > moment:
            return found
    return None


def is_dated(moment: int) -> bool:
    return moment >= midnight_before(date.min)


def last_moment(now: int) -> int:
    """The furthest that time can go from now."""
    return (midnight_before(date.max) + DAY if is_dated(now) else _DATED * DAY) - 1
