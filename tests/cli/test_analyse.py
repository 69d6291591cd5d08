import json
import subprocess

import pytest

from tests.support.servers import QWIRKLE

BOARD = [[0, 0, "red circle"], [1, 0, "red square"]]
LEGAL = json.dumps({"board": BOARD, "placements": [[2, 0, "red star"]], "note": "ignored"})


def analyse(data, *arguments):
    done = subprocess.run([QWIRKLE, "analyse", *arguments], input=data, capture_output=True)
    assert b"Traceback" not in done.stderr
    return done, [json.loads(line) for line in done.stdout.splitlines()]


def test_plays_are_judged_and_hands_listed_best_first():
    illegal = {"board": BOARD, "placements": [[2, 0, "red circle"]]}
    hand = {"board": BOARD, "hand": ["red star", "Blue  Circle", "red star"]}
    done, answers = analyse("\n".join([LEGAL, json.dumps(illegal), json.dumps(hand)]).encode())
    assert (done.returncode, answers[0]) == (0, {"legal": True, "score": 3})
    assert (answers[1]["legal"], answers[1]["reason"]) == (False, "That line would have the red circle twice.")
    assert [play["score"] for play in answers[2]["plays"]] == [3, 3, 2, 2, 2, 2, 2, 2]


def test_a_bad_line_is_named_with_its_cause_and_the_rest_go_on():
    causes = {
        "{": "Invalid JSON",
        "[" * 5000: "Invalid JSON",
        "[]": "object",
        "[": "one JSON object on one line",
        '{"board": []}': '"placements" or a "hand"',
        '{"board": [], "hand": ["pink star"]}': "hand[0]",
        '{"board": [[1001, 0, "red star"]], "hand": []}': "board[0][0]",
        '{"board": [[0, 0, "red star"], [1, 0, "red star"]], "hand": []}': "The board is not legal",
        " " * 200_000 + "{}": "longer than",
    }
    done, answers = analyse("\n".join([*causes, LEGAL]).encode())
    assert (done.returncode, answers.pop()) == (1, {"legal": True, "score": 3})
    for number, (cause, answer) in enumerate(zip(causes.values(), answers, strict=True), 1):
        assert answer["error"].startswith(f"Line {number}: ") and cause in answer["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_gives_the_same_answers(tmp_path, encoding):
    file = tmp_path / "questions.jsonl"
    file.write_bytes(f"{LEGAL}\r\n\r\n{LEGAL}\r\n".encode(encoding))
    assert analyse(b"", file)[1] == [{"legal": True, "score": 3}] * 2


def test_a_missing_file_gets_one_sentence(tmp_path):
    done, answers = analyse(b"", tmp_path / "nothing")
    assert (done.returncode, answers, done.stderr.count(b"\n")) == (1, [], 1)


def test_a_made_up_board_with_more_plays_than_games_have_is_refused_and_the_next_line_answered():
    reds = [f"red {shape}" for shape in ("circle", "square", "diamond", "star", "clover", "starburst")]
    lines = [{"board": [[20 * x, 0, "red star"] for x in range(stars)], "hand": reds} for stars in (4, 1)]
    done, (refused, answered) = analyse("\n".join(map(json.dumps, lines)).encode())
    assert done.returncode == 1 and "more than 60,000 plays" in refused["error"]
    assert len(answered["plays"]) > 30_000
