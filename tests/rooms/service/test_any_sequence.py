"""Every command, from anyone, through either of two services, among repeats, reconnects and restarts.

The model has no database, cache or replay. It is a ledger of what was acknowledged, and it asks the pure rules only
whether a command would be accepted on the latest room.

Devices get lost along the way. Whatever has happened, the table can go on, and each player has a way back.
"""

from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from qwirkle.core.logic.times import DAY, ONLINE
from qwirkle.identity.logic.links import new_link
from qwirkle.identity.logic.model import Request, is_anonymous
from qwirkle.identity.logic.secrets import hash_secret
from qwirkle.identity.storage import links, memberships
from qwirkle.owner.service.way_back import person_behind
from qwirkle.owner.storage.overview import everyone
from qwirkle.people.service.people import use_link
from qwirkle.people.storage.listing import open_games, shelved_games
from qwirkle.rooms.logic import door
from qwirkle.rooms.logic.clock import RECONNECT_SECONDS, audience, deadline_of, due_at, someone_returned
from qwirkle.rooms.logic.decide import DECIDERS
from qwirkle.rooms.logic.loans import approvers
from qwirkle.rooms.logic.state import Context
from qwirkle.rooms.logic.view import Views
from qwirkle.rooms.service import seats
from qwirkle.rooms.storage import appending, archive
from qwirkle.rooms.storage.archive import chat_before
from qwirkle.rooms.storage.loading import read_room
from qwirkle.services import BOT_PAUSE_SECONDS
from tests.rooms.service.any_command import commands_for, outcome, refusal_of
from tests.support.client import best_move, command
from tests.support.cluster import Cluster, Follower, Guest, applicant
from tests.support.evening import Evening as PureEvening
from tests.support.tools import scratch_folder

STEPS_AN_EVENING = 40


class EveryoneLeft(Exception):
    """The room has gone with its last person, and the evening is over."""


class Evening:
    def __init__(self, cluster, database, accepted, ways_back):
        self.cluster, self.database, self.accepted, self.ways_back = cluster, database, accepted, ways_back
        self.version, self.receipts, self.said, self.sockets = 1, [], [], []
        self.devices, self.listed_at = 0, 0

    def take_a_step(self, dice):
        via = dice.randrange(2)
        step, *arguments = dice.choice(
            [
                (self.join, via, dice.random() < 0.5),
                (self.do_what_is_rarest, dice),
                (self.try_anything, dice),
                (self.play_on, dice, dice.choice([1, 1, 2, 100])),
                (self.move_and_keep_the_table_waiting, dice),
                (self.keep_a_rematch_waiting, dice),
                (self.wait, via, dice.choice([2, 130, 310])),
                (self.repeat, dice, via),
                (self.connect, dice, via),
                (self.disconnect, dice),
                (self.restart, via, dice.choice([0, 5000])),
                (self.lose_devices_and_find_a_way_back, dice, dice.random() < 0.5),
            ]
        )
        step(*arguments)

    def check(self):
        self.any_one_player_can_get_the_game_moving_though_all_others_are_gone_for_good()
        self.the_index_lists_the_room_for_exactly_its_persons()
        self.the_database_holds_what_was_acknowledged()
        self.everyone_in_the_room_is_held_by_somebody_and_nobody_else_is()
        self.every_socket_shows_the_latest_room_and_who_is_there()

    def arrive(self, dice):
        self.guests = [self.cluster.create(variant=dice.choice(["classic", "cubes"]))]
        self.code = self.guests[0].code
        self.founder, live = self.guests[0], self.cluster.open(self.code)
        self.room, self.roster = live.room, live.roster
        self.join(0, False)
        self.join(1, True)
        if dice.random() < 0.6:
            rules = next(
                body for body in commands_for(self.view_of(self.guests[0]), dice) if body["type"] == "configure"
            )
            for body in rules, command("start"):
                self.send(self.guests[0], body, 0)

    def join(self, via, watch):
        key, host = f"key {self.version}", self.founder
        expected = outcome(lambda: door.join(self.room, "Ben", watch))
        device = self.new_device() if self.version % 3 else None
        guest = outcome(lambda: host.invite("Ben", watch, key, via, device=device))
        if isinstance(expected, str):
            assert guest == expected
        else:
            assert host.invite("Ben", watch, key, 1 - via, device=device).token == guest.token
            self.guests.append(guest)
            self.note_change(via)

    def do_what_is_rarest(self, dice):
        """So that the commands which need a rare moment get their turn."""
        for _ in range(4):
            choices = sorted(self.choices(dice), key=lambda choice: self.accepted[choice[1]["type"]])
            if allowed := next((choice for choice in choices if not self.refusal_of(*choice)), None):
                self.send(*allowed, dice.randrange(2))

    def try_anything(self, dice):
        for choice in self.choices(dice)[:4]:
            self.send(*choice, dice.randrange(2))

    def play_on(self, dice, moves):
        for _ in range(moves):
            if self.room.phase != "playing":
                break
            player = self.room.at_seat(self.room.game.seat)
            if player.plays_in_person:
                guest = self.guest_for(player.played_by)
                self.send(guest, best_move(self.view_of(guest)), dice.randrange(2))
            else:
                self.wait(via := dice.randrange(2), 2)
                if "away" in self.room.rests:
                    self.connect(dice, via)
                elif self.room.put_off:
                    break

    def move_and_keep_the_table_waiting(self, dice):
        for _ in self.room.seats:  # Until it is a turn that the host could skip.
            self.play_on(dice, 1)
            if (player := self.room.person_on_turn()) and player.played_by != self.room.host:
                break
        self.wait(dice.randrange(2), 130)
        self.do_what_is_rarest(dice)

    def keep_a_rematch_waiting(self, dice):
        if self.room.phase == "finished" and (players := self.room.playing_members()):
            self.send(self.guest_for(players[0]), command("propose_rematch"), dice.randrange(2))
            self.wait(dice.randrange(2), 130)
            self.do_what_is_rarest(dice)

    def wait(self, via, seconds):
        self.cluster.let_pass(seconds)
        self.follow_presence(via)
        due = due_at(self.room, BOT_PAUSE_SECONDS, self.cluster.services[via].cache.outages)
        self.cluster.attend(via)
        if due is not None and due <= self.cluster.now:
            self.note_change(via)

    def follow_presence(self, via):
        """A live game comes to rest only without its people, and goes on only with one of them."""
        live, was_resting = self.cluster.open(self.code, via), "away" in self.room.rests
        self.cluster.run(self.cluster.services[via].timers.follow_presence(live))
        if ("away" in live.room.rests) != was_resting:
            self.note_change(via)
            here = {self.member(each.guest) for each in self.sockets if each.via == via}
            assert bool(here & set(audience(self.room))) == was_resting

    def repeat(self, dice, via):
        if receipts := [receipt for receipt in self.receipts if self.is_in(receipt[0])]:
            guest, body, version = dice.choice(receipts)
            assert guest.do(body, via) == version
            assert outcome(lambda: guest.do(command("say", id=body["id"], text="Other"), via)) == "id_reused"

    def connect(self, dice, via):
        if present := self.present():
            self.sockets.append(Follower(dice.choice(present), via))

    def disconnect(self, dice):
        if self.sockets:
            self.sockets.pop(dice.randrange(len(self.sockets))).close()

    def restart(self, via, down_for):
        had_deadline, went_down = self.deadline(via), self.cluster.now
        self.cluster.restart(via, down_for)
        self.cluster.report_presence(1 - via)
        back = [Follower(each.guest, via) for each in self.sockets if each.via == via and self.is_in(each.guest)]
        self.sockets = [each for each in self.sockets if each.via != via] + back
        if had_deadline and down_for:
            assert self.deadline(via) == max(had_deadline, went_down + RECONNECT_SECONDS) + down_for
        self.wait(via, 0)

    def deadline(self, via):
        return self.room.phase == "playing" and deadline_of(self.room, self.cluster.services[via].cache.outages)

    def lose_devices_and_find_a_way_back(self, dice, all_of_them):
        """One player's, or everybody's, as at a new address. The others carry on meanwhile."""
        players = self.room.playing_members()
        unlucky = players if all_of_them else dice.sample(players, min(1, len(players)))
        lost = [guest for guest in self.guests if self.member(guest) in unlucky]
        self.guests = [guest for guest in self.guests if guest not in lost]
        for socket in [socket for socket in self.sockets if socket.guest in lost]:
            self.sockets.remove(socket)
            socket.close()
        if dice.random() < 0.3:
            self.restart(dice.randrange(2), 0)
        self.do_what_is_rarest(dice)
        for player in self.room.players():
            if not (player.bot or player.left or self.guest_for(self.room.members[player.id].played_by)):
                assert self.room.seats.index(player.id) in self.view_of(self.come_back(player, dice))["yours"]

    def come_back(self, player, dice):
        """By the door where someone is there to agree, and otherwise by a link from whoever runs the server."""
        keeper = self.room.members[player.played_by]
        approver = next(filter(None, map(self.guest_for, self.approvers_of(keeper))), None)
        if approver and not self.room.locked and keeper.id in self.room.seats and dice.random() < 0.7:
            seat = self.room.seats.index(keeper.id)
            guest = approver.invite(keeper.name, device=self.new_device(), seat=seat)
            self.guests.append(guest)
            self.note_change(0)
            self.send(approver, command("answer_seat_request", member=self.member(guest), agree=True), 0)
            self.ways_back.add("door")
            return guest
        secret = self.new_device()

        def send_and_use_a_link(edit):
            link = new_link("operator", edit.chance, edit.now)
            links.keep(edit, link, person_behind(edit, self.room, player))
            use_link(edit, links.find(edit.connection, hash_secret(link.secret), edit.now), applicant(secret))

        self.cluster.run(self.cluster.services[0].writes.edit(send_and_use_a_link))
        self.roster = self.cluster.open(self.code).roster
        guest = Guest(self.cluster, self.code, secret)
        self.guests.append(guest)
        self.ways_back.add("operator")
        return guest

    def approvers_of(self, player):
        request = Request("", "", "", player.name, self.cluster.now, self.code, player.id)
        return approvers(self.room, request, self.cluster.open(self.code).presence)

    def new_device(self):
        self.devices += 1
        return f"device {self.devices}"

    def guest_for(self, member):
        return next((guest for guest in self.guests if self.member(guest) == member), None)

    def any_one_player_can_get_the_game_moving_though_all_others_are_gone_for_good(self):
        for member in self.room.playing_members() if self.room.phase == "playing" else ():
            alone = PureEvening()
            alone.room, alone.now = self.room, self.cluster.now
            alone.presence = dict.fromkeys(self.room.members, alone.now) | {member: ONLINE}
            alone.happen(someone_returned(alone.room))
            for kind, fields in (
                ("put_off", {"put_off": False}),
                ("pause", {"paused": False}),
                ("claim_host", {}),
                ("mind", {}),
            ):
                alone.now += 30 * DAY
                outcome(partial(alone.do, member, kind, **fields))
            waited_for = alone.room.person_on_turn()
            assert not alone.room.rests
            assert waited_for is None or waited_for.played_by == member

    def the_index_lists_the_room_for_exactly_its_persons(self):
        if self.listed_at == self.version:
            return
        self.listed_at = self.version
        with self.cluster.services[0].database.engine.connect() as connection:
            listed = {
                person.id: [(row["yours"], row["turn"], [seat["score"] for seat in row["seats"]]) for row in rows]
                for person in everyone(connection)
                if (
                    rows := open_games(connection, person.id)
                    + shelved_games(connection, person.id, "finished")["games"]
                )
            }
        views = Views(self.room, self.roster, {})
        turn = views.shared()["turn"]
        own = {person: views.own(held) for person, held in self.roster.holders.items() if not is_anonymous(person)}
        assert listed == {
            person: [(view["yours"], turn and turn["seat"], [seat["score"] for seat in view["seats"]])]
            for person, view in own.items()
        }

    def the_database_holds_what_was_acknowledged(self):
        with self.cluster.services[0].database.engine.connect() as connection:
            assert read_room(connection, self.code) == self.room
            assert memberships.roster(connection, self.code) == self.roster
            chat = chat_before(connection, self.code, 9999)
        assert [told["text"] for told in chat if told["kind"] == "text"] == self.said

    def everyone_in_the_room_is_held_by_somebody_and_nobody_else_is(self):
        assert {held.member for held in self.roster.holders.values()} == {each.id for each in self.room.people()}

    def every_socket_shows_the_latest_room_and_who_is_there(self):
        for via in {socket.via for socket in self.sockets}:
            self.cluster.run(self.cluster.services[via].feed.catch_up())
        online = {self.member(socket.guest) for socket in self.sockets}
        for socket in self.sockets:
            if self.is_in(socket.guest):
                assert socket.view["version"] == self.version
                for seat in socket.view["seats"]:
                    assert seat["online"] == bool(seat["bot"] or (seat["played_by"] in online and not seat["left"]))
            else:
                assert socket.view is None

    def send(self, guest, body, via):
        # Presence is not part of a room's version, and a socket's service has it from the feed.
        if body["type"] in ("skip", "mind", "claim_host", "answer_seat_request", "rematch_without"):
            self.cluster.open(self.code, via)
        expected = self.refusal_of(guest, body, via) or self.version + 1
        assert outcome(lambda: guest.do(body, via)) == expected, body
        if expected == self.version + 1:
            self.accepted[body["type"]] += 1
            self.receipts.append((guest, body, expected))
            if body["type"] == "say":
                self.said.append(body["text"])
            board, was_finished = self.board(), self.room.phase == "finished"
            self.note_change(via)
            if not was_finished or self.room.phase == "finished":
                self.check_board(body, board)

    def check_board(self, body, before):
        if body["type"] == "play":
            self.before_last_play = before
            assert self.board() == before | set(map(tuple, body["placements"]))
        elif body["type"].endswith("take_back") and self.board() != before:
            assert self.board() == self.before_last_play
        elif body["type"] != "skip":
            assert self.board() == before

    def board(self):
        return set(map(tuple, Views(self.room, self.roster, {}).shared()["board"]))

    def note_change(self, via):
        self.version += 1
        live = outcome(lambda: self.cluster.run(self.cluster.remembered(self.code, via)))
        if live == "room_not_found":
            assert len(self.room.people()) == 1
            raise EveryoneLeft
        before, former_roster, self.room, self.roster = self.room, self.roster, live.room, live.roster
        assert self.room.version == self.version
        assert self.room.turn.number >= before.turn.number
        if self.roster != former_roster and self.sockets:
            for service in range(2):
                self.cluster.open(self.code, service)
                self.cluster.report_presence(service)
        if game := self.room.game:
            pieces = len(game.board.pieces) + len(game.bag) + sum(map(len, game.hands))
            assert pieces == {"classic": (108, 72), "cubes": (90, 60)}[game.rules.variant][game.rules.short_game]

    def refusal_of(self, guest, body, via=0):
        if not (held := self.roster.open_to(guest.person)):
            return "bad_token"
        live, now = self.cluster.services[via].cache.slot(self.code), self.cluster.now
        occasion = Context(self.room, held.member, now, Random(0), live.presence, live.outages, live.back_at)
        return refusal_of(occasion, self.roster, held, body)

    def choices(self, dice):
        choices = [(guest, body) for guest in self.present() for body in commands_for(self.view_of(guest), dice)]
        choices += [(guest, command("say", text="Let me in")) for guest in self.guests if not self.is_in(guest)]
        dice.shuffle(choices)
        return choices

    def view_of(self, guest):
        views = Views(self.room, self.roster, {})
        return views.shared() | views.own(self.roster.holders[guest.person])

    def member(self, guest):
        held = self.roster.open_to(guest.person)
        return held and held.member

    def is_in(self, guest):
        return self.member(guest) is not None

    def present(self):
        return [guest for guest in self.guests if self.is_in(guest)]


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_no_sequence_loses_repeats_or_invents_a_change(kind, request, monkeypatch):
    monkeypatch.setattr(appending, "SNAPSHOT_EVERY", 7)
    monkeypatch.setattr(archive, "MESSAGES_A_PAGE", 9999)
    accepted, ways_back, scratch = Counter(), set(), scratch_folder()
    request.addfinalizer(scratch.cleanup)

    def new_database(number):
        if kind == "postgres":
            return request.getfixturevalue("postgres").new_database()
        return f"sqlite:///{scratch.name}/{number}.db"

    # On until every type of command has been accepted, wherever the seeds happen to lead.
    for number in range(100):
        dice, database = Random(f"{kind} {number}"), new_database(number)
        with Cluster(database, size=2, chance=Random(dice.random())) as cluster:
            evening = Evening(cluster, database, accepted, ways_back)
            evening.arrive(dice)
            with suppress(EveryoneLeft):
                for _ in range(STEPS_AN_EVENING):
                    evening.take_a_step(dice)
                    evening.check()
        if number >= 3 and len(accepted) == len(DECIDERS | seats.COMMANDS) and len(ways_back) == 2:
            return
    pytest.fail(f"some commands never got their turn: {accepted}")
