from benchmarks.calibration import Mistake, Trial, final_margin, rows, trial
from qwirkle.rules.grid import cell_at
from qwirkle.rules.sight import view
from qwirkle.rules.state import Play, Ruleset
from tests.bots.positions import position
from tests.support.diagrams import pieces


def test_the_table_sets_what_was_found_beside_what_was_claimed():
    mistakes = [Mistake("spent_key", 4, 1), Mistake("spent_key", 4, 5), Mistake("missed_set", 7, 6)]
    assert list(rows([Trial(50, 1, mistakes)])) == [
        ["All", "3", "5.0", "4.0 ± 3.0", "80%"],
        ["`spent_key`", "2", "4.0", "3.0 ± 3.9", "75%"],
    ]


def test_a_playout_knows_nothing_of_the_secret_hand():
    move = Play(((cell_at(2, 0), *pieces("R^")),))
    games = [
        position("Ro R#", "R^ Go Y^ B# P# O*", other, short_game=True)
        for other in ("Rx R* R+ B+ P^ P^", "Gx Gx O# O# Y+ Y+")
    ]
    margins = [[final_margin(view(game, 0), move, "greedy", seed) for seed in "ab"] for game in games]
    assert margins[0] == margins[1] and margins[0][0] != margins[0][1]


def test_a_trial_plays_out_the_slips_and_misses_of_a_game():
    mistakes = trial(Ruleset(short_game=True), 2, "greedy", 1, "test").mistakes
    assert mistakes and all(mistake.claimed >= 2 for mistake in mistakes)
