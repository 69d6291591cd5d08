"""The one list of what waits for a person, and of what happened while they were away."""

from collections.abc import Sequence

from qwirkle.circles.logic.schema import CircleRow
from qwirkle.people.logic.schema import GameRow, Matter


def agenda(games: Sequence[GameRow], circles: Sequence[CircleRow], removals: Sequence[Matter]) -> list[Matter]:
    """One matter for each place. What waits comes first, a clock that runs before the rest, and then the oldest."""
    in_order = sorted(games, key=lambda row: (row["deadline"] is None, row["deadline"] or row["at"], row["code"]))
    return [
        *(row["call"] for row in in_order if row["call"]),
        *(
            Matter(kind="invitation", place=each["code"], by=each["invited_by"])
            for each in circles
            if each["invited_by"]
        ),
        *(row["news"] for row in in_order if row["news"] and not row["call"]),
        *removals,
    ]
