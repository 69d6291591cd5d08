"""Why a play or a trade is good, or why another was better."""

from collections import Counter

from qwirkle.bots import ending
from qwirkle.bots.foresight import goes_out
from qwirkle.bots.heuristic import Heuristic, Option
from qwirkle.review.logic.comparing import LASTING, NOTICEABLE, Comparison
from qwirkle.review.logic.evidence import follow_up, gaps, hopes, needs, qwirkles, set_in, telling_reply, threats, twins
from qwirkle.review.logic.remarks import remark
from qwirkle.review.logic.schema import Remark
from qwirkle.rules.grid import Placement
from qwirkle.rules.pieces import without
from qwirkle.rules.state import Play, Trade

RESTRAINT = 2  # The points that a play has to give up for that to be worth a word.
GOOD_SET = 3
UNLIKELY = 0.4
VISIBLE = 0.3  # Points, between the two next turns that the review sets side by side.


def praise(heuristic: Heuristic, made: Option) -> Remark:
    """It names no piece but those in the hand, since a hint says the same while the game goes on."""
    sight = heuristic.sight
    if goes_out(sight, made):
        return remark("best_going_out")
    if qwirkles(heuristic, made):
        return remark("best_qwirkle")
    if not (plays := [option for option in heuristic.options() if isinstance(option.move, Play)]):
        return remark("best_stuck")
    top, left_open = max(plays, key=lambda option: option.score), threats(heuristic, made)
    if set_up := _others(hopes(heuristic, made), gaps(sight.board)):
        return remark("best_set_up", piece=set_up[0][1], shown=set_up)
    if any(heuristic.theirs[piece] for _, piece in gaps(sight.board)) and not left_open:
        return remark("best_block")
    if top.score > made.score and threats(heuristic, top) and not left_open:
        return remark("best_caution", top.score)
    if ending.is_known(sight):
        return remark("best_ending")
    if top.score == made.score:
        return remark("best_score")
    if (size := len(set_in(made.kept))) >= GOOD_SET and size > len(set_in(top.kept)):
        return remark("best_set", size)
    if spare := [piece for piece in twins(top.kept) if piece not in twins(made.kept)]:
        return remark("best_twins", piece=spare[0])
    return remark("best_restraint", top.score) if top.score >= made.score + RESTRAINT else remark("best")


def fault(heuristic: Heuristic, comparison: Comparison) -> Remark:
    """The loss lies in the points scored, in the replies, or in the turns to come; this names its largest part."""
    made, best, loss = comparison.made.option, comparison.best.option, comparison.loss
    now, given = best.score - made.score, comparison.made.given - comparison.best.given
    later = loss / LASTING - now - given
    if goes_out(heuristic.sight, best) and not goes_out(heuristic.sight, made):
        return remark("missed_going_out")
    if qwirkles(heuristic, best) > qwirkles(heuristic, made) and now > 0:
        return remark("missed_qwirkle", best.score)
    if isinstance(made.move, Trade):
        return remark("should_play", best.score) if best.score else remark("other_tiles", round(loss))
    if ending.is_known(heuristic.sight):
        return _lost_ending(heuristic, made, best, round(loss))
    if given >= min(loss / 2, NOTICEABLE) and (gift := _gift(heuristic, _opened(heuristic, made, best))):
        return gift
    if now >= max(given, later):
        return remark("missed_points", best.score)
    reply = telling_reply(comparison.made, comparison.best)
    if given >= later and reply and isinstance(reply.move, Play):
        return remark("safer_board", reply.score, shown=reply.move.placements)
    if reason := _prospects(heuristic, made, best):
        return reason
    return _next_turn(heuristic, comparison, max(1, round(later)))


def _others(these: list[Placement], those: list[Placement]) -> list[Placement]:
    """A gap that has only moved along its line is the same gap, so they are told apart by their pieces."""
    return [(cell, piece) for cell, piece in these if piece not in dict(those).values()]


def _opened(heuristic: Heuristic, made: Option, best: Option) -> list[Placement]:
    """The Qwirkles that the move made left to the others, and the best would not have."""
    return _others(threats(heuristic, made), threats(heuristic, best))


def _gift(heuristic: Heuristic, opened: list[Placement]) -> Remark | None:
    """The likeliest of them."""
    if not opened:
        return None
    piece = max([piece for _, piece in opened], key=lambda piece: heuristic.theirs[piece])
    shown = [gap for gap in opened if gap[1] == piece]
    if heuristic.theirs[piece] == 1:
        return remark("left_qwirkle_held", piece=piece, shown=shown)
    if heuristic.odds.rolls:
        return remark("left_qwirkle_roll", piece=piece, shown=shown)
    return remark("left_qwirkle_unseen", int(heuristic.odds.supply[piece]), piece, shown)


def _lost_ending(heuristic: Heuristic, made: Option, best: Option, points: int) -> Remark:
    """An open Qwirkle is the reason only if the rival goes on to take it."""
    theirs = {placement for _, placed in made.finish[::2] for placement in placed}
    if gift := _gift(heuristic, [gap for gap in _opened(heuristic, made, best) if gap in theirs]):
        return gift
    return remark("out_first" if _finishes_first(best) and not _finishes_first(made) else "better_ending", points)


def _finishes_first(option: Option) -> bool:
    return sum(len(placed) for _, placed in option.finish[1::2]) == len(option.kept)


def _prospects(heuristic: Heuristic, made: Option, best: Option) -> Remark | None:
    safe = [
        gap for gap in _others(hopes(heuristic, best), hopes(heuristic, made)) if heuristic.theirs[gap[1]] < UNLIKELY
    ]
    if safe and qwirkles(heuristic, made) > qwirkles(heuristic, best):
        return remark("could_wait", piece=safe[0][1], shown=safe)
    if set_up := _others(hopes(heuristic, best), gaps(heuristic.sight.board) + hopes(heuristic, made)):
        return remark("missed_set_up", piece=set_up[0][1], shown=set_up)
    saved = set_in(best.kept)
    if len(saved) >= GOOD_SET and len(saved) > len(set_in(made.kept)):
        return remark("broke_set", len(saved))
    if keys := [(cell, piece) for cell, piece in needs(heuristic, best) if piece not in made.kept]:
        return remark("spent_key", piece=keys[0][1], shown=[key for key in keys if key[1] == keys[0][1]])
    if len(twins(made.kept)) > len(twins(best.kept)):
        return remark("kept_twins", piece=next(p for p in twins(made.kept) if made.kept.count(p) > best.kept.count(p)))
    return None


def _next_turn(heuristic: Heuristic, comparison: Comparison, points: int) -> Remark:
    """Nothing is blamed on the hand or the place unless playing out bears it out."""
    made, best = comparison.made.option, comparison.best.option
    if isinstance(best.move, Trade):
        return remark("should_trade", points)
    if comparison.best.next_score < comparison.made.next_score + VISIBLE:
        return remark("no_plain_cause")
    score, placed = follow_up(heuristic, best)
    if score > follow_up(heuristic, made)[0]:
        return remark("missed_follow_up", score, shown=placed)
    spare = without(made.kept, best.kept) if Counter(best.kept) < Counter(made.kept) else ()
    if spare and heuristic.sight.bag_size >= len(heuristic.hand) - len(best.kept):
        return remark("few_drawn", piece=spare[0])
    return remark("better_place" if made.kept == best.kept else "better_hand", points)
