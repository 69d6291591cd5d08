"""A circle as one of its members sees it."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from qwirkle.circles.logic.results import Result
from qwirkle.circles.logic.schema import CarryView, CircleMember, CircleTable, CircleView, NightView, PastGame
from qwirkle.circles.logic.standings import Line, ranked
from qwirkle.circles.logic.state import Circle, Member
from qwirkle.core.logic.texts import look_of
from qwirkle.rooms.logic.card import Card
from qwirkle.rooms.logic.faces import with_looks
from qwirkle.rules.state import MAX_SEATS


class OpenTable(NamedTuple):
    """One of the circle's rooms, as far as it is known without loading it."""

    code: str
    card: Card
    places: dict[str, int]
    """Its persons, and which of its members each is."""
    online: set[int]
    invitations: dict[str, str]
    """Who is invited, and the name of who did it."""

    def seats(self, person: str) -> bool:
        return self.places.get(person) in self.card["played_by"]

    def persons_online(self) -> set[str]:
        return {person for person, member in self.places.items() if member in self.online}


class Scene(NamedTuple):
    """What all members' views are made from."""

    circle: Circle
    tables: Sequence[OpenTable]
    visitors: Collection[str]
    tonight: Mapping[int, Line]

    def here(self) -> set[str]:
        return set(self.visitors).union(*(table.persons_online() for table in self.tables))


def view(scene: Scene, person: str, now: float) -> CircleView:
    circle = scene.circle
    this_round = circle.night.tables if circle.night.is_on(now) else ()
    tables = [table for table in scene.tables if table.code in this_round or _is_under_way(table)]
    rows = [_table(circle, table, person, this_round) for table in tables]
    return {
        "id": circle.id,
        "code": circle.code,
        "name": circle.name,
        "locked": circle.locked,
        "call": circle.call,
        "me": circle.member_of(person).id,
        "members": _members(scene, this_round, now),
        "carries": _carries(circle),
        "tables": sorted(rows, key=lambda row: (row["number"] is None, row["number"])),
        "night": _night(scene, now),
        "rounds": circle.rounds,
        "games": circle.games,
        "time_zone": circle.time_zone,
        "year": circle.local_time(now).year,
    }


def _is_under_way(table: OpenTable) -> bool:
    """A full lobby that its players have left is no table, even with a watcher in it."""
    phase, players = table.card["phase"], table.card["played_by"]
    waiting = table.online if len(players) < MAX_SEATS else table.online.intersection(players)
    return phase == "playing" or (phase == "lobby" and bool(waiting or table.invitations))


def _table(circle: Circle, table: OpenTable, person: str, this_round: Sequence[str]) -> CircleTable:
    card, inside = table.card, person in table.places
    persons = circle.persons() if table.invitations else {}
    return {
        "code": table.code,
        "number": this_round.index(table.code) + 1 if table.code in this_round else None,
        "variant": card["variant"],
        "phase": card["phase"],
        "seats": with_looks(card["seats"]),
        "turn": card["turn"],
        "winners": card["winners"],
        "inside": inside,
        "seated": table.seats(person),
        "your_turn": card["turn"] is not None and card["played_by"][card["turn"]] == table.places.get(person),
        "invited_by": table.invitations.get(person),
        "invited": sorted({persons[each] for each in table.invitations if each in persons}),
    }


def _members(scene: Scene, this_round: Sequence[str], now: float) -> list[CircleMember]:
    circle, persons = scene.circle, scene.circle.persons()
    here = {persons.get(person) for person in scene.here()}
    busy = {
        persons.get(person)
        for table in scene.tables
        if table.card["phase"] == "playing"
        for person in (table.places if table.code in this_round else table.persons_online())
        if table.seats(person)
    }
    bearers: dict[str, list[Member]] = {}
    for member in circle.current():
        bearers.setdefault(look_of(member.name), []).append(member)

    def row(member: Member) -> CircleMember:
        twins, played_by = bearers[look_of(member.name)], circle.played_by(member).id
        peers = [each.id for each in twins if each.guest_of is None and not each.screen]
        return {
            "member": member.id,
            "name": member.name,
            "look": member.own_look,
            "twin": twins.index(member) + 1 if len(twins) > 1 else 0,
            "namesake": peers[0] if member.id in peers[1:] else None,
            "played_by": played_by,
            "keeper": member.keeper,
            "screen": member.screen,
            "here": played_by in here,
            "busy": played_by in busy,
            "resting": circle.rests(member.id, now),
        }

    return [row(member) for member in circle.current()]


def _carries(circle: Circle) -> list[CarryView]:
    return [
        {"member": each.id, "name": each.name, "earlier": circle.resolve(each.id).id, "by": carry.by, "at": carry.at}
        for each in circle.members.values()
        if (carry := each.carry)
    ]


def _night(scene: Scene, now: float) -> NightView | None:
    night = scene.circle.night
    if not night.number:
        return None
    standings = ranked(scene.circle.as_of_night(now), scene.tonight)
    return {"on": night.is_on(now), "round": night.round, "at": night.active_at, "standings": standings}


def past_game(number: int, room: str | None, result: Result) -> PastGame:
    return {
        "number": number,
        "at": result.at,
        "room": room,
        "game": result.game,
        "variant": result.variant,
        "ending": result.ending,
        "counts": result.counts,
        "seats": [
            {"name": each.name, "score": each.score, "won": each.won, "gave_up": each.gave_up, "bot": each.bot}
            for each in result.scores
        ],
    }
