import json

import pytest
from typer.testing import CliRunner

from qwirkle.cli.main import app
from qwirkle.review.logic.record import write_record
from qwirkle.rooms.logic.past_players import named
from tests.bots.positions import played


@pytest.fixture
def record():
    return write_record(named(["[bold]Zoë", "Ben"]), played("easy greedy", variant="cubes", short_game=True))


def review(*arguments, **options):
    return CliRunner().invoke(app, ["review", *map(str, arguments)], **options)


def test_a_review_lists_the_turns_and_each_players_highlights(record, tmp_path):
    (file := tmp_path / "my game.json").write_text(json.dumps(record), "utf-16")
    result = review(file)
    assert result.exit_code == 0
    assert result.stdout.startswith("Turn 1, [bold]Zoë: ")
    assert f"Ben: {record['players'][1]['score']} points, winner" in result.stdout
    assert result.stdout.count("Best play: turn ") == result.stdout.count("Biggest miss: ") == 2


def test_a_record_on_standard_input_can_be_reviewed_as_json(record):
    report = json.loads(review("-", "--json", input=json.dumps(record)).stdout)
    assert [player["score"] for player in report["players"]] == [player["score"] for player in record["players"]]


def test_a_changed_record_gets_no_review(record):
    record["events"][0]["score"] += 1
    result = review("-", input=json.dumps(record))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Turn 1 (event 1): That play scores" in result.stderr


def test_a_missing_file_is_named(tmp_path):
    result = review(tmp_path / "lost.json")
    assert result.exit_code == 1
    assert "lost.json: No such file" in result.stderr
