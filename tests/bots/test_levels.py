import subprocess
import sys
from itertools import product
from random import Random
from typing import get_args

import pytest

from qwirkle.bots import Level
from qwirkle.bots.levels import choose
from qwirkle.review.turns import turns_of
from qwirkle.rules.board import EMPTY_BOARD
from qwirkle.rules.events import Played
from qwirkle.rules.game import advance
from qwirkle.rules.log import replay
from qwirkle.rules.sight import view
from qwirkle.rules.state import Play, Reroll, Trade
from tests.bots.positions import pieces, played, position

LEVELS = get_args(Level)
THINKERS = ("strong", "expert")
ODDMENTS = "g1 g1 b2 b2 p3 p3"


def move_of(level, game, seed=0):
    return choose(level, view(game, game.seat), Random(seed))


def laid(move):
    return {piece for _, piece in move.placements} if isinstance(move, Play) else set()


def score_of(move, game):
    return advance(game, move, Random(0))[0].scores[game.seat]


@pytest.mark.parametrize("variant", ["classic", "cubes"])
@pytest.mark.parametrize(("open_hands", "free_opening", "short_game"), list(product((False, True), repeat=3)))
def test_every_level_plays_legally_to_the_end_under_every_house_rule(variant, open_hands, free_opening, short_game):
    rules = {"open_hands": open_hands, "free_opening": free_opening, "short_game": short_game}
    for seed, levels in enumerate(["expert strong", "strong easy expert", "easy greedy strong expert"]):
        assert replay(played(levels, seed, variant=variant, **rules)).result.ending != "stalled"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("variant", "seated"), [("classic", 2), ("classic", 3), ("cubes", 2)])
def test_games_that_look_the_same_from_a_seat_give_the_same_move(level, variant, seated):
    dice, secrets_changed = Random(1), 0
    for _, game, _ in list(turns_of(played(" ".join(["greedy"] * seated), variant=variant)))[::3]:
        secret = [seat for seat, hand in enumerate(view(game, game.seat).hands) if hand is None]
        pool = [*game.bag, *(piece for seat in secret for piece in game.hands[seat])]
        dice.shuffle(pool)
        hands = [tuple(pool.pop() for _ in hand) if seat in secret else hand for seat, hand in enumerate(game.hands)]
        # The same board, built in another order: its history is not in the view either.
        board = EMPTY_BOARD.place(sorted(game.board.pieces.items()))
        twin = game._replace(board=board, hands=tuple(hands), bag=tuple(pool))
        secrets_changed += twin.hands != game.hands
        assert move_of(level, twin) == move_of(level, game)
    assert secrets_changed or variant == "cubes"


def test_the_quick_levels_and_the_reviews_bookkeeping_never_load_numpy():
    program = """
import sys
from random import Random
from qwirkle.bots.arena import play_game
from qwirkle.bots.levels import choose
from qwirkle.review import judging, record, report
from qwirkle.rules.state import Ruleset
log = play_game(Ruleset("cubes"), 2, Random(0), lambda sight: choose(("easy", "greedy")[sight.seat], sight, Random(0)))
record.write_record("ab", log), judging.count_turns(log), report.assemble("ab", log, [])
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_easy_makes_small_plays_and_never_wastes_a_turn():
    turns = [turn for turn in turns_of(played("easy easy")) if turn.before.board.pieces]
    plays = [turn.event for turn in turns if view(turn.before, turn.before.seat).plays()]
    assert all(isinstance(play, Played) for play in plays)
    assert 2 <= sum(play.score for play in plays) / len(plays) <= 3.5


def test_greedy_takes_the_top_score():
    game = position("r1 r2 r3", "r4 r5 g1 b6 b6 p4", ODDMENTS)
    assert score_of(move_of("greedy", game), game) == 6


def test_greedy_rerolls_the_cubes_that_its_best_play_does_not_need():
    game = position("r1 r2 r3", "r4 r5 g6 b6 b6 p4", ODDMENTS, variant="cubes")
    assert move_of("greedy", game) == Reroll(pieces("g6 b6 b6 p4"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_hand_that_fits_nowhere_is_traded_as_far_as_the_bag_allows(level):
    game = position("r1 r2 / r2 r1", "g3 g4 b5 b6 p3 y4", "g1 g1 b2 b2 p3 p3")
    short = game._replace(bag=game.bag[:2])
    assert isinstance(move := move_of(level, short), Trade)
    assert 1 <= len(move.pieces) <= 2


@pytest.mark.parametrize("level", THINKERS)
def test_a_line_of_five_is_not_left_open_to_an_opponent_who_has_its_last_piece(level):
    hand, board = "r5 g1 y3 b6 p6 o4", "r1 r2 r3 r4"
    exposed = position(board, hand, "r6 g2 g2 b2 b2 p3", open_hands=True)
    assert score_of(move_of("greedy", exposed), exposed) == 5
    after = advance(exposed, move_of(level, exposed), Random(0))[0]
    assert max(view(after, 1).plays(), default=(0,))[0] < 12


@pytest.mark.parametrize("level", THINKERS)
def test_a_line_of_five_is_made_when_every_copy_of_its_last_tile_is_on_the_board(level):
    game = position("r1 r2 r3 r4 .. .. r6 .. .. r6 .. .. r6", "r5 g1 y3 b2 p2 o4", ODDMENTS)
    assert score_of(move_of(level, game), game) == 5


@pytest.mark.parametrize("level", THINKERS)
def test_a_qwirkle_that_an_opponent_could_finish_is_blocked(level):
    # The green piece shuts the left end; anything but a red or a starburst under the right end shuts that too.
    board = ".. r1 r2 r3 r4 r5 / g2 g1 .. .. .. b5"
    game = position(board, "b2 o3 o3 p4 y6 g3", "r6 y2 y2 o4 o4 p3", open_hands=True)
    assert max(view(game, 1).plays())[0] >= 12
    after = advance(game, move_of(level, game), Random(0))[0]
    assert max(view(after, 1).plays())[0] < 12


@pytest.mark.parametrize("level", THINKERS)
def test_the_one_cube_that_could_make_a_qwirkle_is_rerolled_and_a_finished_one_is_kept(level):
    board = "r1 r2 r3 r4 r5"
    hoping = position(board, "r1 g1 g2 b3 p4 y5", ODDMENTS, variant="cubes")
    assert pieces("r1")[0] in move_of(level, hoping).pieces
    holding = position(board, "r6 g1 g2 b3 p4 y5", "r6 g1 b2 b2 p3 p3", variant="cubes")
    assert pieces("r6")[0] not in getattr(move_of(level, holding), "pieces", ())
    assert pieces("r6")[0] in laid(move_of(level, holding._replace(rerolled=True)))


@pytest.mark.parametrize("level", THINKERS)
def test_a_hand_of_duplicates_is_traded_though_it_has_a_play(level):
    game = position("r1 r2", "g1 g1 g1 b6 b6 b6", "y1 y2 o3 o4 p5 p6")
    assert isinstance(move_of(level, game), Trade)
    assert isinstance(move_of(level, game._replace(turns_without_play=2)), Play)


@pytest.mark.parametrize("variant", ["classic", "cubes"])
@pytest.mark.parametrize("level", THINKERS)
def test_the_thinkers_outscore_greedy(level, variant):
    scores = [replay(played(f"greedy {level}", seed, variant=variant)).scores for seed in range(24)]
    assert sum(own - other for other, own in scores) > 0
