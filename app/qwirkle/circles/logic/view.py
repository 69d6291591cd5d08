"""A circle as one of its members sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import cast

from qwirkle.circles.logic.plan import HouseRules
from qwirkle.circles.logic.results import Result
from qwirkle.circles.logic.scene import OpenTable, Scene
from qwirkle.circles.logic.schema import (
    CarryView,
    CircleMember,
    CircleNews,
    CircleTable,
    CircleView,
    NextRound,
    NightView,
    PastGame,
)
from qwirkle.circles.logic.seating import mark_of
from qwirkle.circles.logic.standings import Line, ranked
from qwirkle.circles.logic.state import Circle, Member
from qwirkle.core.logic.texts import look_of
from qwirkle.rooms.logic.faces import with_looks
from qwirkle.rooms.logic.schema import SettingsView
from qwirkle.rules.state import MAX_SEATS

NEWS_LASTS = 7 * 86400


def view(scene: Scene, tonight: Mapping[int, Line], person: str, now: float) -> CircleView:
    circle = scene.circle
    this_round = scene.this_round(now)
    tables = [table for table in scene.tables if table.code in this_round or _is_under_way(circle, table)]
    rows = [_table(circle, table, person, this_round, now) for table in tables]
    return {
        "id": circle.id,
        "code": circle.code,
        "name": circle.name,
        "locked": circle.locked,
        "call": circle.call,
        "me": circle.member_of(person).id,
        "members": _members(scene, now),
        "only_plays": circle.only_plays(person),
        "kept": scene.is_kept(now),
        "knocks": [{"knock": each.knock.number, "name": each.name, "look": each.look} for each in scene.latecomers],
        "awaited": list(scene.awaited),
        "news": _news(circle, now),
        "carries": _carries(circle),
        "tables": sorted(rows, key=lambda row: (row["number"] is None, row["number"])),
        "night": _night(circle, tonight, now),
        "next_round": _next_round(scene, now),
        "rounds": circle.rounds,
        "games": circle.games,
        "time_zone": circle.time_zone,
        "year": circle.local_time(now).year,
    }


def _is_under_way(circle: Circle, table: OpenTable) -> bool:
    """A full lobby that its players have left is no table, even with a watcher in it."""
    if table.gave_way(circle):
        return False
    phase, players = table.card["phase"], table.card["played_by"]
    waiting = table.online if len(players) < MAX_SEATS else table.online.intersection(players)
    return phase == "playing" or (phase == "lobby" and bool(waiting or table.invitations))


def _table(circle: Circle, table: OpenTable, person: str, this_round: Sequence[str], now: float) -> CircleTable:
    card, inside = table.card, person in table.places
    persons = circle.persons() if table.invitations else {}
    return {
        "code": table.code,
        "number": this_round.index(table.code) + 1 if table.code in this_round else None,
        "round": circle.night.round_of.get(table.code) if circle.night.is_on(now) else None,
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


def _members(scene: Scene, now: float) -> list[CircleMember]:
    circle, here, busy = scene.circle, scene.members_here(), scene.busy(now)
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


def _night(circle: Circle, tonight: Mapping[int, Line], now: float) -> NightView | None:
    night = circle.night
    if not night.number:
        return None
    return {
        "on": night.is_on(now),
        "round": night.round,
        "at": night.active_at,
        "by": night.by if night.ended or night.is_on(now) else None,
        "missed": list(night.missed),
        "standings": ranked(circle.as_of_night(now), tonight, night.by_places),
    }


def _next_round(scene: Scene, now: float) -> NextRound:
    circle, tables, plan = scene.circle, scene.next_tables(now), scene.circle.plan_at(now)
    return {
        "mark": mark_of(circle, tables),
        "variant": circle.variant,
        "rules": _settings(circle.rules),
        "tables": [
            {"players": list(table.players), "rules": _settings(table.rules) if table.rules else None}
            for table in tables
        ],
        "missing": [each for each in scene.missing(now) if each not in plan.called],
        "out": list(plan.out),
        "by": plan.by,
    }


def _settings(rules: HouseRules) -> SettingsView:
    return cast(SettingsView, asdict(rules))


def _news(circle: Circle, now: float) -> list[CircleNews]:
    return [cast(CircleNews, asdict(each)) for each in circle.news if each.at > now - NEWS_LASTS]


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
