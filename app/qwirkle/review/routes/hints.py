"""A hint, as it is sent."""

from qwirkle.review.service.hints import Hint
from qwirkle.rooms.routes.messages import Suggestion
from qwirkle.rules.lines import judge, score
from qwirkle.rules.notation import write_cells, write_pieces, write_placements
from qwirkle.rules.state import Play, Trade


def suggestion(hint: Hint) -> Suggestion:
    game, move, reason = hint
    if not isinstance(move, Play):
        return Suggestion(
            type="trade" if isinstance(move, Trade) else "reroll",
            placements=[],
            pieces=write_pieces(move.pieces),
            score=0,
            look=[],
            reason=reason,
        )
    lines = judge(game.board, move.placements)
    return Suggestion(
        type="play",
        placements=write_placements(move.placements),
        pieces=[],
        score=score(lines),
        look=write_cells(sorted({cell for line in lines for cell in line if cell in game.board.pieces})),
        reason=reason,
    )
