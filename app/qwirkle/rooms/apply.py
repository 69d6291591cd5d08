"""How events change a room. Stored events are replayed through this, so what they mean never changes."""

from collections.abc import Container, Iterable
from functools import reduce
from typing import Any, assert_never

from qwirkle.rooms import events as ev
from qwirkle.rooms.schema import MessageView
from qwirkle.rooms.state import Member, Room, TakeBack, Turn
from qwirkle.rules import game as engine
from qwirkle.rules.events import Played, Rerolled, TakenBack
from qwirkle.rules.log import Log, replay

RECENT_MESSAGES = 6


def apply(room: Room, events: Iterable[ev.RoomEvent], at: float) -> Room:
    """The next version of the room."""
    for event in events:
        room = _apply(room, event, at)
    return room._replace(version=room.version + 1)


def _apply(room: Room, event: ev.RoomEvent, at: float) -> Room:
    match event:
        case ev.Moved():
            return _moved(room, event, at)
        case ev.Said():
            return _said(room, event, at)
        case ev.Configured():
            return room._replace(rules=event.rules, hints=event.hints, turn_seconds=event.turn_seconds)
        case ev.Joined():
            return _joined(room, event, at)
        case ev.Seated():
            for member in event.seats:
                room = _change(room, member, wants_seat=False, asks_for=None)
            return room._replace(seats=event.seats)
        case ev.SeatWanted():
            return _change(room, event.member, wants_seat=event.wanted)
        case ev.SeatRequested():
            return _change(room, event.member, asks_for=event.holder)
        case ev.SeatGiven():
            return _seat_given(room, event)
        case ev.SignedOut():
            return _signed_out(room, event.token_hashes)
        case ev.Departed():
            return _departed(_reset_request(room), event.member)
        case ev.HostChanged():
            return room._replace(host=event.member)
        case ev.Locked():
            return room._replace(locked=event.locked)
        case ev.Started():
            game = reduce(engine.apply, event.events, engine.begin(event.dealt))
            log: Log = (event.dealt, *event.events)
            return room._replace(games=room.games + 1, game=game, log=log, turn=_next_turn(room, at))
        case ev.Reopened():
            for player in room.players():
                room = _drop(room, player.id) if player.left else _change(room, player.id, minded=False)
            return room._replace(game=None, log=(), turn=Turn(room.turn.number))
        case ev.Minded():
            return _minded(_reset_request(room), event, at)
        case ev.ClockSet():
            return room._replace(turn=room.turn._replace(since=at, deadline=event.deadline, paused=event.paused))
        case ev.DowntimeCredited():
            assert room.turn.deadline is not None
            return room._replace(turn=room.turn._replace(since=at, deadline=room.turn.deadline + event.seconds))
        case ev.TakeBackAsked():
            assert room.take_back
            return room._replace(take_back=room.take_back._replace(request=event.request))
        case ev.TakeBackAnswered():
            assert room.take_back
            agreed = room.take_back._replace(agreed=(*room.take_back.agreed, event.member))
            return room._replace(take_back=agreed if event.agree else None)
        case TakenBack():
            log = (*room.log, event)
            return room._replace(game=replay(log), log=log, turn=_next_turn(room, at), take_back=None)
        case _:
            assert_never(event)


def _moved(room: Room, moved: ev.Moved, at: float) -> Room:
    assert room.game
    game, action = reduce(engine.apply, moved.events, room.game), moved.events[0]
    take_back = room.take_back
    if moved.in_person:
        take_back = TakeBack(action.seat, len(moved.events), len(action.drawn)) if isinstance(action, Played) else None
    elif room.at_seat(room.game.seat).minded:  # It would show an absent person's tiles, and they can't be asked.
        take_back = None
    elif take_back:
        take_back = take_back._replace(events=take_back.events + len(moved.events))
    turn = room.turn._replace(since=at) if isinstance(action, Rerolled) else _next_turn(room, at)
    if game.result:
        take_back = None
        for seat, player in enumerate(room.players()):
            wins, points = player.wins + (seat in game.result.winners), player.points + game.scores[seat]
            room = _change(room, player.id, wins=wins, points=points)
    return room._replace(game=game, log=room.log + moved.events, turn=turn, take_back=take_back)


def _next_turn(room: Room, at: float) -> Turn:
    number, seconds = room.turn.number + 1, room.turn_seconds
    if seconds is None:
        return Turn(number, at)
    return Turn(number, at, deadline=at + seconds) if room.turn.paused is None else Turn(number, at, paused=seconds)


def _said(room: Room, said: ev.Said, at: float) -> Room:
    name = room.members[said.member].name
    message = MessageView(number=room.messages + 1, kind=said.kind, member=said.member, name=name, text=said.text)
    turn = room.turn
    if said.kind == "hint":
        turn = turn._replace(hinted=True)
    elif said.kind == "nudge":
        turn = turn._replace(nudged_at=at)
    return room._replace(chat=(*room.chat, message)[-RECENT_MESSAGES:], turn=turn)


def _joined(room: Room, joined: ev.Joined, at: float) -> Room:
    device = joined.member if joined.device is None else joined.device
    members = room.members | {joined.member: Member(joined.member, joined.name, device, at, joined.bot)}
    tokens = room.tokens | {joined.token_hash: joined.member} if joined.token_hash else room.tokens
    return room._replace(members=members, tokens=tokens, next_member=joined.member + 1)


def _seat_given(room: Room, given: ev.SeatGiven) -> Room:
    moved = {key: given.holder for key, owner in room.tokens.items() if owner == given.member}
    room = room._replace(tokens=room.tokens | moved, lent=(*room.lent, *moved) if given.lent else room.lent)
    return _drop(_change(room, given.holder, device=given.holder), given.member)


def _signed_out(room: Room, ended: Container[str]) -> Room:
    tokens = {key: owner for key, owner in room.tokens.items() if key not in ended}
    return room._replace(tokens=tokens, lent=tuple(key for key in room.lent if key in tokens))


def _departed(room: Room, member: int) -> Room:
    room = _signed_out(room, [key for key, owner in room.tokens.items() if owner == member])
    for watcher in room.watchers():
        if watcher.asks_for == member:
            room = _change(room, watcher.id, asks_for=None)
    if room.game and member in room.seats:
        return _change(room, member, left=True, minded=False, device=member)
    return _drop(room, member)


def _minded(room: Room, event: ev.Minded, at: float) -> Room:
    if room.game and room.seats[room.game.seat] == event.member:
        fresh = _next_turn(room, at)
        room = room._replace(turn=room.turn._replace(since=at, deadline=fresh.deadline, paused=fresh.paused))
    return _change(room, event.member, minded=event.minded)


def _reset_request(room: Room) -> Room:
    """Those who have to agree to a take-back are changing, so it has to be asked anew."""
    return room._replace(take_back=room.take_back and room.take_back._replace(request=None, agreed=()))


def _change(room: Room, member: int, **fields: Any) -> Room:
    return room._replace(members=room.members | {member: room.members[member]._replace(**fields)})


def _drop(room: Room, member: int) -> Room:
    members = {other.id: other for other in room.members.values() if other.id != member}
    return room._replace(members=members, seats=tuple(other for other in room.seats if other != member))
