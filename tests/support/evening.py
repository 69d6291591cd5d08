"""A room with no server: commands go straight to the pure logic. Each member is held by its own person."""

from random import Random

import pytest
from pydantic import TypeAdapter

from qwirkle.bots.levels import choose
from qwirkle.core.logic.times import ONLINE
from qwirkle.identity.logic.model import Membership, Roster
from qwirkle.rooms.logic import door
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.commands import Command
from qwirkle.rooms.logic.decide import decide
from qwirkle.rooms.logic.side_effects import with_side_effects
from qwirkle.rooms.logic.state import Context, empty_room
from qwirkle.rooms.logic.turns import move_for
from qwirkle.rooms.logic.view import Views
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.sight import view
from tests.support.client import best_move, command, last_told

_COMMAND = TypeAdapter(Command)
ADA, BEN, CLEO, DEV = range(4)


class Evening:
    """Ada creates the room, and the guests join in order. Everyone is connected until they `drop_out`."""

    def __init__(self, *guests, variant="classic", seed=0):
        self.now, self.chance = 1000.0, Random(seed)
        self.presence, self.outages, self.back_at = {ADA: ONLINE}, (), 0
        self.room = apply(empty_room("a-b-c-d"), door.create("Ada", variant), self.now)
        for name in guests:
            self.join(name)

    def join(self, name, watch=False):
        member = self.room.next_member
        self.happen(door.join(self.room, name, watch))
        self.presence[member] = ONLINE
        return member

    def start(self, **settings):
        """With a free opening unless told otherwise, so that the first seat begins."""
        self.do(self.room.host, "configure", **{"free_opening": True, "short_game": True} | settings)
        self.do(self.room.host, "start")
        return self

    def happen(self, events):
        self.room = apply(self.room, events, self.now)

    def do(self, sender, kind, **fields):
        parsed = _COMMAND.validate_python(command(kind, **{"turn": self.room.turn.number} | fields))
        on = Context(self.room, sender, self.now, self.chance, self.presence, self.outages, self.back_at)
        if kind in ("leave", "remove"):  # The server also ends a membership, which no rule looks at.
            events = door.leave(on) if kind == "leave" else door.remove(on, parsed)
            self.happen(with_side_effects(self.room, events, self.now, self.chance, self.presence))
        else:
            self.happen(decide(on, parsed))

    def refused(self, sender, kind, **fields):
        with pytest.raises(Refusal) as caught:
            self.do(sender, kind, **fields)
        return caught.value.reason.code

    def view(self, member=ADA):
        views = Views(self.room, Roster(), self.presence, self.outages, self.back_at)
        return views.shared() | views.own(Membership(member))

    def told(self):
        return last_told(self.view())

    def drop_out(self, member):
        self.presence[member] = self.now

    def play(self):
        """The person on turn makes their best move."""
        device = self.room.at_seat(self.room.game.seat).played_by
        move = best_move(self.view(device))
        self.do(device, move.pop("type"), **move)

    def bot_moves(self):
        game = self.room.game
        self.happen(move_for(self.room, choose("greedy", view(game, game.seat), self.chance), self.chance))

    def finish(self):
        while self.room.phase == "playing":
            self.bot_moves()
