"""Why a play or a trade is good, or why another was better. `docs/reasons.md` states what each reason claims."""

from collections import Counter
from collections.abc import Iterator

from qwirkle.bots import ending
from qwirkle.bots.foresight import goes_out
from qwirkle.bots.heuristic import Heuristic, Option
from qwirkle.bots.odds import draws_after
from qwirkle.review.logic.comparing import NOTICEABLE, Comparison
from qwirkle.review.logic.evidence import (
    GOOD_SET,
    gaps,
    held_qwirkle,
    hopes,
    known_hands,
    laid,
    near_qwirkles,
    passed_up,
    qwirkle_plays,
    qwirkles,
    set_size,
    threats,
    top_play,
    went_into,
)
from qwirkle.review.logic.falls import Falls
from qwirkle.review.logic.remarks import passing_up, remark
from qwirkle.review.logic.rolls import FAIR_CHANCE
from qwirkle.review.logic.schema import Remark
from qwirkle.rules.pieces import without
from qwirkle.rules.plays import legal_plays
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Play, Trade

RESTRAINT = 2  # The points that a play has to give up for that to be worth a word.
TELLING = 0.25  # The share of a loss that a part of it has to reach, for its cause to be named.


def praise(heuristic: Heuristic, made: Option) -> Remark:
    """It names no piece but those in the hand, since a hint says the same while the game goes on."""
    return _with_any_qwirkle(heuristic.sight, made, _merit(heuristic, made))


def fault(heuristic: Heuristic, comparison: Comparison) -> Remark:
    reason = next(_faults(heuristic, comparison), None) or remark("no_plain_cause")
    return _with_any_qwirkle(heuristic.sight, comparison.made.option, reason)


def _with_any_qwirkle(sight: Sight, made: Option, reason: Remark) -> Remark:
    return passing_up(reason, passed_up(sight.board, sight.hand, qwirkles(sight.board, laid(made))))


def _merit(heuristic: Heuristic, made: Option) -> Remark:
    sight = heuristic.sight
    if goes_out(sight, made):
        return remark("best_going_out")
    if qwirkles(sight.board, laid(made)):
        return remark("best_qwirkle")
    if not (plays := sight.plays()):
        return remark("best_stuck")
    if (set_up := hopes(sight, made)) and not qwirkle_plays(sight.board, made.kept):
        return remark("best_set_up", len(set_up), shown=set_up)
    top = max(plays)[0]
    tops = [heuristic.option(Play(placed)) for score, placed in plays if score == top > made.score]
    if not threats(heuristic, made):
        if any(heuristic.theirs[piece] for _, piece in gaps(sight.board)):
            return remark("best_block")
        if tops and all(threats(heuristic, option) for option in tops):
            return remark("best_caution", top)
    if ending.is_known(sight):
        return remark("best_ending")
    if not tops:
        return remark("best_score")
    if (size := set_size(made.kept)) >= GOOD_SET and all(set_size(option.kept) < size for option in tops):
        return remark("best_set", size)
    return remark("best_restraint", top) if top >= made.score + RESTRAINT else remark("best")


def _faults(heuristic: Heuristic, comparison: Comparison) -> Iterator[Remark]:
    """The true reasons, the most telling first. A loss lies in the points scored, the replies or the turns to come."""
    sight, made, best, loss = heuristic.sight, comparison.made.option, comparison.best.option, comparison.loss
    now, given = best.score - made.score, comparison.made.given - comparison.best.given
    if goes_out(sight, best) and not goes_out(sight, made):
        yield remark("missed_going_out")
    if qwirkles(sight.board, laid(best)) > qwirkles(sight.board, laid(made)) and now > 0:
        yield remark("missed_qwirkle", best.score)
    if isinstance(made.move, Trade) and now:
        yield remark("should_play", best.score)
    if ending.is_known(sight):
        yield _lost_ending(sight, made, best, round(loss))
    gifts = _gifts(heuristic, made, best)
    if given >= min(loss / 2, NOTICEABLE):
        yield from gifts
    parts = [
        (now, iter([remark("missed_points", best.score, other=made.score)])),
        (given, gifts),
        (loss - now - given, _prospects(sight, comparison)),
    ]
    for part, reasons in sorted(parts, key=lambda each: -each[0]):
        if part >= TELLING * loss:
            yield from reasons


def _gifts(heuristic: Heuristic, made: Option, best: Option) -> Iterator[Remark]:
    """The Qwirkles that the move made left to the others, and the better one would not have."""
    sight = heuristic.sight
    if (held := held_qwirkle(sight, made)) and not held_qwirkle(sight, best):
        yield remark("left_qwirkle_held", len(held), shown=held)
    if heuristic.odds.rolls:
        chance, other = _rivals_chance(sight, made), _rivals_chance(sight, best)
        if chance >= other + FAIR_CHANCE:
            yield remark("left_qwirkle_roll", chance, other=other)
    elif not known_hands(sight):
        left, unseen = threats(heuristic, made), Counter(sight.unseen())
        mine, others = ({piece for _, piece in each} for each in (left, threats(heuristic, best)))
        if sum(map(unseen.__getitem__, mine)) > sum(map(unseen.__getitem__, others)):
            piece = max(sorted(mine - others), key=unseen.__getitem__)
            yield remark("left_qwirkle_unseen", unseen[piece], shown=[gap for gap in left if gap[1] == piece])


def _rivals_chance(sight: Sight, option: Option) -> int:
    """In percent: that of the best-placed rival, with their best re-roll."""
    if goes_out(sight, option):
        return 0
    board = option.board_after(sight.board)
    return max(max(Falls(board, hand).chances.values()) for hand in known_hands(sight))


def _lost_ending(sight: Sight, made: Option, best: Option, points: int) -> Remark:
    """An open Qwirkle is the reason only if the rival goes on to take it."""
    held = held_qwirkle(sight, made)
    if held and not held_qwirkle(sight, best) and qwirkles(made.board_after(sight.board), made.finish[0][1]):
        return remark("left_qwirkle_held", len(held), shown=held)
    return remark("out_first" if _finishes_first(best) and not _finishes_first(made) else "better_ending", points)


def _finishes_first(option: Option) -> bool:
    return sum(len(placed) for _, placed in option.finish[1::2]) == len(option.kept)


def _prospects(sight: Sight, comparison: Comparison) -> Iterator[Remark]:
    """What the better move has in store, and the move made has not."""
    made, best = comparison.made.option, comparison.best.option
    if (set_up := hopes(sight, best)) and not hopes(sight, made) and not qwirkle_plays(sight.board, best.kept):
        yield remark("missed_set_up", len(set_up), shown=set_up)
    if not qwirkles(sight.board, laid(made)):
        for (cell, piece), line in near_qwirkles(sight, best):
            if piece not in made.kept and not went_into(sight.board, laid(made), piece, line):
                yield remark("spent_key", shown=[(cell, piece)])
    if (size := set_size(best.kept)) >= GOOD_SET and size > set_size(made.kept):
        yield remark("missed_set", size)
    if comparison.best.next_score > comparison.made.next_score:
        yield from _next_plays(sight, made, best)
    if isinstance(best.move, Trade) and isinstance(made.move, Play):
        yield remark("should_trade")
    if Counter(best.kept) < Counter(made.kept) and draws_after(sight, best.kept) > draws_after(sight, made.kept):
        yield remark("few_drawn", piece=without(made.kept, best.kept)[0])


def _next_plays(sight: Sight, made: Option, best: Option) -> Iterator[Remark]:
    """What the kept pieces score, if the board stays as each move leaves it."""
    plays = legal_plays(best.board_after(sight.board), best.kept)
    score, placed = max(plays, default=(0, ()))
    if score <= (other := top_play(made.board_after(sight.board), made.kept)[0]):
        return
    if score > top_play(sight.board, best.kept)[0]:
        yield remark("missed_follow_up", score, other=other, shown=placed)
    could_follow = laid(made) in [each for _, each in plays]  # Then the play made only came sooner.
    if not could_follow and set(placed).isdisjoint(laid(made)):
        yield remark("spent_play", score, other=other, shown=placed)
