"""The tables of the next round. They follow from the circle and who is there, so every screen shows the same."""

import hashlib
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from random import Random

from qwirkle.circles.logic.dealing import Party, deal
from qwirkle.circles.logic.plan import PlannedTable
from qwirkle.circles.logic.state import MOST_IN_A_ROUND, Circle, Seating
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import MAX_SEATS, MIN_SEATS

Tables = list[PlannedTable]


def parties_of(circle: Circle, players: Iterable[int]) -> dict[int, Party]:
    """By the member whose device they share."""
    parties: dict[int, Party] = {}
    for player in players:
        device = circle.played_by(circle.members[player]).id
        parties[device] = (*parties.get(device, ()), player)
    return parties


def next_tables(circle: Circle, free: Collection[int], now: float) -> Tables:
    """`free` are the members whose devices are there, and at no game."""
    plan, devices = circle.plan_at(now), set(circle.persons().values())
    players = [
        each.id
        for each in circle.current()
        if (device := circle.played_by(each).id) in devices
        and (device in free or each.id in plan.called)
        and not (each.screen or each.id in plan.out or circle.rests(each.id, now))
    ]
    parties = {device: party[:MAX_SEATS] for device, party in parties_of(circle, players[:MOST_IN_A_ROUND]).items()}
    tables, loose = _as_arranged(circle, plan.tables, parties)
    earlier = circle.night.seatings if circle.night.is_on(now) else ()
    if sum(map(len, loose)) == 1 and tables:
        return _with_one_more(circle, tables, loose[0])
    dealt = _dealt(tuple(loose), earlier, f"{circle.id} {circle.rounds} {plan.mixes}")
    return [*tables, *map(PlannedTable, dealt)]


def _as_arranged(
    circle: Circle, arranged: Iterable[PlannedTable], parties: dict[int, Party]
) -> tuple[Tables, list[Party]]:
    """The tables that still stand, and the parties at none of them. Whoever was left alone at one is dealt anew."""
    tables, loose = [], dict(parties)
    for table in arranged:
        theirs = [
            each
            for each in parties_of(circle, (each for each in table.players if each in circle.members))
            if each in loose
        ]
        players = tuple(player for device in theirs for player in loose[device])
        if min(MIN_SEATS, len(table.players)) <= len(players) <= MAX_SEATS:
            tables.append(replace(table, players=players))
            loose = {device: party for device, party in loose.items() if device not in theirs}
    return tables, list(loose.values())


def _with_one_more(circle: Circle, tables: Tables, newcomer: Party) -> Tables:
    """They get a free seat, or else somebody's company. A table with rules of its own is the last to be disturbed."""
    order = sorted(tables, key=lambda each: (len(each.players) > 1, each.rules is not None, len(each.players)))
    for table in order:
        others = [each for each in tables if each is not table]
        if len(table.players) < MAX_SEATS:
            return [replace(each, players=each.players + newcomer) if each is table else each for each in tables]
        company = min(parties_of(circle, reversed(table.players)).values(), key=len)
        if len(stay := tuple(each for each in table.players if each not in company)) >= MIN_SEATS:
            others.insert(tables.index(table), replace(table, players=stay))
            return [*others, PlannedTable(company + newcomer)]
    return [*tables, PlannedTable(newcomer)]


@lru_cache(maxsize=256)
def _dealt(parties: tuple[Party, ...], earlier: tuple[Seating, ...], seed: str) -> Seating:
    """Kept, since each member's view asks for the same. The seed decides who sits where, and never a piece."""
    try:
        tables = deal(parties, earlier, Random(seed))
    except Refusal:  # Somebody has to sit alone, which the tables then show.
        return parties
    return tuple(tuple(player for party in table for player in party) for table in tables)


def mark_of(circle: Circle, tables: Tables) -> str:
    """It is another as soon as anything that would start is."""
    starting = [(table.players, table.rules or circle.rules) for table in tables]
    return hashlib.sha256(repr((circle.variant, starting)).encode()).hexdigest()[:16]
