"""Every command, from anyone, through either of two services, among repeats, reconnects and restarts.

The model has no database, cache or replay. It is a ledger of what was acknowledged, and it asks the pure rules only
whether a command would be accepted on the latest room.
"""

from collections import Counter
from contextlib import ExitStack
from random import Random

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from qwirkle.rooms import door
from qwirkle.rooms.decide import DECIDERS, decide
from qwirkle.rooms.state import Occasion, empty_room
from qwirkle.rooms.view import Views
from qwirkle.rules.refusal import Refusal
from qwirkle.store import appending, archive
from qwirkle.store.archive import chat_before
from qwirkle.store.loading import catch_up
from tests.support.client import best_move, command
from tests.support.cluster import COMMAND, Cluster, Follower
from tests.support.tools import scratch_folder

SERVICES = st.sampled_from([0, 1])
# Tried less often, or few games would get far with two people in them.
SPOILERS = {"resign", "leave", "remove", "stand", "set_pace", "put_off"}
DICE = st.integers(0, 2**32).map(Random)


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


class Evening(RuleBasedStateMachine):
    def __init__(self, new_database, accepted):
        super().__init__()
        self.stack = ExitStack()
        self.database, self.accepted = new_database(self.stack), accepted
        self.version, self.receipts, self.said, self.sockets = 1, [], [], []

    def teardown(self):
        self.stack.close()

    @initialize(dice=DICE, variant=st.sampled_from(["classic", "cubes"]))
    def arrive(self, dice, variant):
        self.cluster = self.stack.enter_context(Cluster(self.database, size=2, chance=dice))
        self.guests = [self.cluster.create(variant=variant)]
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

    @rule(via=SERVICES, watch=st.booleans())
    def join(self, via, watch):
        key, host = f"key {self.version}", self.guests[0]
        expected = outcome(lambda: door.join(self.room, "Ben", key, watch))
        guest = outcome(lambda: host.invite("Ben", watch, key, via))
        if isinstance(expected, str):
            assert guest == expected
        else:
            assert host.invite("Ben", watch, key, 1 - via).token == guest.token
            self.guests.append(guest)
            self.note_change(via)

    @rule(dice=DICE)
    def do_what_is_rarest(self, dice):
        """So that the commands which need a rare moment get their turn."""
        for _ in range(4):
            choices = sorted(self.choices(dice), key=lambda choice: self.accepted[choice[1]["type"]])
            if allowed := next((choice for choice in choices if not self.refusal_of(*choice)), None):
                self.send(*allowed, dice.randrange(2))

    @rule(dice=DICE)
    def try_anything(self, dice):
        for choice in self.choices(dice)[:4]:
            self.send(*choice, dice.randrange(2))

    @rule(dice=DICE, moves=st.sampled_from([1, 1, 2, 100]))
    def play_on(self, dice, moves):
        for _ in range(moves):
            if self.room.phase != "playing":
                break
            player = self.room.at_seat(self.room.game.seat)
            if player.plays_in_person:
                guest = next(each for each in self.guests if self.member(each) == player.device)
                self.send(guest, best_move(self.view_of(guest)), dice.randrange(2))
            else:
                self.wait(dice.randrange(2), 2)

    @rule(dice=DICE)
    def move_and_keep_the_table_waiting(self, dice):
        self.play_on(dice, 1)
        self.wait(dice.randrange(2), 130)
        self.do_what_is_rarest(dice)

    @rule(via=SERVICES, seconds=st.sampled_from([2, 130, 310]))
    def wait(self, via, seconds):
        self.cluster.let_pass(seconds)
        if self.cluster.attend(via):
            self.note_change(via)

    @rule(dice=DICE, via=SERVICES)
    def repeat(self, dice, via):
        if self.receipts:
            guest, body, version = dice.choice(self.receipts)
            assert guest.do(body, via) == version
            assert outcome(lambda: guest.do(command("say", id=body["id"], text="Other"), via)) == "id_reused"

    @rule(dice=DICE, via=SERVICES)
    def connect(self, dice, via):
        if present := self.present():
            self.sockets.append(Follower(dice.choice(present), via))

    @rule(dice=DICE)
    def disconnect(self, dice):
        if self.sockets:
            self.sockets.pop(dice.randrange(len(self.sockets))).close()

    @rule(via=SERVICES, down_for=st.sampled_from([0, 5000]))
    def restart(self, via, down_for):
        had_deadline = self.room.phase == "playing" and self.room.turn.deadline
        self.cluster.restart(via, down_for)
        self.cluster.report_presence(1 - via)
        back = [Follower(each.guest, via) for each in self.sockets if each.via == via and self.is_in(each.guest)]
        self.sockets = [each for each in self.sockets if each.via != via] + back
        self.cluster.run(self.cluster.services[via].agenda.after_outage())
        if had_deadline and down_for:
            self.note_change(via)
            assert self.room.turn.deadline == had_deadline + down_for

    @invariant()
    def the_database_holds_what_was_acknowledged(self):
        with self.cluster.services[0].database.engine.connect() as connection:
            assert catch_up(connection, empty_room(self.code), 0, "").room == self.room
            chat = chat_before(connection, self.code, 9999)
        assert [told["text"] for told in chat if told["kind"] == "text"] == self.said

    @invariant()
    def every_socket_shows_the_latest_room_and_who_is_there(self):
        for via in {socket.via for socket in self.sockets}:
            self.cluster.run(self.cluster.services[via].feed.catch_up())
        online = {self.member(socket.guest) for socket in self.sockets}
        for socket in self.sockets:
            if self.is_in(socket.guest):
                assert socket.view["version"] == self.version
                for seat in socket.view["seats"]:
                    assert seat["online"] == bool(seat["bot"] or (seat["device"] in online and not seat["left"]))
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
        before, self.room = self.room, self.cluster.open(self.code, via, fresh=False).room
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
        occasion = Occasion(
            self.room, self.member(guest), now, Random(0), live.presence, guest.token_hash, live.outages
        )
        result = outcome(lambda: decide(occasion, COMMAND.validate_python(body)))
        return result if isinstance(result, str) else None

    def choices(self, dice):
        choices = [(guest, body) for guest in self.present() for body in commands_for(self.view_of(guest), dice)]
        choices += [(guest, command("say", text="Let me in")) for guest in self.guests if not self.is_in(guest)]
        dice.shuffle(choices)
        return choices

    def view_of(self, guest):
        views = Views(self.room, {})
        return views.shared() | views.own(self.member(guest), guest.token_hash)

    def member(self, guest):
        return self.room.tokens.get(guest.token_hash)

    def is_in(self, guest):
        return guest.token_hash in self.room.tokens

    def present(self):
        return [guest for guest in self.guests if self.is_in(guest)]


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_no_sequence_loses_repeats_or_invents_a_change(kind, request, monkeypatch):
    monkeypatch.setattr(appending, "SNAPSHOT_EVERY", 7)
    monkeypatch.setattr(archive, "MESSAGES_A_PAGE", 9999)
    accepted = Counter()

    def new_database(stack):
        if kind == "postgres":
            return request.getfixturevalue("postgres").new_database()
        return f"sqlite:///{stack.enter_context(scratch_folder())}/games.db"

    # On until every type of command has been accepted, wherever the seeds happen to lead.
    for number in range(40):
        evenings = seed(f"{kind} {number}")(lambda: Evening(new_database, accepted))
        run_state_machine_as_test(evenings, settings=settings(max_examples=4, phases=[Phase.generate]))
        if len(accepted) == len(DECIDERS):
            return
    pytest.fail(f"some commands never got their turn: {accepted}")
