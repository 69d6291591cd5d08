from random import Random
from statistics import fmean, median

import pytest

from benchmarks.players import PLAYERS
from qwirkle.bots import even
from qwirkle.bots.arena import line_up, play_deal
from qwirkle.bots.levels import choose
from qwirkle.rules.game import advance
from qwirkle.rules.log import replay
from qwirkle.rules.sight import view
from qwirkle.rules.state import Play, Reroll, Ruleset
from tests.bots.positions import played, position
from tests.support.client import Player
from tests.support.servers import ThreadServer

ODDMENTS = "Go Go B# B# P^ P^"


def move_of(game, people=(1,)):
    return choose("even", view(game, 0), Random(0), people)


def score_of(game, people=(1,)):
    return advance(game, move_of(game, people), Random(0))[0].scores[0] - game.scores[0]


def test_it_matches_the_people_and_not_a_bot_that_is_far_ahead():
    game = position("Ro R# / . G#", "Go R^ R* Bx Yx P+", ODDMENTS, "Yo Yo Y# Y# O^ O^")
    game = game._replace(scores=(40, 20, 90), moves=12)
    assert score_of(game, people=[1]) == 2
    assert score_of(game, people=[2]) == score_of(game, people=[1, 2]) >= 4


def test_it_matches_whoever_is_left_when_the_people_have_resigned():
    game = position("Ro R# / . G#", "Go R^ R* Bx Yx P+", ODDMENTS, "Yo Yo Y# Y# O^ O^")
    assert score_of(game._replace(scores=(40, 20, 90), moves=12, resigned=(1,))) >= 4


@pytest.mark.parametrize("variant", ["classic", "cubes"])
@pytest.mark.parametrize("scores", [(0, 60), (60, 0)], ids=["behind", "ahead"])
def test_it_never_passes_up_a_qwirkle(variant, scores):
    one = position("Ro R# R^ R* R+", "Rx Go Y^ B# P# O*", ODDMENTS, variant=variant)
    assert score_of(one._replace(scores=scores, moves=12)) >= 12
    two = position("Ro R# R^ R* R+", "Rx Gx Yx Bx Px Ox", ODDMENTS, variant=variant)
    assert score_of(two._replace(scores=scores, moves=12)) == 24


def test_it_rolls_for_a_qwirkle_only_when_it_is_behind():
    game = position("Ro R# R^ R* R+", "Ro Go G# B^ P* Y+", ODDMENTS, variant="cubes")._replace(moves=12)
    assert isinstance(move_of(game._replace(scores=(20, 40))), Reroll)
    assert isinstance(move_of(game._replace(scores=(60, 30))), Play)


def test_it_holds_back_no_piece_for_the_sake_of_a_point():
    game = position("Ro R#", "R^ R* Gx Bx Yx Px", ODDMENTS)._replace(scores=(0, 11), moves=8)
    assert len(move_of(game).placements) == 2


@pytest.mark.parametrize("variant", ["classic", "cubes"])
def test_its_games_against_easy_are_close(variant):
    scores = [replay(played("easy even", seed, variant=variant, short_game=True)).scores for seed in range(5)]
    assert median(abs(own - other) for other, own in scores) <= 6


@pytest.mark.parametrize("variant", ["classic", "cubes"])
def test_two_of_them_stay_close_to_a_casual_player_in_any_seat(variant):
    players = line_up([PLAYERS["casual"], None, None])
    games = [game for seed in "ab" for game in play_deal(players, Ruleset(variant, short_game=True), seed)[0]]
    assert fmean(abs(game.margin) for game in games) <= 10


def test_in_a_room_it_is_told_which_seats_are_peoples(monkeypatch):
    told, think = [], even.even
    monkeypatch.setattr(even, "even", lambda sight, people: told.append(people) or think(sight, people))

    async def in_this_process(work, *args):
        return work(*args)

    monkeypatch.setattr("qwirkle.rooms.service.thinkers.Pool.run", staticmethod(in_this_process))
    with ThreadServer() as server:
        ada = Player.create(server.url)
        ada.do("add_bot", level="even")
        ada.do("add_bot", level="even")
        ada.do("order_seats", order=[1, 2, 0])
        ada.do("configure", free_opening=True)
        started = ada.do("start")
        with ada.socket() as socket:
            socket.reach(started + 2)
    assert told == [[2], [2]]
