from collections import Counter
from random import Random

import pytest

from qwirkle.rules.classic import Classic
from qwirkle.rules.events import Ended, Passed
from qwirkle.rules.game import advance, begin, deal
from qwirkle.rules.pieces import PIECES
from qwirkle.rules.refusal import Refusal, Rule
from qwirkle.rules.state import Play, Reroll, Result, Ruleset, Skip, Trade
from tests.support.diagrams import pieces, position

SIX_BY_SIX = """
    Ro R# R^ R* R+ Rx
    Oo O# O^ O* O+ Ox
    Yo Y# Y^ Y* Y+ Yx
    Go G# G^ G* G+ Gx
    Bo B# B^ B* B+ Bx
    Po P# P^ P* P+ [Px]
"""


def act(game, action):
    return advance(game, action, Random(0))


def refusal(game, action):
    with pytest.raises(Refusal) as caught:
        act(game, action)
    return caught.value


@pytest.mark.parametrize(("short_game", "copies"), [(False, 3), (True, 2)])
def test_the_deal_gives_six_each_from_so_many_copies_of_every_tile(short_game, copies):
    game = begin(deal(Ruleset(short_game=short_game), 4, Random(0))[0])
    assert [len(hand) for hand in game.hands] == [6] * 4
    assert Counter(sum(game.hands, game.bag)) == dict.fromkeys(PIECES, copies)


def test_the_largest_set_opens_and_duplicates_do_not_count():
    assert Classic().opener([pieces("Ro Ro Ro R# R# B*"), pieces("Go Bo Yo P# R* O+")]) == 1


def test_of_equal_sets_the_earlier_seat_opens():
    assert Classic().opener([pieces("Ro B#"), pieces("Go G#"), pieces("Y* P*")]) == 1


def test_the_opening_has_to_be_a_largest_set():
    game, play = position("[Ro] [R#]", "Ro R# R* Bo Go P+", "Y+", bag="O+ O+ O+")
    found = refusal(game, Play(play))
    assert (found.reason, found.count) == (Rule.OPENING_TOO_SMALL, 3)
    assert act(game, Play(position("[Bo] [Ro] [Go]")[1]))[0].scores == (3, 0)


def test_a_free_opening_may_be_any_size_and_falls_to_the_first_seat():
    rules = Ruleset(free_opening=True)
    game, play = position("[Ro]", "Ro R# R*", "Y+", bag="O+", rules=rules)
    assert act(game, Play(play))[0].scores == (1, 0)
    assert {deal(rules, 4, Random(seed))[0].seat for seed in range(20)} == {0}


def test_the_opening_covers_the_origin():
    game, play = position(". [Ro] [R#]", "Ro R#", "Y+")
    assert refusal(game, Play(play)).reason is Rule.OPENING_OFF_CENTRE


@pytest.mark.parametrize("action", [Trade(pieces("Ro")), Skip()])
def test_the_opening_turn_is_a_play(action):
    assert refusal(position(".", "Ro R#", "Y+", bag="O+")[0], action).reason is Rule.OPENING_MUST_PLAY


def test_a_tile_that_is_not_held_is_pointed_to_by_index_and_never_named():
    game, play = position("Ro [R#] [R#]", "R# B*", "Y+")
    found = refusal(game, Play(play))
    assert (found.reason, found.index, found.piece) == (Rule.NOT_HELD, 1, None)


def test_after_a_play_the_hand_is_filled_with_what_the_bag_has_left():
    game, play = position("Ro [R#] [R*]", "R# R* B+", "Yo", bag="Go")
    after, _ = act(game, Play(play))
    assert (after.hands[0], after.bag, after.seat) == (pieces("B+ Go"), (), 1)


def test_a_trade_draws_before_it_returns_and_scores_nothing():
    game, _ = position("Ro", "B# B* G+", "Yo", bag="Px P^")
    after, _ = act(game, Trade(pieces("B# B*")))
    assert sorted(after.hands[0]) == sorted(pieces("G+ Px P^"))
    assert (sorted(after.bag), after.scores, after.seat) == (sorted(pieces("B# B*")), (0, 0), 1)


@pytest.mark.parametrize(
    ("action", "bag", "rule"),
    [
        (Trade(pieces("B# B*")), "Px", Rule.BAG_TOO_SMALL),
        (Trade(pieces("B#")), "", Rule.BAG_TOO_SMALL),
        (Trade(()), "Px", Rule.NOTHING_CHOSEN),
        (Trade(pieces("B# B#")), "Px Px", Rule.NOT_HELD),
        (Reroll(pieces("B#")), "Px", Rule.NO_REROLLING),
    ],
)
def test_trades_that_are_refused(action, bag, rule):
    assert refusal(position("Ro", "B# B* R+", "Yo", bag=bag)[0], action).reason is rule


def test_with_an_empty_bag_a_player_who_cannot_play_is_passed():
    game, play = position("Ro [R#]", "R# R*", "G+", "Bo")
    after, events = act(game, Play(play))
    assert (events[1:], after.seat) == ([Passed(1)], 2)


def test_a_player_who_can_still_trade_is_not_passed():
    game, play = position("Ro [R#]", "R# R*", "G+", bag="Px Px")
    assert act(game, Play(play))[0].seat == 1


def test_going_out_ends_the_game_at_once_with_six_more():
    game, play = position("Ro [R#]", "R#", "R*", scores=(10, 17))
    after, _ = act(game, Play(play))
    assert (after.scores, after.result) == ((18, 17), Result((0,), "went_out", 0))
    assert refusal(after, Play(play)).reason is Rule.GAME_OVER


def test_equal_totals_share_the_win():
    game, play = position("Ro [R#]", "R#", "R*", "B+", scores=(10, 3, 18))
    assert act(game, Play(play))[0].result.winners == (0, 2)


def test_a_full_six_by_six_blocks_the_game_with_tiles_still_in_the_bag():
    game, play = position(SIX_BY_SIX, "Px Ro", "B#", bag="Go G# G*")
    after, _ = act(game, Play(play))
    assert (after.scores, after.result, len(after.bag)) == ((24, 0), Result((0,), "blocked", None), 2)


def test_the_game_stalls_when_every_seat_has_had_fifty_turns_without_a_play():
    game, _ = position("Ro", "R#", "R*", "R+", bag="Rx")
    for turn in range(149):
        game, _ = act(game, Skip() if turn % 2 else Trade(game.hand))
    assert game.result is None
    assert act(game, Trade(game.hand))[1][-1] == Ended("stalled")


def test_a_play_starts_the_count_to_a_stall_again():
    game, play = position("Ro [R#]", "R# R^", "R*", bag="Rx", turns_without_play=99)
    assert act(game, Play(play))[0].turns_without_play == 0
