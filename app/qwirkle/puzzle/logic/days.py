"""Which day is meant. A day is the same all over the world: it begins at midnight UTC."""

from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from qwirkle.core.logic.refusals import status
from qwirkle.rules.refusal import Reason, Refusal

KEPT_DAYS = 7


@status(422)
class BadDate(Reason):
    BAD_DATE = "A puzzle's date is written like {detail}, which is the latest."


def today(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def day_meant(written: str | None, now: float) -> date:
    if written is None:
        return today(now)
    with suppress(ValueError):
        if str(day := date.fromisoformat(written)) == written and day <= today(now):
            return day
    raise Refusal(BadDate.BAD_DATE, detail=str(today(now)))


def oldest_kept(now: float) -> date:
    """Nothing is stored of an older day, neither its puzzle nor anybody's tries."""
    return today(now) - timedelta(KEPT_DAYS - 1)
