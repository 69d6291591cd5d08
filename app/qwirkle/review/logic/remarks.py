"""What is said of a move: a code for the page to translate, what to point at, and the same in English."""

from collections.abc import Iterable

from qwirkle.review.logic.schema import Remark, RemarkCode
from qwirkle.rules.grid import Placement
from qwirkle.rules.notation import write_placements
from qwirkle.rules.pieces import NAMES, Piece

# Praise is in the present, since a hint gives it as its reason.
SENTENCES: dict[RemarkCode, str] = {
    "passed": "There was nothing to play.",
    "skipped": "This turn was skipped.",
    "only_move": "There was no other play.",
    "inherited": "This turn is from the game that was continued.",
    "best": "Nothing is clearly better.",
    "best_going_out": "Goes out, for a bonus of 6.",
    "best_qwirkle": "A Qwirkle: 6 for the line, and a bonus of 6.",
    "best_block": "Shuts a line that was one piece from a Qwirkle.",
    "best_set_up": "Sets up a Qwirkle, and keeps the {piece} to finish it.",
    "best_caution": "The top score, {count}, would leave a Qwirkle open.",
    "best_ending": "The last tiles are known, and this leads to the best finish.",
    "best_set": "Keeps {count} pieces that fit in one line.",
    "best_twins": "Gets rid of a spare {piece}.",
    "best_restraint": "Passes up a play for {count} points, for better prospects.",
    "best_score": "The top score, and nothing else is clearly better.",
    "best_stuck": "Nothing in the hand fits.",
    "best_roll": "Rolls for the {piece}, with a {count}% chance of a Qwirkle.",
    "best_spare": "Keeps a play for {count} points, and rolls for more.",
    "close": "Nearly as good as the best.",
    "missed_qwirkle": "Missed a Qwirkle: {count} points with its bonus.",
    "missed_going_out": "Could have gone out, for a bonus of 6.",
    "left_qwirkle_unseen": "Left a Qwirkle open; {number} {piece}{s_were} unseen.",
    "left_qwirkle_held": "Left a Qwirkle open, and an opponent had the {piece}.",
    "left_qwirkle_roll": "Left a Qwirkle open, and an opponent could roll the {piece}.",
    "missed_set_up": "Could have set up a Qwirkle, keeping the {piece} to finish it.",
    "missed_points": "Another play would have scored {count} points.",
    "could_wait": "The Qwirkle could have waited, since no opponent was likely to have the {piece}.",
    "kept_twins": "Kept the {piece} twice, and twins never share a line.",
    "broke_set": "Broke up {count} pieces that fit in one line; they could have been saved for a bigger play.",
    "spent_key": "Could have saved the {piece} for a line that is close to a Qwirkle.",
    "missed_follow_up": "Could have prepared a next play for {count} points, with the pieces kept.",
    "few_drawn": "Could have got rid of the {piece} too, and drawn a new piece for it.",
    "no_plain_cause": "A fine point, with no plain cause: another play did better when both were played out.",
    "better_hand": "Another play kept pieces that promised about {count} more in the turns to come.",
    "better_place": "The same pieces in another place promised about {count} more in the turns to come.",
    "safer_board": "Left a good place open: a reply there could score {count}.",
    "better_ending": "The last tiles were known, and another play finishes {count} better.",
    "out_first": "The last tiles were known, and another play goes out first, to finish {count} better.",
    "should_trade": "Kept a weak hand: new tiles promised about {count} more in the turns to come.",
    "should_reroll": "The re-roll was free, and promised about {count} more.",
    "should_play": "A play for {count} points was worth more.",
    "missed_roll": "Rolling for the {piece} had a {count}% chance of a Qwirkle.",
    "rolled_play": "Rolled away a play for {count} points.",
    "rolled_set": "Rolled away a set: {count} of these cubes fit in one line.",
    "rolled_too_few": "Held on to a play for {count} points, when rolling those cubes too promised more.",
    "rolled_useful": "Rolled away the {piece}, which was worth keeping: it had a place for {count} points.",
    "kept_useless": "Kept the {piece}, when a new face promised more.",
    "other_cubes": "Re-rolling other cubes promised about {count} more.",
    "other_tiles": "Trading other tiles promised about {count} more.",
}


def remark(
    code: RemarkCode, count: int | None = None, piece: Piece | None = None, shown: Iterable[Placement] = ()
) -> Remark:
    name = None if piece is None else NAMES[piece]
    number = {1: "one", 2: "two", 3: "three"}.get(count or 0)
    text = SENTENCES[code].format(count=count, number=number, piece=name, s_were=" was" if count == 1 else "s were")
    found = Remark(code=code, text=text)
    if count is not None:
        found["count"] = count
    if name:
        found["piece"] = name
    if placements := write_placements(shown):
        found["shown"] = placements
    return found
