"""A circle's results, and the sums that follow from them. A page reads only sums, and one page of results."""

from collections.abc import Iterable, Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, select

from qwirkle.circles.logic.results import Result
from qwirkle.circles.logic.standings import ALL_TIME, Duels, Line, entries_of, night_period, periods_of
from qwirkle.circles.logic.state import Circle
from qwirkle.circles.storage.tables import circle_results, standings

Sums = dict[tuple[str, int], tuple[Line, Duels]]

_RESULT, _LINE, _DUELS = TypeAdapter(Result), TypeAdapter(Line), TypeAdapter(Duels)
_LINES = select(standings.c.member, standings.c.line).filter_by(circle=bindparam("circle"), period=bindparam("period"))
_RESULTS = select(circle_results.c.number, circle_results.c.room, circle_results.c.result)


def add_result(connection: Connection, circle: Circle, room: str | None, result: Result) -> None:
    """It is the locked circle's latest game."""
    row = {"circle": circle.id, "number": circle.games, "room": room, "result": _RESULT.dump_json(result).decode()}
    connection.execute(circle_results.insert(), row)


def count_result(connection: Connection, circle: Circle, result: Result) -> None:
    members = [each.member for each in result.scores if each.member is not None]
    theirs = (
        standings.c.circle == circle.id,
        standings.c.period.in_(periods_of(circle, result)),
        standings.c.member.in_(members),
    )
    sums = {
        (row.period, row.member): (_LINE.validate_json(row.line), _DUELS.validate_json(row.duels))
        for row in connection.execute(standings.select().where(*theirs))
    }
    connection.execute(standings.delete().where(*theirs))
    _store(connection, circle, sums, [result])


def recount(connection: Connection, circle: Circle) -> None:
    """Makes the locked circle's standings again from its results."""
    connection.execute(standings.delete().filter_by(circle=circle.id))
    _store(connection, circle, {}, (result for *_, result in results_before(connection, circle.id, circle.games + 1)))


def without_places(connection: Connection) -> Sequence[str]:
    outdated = select(standings.c.circle).where(~standings.c.line.contains('"seconds"'))
    return connection.scalars(outdated.distinct().order_by(standings.c.circle)).all()


def _store(connection: Connection, circle: Circle, sums: Sums, results: Iterable[Result]) -> None:
    for result in results:
        for entry in entries_of(circle, result):
            for period in periods_of(circle, result):
                line, duels = sums.get((period, entry.member), (Line(), Duels()))
                sums[period, entry.member] = line + entry.line, duels + entry.duels
    rows = [
        {
            "circle": circle.id,
            "period": period,
            "member": member,
            "line": _LINE.dump_json(line).decode(),
            "duels": _DUELS.dump_json(duels).decode(),
        }
        for (period, member), (line, duels) in sums.items()
    ]
    if rows:
        connection.execute(standings.insert(), rows)


def follow_circle(connection: Connection, before: Circle, circle: Circle) -> None:
    """A new time zone moves the turn of each month and year. A night is forgotten once the next has begun."""
    if circle.time_zone != before.time_zone:
        recount(connection, circle)
    if circle.night.number != before.night.number:
        connection.execute(standings.delete().filter_by(circle=circle.id, period=night_period(before.night.number)))


def lines(connection: Connection, circle: str, period: str) -> dict[int, Line]:
    rows = connection.execute(_LINES, {"circle": circle, "period": period})
    return {member: _LINE.validate_json(line) for member, line in rows}


def duels(connection: Connection, circle: str, period: str, members: Sequence[int]) -> list[Duels]:
    query = select(standings.c.duels).filter_by(circle=circle, period=period).where(standings.c.member.in_(members))
    return [_DUELS.validate_json(text) for text in connection.scalars(query)]


def years(connection: Connection, circle: str) -> list[int]:
    """Digits sort before letters."""
    periods = select(standings.c.period).filter_by(circle=circle).where(standings.c.period < ALL_TIME).distinct()
    return sorted(map(int, connection.scalars(periods)), reverse=True)


def results_before(
    connection: Connection, circle: str, before: int, most: int | None = None
) -> list[tuple[int, str | None, Result]]:
    """Each with its number and its room, the latest first."""
    query = _RESULTS.filter_by(circle=circle).where(circle_results.c.number < before)
    rows = connection.execute(query.order_by(circle_results.c.number.desc()).limit(most))
    return [(number, room, _RESULT.validate_json(text)) for number, room, text in rows]
