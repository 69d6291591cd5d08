"""The server's answer to a draft, so that the page needs no rules of its own."""

from collections.abc import Sequence

from qwirkle.core.routes.errors import write_error
from qwirkle.rooms.logic.refusals import Forbidden
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.routes.messages import Draft, Exercise, Opening, Unfinished, Verdict
from qwirkle.rules.board import Board
from qwirkle.rules.draft import assess, opening_pieces
from qwirkle.rules.game import opening_size
from qwirkle.rules.grid import Cell, Placement, position
from qwirkle.rules.lines import score, set_up
from qwirkle.rules.notation import WrittenPlacement, read_pieces, read_placements, write_cells
from qwirkle.rules.pieces import NAMES, Hand, Piece
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import Ruleset


def judge_draft(room: Room, member: int, draft: Draft) -> Verdict:
    game = room.running_game()
    if draft.seat not in room.seats_of(member):
        raise Refusal(Forbidden.NOT_YOURS)
    return verdict_on(game.rules, game.board, game.hands[draft.seat], draft.placements)


def judge_exercise(exercise: Exercise) -> Verdict:
    board = set_up(read_placements(exercise.board))
    return verdict_on(Ruleset(free_opening=True), board, read_pieces(exercise.hand), exercise.placements)


def verdict_on(rules: Ruleset, board: Board, hand: Hand, placements: Sequence[WrittenPlacement]) -> Verdict:
    fewest, draft = opening_size(rules, board, hand), read_placements(placements)
    lines, refusal, next_steps, unfinished = assess(board, hand, draft, fewest)
    error = write_error(refusal) if refusal else None
    if error and unfinished:
        error["cause"] = f"{error['code']}_yet"
        error["count"] = len(unfinished.missing)
    return {
        "score": None if refusal else score(lines),
        "error": error,
        "lines": [write_cells(line) for line in lines],
        "next": {
            NAMES[piece]: [(*position(cell), worth) for cell, worth in steps] for piece, steps in next_steps.items()
        },
        "opening": _opening(hand, draft, fewest) if fewest > 1 else None,
        "unfinished": _unfinished(*unfinished) if unfinished else None,
    }


def _unfinished(missing: list[Cell], worth: int, steps: dict[Piece, list[Cell]]) -> Unfinished:
    written = {NAMES[piece]: write_cells(cells) for piece, cells in steps.items()}
    return {"missing": write_cells(missing), "score": worth, "steps": written}


def _opening(hand: Hand, draft: Sequence[Placement], size: int) -> Opening:
    pieces = opening_pieces(hand, [piece for _, piece in draft])
    return {"size": size, "pieces": [NAMES[piece] for piece in sorted(pieces)]}
