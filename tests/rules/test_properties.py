"""What holds in every game, checked over random ones."""

from collections import Counter
from contextlib import suppress
from functools import reduce
from itertools import permutations, product
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from qwirkle.rules.draft import assess
from qwirkle.rules.game import VARIANTS, advance, apply, begin, deal, judge_play
from qwirkle.rules.grid import ACROSS, DOWN, cell_at, position
from qwirkle.rules.lines import judge, score, set_up
from qwirkle.rules.log import replay
from qwirkle.rules.pieces import QWIRKLES, pieces_in
from qwirkle.rules.plays import legal_plays
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.sight import view
from qwirkle.rules.state import Play, Reroll, Ruleset, Trade

RULESETS = st.builds(Ruleset, st.sampled_from(list(VARIANTS)), st.booleans(), st.booleans(), st.booleans())
MOST_TURNS = 2000


@st.composite
def games(draw, rulesets=RULESETS):
    """Every position of a game played at random, its log, and dice."""
    rules, seats, chance = draw(rulesets), draw(st.integers(2, 4)), Random(draw(st.integers(0, 2**32)))
    dealt, log = deal(rules, seats, chance)
    positions = [reduce(apply, log, begin(dealt))]
    while not (game := positions[-1]).result:
        assert len(positions) < MOST_TURNS, "the game does not end"
        game, events = advance(game, random_move(game, chance), chance)
        positions.append(game)
        log += events
    return positions, (dealt, *log), chance


def random_move(game, chance):
    plays, cubes = view(game, game.seat).plays(), game.rules.variant == "cubes"
    may_exchange = game.board.pieces and (not game.rerolled if cubes else game.bag)
    if not plays or (may_exchange and chance.random() < 0.15):
        return Reroll(game.hand[:3]) if cubes else Trade(game.hand[: len(game.bag)][:3])
    return Play(chance.choice(plays)[1])


def brute_force(board, hand):
    """Every ordering of every choice of pieces, laid on the next empty cells wherever that touches the board."""
    xs, ys = zip(*map(position, board.pieces), strict=True)
    starts = [cell_at(x, y) for x in range(min(xs) - 4, max(xs) + 2) for y in range(min(ys) - 4, max(ys) + 2)]
    rows = {row for size in range(1, len(hand) + 1) for row in permutations(hand, size)}
    beside = {cell + step for cell in board.pieces for step in (ACROSS, -ACROSS, DOWN, -DOWN)}
    found = {}
    for start, step in product(set(starts) - set(board.pieces), (ACROSS, DOWN)):
        cells = [cell for cell in range(start, start + 12 * step, step) if cell not in board.pieces]
        for row in rows:
            if not beside.isdisjoint(cells[: len(row)]):
                with suppress(Refusal):
                    play = tuple(zip(cells, row, strict=False))
                    found[play] = score(judge(board, play))
    return sorted((worth, play) for play, worth in found.items())


@settings(max_examples=25)
@given(games())
def test_the_generator_lists_what_brute_force_finds_each_once(played):
    positions, _, chance = played
    board = chance.choice(positions[1:]).board
    hand = tuple(chance.choices(pieces_in(chance.choice(QWIRKLES)), k=4))
    assert sorted(legal_plays(board, hand)) == brute_force(board, hand)


def test_on_an_empty_board_plays_start_at_the_origin_and_run_right():
    plays = legal_plays(set_up([]), (0, 1, 1, 35))
    assert sorted(plays) == [
        (1, ((0, 0),)),
        (1, ((0, 1),)),
        (1, ((0, 35),)),
        (2, ((0, 0), (1, 1))),
        (2, ((0, 1), (1, 0))),
    ]


@given(games())
def test_pieces_are_conserved(played):
    for game in played[0]:
        variant = VARIANTS[game.rules.variant]
        everything = variant.bagged(sum(game.hands, tuple(game.board.pieces.values()))) + game.bag
        assert Counter(everything) == Counter(variant.full_bag(game.rules))


@given(games())
def test_every_line_is_legal_and_the_board_is_the_same_in_any_order(played):
    positions, _, chance = played
    board = positions[-1].board
    assert set_up(chance.sample(list(board.pieces.items()), len(board.pieces))) == board


@given(games())
def test_neither_order_nor_rotation_nor_mirroring_changes_a_score(played):
    positions, _, chance = played
    game = chance.choice(positions[1:])
    for turn in (lambda x, y: (-y, x), lambda x, y: (y, x), lambda x, y: (7 - x, -300 - y)):

        def moved(placements, turn=turn):
            return [(cell_at(*turn(*position(cell))), piece) for cell, piece in placements]

        board = set_up(moved(game.board.pieces.items()))
        for worth, play in legal_plays(game.board, game.hand)[:50]:
            assert score(judge(board, moved(chance.sample(play, len(play))))) == worth


@given(games())
def test_replaying_the_events_gives_the_same_game(played):
    positions, log, _ = played
    assert replay(log) == positions[-1]


@given(games(st.just(Ruleset())))
def test_a_seat_sees_the_same_however_the_hidden_tiles_lie(played):
    positions, _, chance = played
    for game in positions[:-1]:
        hidden = list(sum(game.hands[1:], game.bag))
        chance.shuffle(hidden)
        hands = (game.hands[0], *(tuple(hidden.pop() for _ in hand) for hand in game.hands[1:]))
        assert view(game._replace(hands=hands, bag=tuple(hidden)), 0) == view(game, 0)


@settings(max_examples=20)
@given(games())
def test_a_draft_offers_exactly_the_steps_that_leave_it_legal(played):
    positions, _, chance = played
    game = chance.choice(positions[:-1])
    board, hand = game.board, game.hand
    play = chance.choice(legal_plays(board, hand) or [(0, ())])[1]
    draft = chance.sample(play, chance.randint(0, len(play)))
    near = {cell + step for cell in [0, *board.pieces, *dict(draft)] for step in (0, -DOWN, -ACROSS, ACROSS, DOWN)}
    expected = set()
    for piece in hand:
        for cell in near:
            with suppress(Refusal):
                expected.add((piece, cell, score(judge_play(board, hand, [*draft, (cell, piece)]))))
    offered = assess(board, hand, draft).next_steps
    assert {(piece, *step) for piece, steps in offered.items() for step in steps} == expected
