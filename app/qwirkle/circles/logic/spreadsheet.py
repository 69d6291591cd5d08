"""Results as CSV, with one row for each seat of each game."""

import csv
import io
from collections.abc import Iterable

from qwirkle.circles.logic.results import Result
from qwirkle.circles.logic.state import Circle

# The byte order mark tells Excel that it is UTF-8.
HEADING = "\ufeffgame,date,variant,ending,counts,name,member,bot,score,best_turn,won,gave_up\r\n"


def rows(circle: Circle, results: Iterable[tuple[int, Result]]) -> str:
    text = io.StringIO()
    # Quoted, so that a spreadsheet which splits at semicolons finds no second cell inside a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for number, result in results:
        date = f"{circle.local_time(result.at):%Y-%m-%d %H:%M}"
        for each in result.scores:
            member = "" if each.member is None else circle.resolve(each.member).id
            game = [number, date, result.variant, result.ending, int(result.counts)]
            figures = [each.score, each.best_turn, int(each.won), int(each.gave_up)]
            writer.writerow([*game, as_text(each.name), member, each.bot or "", *figures])
    return text.getvalue()


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula, a number, a date or a truth value."""
    is_plain = name[0].isalpha() and not any(each.isdigit() for each in name) and name.lower() not in ("true", "false")
    return name if is_plain else f"'{name}"
