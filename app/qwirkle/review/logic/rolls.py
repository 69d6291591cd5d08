"""Why a re-roll is good, or why another was better. `docs/reasons.md` states what each reason claims."""

from collections import Counter
from collections.abc import Iterator

from qwirkle.review.logic.evidence import (
    GOOD_SET,
    passed_up,
    qwirkle_plays,
    qwirkles,
    set_size,
    shortest_qwirkle,
    top_play,
)
from qwirkle.review.logic.falls import Falls
from qwirkle.review.logic.remarks import passing_up, remark
from qwirkle.review.logic.schema import Remark
from qwirkle.rules.grid import Cell, Placement
from qwirkle.rules.pieces import Hand, Piece, colour_of, mask_of, pieces_in, without
from qwirkle.rules.plays import Placements

GOOD_PLACE = 4  # Points, for one cube by itself.
FAIR_CHANCE = 5  # Percent. A smaller chance, or difference between two, is not worth a word.


def praise_roll(falls: Falls, cubes: Hand) -> Remark:
    return _with_any_qwirkle(falls, cubes, _merit(falls, cubes))


def fault_roll(falls: Falls, made: Hand, best: Hand) -> Remark:
    """Each is the cubes that are rolled."""
    reason = next(_faults(falls, made, best), None) or remark("no_plain_cause")
    return _with_any_qwirkle(falls, made, reason)


def fault_not_playing(falls: Falls, made: Hand, score: int, play: Placements) -> Remark:
    kept = without(falls.hand, made)
    if qwirkles(falls.board, play) and not qwirkle_plays(falls.board, kept):
        return remark("rolled_qwirkle", score, shown=play)
    return _with_any_qwirkle(falls, made, remark("should_play", score))


def fault_not_rolling(falls: Falls, play: Placements, best: Hand) -> Remark:
    made = qwirkles(falls.board, play)
    chance = falls.chances[best]
    is_gamble = not made and FAIR_CHANCE <= chance < 100
    reason = remark("missed_roll", chance, other=0, shown=_aims(falls, best)) if is_gamble else remark("should_reroll")
    return passing_up(reason, passed_up(falls.board, falls.hand, made))


def _with_any_qwirkle(falls: Falls, cubes: Hand, reason: Remark) -> Remark:
    kept = [qwirkles(falls.board, placed) for _, placed in qwirkle_plays(falls.board, without(falls.hand, cubes))]
    return passing_up(reason, passed_up(falls.board, falls.hand, max(kept, default=0)))


def _merit(falls: Falls, cubes: Hand) -> Remark:
    board, kept = falls.board, without(falls.hand, cubes)
    if not qwirkle_plays(board, kept) and (chance := falls.chances[cubes]) >= FAIR_CHANCE:
        return remark("best_roll", chance, shown=_aims(falls, cubes))
    if score := top_play(board, kept)[0]:
        return remark("best_spare", score)
    return remark("best" if board.fits(mask_of(falls.hand)) else "best_stuck")


def _faults(falls: Falls, made: Hand, best: Hand) -> Iterator[Remark]:
    """The true reasons, the most telling first."""
    board, own, kept = falls.board, without(falls.hand, made), without(falls.hand, best)
    if (sure := qwirkle_plays(board, kept)) and not qwirkle_plays(board, own):
        yield remark("rolled_qwirkle", max(sure)[0], shown=max(sure)[1])
    if (chance := falls.chances[best]) >= (other := falls.chances[made]) + FAIR_CHANCE:
        yield remark("missed_roll", chance, other=other, shown=_aims(falls, best))
    (own_score, own_play), (score, play) = top_play(board, own), top_play(board, kept)
    scores_more = falls.scores[best] > falls.scores[made]
    if score > own_score and scores_more:
        yield remark("rolled_play", score, shown=play)
    if (size := set_size(kept)) >= GOOD_SET and size > set_size(own):
        yield remark("rolled_set", size)
    if not scores_more:
        return
    if score < own_score:
        yield remark("held_play", own_score, shown=own_play)
    if Counter(made) < Counter(best):
        yield remark("kept_useless", piece=without(best, made)[0])
    score, play = max([top_play(board, (cube,)) for cube in kept if cube not in own], default=(0, ()))
    if score >= GOOD_PLACE:
        yield remark("rolled_useful", score, shown=play)


def _aims(falls: Falls, cubes: Hand) -> list[Placement]:
    """The Qwirkles that this roll could bring with the fewest new faces, as far as they fit on the board together."""
    kept, rolled = mask_of(without(falls.hand, cubes)), Counter(map(colour_of, cubes))
    lacking = {faces: pieces_in(faces & ~kept) for faces in falls.qwirkle_sets}
    in_reach = sorted((len(new), faces) for faces, new in lacking.items() if Counter(map(colour_of, new)) <= rolled)
    shown: dict[Cell, Piece] = {}
    for size, faces in in_reach:
        if size == in_reach[0][0]:
            placed = dict(shortest_qwirkle(falls.board, tuple(pieces_in(faces))))
            if shown.keys().isdisjoint(placed) and not set(placed.values()) & set(shown.values()):
                shown |= placed
    return sorted(shown.items())
