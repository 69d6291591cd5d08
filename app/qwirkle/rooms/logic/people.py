"""Persons in a room. A person is one more key to a member, so all that holds for a token holds for them."""

from random import Random
from typing import NamedTuple

from qwirkle.rooms.logic import commands, door, loans
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.events import (
    Adopted,
    Departed,
    Events,
    HostChanged,
    PersonsJoined,
    Renamed,
    Said,
    SeatGiven,
    SignedOut,
)
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.state import CREATOR, Context, Presence, Room
from qwirkle.rules.refusal import Refusal


class Arrival(NamedTuple):
    name: str
    token_hash: str
    watch: bool = False
    person: str | None = None
    seat: int | None = None
    """The seat that they say is theirs."""


def arrive(room: Room, arrival: Arrival, presence: Presence, now: float) -> Events:
    """Whoever is in the room already comes in as themselves."""
    returns, events = arrival.seat is not None, Events()
    key = arrival.person if arrival.person and arrival.person in room.tokens else arrival.token_hash
    if key not in room.tokens:
        if arrival.watch or returns:
            events += door.make_space_to_watch(room, presence, now if returns else now - door.WATCHER_AWAY_SECONDS)
        events += door.join(apply(room, events, now), arrival.name, arrival.token_hash, arrival.watch or returns)
    if arrival.person and not (arrival.person in room.tokens and arrival.token_hash in room.tokens):
        events.append(Adopted(arrival.token_hash, arrival.person))
    if arrival.seat is not None:
        after = apply(room, events, now)
        member = after.tokens[key]
        if arrival.seat not in after.seats_of(member):
            events += loans.request(after, member, arrival.seat)
    return events


def adopt(room: Room, token_hash: str, person: str) -> Events:
    """The token's place becomes the person's. It goes on working, and stays lent if it was."""
    if token_hash not in room.tokens:
        raise room.why_not_in(token_hash)
    holder = room.tokens[token_hash]
    member = room.tokens.get(person, holder)
    if member == holder:
        return [Adopted(token_hash, person)]
    loans.require_newcomer(room, member)
    return [SeatGiven(member, holder, lent=token_hash in room.lent), Adopted(token_hash, person)]


def rename(on: Context, command: commands.Rename) -> Events:
    if on.room.present(command.member).played_by != on.sender:
        raise Refusal(Forbidden.NOT_YOURS)
    return _renamed(on.room, command.member, command.name)


def take_new_name(room: Room, person: str, former: str, name: str) -> Events:
    """Unless they go by another name here."""
    member = room.tokens.get(person)
    return _renamed(room, member, name) if member is not None and room.members[member].name == former else []


def _renamed(room: Room, member: int, name: str) -> Events:
    former = room.members[member].name
    return [] if name == former else [Renamed(member, name), Said("renamed", member, former)]


def take_out(room: Room, person: str, heir: str | None, now: float, chance: Random, presence: Presence) -> Events:
    """For a person who is deleted, removed from the room's circle, or joined with their heir."""
    if heir:
        return join_persons(room, person, heir)
    return withdraw(Context(room, room.tokens[person], now, chance, presence, person)) if person in room.tokens else []


def withdraw(on: Context) -> Events:
    """A seat that another person holds as well stays theirs. Its tokens end, since the leaver may know any of them."""
    room = on.room
    if on.key in room.lent or len(room.owners_of(on.sender)) == 1:
        return door.leave(on)
    tokens = [key for key in room.adopted if room.tokens.get(key) == on.sender and key not in room.lent]
    return [SignedOut((on.key, *tokens))]


def join_persons(room: Room, person: str, into: str) -> Events:
    """Where both have a place, the better one is kept."""
    if person not in room.tokens:
        return []
    if into not in room.tokens:
        return [PersonsJoined(person, into)]
    if room.tokens[person] != room.tokens[into] and all(_plays(room, each) for each in (person, into)):
        raise Refusal(Conflict.ALREADY_SEATED)
    spare, kept = sorted((person, into), key=lambda each: _worth(room, each))
    return [*_give_up(room, spare, room.tokens[kept]), PersonsJoined(person, into)]


def _plays(room: Room, person: str) -> bool:
    return room.phase == "playing" and bool(room.seats_of(room.tokens[person]))


def _worth(room: Room, person: str) -> tuple[bool, ...]:
    member = room.tokens[person]
    return _plays(room, person), person not in room.lent, member == CREATOR, member in room.seats


def _give_up(room: Room, person: str, kept: int) -> Events:
    member = room.tokens[person]
    if person in room.lent:
        return [SignedOut(room.loans_with(person))]
    if member == kept or len(room.owners_of(member)) > 1:
        return [SignedOut((person,))]
    departures = [Departed(leaver) for leaver in (*room.guests_of(member), member)]
    return [*departures, HostChanged(kept)] if member == room.host else [*departures]
