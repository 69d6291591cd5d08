"""Every command, from anyone, through either of two services, among repeats, reconnects and restarts.

The model has no database, cache or replay. It is a ledger of what was acknowledged, and it asks the pure rules only
whether a command would be accepted on the latest room.

Devices get lost along the way. Whatever has happened, the table can go on, and each player has a way back.
"""

from collections import Counter
from functools import partial
from random import Random

import pytest

from qwirkle.core.logic.times import DAY, ONLINE
from qwirkle.owner.service.way_back import person_behind, way_back
from qwirkle.owner.storage.overview import everyone
from qwirkle.people.storage.listing import open_games, shelved_games
from qwirkle.rooms.logic import door
from qwirkle.rooms.logic.decide import DECIDERS, decide
from qwirkle.rooms.logic.loans import approvers
from qwirkle.rooms.logic.state import Context
from qwirkle.rooms.logic.view import Views
from qwirkle.rooms.storage import appending, archive
from qwirkle.rooms.storage.archive import chat_before
from qwirkle.rooms.storage.loading import read_room
from qwirkle.rules.refusal import Refusal
from tests.support.client import best_move, command
from tests.support.cluster import COMMAND, Cluster, Follower, Guest
from tests.support.databases import transaction
from tests.support.evening import Evening as PureEvening
from tests.support.tools import scratch_folder

STEPS_AN_EVENING = 40
# Tried less often, or few games would get far with two people in them.
SPOILERS = {"resign", "leave", "remove", "stand", "set_pace", "put_off"}


def commands_for(view, dice):
    """One of each type, which may or may not make sense now."""
    turn, seats = {"turn": view["turn"]["number"] if view["turn"] else 0}, view["seats"]
    member = dice.choice([*seats, *view["watchers"]])["member"]
    hand = (view["turn"] and seats[view["turn"]["seat"]]["hand"]) or None
    move = best_move(view) if hand else {}
    pieces = hand[:2] if hand else ["red star"]
    rules = {"variant": dice.choice(["classic", "cubes"]), "short_game": True, "hints": True}
    rules["turn_seconds"] = dice.choice([None, 600])
    fields = {
        "play": turn | {"placements": move.get("placements", [[0, 0, "red star"]])},
        "trade": turn | {"pieces": pieces},
        "reroll": turn | {"pieces": pieces},
        "answer_take_back": {"request": (view["take_back"] or {}).get("request") or 0, "agree": dice.random() < 0.7},
        "configure": rules | {"open_hands": dice.random() < 0.3, "free_opening": dice.random() < 0.5},
        "add_bot": {"level": dice.choice(["easy", "greedy"])},
        "add_player": {"name": "Kid"},
        "order_seats": {"order": dice.sample(range(len(seats)), len(seats))},
        "stand": {"member": member},
        "say": {"text": f"Number {dice.randrange(1000)}"},
        "react": {"reaction": "wow"},
        "pause": {"paused": dice.random() < 0.5},
        "ask_for_seat": {"seat": dice.randrange(4)},
        "answer_seat_request": {"member": member, "agree": dice.random() < 0.7},
        "lock": {"locked": dice.random() < 0.2},
        "remove": {"member": member},
        "rename": {"member": member, "name": f"Name {dice.randrange(3)}"},
        "resign": {"game": view["game"], "seat": dice.randrange(4)},
        "propose_end": {"game": view["game"], "ending": dice.choice(["agreed", "abandoned"])},
        "answer_end": {"request": (view["end_proposal"] or {}).get("request", 0), "agree": dice.random() < 0.5},
        "sit_out": {"member": member, "out": dice.random() < 0.7},
        "set_pace": {"pace": dice.choice(["now", "now", "days"])},
        "put_off": {"put_off": dice.random() < 0.3},
        **dict.fromkeys(["hint", "nudge", "skip", "mind"], turn),
        **{kind: {} for kind in ("ask_take_back", "sit", "start", "rematch", "come_back", "claim_host")},
        **{kind: {} for kind in ("reclaim", "leave", "shuffle_seats", "propose_rematch")},
    }
    kinds = [kind for kind in fields if kind not in SPOILERS or dice.random() < 0.15]
    return [{"type": kind, "id": f"{view['version']} {dice.getrandbits(64)}", **fields[kind]} for kind in kinds]


def outcome(attempt):
    try:
        return attempt()
    except Refusal as refusal:
        return refusal.reason.code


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
        self.every_socket_shows_the_latest_room_and_who_is_there()

    def arrive(self, dice):
        self.guests = [self.cluster.create(variant=dice.choice(["classic", "cubes"]))]
        self.code = self.guests[0].code
        self.room = self.cluster.open(self.code).room
        self.join(0, False)
        self.join(1, True)
        if dice.random() < 0.6:
            rules = next(
                body for body in commands_for(self.view_of(self.guests[0]), dice) if body["type"] == "configure"
            )
            for body in rules, command("start"):
                self.send(self.guests[0], body, 0)

    def join(self, via, watch):
        key, host = f"key {self.version}", Guest(self.cluster, self.code, "")
        expected = outcome(lambda: door.join(self.room, "Ben", key, watch))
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
                self.wait(dice.randrange(2), 2)

    def move_and_keep_the_table_waiting(self, dice):
        for _ in self.room.seats:  # Until it is a turn that the host could skip.
            self.play_on(dice, 1)
            if (player := self.room.person_on_turn()) and player.played_by != self.room.host:
                break
        self.wait(dice.randrange(2), 130)
        self.do_what_is_rarest(dice)

    def wait(self, via, seconds):
        self.cluster.let_pass(seconds)
        if self.cluster.attend(via):
            self.note_change(via)

    def repeat(self, dice, via):
        if self.receipts:
            guest, body, version = dice.choice(self.receipts)
            assert guest.do(body, via) == version
            assert outcome(lambda: guest.do(command("say", id=body["id"], text="Other"), via)) == "id_reused"

    def connect(self, dice, via):
        if present := self.present():
            self.sockets.append(Follower(dice.choice(present), via))

    def disconnect(self, dice):
        if self.sockets:
            self.sockets.pop(dice.randrange(len(self.sockets))).close()

    def restart(self, via, down_for):
        had_deadline = self.room.phase == "playing" and self.room.turn.deadline
        self.cluster.restart(via, down_for)
        self.cluster.report_presence(1 - via)
        back = [Follower(each.guest, via) for each in self.sockets if each.via == via and self.is_in(each.guest)]
        self.sockets = [each for each in self.sockets if each.via != via] + back
        self.cluster.run(self.cluster.services[via].timers.after_outage())
        if had_deadline and down_for:
            self.note_change(via)
            assert self.room.turn.deadline == had_deadline + down_for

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
        had_owner, people = self.room.owners_of(keeper.id), self.cluster.services[0].people
        with transaction(self.database) as connection:
            person = person_behind(connection, self.room, player, self.cluster.now)
            link = way_back(connection, person, self.cluster.now).link("https://example.org/")
        self.devices += 1
        secret = f"device {self.devices}"
        self.cluster.run(people.use_code(self.cluster.run(people.find_code(link)), secret, ""))
        if self.cluster.open(self.code).room.version > self.version:
            assert not had_owner
            self.note_change(0)
        guest = Guest(self.cluster, self.code, secret)
        guest.key = self.cluster.device(secret).person
        self.guests.append(guest)
        self.ways_back.add("operator")
        return guest

    def approvers_of(self, player):
        asker = player._replace(asks_for=player.id)
        return approvers(self.room, asker, self.cluster.open(self.code).presence)

    def new_device(self):
        self.devices += 1
        return self.cluster.device(f"device {self.devices}")

    def guest_for(self, member):
        return next((guest for guest in self.guests if self.member(guest) == member), None)

    def any_one_player_can_get_the_game_moving_though_all_others_are_gone_for_good(self):
        for member in self.room.playing_members() if self.room.phase == "playing" else ():
            alone = PureEvening()
            alone.room, alone.now = self.room, self.cluster.now
            alone.presence = dict.fromkeys(self.room.members, alone.now) | {member: ONLINE}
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
        views = Views(self.room, {})
        turn = views.shared()["turn"]
        own = {person: views.own(member, person) for person, member in self.room.persons().items()}
        assert listed == {
            person: [(view["yours"], turn and turn["seat"], [seat["score"] for seat in view["seats"]])]
            for person, view in own.items()
        }

    def the_database_holds_what_was_acknowledged(self):
        with self.cluster.services[0].database.engine.connect() as connection:
            assert read_room(connection, self.code) == self.room
            chat = chat_before(connection, self.code, 9999)
        assert [told["text"] for told in chat if told["kind"] == "text"] == self.said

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
        if body["type"] in ("skip", "mind", "claim_host", "answer_seat_request"):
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
        return set(map(tuple, Views(self.room, {}).shared()["board"]))

    def note_change(self, via):
        self.version += 1
        before, self.room = self.room, self.cluster.run(self.cluster.remembered(self.code, via)).room
        assert self.room.version == self.version
        assert self.room.turn.number >= before.turn.number
        if self.room.tokens != before.tokens and self.sockets:
            for service in range(2):
                self.cluster.open(self.code, service)
                self.cluster.report_presence(service)
        if game := self.room.game:
            pieces = len(game.board.pieces) + len(game.bag) + sum(map(len, game.hands))
            assert pieces == {"classic": (108, 72), "cubes": (90, 60)}[game.rules.variant][game.rules.short_game]

    def refusal_of(self, guest, body, via=0):
        if not self.is_in(guest):
            return "bad_token"
        live, now = self.cluster.services[via].cache.slot(self.code), self.cluster.now
        occasion = Context(self.room, self.member(guest), now, Random(0), live.presence, guest.key, live.outages)
        result = outcome(lambda: decide(occasion, COMMAND.validate_python(body)))
        return result if isinstance(result, str) else None

    def choices(self, dice):
        choices = [(guest, body) for guest in self.present() for body in commands_for(self.view_of(guest), dice)]
        choices += [(guest, command("say", text="Let me in")) for guest in self.guests if not self.is_in(guest)]
        dice.shuffle(choices)
        return choices

    def view_of(self, guest):
        views = Views(self.room, {})
        return views.shared() | views.own(self.member(guest), guest.key)

    def member(self, guest):
        return self.room.tokens.get(guest.key)

    def is_in(self, guest):
        return guest.key in self.room.tokens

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
            for _ in range(STEPS_AN_EVENING):
                evening.take_a_step(dice)
                evening.check()
        if number >= 3 and len(accepted) == len(DECIDERS) and len(ways_back) == 2:
            return
    pytest.fail(f"some commands never got their turn: {accepted}")
