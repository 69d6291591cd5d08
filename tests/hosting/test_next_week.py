"""The same friends, week after week, through a tunnel that has a new address each time."""

import subprocess
from collections import Counter

from tests.support.client import play_turn
from tests.support.people import Browser, Knock, end_now
from tests.support.servers import QWIRKLE
from tests.support.tunnels import SharedServer, StandIns


def sent_root(host):
    return host.get("/invite", page=host.url)["url"].partition("/r/")[0]


def as_seen_by(players):
    return [(view["you"], view["seats"][view["you"]]["hand"], view["board"]) for view in (p.get() for p in players)]


def finish_and_begin_another(players):
    """Returns the scores of the finished game."""
    for _ in players:
        play_turn(players)
    end_now(players)
    scores = {seat["name"]: seat["score"] for seat in players[0].get()["seats"]}
    for player in players:
        player.do("propose_rematch")
    play_turn(players)
    return scores


def test_at_three_addresses_in_a_row_each_friend_gets_their_seat_back_and_nobody_doubles(tmp_path, monkeypatch):
    """Ada hosts at her own address. Ben needs her approval each week, and Cleo has kept her recovery link."""
    with SharedServer(stand_ins := StandIns(tmp_path, proxy=True)) as server, stand_ins.reachable(monkeypatch):
        ada = Browser(server.url)
        host = ada.create("Ada")
        ben, cleo = Browser(root := sent_root(host)), Browser(root)
        players = [host, ben.join(host.code, "Ben"), cleo.join(host.code, "Cleo")]
        recovery = cleo.post("/me/recovery", page=root)["url"]
        host.do("start")
        points = Counter(finish_and_begin_another(players))

        for _ in range(2):
            last_week = as_seen_by(players)
            server.restart()
            root = sent_root(host)
            ben, cleo = Browser(root), Browser(root).use(recovery)
            ada.post("/me/requests", ids=[Knock(ben, f"/rooms/{host.code}", "Ben").id], agree=True)
            players = [host, ben.at(host.code), cleo.at(host.code)]
            assert as_seen_by(players) == last_week
            assert ben.codes() == cleo.codes() == {host.code}
            points.update(finish_and_begin_another(players))

        assert len(set(server.links())) == 3
        view = host.get()
        assert sorted((row["name"], row["points"]) for row in view["tally"]) == sorted(points.items())
        assert (view["watchers"], len(host.get("/games")["games"])) == ([], 3)

        way_back = [QWIRKLE, "way-back", "Cleo", "--database", server.database]
        links = [ada.post(path, page=server.url)["url"] for path in ("/me/codes", "/me/recovery")]
        links.append(subprocess.run(way_back, capture_output=True, text=True, check=True).stdout)
        assert all(f"{root}/#" in link for link in links), "each names the public address of today"
