from random import Random

from qwirkle.bots import ending
from qwirkle.bots.heuristic import Heuristic
from qwirkle.review.logic.turns import turns_of
from qwirkle.rules.game import advance
from qwirkle.rules.sight import view
from qwirkle.rules.state import Play
from tests.bots.positions import played


def endings(most_tiles):
    for seed in range(12):
        for _, game, *_ in turns_of(played("easy easy", seed, short_game=True)):
            if not game.bag and sum(map(len, game.hands)) <= most_tiles and view(game, game.seat).plays():
                yield game


def final_lead(game, seat):
    """By brute force through the engine, with both players at their best."""
    if game.result:
        return game.scores[seat] - game.scores[1 - seat]
    leads = [final_lead(advance(game, Play(play), Random(0))[0], seat) for _, play in view(game, game.seat).plays()]
    return max(leads) if game.seat == seat else min(leads)


def test_the_search_agrees_with_brute_force_on_the_first_option_and_on_the_best():
    games = list(endings(4))
    assert len(games) >= 10
    for game in games:
        sight, lead = view(game, game.seat), game.scores[game.seat] - game.scores[1 - game.seat]
        first, best = ending.search(sight, Heuristic(sight).options()[::-1], work=10**9)
        assert lead + best.worth == final_lead(game, game.seat)
        for option in (first, best):
            assert lead + option.worth == final_lead(advance(game, option.move, Random(0))[0], game.seat)


def test_a_search_with_no_work_to_spend_gives_the_best_by_rule_of_thumb():
    game = max(endings(12), key=lambda game: len(game.hand))
    sight = view(game, game.seat)
    options = Heuristic(sight).options()
    assert ending.search(sight, options, work=0)[1] == options[0]
