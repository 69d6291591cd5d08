"""Live drafts and pointing."""

import json
import socket as network
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from qwirkle.core.storage.peers import LARGEST_NEWS, _packets
from tests.support.client import Player, best_move, command, on_turn, play_turn, sockets, table
from tests.support.databases import all_rows
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for

NOTHING = {"type": "signs", "laying": None, "pointing": []}
PING = {"type": "ping"}


def lay(socket, placements):
    socket.send({"type": "lay", "turn": socket.view["turn"]["number"], "placements": placements})


def point(socket, x=1, y=1):
    socket.send({"type": "point", "cell": [x, y]})


def signs_where(socket, condition):
    while not condition(message := socket.until("signs")):
        pass
    return message


def draft_seen(socket):
    laying = socket.until("signs")["laying"]
    return laying and laying["placements"]


def mover_first(players):
    mover = on_turn(players)
    return [mover, *(each for each in players if each is not mover)]


def hand_of(socket):
    return socket.view["seats"][socket.view["you"]]["hand"]


@pytest.mark.parametrize("rules", [{"variant": "cubes"}, {"open_hands": True}], ids=["cubes", "open hands"])
def test_an_open_draft_is_seen_as_it_changes_also_by_whoever_comes_later(server, rules):
    players = mover_first(table(server.url, **rules))
    with sockets(players) as (mover, other):
        first, second = ([x, 0, piece] for x, piece in enumerate(hand_of(mover)[:2]))
        for draft in ([first], None, [first, second], [second]):
            lay(mover, draft)
            assert draft_seen(other) == draft
        with players[0].invite("Cleo", watch=True).socket() as late:
            assert draft_seen(late) == [second]
        mover.ask(PING)
        assert not [frame for frame in mover.frames if '"signs"' in frame]


def test_with_secret_hands_no_other_socket_can_tell_one_draft_from_another(server):
    players = table(server.url)
    play_turn(players)
    mover, other = mover_first(players)
    hand = mover.get()["seats"][mover.get()["you"]]["hand"]
    drafts = [
        [],
        [[0, 1, hand[0]]],
        [[x, -7, piece] for x, piece in enumerate(hand)],
        [[0, 0, hand[1]]] * 2,
        [[5, 5, other.get()["seats"][other.get()["you"]]["hand"][0]]],
    ]
    with sockets([mover, other, mover.invite("Cleo", watch=True), mover]) as (sender, *readers):

        def received(*steps):
            """Every frame until the draft is put away. A view may be repeated at any time, but has to be the same."""
            for reader in readers:
                reader.view_where(lambda view: all(each["online"] for each in view["seats"] + view["watchers"]))
                reader.frames.clear()
            views = [reader.view for reader in readers]
            for draft in steps:
                lay(sender, draft)
                assert sender.ask(command("draft", seat=sender.view["you"], placements=draft))["type"] == "verdict"
                server.run(_spread(server))
            lay(sender, None)
            for reader in readers:
                signs_where(reader, lambda message: message == NOTHING)
            assert [reader.view for reader in readers] == views
            return [[frame for frame in reader.frames if json.loads(frame)["type"] != "view"] for reader in readers]

        first, *others = [received(draft) for draft in drafts] + [received(*drafts)]
        assert others == [first] * len(drafts)
        laying = {"member": sender.view["me"], "turn": sender.view["turn"]["number"], "placements": []}
        assert [list(map(json.loads, frames)) for frames in first] == [[NOTHING | {"laying": laying}, NOTHING]] * 3


async def _spread(server):
    """Now, so that no step is merged with the next."""
    server.service.signs._waiting.set()
    await server.service.signs.spread()


@pytest.mark.parametrize("ending", ["move", "take-back", "closed page", "refused draft"])
def test_no_sign_is_left_standing(server, ending):
    players = table(server.url, "cubes")
    play_turn(players)
    players = mover_first(players)
    with players[1].socket() as other, ExitStack() as page:
        mover = page.enter_context(players[0].socket())
        lay(mover, [[9, 9, hand_of(mover)[0]]])
        if ending != "refused draft":
            point(mover)
            signs_where(other, lambda message: message["pointing"])
        else:
            other.until("signs")
            lay(mover, [[0, 0, hand_of(mover)[0]]])
        if ending == "move":
            play_turn(players[:: 1 if mover.view["you"] == 0 else -1])
        elif ending == "take-back":
            players[1].do("ask_take_back")
            players[0].do("answer_take_back", request=players[0].get()["take_back"]["request"], agree=True)
        elif ending == "closed page":
            page.close()
        assert other.until("signs") == NOTHING


def test_a_re_roll_takes_its_cubes_out_of_the_draft(server):
    players = table(server.url, "cubes")
    play_turn(players)
    with sockets(mover_first(players)) as (mover, other):
        hand = hand_of(mover)
        lay(mover, [[x, 9, piece] for x, piece in enumerate(hand)])
        assert len(draft_seen(other)) == 6
        mover.ask(command("reroll", turn=mover.view["turn"]["number"], pieces=hand))
        assert {piece for *_, piece in draft_seen(other)} == set(hand) & set(hand_of(mover))


def test_a_watcher_points_for_all_to_see_until_it_lapses_and_nothing_is_stored(server):
    def stored():
        presence = ("processes", "outages", "presence", "places")
        return {name: rows for name, rows in all_rows(server.database).items() if str(name) not in presence}

    players = table(server.url)
    with sockets([*players, players[0].invite("Cleo", watch=True)]) as everyone:
        before = stored()
        for _ in range(2):  # The same cell again is news too.
            point(everyone[2], -3, 4)
            for each in everyone:
                (seen,) = each.until("signs")["pointing"]
                assert (seen["member"], seen["cell"]) == (2, [-3, 4])
        server.clock.advance(6)
        assert [each.until("signs") for each in everyone] == [NOTHING] * 3
        assert stored() == before


def test_a_sign_that_cannot_be_true_is_refused(server):
    def refusal(socket, kind, **fields):
        return socket.ask({"type": kind, **fields})["error"]["code"]

    with Player.create(server.url).socket() as lobby:
        assert refusal(lobby, "point", cell=[0, 0]) == "not_playing"
    players = mover_first(table(server.url, "cubes"))
    with sockets([*players, players[0].invite("Cleo", watch=True)]) as (mover, other, watcher):
        turn, hand = mover.view["turn"]["number"], hand_of(mover)
        assert refusal(other, "lay", turn=turn, placements=[]) == "not_your_turn"
        assert refusal(watcher, "lay", turn=turn, placements=[]) == "not_seated"
        assert refusal(mover, "lay", turn=turn + 1, placements=[]) == "stale_turn"
        for count in (2, 7):  # One cube of each colour.
            assert refusal(mover, "lay", turn=turn, placements=[[x, 0, hand[0]] for x in range(count)]) == "malformed"
        for cell in ([0], [0, 1001], [0.5, 0], "<b>"):
            assert refusal(watcher, "point", cell=cell) == "malformed"


def test_signs_have_limits_of_their_own_and_use_up_none_of_a_moves():
    with ThreadServer() as server, sockets(mover_first(table(server.url))) as (mover, _):
        server.limit()
        for x in range(16):
            point(mover, x)
        assert mover.until("error")["error"]["code"] == "too_fast"
        for _ in range(84):
            lay(mover, [])
        for _ in range(99):
            assert mover.ask(PING) == {"type": "pong"}
        assert mover.ask(best_move(mover.view))["type"] == "ack"
        point(mover)
        with pytest.raises(ConnectionClosed, match="too_fast"):
            mover.until("nothing")


def test_signs_cross_processes_and_lapse_if_theirs_falls_silent(server_on_each_database):
    here = server_on_each_database
    with ThreadServer(here.database, seed=1) as there:
        players = mover_first(table(here.url, "cubes"))
        with sockets([players[0].through(there.url), players[1]]) as (mover, other):
            draft = [[0, 0, hand_of(mover)[0]]]
            lay(mover, draft)
            assert draft_seen(other) == draft  # It is repeated until the two have found each other.
            wait_for(lambda: point(other) or there.service.signs.of(f"points {players[0].code}"))
            assert mover.until("signs")["pointing"][0]["cell"] == [1, 1]
            lay(mover, None)
            signs_where(other, lambda message: not message["laying"])
            lay(mover, draft)
            signs_where(other, lambda message: message["laying"])

            there.service.signs.peers.send = _lose
            wait_for(lambda: here.let_pass(10) or not here.service.signs.of(f"drafts {players[0].code}"))
            signs_where(other, lambda message: message == NOTHING)


async def _lose(lines):
    pass


def test_a_datagram_without_the_key_is_ignored():
    with ThreadServer() as one, ThreadServer(one.database) as two:
        (mailbox,) = wait_for(lambda: one.service.signs.peers.mailboxes)
        port, key = mailbox.split()
        with network.socket(type=network.SOCK_DGRAM) as sender:
            for secret, line in (("0" * 32, '["t","wrong",1,9]'), (key, "{"), (key, '["t","right",1,9]')):
                sender.sendto(f"{secret} {line}".encode(), ("127.0.0.1", int(port)))
        assert wait_for(lambda: two.service.signs.of("t")) == {"right": 1}


def test_many_signs_go_in_packets_that_a_notification_can_hold():
    lines = [f"{number:0199}" for number in range(100)]
    packets = _packets(lines)
    assert len(packets) == 3 and max(map(len, packets)) <= LARGEST_NEWS
    assert "\n".join(packets).split("\n") == lines
