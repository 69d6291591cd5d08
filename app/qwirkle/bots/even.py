"""The player that keeps a game close: it does its best, unless that would put it too far ahead."""

from qwirkle.bots.efforts import KEEN
from qwirkle.bots.foresight import goes_out
from qwirkle.bots.thinking import think
from qwirkle.bots.thumb import Option, Thumb
from qwirkle.rules.game import GOING_OUT_BONUS
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Move, Play

PLAIN_RATE = 2.4  # The points that a beginner's game makes of each piece.
FIRST_PIECES = 10  # The game counts as having this many more at that rate, so that its first turns don't decide.
CUSHION = 3.0
LAST_PIECES = 8
MODESTY = 3.0
CARE = 0.5  # How much the hand and the board that a modest play leaves count, beside its score.


def even(sight: Sight) -> Move:
    move, thumb = think(sight, KEEN), Thumb(sight)
    wanted = _cushion(sight) - sight.scores[sight.seat] + max(sight.scores[seat] for seat in sight.rivals)

    def points(option: Option) -> int:
        return option.score + GOING_OUT_BONUS * goes_out(sight, option)

    def merit(option: Option) -> float:
        return CARE * min(0, option.worth - option.score) - abs(points(option) - wanted)

    if not isinstance(move, Play) or points(thumb.option(move)) <= wanted:
        return move
    return max(_natural_plays(thumb), key=merit).move


def _natural_plays(thumb: Thumb) -> list[Option]:
    """Those that hold back no piece which could have been laid with them."""
    plays = thumb.sight.plays()
    unfinished = {placed[:index] + placed[index + 1 :] for _, placed in plays for index in range(len(placed))}
    return [
        option
        for option in thumb.options()
        if isinstance(option.move, Play) and option.move.placements not in unfinished
    ]


def _cushion(sight: Sight) -> float:
    """The lead that it allows itself. Luck undoes more of one in a high-scoring game, and with more pieces to come."""
    laid, to_come = len(sight.board.pieces), sight.bag_size + sum(sight.hand_sizes)
    above_plain = (sum(sight.scores) - PLAIN_RATE * laid) / (laid + FIRST_PIECES)
    return float(CUSHION * above_plain * (to_come + LAST_PIECES) ** 0.5 - MODESTY)
