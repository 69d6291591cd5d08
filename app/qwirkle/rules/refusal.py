"""A refusal is data, so that the page can translate it and point at its cause."""

from collections.abc import Iterable
from enum import Enum

from qwirkle.rules.grid import Cell
from qwirkle.rules.pieces import NAMES, Piece


class Reason(Enum):
    """A member's name is its code on the wire, and its value the sentence for a person."""

    @property
    def code(self) -> str:
        return self.name.lower()

    @property
    def cause(self) -> str | None:
        """Set where one code has several causes that a person would want told apart."""
        return None


class Rule(Reason):
    EMPTY_PLAY = "A play needs at least one piece."
    CELL_TWICE = "Two pieces can't go on the same cell."
    CELL_TAKEN = "That cell already has a piece."
    NOT_IN_ONE_LINE = "All the pieces of a play go in one row or one column."
    GAP = "A play can't leave an empty cell between its pieces."
    NOT_TOUCHING = "A play has to touch a piece that is already on the board."
    LINE_TOO_LONG = "That would make a line of {count}, and six is the most."
    DUPLICATE_IN_LINE = "That line would have the {piece} twice."
    MISMATCH = "The pieces of a line share one colour or one shape."
    NOT_HELD = "The piece at index {index} is not in your hand."
    OPENING_OFF_CENTRE = "The opening play has to cover the cell 0, 0."
    OPENING_TOO_SMALL = "Open with your largest set, which has {count} pieces."
    OPENING_MUST_PLAY = "The opening turn has to be a play."
    NOTHING_CHOSEN = "Choose at least one piece."
    NO_TRADING = "Cubes are re-rolled, not traded."
    NO_REROLLING = "Tiles are traded, not re-rolled."
    BAG_TOO_SMALL = "You can't trade more tiles than the bag holds, which is {count}."
    ALREADY_REROLLED = "You have used this turn's re-roll."
    GAME_OVER = "The game is over."


class Refusal(Exception):
    def __init__(
        self,
        reason: Reason,
        *,
        cells: Iterable[Cell] = (),
        piece: Piece | None = None,
        count: int | None = None,
        index: int | None = None,
        detail: str = "",
        by: str | None = None,
        retry_after: int | None = None,
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.cells = tuple(cells)
        self.piece = piece
        self.count = count
        self.index = index
        self.detail = detail
        self.by = by
        self.retry_after = retry_after

    def __str__(self) -> str:
        sentence: str = self.reason.value
        piece = None if self.piece is None else NAMES[self.piece]
        return sentence.format(piece=piece, count=self.count, index=self.index, detail=self.detail, by=self.by)
