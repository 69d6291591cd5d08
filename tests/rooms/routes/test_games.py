import pytest

from tests.support.client import Program, play_to_the_end, table


@pytest.mark.parametrize("variant", ["classic", "cubes"])
def test_a_whole_game_is_played_over_http_and_kept(server_on_each_database, variant):
    players = table(server_on_each_database.url, variant, 3, kind=Program, short_game=True)
    view = play_to_the_end(players)
    scores = [seat["score"] for seat in view["seats"]]
    assert view["result"]["winners"] == [seat for seat, score in enumerate(scores) if score == max(scores)]
    assert [game["scores"] for game in players[1].get("/games")["games"]] == [scores]
