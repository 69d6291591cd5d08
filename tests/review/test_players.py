"""A review and a record say who played, and credit nobody with what a bot did for them."""

import json

import pytest

from qwirkle.review.logic.judging import review_turn
from qwirkle.review.logic.printout import printout
from qwirkle.review.logic.reading import BadRecord, read_record
from qwirkle.review.logic.record import write_record
from qwirkle.review.logic.report import assemble, credited
from qwirkle.review.logic.turns import turns_of
from qwirkle.rooms.logic.past_players import players_of
from qwirkle.rooms.logic.view import summary
from tests.support.client import Player
from tests.support.databases import sql
from tests.support.efforts import HASTY
from tests.support.evening import ADA, BEN, CLEO, Evening
from tests.support.people import end_now
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for


def twins(players):
    return [player["twin"] for player in players]


def test_namesakes_differ_in_the_list_the_review_and_the_record_also_where_those_were_stored_without_numbers():
    with ThreadServer() as server:
        players = [host := Player.create(server.url, "Ada"), host.invite("Ada")]
        host.do("order_seats", order=[1, 0])
        host.do("start")
        end_now(players)
        review = wait_for(lambda: host.get("/games/1/review")["review"])
        record = host.get("/games/1/record")
        assert twins(review["players"]) == twins(record["players"]) == [2, 1]
        assert twins(host.get("/games")["games"][0]["players"]) == [2, 1]
        assert "Ada (2): 0 points" in "\n".join(printout(review))
        assert twins(read_record(json.dumps(record).encode()).players) == [2, 1]

        def unnumbered(whole):
            bare = [{key: each[key] for key in each.keys() - {"twin", "left", "member"}} for each in whole["players"]]
            return json.dumps(whole | {"players": bare})

        sql(server.database, "UPDATE games SET review = :review", review=unnumbered(review))
        assert host.get("/games/1/review")["review"] == review
        assert twins(read_record(unnumbered(record).encode()).players) == [1, 2]


def test_what_a_bot_played_for_somebody_is_marked_and_counts_in_none_of_their_figures():
    evening = Evening("Ben", "Cleo").start()
    evening.do(ADA, "leave")
    for _ in range(2):
        evening.bot_moves(), evening.play(), evening.play()
    for member in (BEN, CLEO):
        evening.do(member, "propose_end", game=1, ending="agreed")
    game = summary(evening.room)
    record = write_record(players_of(game), evening.room.log, game["stand_ins"])
    players, log, stand_ins = read_record(json.dumps(record).encode())
    review = assemble(
        players, log, [credited(review_turn(turn, HASTY), turn, log, stand_ins) for turn in turns_of(log)]
    )
    assert [turn.get("stand_in", False) for turn in review["turns"]] == [True, False, False] * 2
    ada = review["players"][0]
    assert (ada["best_play"], ada["biggest_miss"], ada["mean_loss"]) == (None, None, 0)
    text = "\n".join(printout(review))
    assert "Turn 4, a bot for Ada:" in text and f"Ada: {ada['score']} points, gone" in text
    with pytest.raises(BadRecord, match="stand_ins"):
        read_record(json.dumps(record | {"stand_ins": [99]}).encode())
