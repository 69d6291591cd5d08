"""A game's log as the moves that stand in it."""

from collections.abc import Iterator
from typing import NamedTuple

from qwirkle.rules.events import Passed, Played, Rerolled, Traded
from qwirkle.rules.game import apply
from qwirkle.rules.log import Log, deal_of, replay, standing
from qwirkle.rules.state import Game, Move, Play, Reroll, Trade

MOVES = (Played, Traded, Rerolled)
TURN_ENDERS = (Played, Traded, Passed)


class Turn(NamedTuple):
    number: int
    before: Game
    event: Played | Traded | Rerolled | Passed
    place: int = 0
    """How many events stand between the deal and this one."""
    inherited: bool = False
    """It was made in another game, which this one continues."""


def turns_of(log: Log) -> Iterator[Turn]:
    """A chosen re-roll is listed by itself, with the number of the play that follows it."""
    game, number, inherited = replay(log[:1]), 1, deal_of(log).inherited or 0
    for place, event in enumerate(standing(log)):
        if isinstance(event, TURN_ENDERS) or (isinstance(event, Rerolled) and not event.forced):
            yield Turn(number, game, event, place, place < inherited)
        number += isinstance(event, TURN_ENDERS)
        game = apply(game, event)


def move_of(event: Played | Traded | Rerolled) -> Move:
    if isinstance(event, Played):
        return Play(event.placements)
    return Trade(event.given) if isinstance(event, Traded) else Reroll(event.given)
