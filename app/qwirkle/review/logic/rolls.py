"""Why a re-roll is good, or why another was better."""

from collections import Counter

from qwirkle.bots.heuristic import Heuristic
from qwirkle.bots.odds import MISSED_FACE
from qwirkle.review.logic.evidence import gaps, set_in
from qwirkle.review.logic.reasons import GOOD_SET
from qwirkle.review.logic.remarks import remark
from qwirkle.review.logic.schema import Remark, RemarkCode
from qwirkle.rules.pieces import Hand, colour_of, without
from qwirkle.rules.plays import ScoredPlay, legal_plays

GOOD_PLACE = 4  # Points, for one cube by itself.


def praise_roll(heuristic: Heuristic, cubes: Hand) -> Remark:
    if aim := _aim("best_roll", heuristic, cubes):
        return aim
    kept = without(heuristic.hand, cubes)
    if len(set_in(kept)) >= GOOD_SET:
        return remark("best_set", len(set_in(kept)))
    if score := _sure_play(heuristic, cubes)[0]:
        return remark("best_spare", score)
    return remark("best" if _sure_play(heuristic, ())[0] else "best_stuck")


def fault_roll(heuristic: Heuristic, made: Hand, best: Hand, loss: float) -> Remark:
    """Each is the cubes that are rolled."""
    aim, own_aim = (_aim("missed_roll", heuristic, cubes) for cubes in (best, made))
    if aim and aim["count"] > (own_aim["count"] if own_aim else 0):
        return aim
    if not made:
        return remark("should_reroll", round(loss))
    (own_score, own_play), (score, play) = _sure_play(heuristic, made), _sure_play(heuristic, best)
    if score > own_score:
        return remark("rolled_play", score, shown=play)
    own_set, saved = (len(set_in(without(heuristic.hand, cubes))) for cubes in (made, best))
    if saved >= GOOD_SET and saved > own_set:
        return remark("rolled_set", saved)
    if score < own_score and len(best) > len(made):
        return remark("rolled_too_few", own_score, shown=own_play)
    if not (rolled := Counter(made) - Counter(best)):
        return remark("kept_useless", piece=without(best, made)[0])
    score, play = max(
        (play for cube in rolled for play in legal_plays(heuristic.sight.board, (cube,))), default=(0, ())
    )
    if score >= GOOD_PLACE:
        return remark("rolled_useful", score, play[0][1], play)
    return remark("other_cubes", round(loss))


def _sure_play(heuristic: Heuristic, cubes: Hand) -> ScoredPlay:
    """The top score of the cubes that are not rolled."""
    return max(legal_plays(heuristic.sight.board, without(heuristic.hand, cubes)), default=(0, ()))


def _aim(code: RemarkCode, heuristic: Heuristic, cubes: Hand) -> Remark | None:
    """The missing piece of a Qwirkle that these cubes are likeliest to roll."""
    colours, open_gaps = [colour_of(cube) for cube in cubes], gaps(heuristic.sight.board)
    tries = {piece: colours.count(colour_of(piece)) for _, piece in open_gaps if piece not in heuristic.hand}
    if not any(tries.values()):
        return None
    piece = max(tries, key=tries.__getitem__)
    percent = round(100 * (1 - MISSED_FACE ** tries[piece]))
    return remark(code, percent, piece, [gap for gap in open_gaps if gap[1] == piece])
