import pytest

from qwirkle.review.logic.reading import read_record
from qwirkle.review.logic.turns import turns_of
from tests.support.client import HTTP, Player, best_move, error_of, play_to_the_end, play_turn, table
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


def continued(player, turn, **fields):
    source = {"code": player.code, "token": player.token, "game": 1, "turn": turn, "level": "easy"} | fields
    return HTTP.post(f"{player.url}/api/rooms", json={"name": "Cy", "variant": "cubes", "continues": source})


def test_a_game_continued_from_a_turn_counts_in_no_tally_and_has_its_own_record_and_review(ada):
    turns = wait_for(lambda: ada.get("/games/1/review")["review"])["turns"]
    index = len(turns) - 9
    cy = Player(ada.url, **continued(ada, index).json())
    view, turn = cy.get(), turns[index]
    assert (view["variant"], view["you"], view["turn"]["seat"]) == ("classic", turn["seat"], turn["seat"])
    assert view["board"] == [placement for earlier in turns[:index] for placement in earlier["made"]["placements"]]
    assert [seat["score"] for seat in view["seats"]] == turns[index - 1]["scores"]
    assert view["seats"][view["you"]]["hand"] == turn["hands"][turn["seat"]] and view["take_back"] is None

    def own_turn_or_end():
        seen = cy.get()
        return (not seen["turn"] or seen["turn"]["seat"] == seen["you"]) and seen

    while (view := wait_for(own_turn_or_end))["turn"]:
        cy.do(best_move(view))
    assert view["tally"] == [] and cy.get("/games")["games"][0]["practice"]
    review = wait_for(lambda: cy.get("/games/1/review")["review"])
    assert [turn["reason"]["code"] == "inherited" for turn in review["turns"][: index + 1]] == [True] * index + [False]
    log = read_record(cy.request("GET", "/games/1/record").content)[1]
    assert sum(turn.inherited for turn in turns_of(log)) == index


def test_only_a_rooms_member_continues_its_games(ada):
    assert error_of(continued(ada, 3, token="wrong")) == (401, "bad_token")
    assert error_of(continued(ada, 999)) == (404, "turn_not_found")


def test_a_person_sees_their_loss_in_the_games_that_were_reviewed(server):
    secret = "d" * 32
    ben = (ada := Player.create(server.url)).invite("Ben", device=secret)
    ada.do("configure", short_game=True)
    ada.do("start")
    for _ in range(8):
        play_turn([ada, ben])
    ada.do("resign", game=1, seat=0)

    def losses():
        return HTTP.get(f"{server.url}/api/me/losses", headers={"Authorization": f"Bearer {secret}"}).json()["games"]

    assert losses() == []
    review = wait_for(lambda: ada.get("/games/1/review")["review"])
    assert [game["loss"] for game in losses()] == [review["players"][1]["mean_loss"]]
