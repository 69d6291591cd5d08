"""A game's log: everything that happened in it, take-backs included."""

from collections.abc import Iterable
from functools import reduce

from qwirkle.rules.events import AppliedEvent, Dealt, GameEvent, TakenBack
from qwirkle.rules.game import apply, begin
from qwirkle.rules.state import Game

Log = tuple[GameEvent, ...]


def standing(log: Iterable[GameEvent]) -> list[AppliedEvent]:
    """The events after the deal that no take-back has undone."""
    events: list[AppliedEvent] = []
    for event in log:
        if isinstance(event, TakenBack):
            del events[-event.count :]
        elif not isinstance(event, Dealt):
            events.append(event)
    return events


def replay(log: Log) -> Game:
    dealt = log[0]
    assert isinstance(dealt, Dealt)
    return reduce(apply, standing(log), begin(dealt))
