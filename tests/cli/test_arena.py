import pytest
from typer.testing import CliRunner

from qwirkle.bots.arena import Outcome, play_deal, standing
from qwirkle.bots.simple import greedy
from qwirkle.cli.main import app
from qwirkle.rules.state import Ruleset


def arena(arguments):
    return CliRunner().invoke(app, ["arena", *arguments.split()])


def results(output):
    """The table without its times."""
    return [line.split()[:6] for line in output.splitlines()[2:]]


def test_the_same_seed_gives_the_same_figures_on_any_number_of_cores():
    one, two = (arena(f"greedy easy --games 9 --seed 4 --jobs {jobs}") for jobs in (1, 2))
    assert one.output.startswith("10 classic games, seed 4")
    assert results(one.output) == results(two.output)
    assert [row[:2] for row in results(one.output)] == [["greedy", "100.0%"], ["easy", "0.0%"]]
    assert (results(one.output)[0][4], results(one.output)[1][2]) == ("100.0", "0.0")
    assert results(arena("greedy easy --games 9 --seed 5 --jobs 1").output) != results(one.output)


def test_a_deal_is_played_from_every_seat_so_equal_players_come_out_even():
    for games in play_deal([greedy] * 3, Ruleset("cubes"), "any"):
        assert sum(outcome.win for outcome in games) == pytest.approx(1)
        assert sum(outcome.margin for outcome in games) == pytest.approx(0, abs=1e-9)


def test_the_interval_is_that_of_the_deals():
    won, lost = Outcome(1, 10, [0.001]), Outcome(0, -4, [0.003])
    assert standing([[won, won], [lost, lost]] * 200) == pytest.approx((0.5, 0.049, 3, 0.002, 0.003), abs=1e-4)
    assert standing([[won, lost]] * 400).spread < 0.005


@pytest.mark.parametrize(
    ("arguments", "complaint"), [("greedy clever", "no level 'clever'"), ("easy", "2 to 4"), ("easy " * 5, "2 to 4")]
)
def test_a_bad_line_up_is_refused(arguments, complaint):
    result = arena(arguments)
    assert result.exit_code == 1
    assert complaint in result.stderr
