import subprocess
import sys
from itertools import product
from random import Random
from typing import get_args

import pytest

from qwirkle.bots import Level
from qwirkle.bots.levels import choose
from qwirkle.review.logic.turns import turns_of
from qwirkle.rules.board import EMPTY_BOARD
from qwirkle.rules.events import Played
from qwirkle.rules.game import advance
from qwirkle.rules.log import replay
from qwirkle.rules.sight import view
from qwirkle.rules.state import Play, Reroll, Trade
from tests.bots.positions import played, position
from tests.support.diagrams import pieces

LEVELS = get_args(Level)
THINKERS = ("strong", "expert")
ODDMENTS = "Go Go B# B# P^ P^"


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
    for seed, levels in enumerate(["expert strong", "strong easy expert", "even greedy strong expert"]):
        assert replay(played(levels, seed, variant=variant, **rules)).result.ending != "stalled"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("variant", "seated"), [("classic", 2), ("classic", 3), ("cubes", 2)])
def test_games_that_look_the_same_from_a_seat_give_the_same_move(level, variant, seated):
    dice, secrets_changed = Random(1), 0
    for _, game, *_ in list(turns_of(played(" ".join(["greedy"] * seated), variant=variant)))[::3]:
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
from qwirkle.review.logic import judging
from qwirkle.review.logic import record
from qwirkle.review.logic import report
from qwirkle.review.logic import turns
from qwirkle.rooms.logic.past_players import named
from qwirkle.rules.state import Ruleset
log = play_game(Ruleset("cubes"), 2, Random(0), lambda sight: choose(("easy", "greedy")[sight.seat], sight, Random(0)))
record.write_record(named("ab"), log), list(turns.turns_of(log)), report.assemble(named("ab"), log, [])
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_easy_makes_small_plays_and_never_wastes_a_turn():
    turns = [turn for turn in turns_of(played("easy easy")) if turn.before.board.pieces]
    plays = [turn.event for turn in turns if view(turn.before, turn.before.seat).plays()]
    assert all(isinstance(play, Played) for play in plays)
    assert 2 <= sum(play.score for play in plays) / len(plays) <= 3.5


def test_greedy_takes_the_top_score():
    game = position("Ro R# R^", "R* R+ Go Bx Bx P*", ODDMENTS)
    assert score_of(move_of("greedy", game), game) == 6


def test_greedy_rerolls_the_cubes_that_its_best_play_does_not_need():
    game = position("Ro R# R^", "R* R+ Gx Bx Bx P*", ODDMENTS, variant="cubes")
    assert move_of("greedy", game) == Reroll(pieces("Gx Bx Bx P*"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_hand_that_fits_nowhere_is_traded_as_far_as_the_bag_allows(level):
    game = position("Ro R# / R# Ro", "G^ G* B+ Bx P^ Y*", "Go Go B# B# P^ P^")
    short = game._replace(bag=game.bag[:2])
    assert isinstance(move := move_of(level, short), Trade)
    assert 1 <= len(move.pieces) <= 2


@pytest.mark.parametrize("level", THINKERS)
def test_a_line_of_five_is_not_left_open_to_an_opponent_who_has_its_last_piece(level):
    hand, board = "R+ Go Y^ Bx Px O*", "Ro R# R^ R*"
    exposed = position(board, hand, "Rx G# G# B# B# P^", open_hands=True)
    assert score_of(move_of("greedy", exposed), exposed) == 5
    after = advance(exposed, move_of(level, exposed), Random(0))[0]
    assert max(view(after, 1).plays(), default=(0,))[0] < 12


@pytest.mark.parametrize("level", THINKERS)
def test_a_line_of_five_is_made_when_every_copy_of_its_last_tile_is_on_the_board(level):
    game = position("Ro R# R^ R* . . Rx . . Rx . . Rx", "R+ Go Y^ B# P# O*", ODDMENTS)
    assert score_of(move_of(level, game), game) == 5


@pytest.mark.parametrize("level", THINKERS)
def test_a_qwirkle_that_an_opponent_could_finish_is_blocked(level):
    # The green piece shuts the left end; anything but a red or a starburst under the right end shuts that too.
    board = ". Ro R# R^ R* R+ / G# Go . . . B+"
    game = position(board, "B# O^ O^ P* Yx G^", "Rx Y# Y# O* O* P^", open_hands=True)
    assert max(view(game, 1).plays())[0] >= 12
    after = advance(game, move_of(level, game), Random(0))[0]
    assert max(view(after, 1).plays())[0] < 12


@pytest.mark.parametrize("level", THINKERS)
def test_the_one_cube_that_could_make_a_qwirkle_is_rerolled_and_a_finished_one_is_kept(level):
    board = "Ro R# R^ R* R+"
    hoping = position(board, "Ro Go G# B^ P* Y+", ODDMENTS, variant="cubes")
    assert pieces("Ro")[0] in move_of(level, hoping).pieces
    holding = position(board, "Rx Go G# B^ P* Y+", "Rx Go B# B# P^ P^", variant="cubes")
    assert pieces("Rx")[0] not in getattr(move_of(level, holding), "pieces", ())
    assert pieces("Rx")[0] in laid(move_of(level, holding._replace(rerolled=True)))


@pytest.mark.parametrize("level", THINKERS)
def test_a_hand_of_duplicates_is_traded_though_it_has_a_play(level):
    game = position("Ro R#", "Go Go Go Bx Bx Bx", "Yo Y# O^ O* P+ Px")
    assert isinstance(move_of(level, game), Trade)
    assert isinstance(move_of(level, game._replace(turns_without_play=2)), Play)


@pytest.mark.parametrize("variant", ["classic", "cubes"])
@pytest.mark.parametrize("level", THINKERS)
def test_the_thinkers_outscore_greedy(level, variant):
    scores = [replay(played(f"greedy {level}", seed, variant=variant)).scores for seed in range(24)]
    assert sum(own - other for other, own in scores) > 0
