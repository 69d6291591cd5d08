import pytest

from qwirkle.rooms.storage import appending, archive
from qwirkle.rooms.storage.formats import read_events
from tests.support.cluster import Cluster, play
from tests.support.databases import sql, stored_room


@pytest.fixture
def cluster(database):
    with Cluster(database) as running:
        yield running


@pytest.fixture
def in_mid_game(cluster, monkeypatch):
    monkeypatch.setattr(appending, "SNAPSHOT_EVERY", 5)
    players = cluster.table("cubes", turn_seconds=60)
    players[1].do("say", text="<b>שלום</b> 🎲")
    play(players, moves=7)
    return cluster.open(players[0].code).room


def test_a_room_read_from_its_snapshot_equals_a_full_replay(database, in_mid_game):
    from_snapshot = stored_room(database, in_mid_game.code)
    assert sql(database, "DELETE FROM snapshots RETURNING room") == [(in_mid_game.code,)]
    assert from_snapshot == stored_room(database, in_mid_game.code) == in_mid_game


def test_a_snapshot_spares_the_changes_before_it(database, in_mid_game):
    sql(database, "DELETE FROM changes WHERE version <= 10")
    assert stored_room(database, in_mid_game.code) == in_mid_game


def test_a_stale_or_broken_snapshot_is_passed_over(database, in_mid_game):
    ((shape, state),) = sql(database, "SELECT shape, state FROM snapshots")
    of_another_version = ("older", state.replace("Ada", "Eve"))
    for shape_now, state_now in of_another_version, (shape, state[:-20]), (shape, "[]"), (shape, ""):
        sql(database, "UPDATE snapshots SET shape = :shape, state = :state", shape=shape_now, state=state_now)
        assert stored_room(database, in_mid_game.code) == in_mid_game


def test_events_in_an_unknown_format_are_not_guessed_at():
    assert read_events('[{"type": "locked", "locked": true}]', 1)[0].locked
    with pytest.raises(ValueError, match="unknown format 2"):
        read_events('[{"type": "locked", "locked": true}]', 2)


def test_chat_comes_in_pages_from_the_newest_back(cluster, monkeypatch):
    monkeypatch.setattr(archive, "MESSAGES_A_PAGE", 4)
    ada, stranger = cluster.create(), cluster.create()
    stranger.do("say", text="Elsewhere")
    for letter in "abcdefghij":
        ada.do("say", text=letter)

    def page(before):
        messages = cluster.run(cluster.services[0].database.read(archive.chat_before, ada.code, before))
        return "".join(message["text"] for message in messages)

    assert [page(before) for before in (999, 7, 3, 1)] == ["ghij", "cdef", "ab", ""]


def test_finished_games_come_in_pages_and_keep_their_logs(cluster, monkeypatch):
    monkeypatch.setattr(archive, "GAMES_A_PAGE", 2)
    players, logs = cluster.table("cubes", short_game=True), []
    code = players[0].code
    for _ in range(3):
        play(players)
        logs.append(cluster.open(code).room.log)
        players[0].do("rematch")
        players[0].do("start")

    def read(query, number):
        return cluster.run(cluster.services[0].database.read(query, code, number))

    pages = [[game["number"] for game in read(archive.games_before, before)] for before in (999, 2, 1)]
    assert pages == [[3, 2], [1], []]
    assert [read(archive.finished_game, number).log for number in (1, 2, 3)] == logs
    assert read(archive.finished_game, 4) is None
