"""Results as CSV, with one row for each seat of each game."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Literal

from qwirkle.circles.logic.results import Result
from qwirkle.circles.logic.state import Circle

Separator = Literal["comma", "semicolon"]

_DELIMITERS: dict[Separator, str] = {"comma": ",", "semicolon": ";"}
_COLUMNS = "game,date,variant,ending,counts,name,member,bot,score,best_turn,won,gave_up"
_TRUTH_VALUES = ("true", "false", "wahr", "falsch", "vrai", "faux")
# A spreadsheet that splits at another sign than ours ignores the quotes, and starts a new cell inside the name.
_BEFORE_A_FORMULA = re.compile(r"(?<=[,;|\t])(?=[^\w,;|\t]*[=+\-@\uff1d\uff0b\uff0d\uff20])")


def heading(separator: Separator) -> str:
    """The byte order mark tells Excel that it is UTF-8."""
    return f"\ufeff{_COLUMNS.replace(',', _DELIMITERS[separator])}\r\n"


def rows(circle: Circle, results: Iterable[tuple[int, Result]], separator: Separator) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=_DELIMITERS[separator], quoting=csv.QUOTE_NONNUMERIC)
    for number, result in results:
        date = f"{circle.local_time(result.at):%Y-%m-%d %H:%M}"
        for each in result.scores:
            game = [number, date, result.variant, result.ending, int(result.counts)]
            player = [as_text(each.name), "" if each.member is None else each.member, each.bot or ""]
            writer.writerow([*game, *player, each.score, each.best_turn, int(each.won), int(each.gave_up)])
    return text.getvalue()


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula, a number, a date or a truth value."""
    is_plain = name[0].isalpha() and not any(each.isdigit() for each in name) and name.lower() not in _TRUTH_VALUES
    return _BEFORE_A_FORMULA.sub("'", name if is_plain else f"'{name}")
