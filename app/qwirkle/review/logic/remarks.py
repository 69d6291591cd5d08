"""What is said of a move: a code for the page to translate, what to point at, and the same in English."""

from collections.abc import Sequence

from qwirkle.review.logic.schema import Remark, RemarkCode
from qwirkle.rules.grid import Placement
from qwirkle.rules.notation import write_placements
from qwirkle.rules.pieces import NAMES, Piece

# Praise is in the present, since a hint gives it as its reason. A pair is for a count of one, and of more.
SENTENCES: dict[RemarkCode, str | tuple[str, str]] = {
    "passed": "There was nothing to play.",
    "skipped": "This turn was skipped.",
    "only_move": "There was no real choice.",
    "inherited": "This turn is from the game that was continued.",
    "best": "Nothing is clearly better.",
    "best_going_out": "Goes out, for a bonus of 6.",
    "best_qwirkle": "A Qwirkle: 6 for the line, and a bonus of 6.",
    "best_block": "Shuts a line that was one piece from a Qwirkle.",
    "best_set_up": (
        "Sets up a Qwirkle, and keeps the {piece} to finish it.",
        "Sets up a Qwirkle, and keeps the {count} pieces that finish it.",
    ),
    "best_caution": "The top score, {count}, would leave a Qwirkle open.",
    "best_ending": "The last tiles are known, and no better finish was found.",
    "best_set": "Keeps {count} pieces that fit in one line.",
    "best_restraint": "The top score is {count}, but nothing is clearly better than this.",
    "best_score": "The top score, and nothing else is clearly better.",
    "best_stuck": "Nothing in the hand fits.",
    "best_roll": "Rolls with a {count}% chance of a Qwirkle.",
    "best_spare": "Keeps a play for {count} points, and rolls cubes that it does not need.",
    "missed_qwirkle": "Missed a Qwirkle: {count} points with its bonus.",
    "missed_going_out": "Could have gone out, for a bonus of 6.",
    "missed_points": "Another play would have scored {count} points instead of {other}.",
    "left_qwirkle_unseen": (
        "Left a Qwirkle open to the {piece}, and one of those was unseen.",
        "Left a Qwirkle open to the {piece}, and {count} of those were unseen.",
    ),
    "left_qwirkle_held": (
        "Left a Qwirkle open, and an opponent had the {piece}.",
        "Left a Qwirkle open, and an opponent had the {count} pieces for it.",
    ),
    "left_qwirkle_roll": "Left an opponent a {count}% chance of a Qwirkle, where another play leaves {other}%.",
    "missed_set_up": (
        "Could have set up a Qwirkle, keeping the {piece} to finish it.",
        "Could have set up a Qwirkle, keeping the {count} pieces that finish it.",
    ),
    "spent_key": "Could have saved the {piece} for a line that can still become a Qwirkle.",
    "missed_set": "Could have kept {count} pieces that fit in one line.",
    "missed_follow_up": "Could have prepared a next play for {count} points, with the pieces kept.",
    "spent_play": "Could have kept a play for {count} points for the next turn.",
    "few_drawn": "Could have got rid of the {piece} too, and drawn more new pieces.",
    "better_ending": "The last tiles were known, and in the best finish found, another play ends {count} better.",
    "out_first": "In the best finish found, another play goes out first and ends {count} better.",
    "should_trade": "A trade promised more than this play.",
    "should_play": "A play for {count} points promised more.",
    "should_reroll": "The re-roll was free, and went unused.",
    "missed_roll": "The better re-roll had a {count}% chance of a Qwirkle, and this move {other}%.",
    "rolled_qwirkle": "Rolled away a sure Qwirkle, for {count} points.",
    "rolled_play": "Rolled away a play for {count} points.",
    "rolled_set": "Rolled away a set: {count} of these cubes fit in one line.",
    "rolled_useful": "Rolled away the {piece}, which had a place for {count} points.",
    "held_play": "Held on to a play for {count} points, when rolling some of its cubes scores more on average.",
    "kept_useless": "The {piece} could have been rolled too, at no risk to the points in hand.",
    "no_plain_cause": "There is no simple reason, but another move does better on average.",
}
PASSED_UP = "This passes up a Qwirkle for {count} points."


def remark(
    code: RemarkCode,
    count: int | None = None,
    *,
    other: int | None = None,
    piece: Piece | None = None,
    shown: Sequence[Placement] = (),
) -> Remark:
    """Where all that is shown is one piece, the remark names it."""
    found, sentence = Remark(code=code, text=""), SENTENCES[code]
    if len({each for _, each in shown}) == 1:
        piece = shown[0][1]
    if count is not None:
        found["count"] = count
    if other is not None:
        found["other"] = other
    if piece is not None:
        found["piece"] = NAMES[piece]
    if shown:
        found["shown"] = write_placements(shown)
    found["text"] = (sentence if isinstance(sentence, str) else sentence[count != 1]).format_map(found)
    return found


def passing_up(reason: Remark, points: int) -> Remark:
    """The same remark, after a word on the Qwirkle for these points, if there was one and it doesn't speak of it."""
    if not points or reason["code"] in ("missed_qwirkle", "rolled_qwirkle"):
        return reason
    return {**reason, "passed_up": points, "text": f"{PASSED_UP.format(count=points)} {reason['text']}"}
