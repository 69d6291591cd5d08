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


def deal_of(log: Log) -> Dealt:
    dealt = log[0]
    assert isinstance(dealt, Dealt)
    return dealt


def replay(log: Log) -> Game:
    return reduce(apply, standing(log), begin(deal_of(log)))


def is_practice(log: Log) -> bool:
    """A game that continues another counts in no tally."""
    return deal_of(log).inherited is not None
