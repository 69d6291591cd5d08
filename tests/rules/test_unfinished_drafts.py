"""A draft can be laid in any order: whatever is part of a legal play is unfinished, never wrong."""

from itertools import combinations
from random import Random

import pytest

from qwirkle.rooms.routes.verdicts import verdict_on
from qwirkle.rules.board import EMPTY_BOARD
from qwirkle.rules.draft import assess
from qwirkle.rules.grid import cell_at
from qwirkle.rules.lines import set_up
from qwirkle.rules.notation import read_pieces, read_placements
from qwirkle.rules.pieces import piece_of
from qwirkle.rules.plays import legal_plays
from qwirkle.rules.state import Ruleset

BOARD = set_up(read_placements([(0, 0, "red circle"), (1, 0, "red square")]))
HAND = read_pieces(["red star", "red clover", "red diamond", "blue star"])


def test_the_outer_piece_of_a_line_is_told_what_is_missing():
    verdict = verdict_on(Ruleset(), BOARD, HAND, [(4, 0, "red star")])
    assert verdict["error"].items() >= {"code": "not_touching", "cause": "not_touching_yet", "count": 2}.items()
    assert verdict["score"] is None and not any(verdict["next"].values())
    between = [(2, 0), (3, 0)]
    steps = {"red clover": between, "red diamond": between}
    assert verdict["unfinished"] == {"missing": between, "score": 5, "steps": steps}


@pytest.mark.parametrize("placement", [(5, 0, "red star"), (3, 0, "blue star"), (1000, 1000, "red star")])
def test_a_piece_that_the_hand_cannot_join_up_is_simply_refused(placement):
    verdict = verdict_on(Ruleset(), BOARD, HAND, [placement])
    assert verdict["unfinished"] is None and "cause" not in verdict["error"]


@pytest.mark.parametrize(("outer", "missing"), [("red clover", [(1, 0)]), ("blue star", None)])
def test_an_opening_may_have_a_gap_if_it_can_become_the_largest_set(outer, missing):
    hand = read_pieces(["red star", "red clover", "red diamond", "red circle", "blue star", "green star"])
    unfinished = verdict_on(Ruleset(), EMPTY_BOARD, hand, [(0, 0, "red star"), (2, 0, outer)])["unfinished"]
    assert (unfinished and unfinished["missing"]) == missing


@pytest.mark.parametrize("seed", range(6))
def test_a_draft_is_kept_exactly_if_some_legal_play_holds_it(seed):
    chance, board = Random(seed), BOARD
    pieces = [piece_of(colour, shape) for colour in range(3) for shape in range(4)]
    for _ in range(5):
        if plays := legal_plays(board, tuple(chance.choices(pieces, k=3))):
            board = board.place(chance.choice(plays)[1])
    hand = tuple(chance.choices(pieces, k=6))
    lacks = {}
    for _, play in legal_plays(board, hand):
        for size in range(1, len(play) + 1):
            for part in combinations(sorted(play), size):
                lacks[part] = min(lacks.get(part, 6), len(play) - size)
    singles = [(cell_at(x, y), piece) for x in range(-7, 8) for y in range(-7, 8) for piece in set(hand)]
    parts = chance.sample(sorted(lacks), min(len(lacks), 150))
    strays = [tuple(sorted([*part[1:], (part[0][0] + shift, part[0][1])])) for part in parts for shift in (-1, 1)]
    assert any(lacks[part] for part in parts)
    for draft in [*parts, *strays, *[(single,) for single in chance.sample(singles, 200)]]:
        _, refusal, _, unfinished = assess(board, hand, draft)
        assert (len(unfinished.missing) if unfinished else None if refusal else 0) == lacks.get(draft), draft
        for piece, cells in unfinished.steps.items() if unfinished else ():
            assert all(tuple(sorted([*draft, (cell, piece)])) in lacks for cell in cells)
