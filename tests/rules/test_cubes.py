from collections import Counter
from random import Random

import pytest

from qwirkle.rules.events import Passed, Redrawn, Rerolled
from qwirkle.rules.game import advance, automatic_event, begin, deal
from qwirkle.rules.pieces import colour_of, largest_set_size, shape_of
from qwirkle.rules.plays import legal_plays
from qwirkle.rules.refusal import Refusal, Rule
from qwirkle.rules.sight import visible_hands
from qwirkle.rules.state import Play, Reroll, Ruleset, Trade
from tests.support.diagrams import pieces, position

RED_SQUARE = """
    Ro R#
    R* [R+]
"""
SEEDS = range(40)


def cubes(*args, **fields):
    return position(*args, variant="cubes", **fields)


def colours(hand):
    return sorted(map(colour_of, hand))


def rule_broken(game, action):
    with pytest.raises(Refusal) as caught:
        advance(game, action, Random(0))
    return caught.value.reason


@pytest.mark.parametrize(("short_game", "copies"), [(False, 15), (True, 10)])
def test_the_first_seat_opens_and_every_hand_is_open(short_game, copies):
    game = begin(deal(Ruleset("cubes", short_game=short_game), 3, Random(1))[0])
    assert Counter(colours(sum(game.hands, game.bag))) == dict.fromkeys(range(6), copies)
    assert (game.seat, visible_hands(game, ())) == (0, game.hands)


@pytest.mark.parametrize("hand", ["Ro O# Y^ G* B+ Px", "Ro Ro Ro Ro Ro Ro"])
def test_an_opening_hand_with_no_pair_is_rolled_until_it_has_one(hand):
    game, _ = cubes(".", hand, "Go")
    for seed in SEEDS:
        event = automatic_event(game, Random(seed))
        assert event.forced and largest_set_size(event.rolled) >= 2 and colours(event.rolled) == colours(game.hand)


def test_the_opening_turn_has_no_reroll():
    assert rule_broken(cubes(".", "Ro R#", "Go")[0], Reroll(pieces("Ro"))) is Rule.OPENING_MUST_PLAY


def test_there_is_no_trading():
    assert rule_broken(cubes("Ro", "R#", "Go", bag="Bo")[0], Trade(pieces("R#"))) is Rule.NO_TRADING


def test_a_reroll_keeps_the_turn_the_colours_and_the_other_cubes_and_is_allowed_once():
    game, _ = cubes("Ro", "R# B*", "Go")
    faces = set()
    for seed in SEEDS:
        after, _ = advance(game, Reroll(pieces("B*")), Random(seed))
        assert (after.seat, after.hand[0], colours(after.hand)) == (0, *pieces("R#"), colours(game.hand))
        faces.add(shape_of(after.hand[1]))
    assert faces == set(range(6))
    assert rule_broken(after, Reroll(pieces("R#"))) is Rule.ALREADY_REROLLED


def test_a_hand_with_no_play_waits_for_its_players_own_reroll():
    assert automatic_event(cubes("Ro", "B# G*", "Go")[0], Random(0)) is None


def test_with_no_play_after_the_reroll_the_whole_hand_is_rolled_until_there_is_one():
    game, _ = cubes("Ro", "B# G*", "Go")
    outcomes = [advance(game, Reroll(pieces("B#")), Random(seed)) for seed in SEEDS]
    assert all(legal_plays(after.board, after.hand) and after.seat == 0 for after, _ in outcomes)
    forced = [events[1] for _, events in outcomes if len(events) > 1]
    assert forced and all(isinstance(event, Rerolled) and event.forced and len(event.rolled) == 2 for event in forced)


def test_a_red_two_by_two_passes_a_player_with_no_red():
    game, play = cubes(RED_SQUARE, "R+ Bo", "Go Y#", "Ro")
    after, events = advance(game, Play(play), Random(0))
    assert (events[1:], after.seat) == ([Passed(1)], 2)


def test_when_nobody_holds_a_cube_that_could_fit_the_next_player_draws_again():
    game, _ = cubes(RED_SQUARE.replace("[R+]", "R+"), "Go Y#", "Bo", bag="Ro Po Po Po Oo Oo")
    for seed in SEEDS:
        event = automatic_event(game, Random(seed))
        assert isinstance(event, Redrawn) and (event.seat, len(event.hand), colours(event.hand)[0]) == (0, 2, 0)


def test_after_drawing_again_the_turn_starts_as_usual():
    game, play = cubes(RED_SQUARE, "R+ Bo", "Go Y#", bag="Ro Po Po Po Oo Oo")
    after, events = advance(game, Play(play), Random(0))
    assert isinstance(events[-1], Redrawn)
    assert (after.seat, after.rerolled, len(after.bag)) == (1, False, 5)


def test_when_no_cube_anywhere_could_fit_the_game_is_blocked():
    game, play = cubes(RED_SQUARE, "R+ Bo", "Go Y#", bag="Po Oo")
    after, _ = advance(game, Play(play), Random(0))
    assert (after.result.ending, after.scores) == ("blocked", (4, 0))
