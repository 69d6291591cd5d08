import pytest

from qwirkle.rules.grid import LIMIT, cell_at, position
from qwirkle.rules.lines import count_qwirkles, judge, score, set_up
from qwirkle.rules.refusal import Refusal, Rule
from tests.support.diagrams import diagram, pieces


def scored(text):
    return score(judge(*diagram(text)))


def refused(text):
    with pytest.raises(Refusal) as caught:
        judge(*diagram(text))
    return caught.value.reason, [position(cell) for cell in caught.value.cells]


def test_a_lone_first_piece_scores_one():
    assert scored("[Ro]") == 1


@pytest.mark.parametrize("line", ["Ro R# [R*]", "Ro Bo [Go]", "Ro \n Bo \n [Go]"])
def test_a_line_of_one_colour_or_one_shape_scores_its_whole_length(line):
    assert scored(line) == 3


def test_a_new_orange_line_beside_a_circle_scores_five():
    assert scored("""
        Bo [Oo]
        .  [O#]
        .  [O*]
    """) == 5  # fmt: skip


def test_the_sixth_piece_of_a_line_scores_twelve():
    assert scored("Ro R# R^ R* R+ [Rx]") == 12


def test_one_play_can_make_two_qwirkles():
    lines = judge(*diagram("""
        Ro R# R^ R* R+ [Rx]
        .  .  .  .  .  [Ox]
        .  .  .  .  .  [Yx]
        .  .  .  .  .  [Gx]
        .  .  .  .  .  [Bx]
        .  .  .  .  .  [Px]
    """))  # fmt: skip
    assert (score(lines), count_qwirkles(lines)) == (24, 2)


def test_a_play_may_go_on_both_ends_of_a_line_which_counts_once():
    assert scored("[G+] Go G# [Gx]") == 4


def test_a_piece_in_two_lines_counts_in_both():
    assert scored("""
        Ro   R#
        [Bo] [B#]
    """) == 6  # fmt: skip


def test_a_play_may_join_two_runs():
    assert scored("Ro R# [R^] R* R+") == 5


def test_a_join_that_makes_seven_is_refused():
    assert refused("Ro R# R^ [R*] R+ Rx Ro") == (Rule.LINE_TOO_LONG, [(x, 0) for x in range(7)])


def test_a_join_that_repeats_a_piece_points_at_both():
    assert refused("Ro R# [R^] Ro") == (Rule.DUPLICATE_IN_LINE, [(0, 0), (3, 0)])


def test_a_duplicate_is_named():
    with pytest.raises(Refusal, match="the blue square twice"):
        judge(*diagram("B# Bo [B#]"))


@pytest.mark.parametrize("line", ["Ro [B#]", "Ro R# [B#]", "[Bo] Ro [R#]", "Ro R# [R*] B*"])
def test_a_line_may_not_mix_colours_and_shapes(line):
    assert refused(line)[0] is Rule.MISMATCH


def test_a_crossing_line_has_to_be_legal_too():
    assert refused("""
        Ro   R#
        [Bo] [B*]
    """) == (Rule.MISMATCH, [(1, 0), (1, 1)])  # fmt: skip


def test_a_play_may_not_turn_a_corner():
    assert refused("Ro [R#] \n [Bo] .")[0] is Rule.NOT_IN_ONE_LINE


def test_a_play_may_not_leave_a_gap_even_if_both_parts_touch():
    assert refused("""
        Ro   R# R^
        [Bo] .  [B^]
    """) == (Rule.GAP, [(1, 1)])  # fmt: skip


@pytest.mark.parametrize("text", ["Ro . [R#]", "Ro . \n . [R#]"])
def test_a_play_has_to_touch_the_board_by_a_side(text):
    assert refused(text)[0] is Rule.NOT_TOUCHING


def test_a_play_needs_a_piece():
    assert refused("Ro")[0] is Rule.EMPTY_PLAY


@pytest.mark.parametrize(("cells", "rule"), [((0,), Rule.CELL_TAKEN), ((1, 1), Rule.CELL_TWICE)])
def test_a_cell_takes_one_piece(cells, rule):
    with pytest.raises(Refusal) as caught:
        judge(diagram("Ro")[0], list(zip(cells, pieces("R# R*"), strict=False)))
    assert caught.value.reason is rule


def test_a_row_at_the_edge_does_not_run_into_the_next():
    red, blue = pieces("Ro B#")
    board = set_up([(cell_at(LIMIT, -LIMIT), red), (cell_at(-LIMIT, 1 - LIMIT), blue)])
    assert [position(cell) for cell in board.pieces] == [(LIMIT, -LIMIT), (-LIMIT, 1 - LIMIT)]
    assert len(board.spots) == 8
