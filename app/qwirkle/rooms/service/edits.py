"""Changes to rooms and to who holds their seats, all in one transaction."""

from collections.abc import Callable
from random import Random

from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.model import Membership, Request, Roster
from qwirkle.identity.logic.secrets import Receipt
from qwirkle.identity.storage import memberships, requests
from qwirkle.identity.storage.ending import end_membership
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.events import Departed, Events, Said
from qwirkle.rooms.logic.refusals import Closed, Missing
from qwirkle.rooms.logic.side_effects import with_side_effects
from qwirkle.rooms.logic.state import Context, Room, empty_room
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rooms.storage.appending import add_room, lock_room
from qwirkle.rooms.storage.deleting import delete_room, why_closed
from qwirkle.rooms.storage.listing import new_line
from qwirkle.rooms.storage.loading import read_room
from qwirkle.rules.refusal import Refusal

# Stores the events as the room's next version, and returns it.
Append = Callable[[Room, Roster, Events, Receipt | None], Room]


class Edit(Transaction):
    """It runs in the writer's thread. Lock persons first, then circles, then rooms, or two edits can deadlock."""

    def __init__(self, tx: Transaction, chance: Random, in_memory: Callable[[str], LiveRoom], append: Append) -> None:
        super().__init__(tx.connection, tx.now)
        self.topics, self.chance = tx.topics, chance
        self._in_memory, self._append = in_memory, append

    def new_room(self, code: str) -> Room:
        add_room(self.connection, code, self.now)
        return empty_room(code)

    def lock_room(self, code: str) -> Room:
        lock_room(self.connection, code)
        if (room := read_room(self.connection, code, self._in_memory(code).room)) is None:
            raise Refusal(why_closed(self.connection, code) or Missing.ROOM_NOT_FOUND)
        return room

    def roster(self, room: Room) -> Roster:
        return memberships.roster(self.connection, room.code)

    def context(self, room: Room, sender: int) -> Context:
        live = self._in_memory(room.code)
        return Context(room, sender, self.now, self.chance, live.presence, live.outages, live.back_at)

    def hold(self, room: Room, person: str, membership: Membership, made_by: str | None = None) -> None:
        """`change` has to follow, which writes what the person's list shows of the room."""
        known = memberships.find(self.connection, room.code, person)
        line = {} if known and known.is_open else new_line(room, self.now)
        memberships.put(self, room.code, person, membership, {"made_by": made_by, **line})

    def change(self, room: Room, events: Events, receipt: Receipt | None = None) -> Room:
        """Whoever departs loses their membership, and a room that nobody holds any more is deleted."""
        presence = self._in_memory(room.code).presence
        events = with_side_effects(room, events, self.now, self.chance, presence)
        if departures := [event for event in events if isinstance(event, Departed)]:
            self._end_memberships(room, departures)
            lapsed = requests.lapse(self, room.code, [event.member for event in departures])
            events = [*events, *_told(apply(room, events, self.now), lapsed)]
        roster = self.roster(room)
        room = self._append(room, roster, events, receipt)
        self.tell(room.code, *roster.holders)
        if not roster.holders:
            delete_room(self, room.code, Closed.ROOM_DELETED)
        return room

    def _end_memberships(self, room: Room, departures: list[Departed]) -> None:
        removers = {event.member: None if event.by is None else room.members[event.by].name for event in departures}
        for person, held in self.roster(room).holders.items():
            if held.member in removers:
                end_membership(self, room.code, person, removers[held.member])


def _told(room: Room, lapsed: list[Request]) -> Events:
    askers = [each.watcher for each in lapsed if each.watcher is not None and each.watcher in room.members]
    return [Said("seat_request_lapsed", askers[0], others=tuple(askers[1:]))] if askers else []
