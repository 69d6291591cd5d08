"""Whether a play is legal, and what it scores."""

from collections.abc import Iterable, Mapping, Sequence

from qwirkle.rules.board import EMPTY_BOARD, Board
from qwirkle.rules.grid import ACROSS, DOWN, Cell, Placement, position
from qwirkle.rules.pieces import EXTENSIONS, Piece
from qwirkle.rules.refusal import Refusal, Rule

Line = range
FULL_LINE = 6
QWIRKLE_BONUS = 6


def points(length: int) -> int:
    return length + (QWIRKLE_BONUS if length == FULL_LINE else 0)


def score(lines: Iterable[Line]) -> int:
    return sum([points(len(line)) for line in lines])


def count_qwirkles(lines: Iterable[Line]) -> int:
    return [len(line) for line in lines].count(FULL_LINE)


def judge(board: Board, placements: Sequence[Placement]) -> list[Line]:
    """The lines that a play scores, or a refusal. A lone first piece counts as a line of one."""
    cells = _free_cells(board, placements)
    step = _direction(cells)
    pieces = board.pieces | dict(placements)
    main = _run(pieces, cells[0], step)
    if cells[-1] not in main:
        raise Refusal(Rule.GAP, cells=[main.stop])
    if board.pieces and board.spots.keys().isdisjoint(cells):
        raise Refusal(Rule.NOT_TOUCHING, cells=cells)
    runs = [main, *[_run(pieces, cell, ACROSS + DOWN - step) for cell in cells]]
    lines = [run for run in runs if len(run) > 1] or [main]
    for line in lines:
        _check_line(pieces, line)
    return lines


def set_up(placements: Sequence[Placement]) -> Board:
    """A board from pieces in any order, if all its lines are legal. They need not hang together."""
    cells = _free_cells(EMPTY_BOARD, placements) if placements else []
    pieces = dict(placements)
    for cell in cells:
        for step in (ACROSS, DOWN):
            if cell - step not in pieces:
                _check_line(pieces, _run(pieces, cell, step))
    return EMPTY_BOARD.place(placements)


def _free_cells(board: Board, placements: Sequence[Placement]) -> list[Cell]:
    if not placements:
        raise Refusal(Rule.EMPTY_PLAY)
    cells: set[Cell] = set()
    for cell, _ in placements:
        if cell in cells:
            raise Refusal(Rule.CELL_TWICE, cells=[cell])
        if cell in board.pieces:
            raise Refusal(Rule.CELL_TAKEN, cells=[cell])
        cells.add(cell)
    return sorted(cells)


def _direction(cells: Sequence[Cell]) -> int:
    if position(cells[0])[1] == position(cells[-1])[1]:
        return ACROSS
    if any((cell - cells[0]) % DOWN for cell in cells):
        raise Refusal(Rule.NOT_IN_ONE_LINE, cells=cells)
    return DOWN


def _run(pieces: Mapping[Cell, Piece], cell: Cell, step: int) -> Line:
    before, after = cell - step, cell + step
    while before in pieces:
        before -= step
    while after in pieces:
        after += step
    return range(before + step, after, step)


def _check_line(pieces: Mapping[Cell, Piece], line: Line) -> None:
    if len(line) > FULL_LINE:
        raise Refusal(Rule.LINE_TOO_LONG, cells=line, count=len(line))
    seen = 0
    for cell in line:
        piece = pieces[cell]
        if seen >> piece & 1:
            raise Refusal(Rule.DUPLICATE_IN_LINE, piece=piece, cells=[twin for twin in line if pieces[twin] == piece])
        seen |= 1 << piece
    if seen not in EXTENSIONS:
        raise Refusal(Rule.MISMATCH, cells=line)
