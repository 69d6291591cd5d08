import pytest

from tests.support.client import error_of, play_to_the_end, play_turn, table
from tests.support.tools import wait_for


@pytest.fixture(scope="module")
def ada(server):
    players = table(server.url, short_game=True)
    play_to_the_end(players)
    return players[0]


def test_a_past_turn_takes_drafts_and_attempts_and_the_review_stays_as_it_was(ada):
    review = wait_for(lambda: ada.get("/games/1/review")["review"])
    index, turn = [(i, turn) for i, turn in enumerate(review["turns"]) if turn["best"] and turn["best"]["placements"]][
        -1
    ]

    def post(route, move):
        body = {"type": move["kind"], "placements": move["placements"], "pieces": move["pieces"]}
        return ada.request("POST", f"/games/1/turns/{index}/{route}", json=body).json()

    assert post("draft", turn["best"])["score"] == turn["best"]["score"]
    assert post("attempt", turn["best"])["grade"] == "best"
    assert post("attempt", turn["made"]) == turn
    assert ada.get("/games/1/review") == {"progress": 1, "review": review, "so_far": None}


@pytest.mark.parametrize(
    ("path", "body", "error"),
    [
        ("1/turns/999", {"type": "play"}, (404, "turn_not_found")),
        ("2/turns/0", {"type": "play"}, (404, "game_not_found")),
        ("1/turns/3", {"type": "play"}, (409, "empty_play")),
        ("1/turns/3", {"type": "reroll", "pieces": ["red star"]}, (409, "no_rerolling")),
        ("1/turns/3", {"type": "pass"}, (422, "malformed")),
    ],
)
def test_an_attempt_that_could_not_be_made_is_refused(ada, path, body, error):
    assert error_of(ada.request("POST", f"/games/{path}/attempt", json=body)) == error


def test_a_hint_says_where_to_look_and_why(server):
    players = table(server.url, hints=True)
    play_turn(players)
    player = players[players[0].get()["turn"]["seat"]]
    player.do("hint", turn=2)
    hint, board = player.get("/hint"), player.get()["board"]
    assert hint["reason"]["text"] and hint["type"] == "play"
    assert hint["look"] and all(cell in [[x, y] for x, y, _ in board] for cell in hint["look"])
    player.do("play", turn=2, placements=hint["placements"])
    assert player.get()["history"][-1]["score"] == hint["score"]
