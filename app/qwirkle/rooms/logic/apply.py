"""How events change a room. Stored events are replayed through this, so what they mean never changes."""

from collections.abc import Container, Iterable
from functools import reduce
from typing import Any

from qwirkle.rooms.logic import events as ev
from qwirkle.rooms.logic import tally
from qwirkle.rooms.logic.former_events import apply_former
from qwirkle.rooms.logic.schema import MessageView, StandIn
from qwirkle.rooms.logic.state import EndProposal, Finish, Member, Room, TakeBack, Turn, twins
from qwirkle.rules import game as engine
from qwirkle.rules.events import Passed, Played, Rerolled, TakenBack
from qwirkle.rules.log import Log, replay

# No change may say more than this, since its messages are stored from here.
RECENT_MESSAGES = 6


def apply(room: Room, events: Iterable[ev.RoomEvent], at: float) -> Room:
    """The next version of the room."""
    for event in events:
        room = _apply(room, event, at)
    return room._replace(version=room.version + 1, changed_at=at)


def _apply(room: Room, event: ev.RoomEvent, at: float) -> Room:
    match event:
        case ev.Moved():
            return _moved(room, event, at)
        case ev.Said():
            return _said(room, event, at)
        case ev.Configured():
            return room._replace(rules=event.rules, hints=event.hints, turn_seconds=event.turn_seconds, hosted_at=at)
        case ev.Joined():
            return tally.hand_back_to_guests(_joined(room, event, at))
        case ev.SameMember():
            return tally.hand_back_to_guests(_same_member(room, event))
        case ev.Renamed():
            return _change(room, event.member, name=event.name, look=event.look)
        case ev.CircleSet():
            return room._replace(circle=event.circle, founded_circle=room.version > 0)
        case ev.Seated():
            return room._replace(seats=event.seats, queue=_without(room.queue, event.seats), hosted_at=at)
        case ev.SeatWanted():
            queue = (*room.queue, event.member) if event.wanted else _without(room.queue, [event.member])
            return room._replace(queue=tuple(dict.fromkeys(queue)))
        case ev.SeatGiven():
            return _seat_given(room, event)
        case ev.Departed():
            return _departed(_reset_request(room), event)
        case ev.HostChanged():
            return room._replace(host=event.member, hosted_at=at)
        case ev.Locked():
            return room._replace(locked=event.locked)
        case ev.CallSet():
            return room._replace(call=event.link)
        case ev.Started():
            log: Log = (event.dealt, *event.inherited, *event.events)
            game, turn = replay(log), _next_turn(room, at)
            room = room._replace(games=room.games + 1, game=game, log=log, turn=turn, began_at=at)
            return _finished(room, at) if game.result else room
        case ev.Reopened():
            return _reopened(room)
        case ev.StandInSet():
            return _minded(_reset_request(room), event, at)
        case ev.Rested():
            return _rested(room, event, at)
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
        case ev.Interrupted():
            return _interrupted(room, event, at)
        case ev.EndProposed():
            return room._replace(end_proposal=EndProposal(event.request, event.ending, (event.member,)))
        case ev.EndAnswered():
            assert room.end_proposal
            proposal = room.end_proposal._replace(agreed=(*room.end_proposal.agreed, event.member))
            return room._replace(end_proposal=proposal if event.agree else None)
        case ev.RematchWanted():
            since = room.rematch_since if room.want_rematch else at
            return room._replace(want_rematch=(*room.want_rematch, event.member), rematch_since=since)
        case ev.RematchDropped():
            return room._replace(want_rematch=())
        case ev.SatOut():
            return _change(room, event.member, sits_out=event.out)
        case ev.PaceSet():
            return _pace_set(room, event, at)
        case _:
            return apply_former(room, event, at)


def _moved(room: Room, moved: ev.Moved, at: float) -> Room:
    assert room.game
    game, action = reduce(engine.apply, moved.events, room.game), moved.events[0]
    take_back, mover = room.take_back, room.at_seat(room.game.seat)
    if moved.in_person:
        take_back = TakeBack(action.seat, len(moved.events), len(action.drawn)) if isinstance(action, Played) else None
    elif mover.minded:  # It would show an absent person's tiles, and they can't be asked.
        take_back = None
    elif take_back:
        take_back = take_back._replace(events=take_back.events + len(moved.events))
    turn = room.turn._replace(since=at) if isinstance(action, Rerolled) else _next_turn(room, at)
    if not moved.in_person and not isinstance(action, Passed) and (why := _stand_in(room, at)):
        room = room._replace(stand_ins=(*room.stand_ins, (len(room.log), why)))
    if moved.in_person and room.end_proposal and mover.played_by not in room.end_proposal.agreed:
        room = room._replace(end_proposal=None)  # To move in place of answering is to say no.
    room = room._replace(game=game, log=room.log + moved.events, turn=turn, take_back=take_back)
    return _finished(room, at) if game.result else room


def _stand_in(room: Room, at: float) -> StandIn | None:
    """Why the server moves for the seat on turn, if that is a person's."""
    player = room.at_seat(room.running_game().seat)
    if not player.plays_in_person:
        return None if player.bot else "bot"
    return "clock" if room.turn.deadline is not None and at >= room.turn.deadline else "skip"


def _interrupted(room: Room, event: ev.Interrupted, at: float) -> Room:
    before = room.running_game()
    game = reduce(engine.apply, event.events, before)
    turn = (
        room.turn if game.seat == before.seat and len(event.events) == 1 and not game.result else _next_turn(room, at)
    )
    room = room._replace(game=game, log=room.log + event.events, turn=turn, take_back=None, end_proposal=None)
    return _finished(room, at) if game.result else room


def _finished(room: Room, at: float) -> Room:
    game = room.game
    assert game and game.result
    room = room._replace(finish=Finish(at, tuple(room.players()), room.winners_of(game)))
    if game.result.ending != "abandoned":
        room = tally.count_game(room)
    return room._replace(take_back=None, end_proposal=None, rests=())


def _reopened(room: Room) -> Room:
    for player in room.players():
        room = _drop(room, player.id) if player.left else _change(room, player.id, minded=False, sits_out=False)
    return room._replace(game=None, finish=None, log=(), stand_ins=(), want_rematch=(), turn=Turn(room.turn.number))


def _rested(room: Room, event: ev.Rested, at: float) -> Room:
    turn, rested = room.turn, room._replace(rests=event.reasons)
    if event.left is not None and event.reasons:
        turn = turn._replace(deadline=None, paused=event.left)
    elif event.left is not None:
        turn = turn._replace(deadline=at + event.left, paused=None, clock_since=at)
    return rested._replace(turn=turn, resumed_at=at if room.rests_by_choice else room.resumed_at)


def _pace_set(room: Room, event: ev.PaceSet, at: float) -> Room:
    if event.turn_seconds is None:
        room = room._replace(turn=room.turn._replace(deadline=None, paused=None))
    return room._replace(pace=event.pace, turn_seconds=event.turn_seconds, resumed_at=at)


def _next_turn(room: Room, at: float) -> Turn:
    number, seconds = room.turn.number + 1, room.turn_seconds
    if seconds is None:
        return Turn(number, at)
    return Turn(number, at, paused=seconds) if room.rests else Turn(number, at, deadline=at + seconds, clock_since=at)


def _said(room: Room, said: ev.Said, at: float) -> Room:
    match said.kind:
        case "hint":
            room = room._replace(turn=room.turn._replace(hinted=True))
        case "nudge":
            room = room._replace(turn=room.turn._replace(nudged_at=at))
        case "text":
            room = room._replace(texts=room.texts + 1)
        case "put_off" | "paused":
            room = room._replace(rested_by=said.member)
    return room._replace(chat=(*room.chat, _message(room, said))[-RECENT_MESSAGES:])


def _message(room: Room, said: ev.Said) -> MessageView:
    name = room.members[said.member].name
    message = MessageView(number=room.messages + 1, kind=said.kind, member=said.member, name=name, text=said.text)
    if twin := twins(room.members.values()).get(said.member):
        message["twin"] = twin
    if said.by is not None:
        message["by"], message["by_member"] = room.members[said.by].name, said.by
    elif said.by_outsider is not None:
        message["by"] = said.by_outsider
    if said.to is not None:
        message["to_member"] = said.to
    if said.others:
        message["others"] = [room.members[other].name for other in said.others]
    if room.game:
        message["after"] = room.games, len(room.log) - 1
    return message


def _joined(room: Room, joined: ev.Joined, at: float) -> Room:
    played_by = joined.member if joined.device is None else joined.device
    member = Member(joined.member, joined.name, played_by, at, joined.bot, look=joined.look)
    return room._replace(members=room.members | {member.id: member}, next_member=joined.member + 1)


def _same_member(room: Room, event: ev.SameMember) -> Room:
    others = {earlier: later for earlier, later in room.same_as.items() if earlier != event.earlier}
    room = room._replace(same_as=others)
    if event.later is None or room.same_member(event.later) == event.earlier:
        return room
    return room._replace(same_as=others | {event.earlier: event.later})


def _seat_given(room: Room, given: ev.SeatGiven) -> Room:
    room = tally.set_aside(room, room.members[given.member])
    return _drop(_change(room, given.holder, played_by=given.holder), given.member)


def _departed(room: Room, departed: ev.Departed) -> Room:
    member, removed = departed.member, departed.by is not None or departed.from_outside
    room = tally.set_aside(room, room.members[member])
    room = room._replace(want_rematch=_without(room.want_rematch, [member]))
    if room.game and member in room.seats:
        return _change(room, member, left=True, removed=removed, minded=False, played_by=member)
    return _drop(room, member)


def _minded(room: Room, event: ev.StandInSet, at: float) -> Room:
    if room.game and room.seats[room.game.seat] == event.member:
        fresh = _next_turn(room, at)
        room = room._replace(
            turn=room.turn._replace(since=at, deadline=fresh.deadline, paused=fresh.paused, clock_since=at)
        )
    if not event.minded:  # Whoever is back in the game is back for the next one too.
        room = _change(room, event.member, sits_out=False)
    return _change(room, event.member, minded=event.minded)


def _reset_request(room: Room) -> Room:
    """Those who have to agree to a take-back or an end are changing, so it has to be asked anew."""
    take_back = room.take_back and room.take_back._replace(request=None, agreed=())
    return room._replace(take_back=take_back, end_proposal=None)


def _change(room: Room, member: int, **fields: Any) -> Room:
    return room._replace(members=room.members | {member: room.members[member]._replace(**fields)})


def _drop(room: Room, member: int) -> Room:
    members = {other.id: other for other in room.members.values() if other.id != member}
    seats, queue, want_rematch = (_without(each, [member]) for each in (room.seats, room.queue, room.want_rematch))
    return room._replace(members=members, seats=seats, queue=queue, want_rematch=want_rematch)


def _without(members: tuple[int, ...], gone: Container[int]) -> tuple[int, ...]:
    return tuple(member for member in members if member not in gone)
