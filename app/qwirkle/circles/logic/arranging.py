"""Changing the next round by hand: who sits where, and by which rules."""

from dataclasses import asdict, replace
from typing import Any

from qwirkle.circles.logic import commands
from qwirkle.circles.logic.context import Context, Outcome
from qwirkle.circles.logic.dealing import Party
from qwirkle.circles.logic.plan import HouseRules, PlannedTable
from qwirkle.circles.logic.refusals import Obstacle
from qwirkle.circles.logic.seating import Tables, parties_of
from qwirkle.circles.logic.state import MOST_IN_A_ROUND, Circle
from qwirkle.rooms.logic.refusals import Conflict
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import MAX_SEATS


def move_player(on: Context, command: commands.MovePlayer) -> Outcome:
    """Those who share a device move together."""
    on.require_round(command.rounds)
    tables = on.scene.next_tables(on.now)
    source, party = _find(on.circle, tables, command.member)
    if command.other is None:
        tables.append(PlannedTable(()))
        target, others = len(tables) - 1, tuple[int, ...]()
    else:
        target, others = _find(on.circle, tables, command.other)
    back = others if command.swap else ()
    for place, going, coming in ((source, party, back), (target, back, party)) if source != target else ():
        players = (*(each for each in tables[place].players if each not in going), *coming)
        if len(players) > MAX_SEATS:
            raise Refusal(Obstacle.TABLE_FULL)
        tables[place] = replace(tables[place], players=players)
    return Outcome(_planning(on, tables=tuple(table for table in tables if table.players)))


def deal_in(on: Context, command: commands.DealIn) -> Outcome:
    on.require_round(command.rounds)
    member, plan = on.circle.present(command.member), on.circle.plan_at(on.now)
    if member.screen:
        raise Refusal(Conflict.NO_SUCH_MEMBER)
    if command.playing and on.circle.rests(member.id, on.now):
        raise Refusal(Obstacle.SITS_OUT)
    called, out = ([each for each in some if each != member.id] for some in (plan.called, plan.out))
    (called if command.playing else out).append(member.id)
    return Outcome(_planning(on, called=tuple(called[-MOST_IN_A_ROUND:]), out=tuple(out)))


def mix_tables(on: Context, command: commands.MixTables) -> Outcome:
    on.require_round(command.rounds)
    plan = on.circle.plan_at(on.now)
    return Outcome(_planning(on, tables=with_own_rules(list(plan.tables)), mixes=plan.mixes + 1))


def set_rules(on: Context, command: commands.SetRules) -> Outcome:
    circle = replace(on.circle, variant=command.variant or on.circle.variant)
    changes = command.model_dump(include=set(asdict(circle.rules)), exclude_none=True)
    if "turn_seconds" in command.model_fields_set:
        changes["turn_seconds"] = command.turn_seconds
    if command.table_of is None:
        return Outcome(_planning(on._replace(circle=replace(circle, rules=replace(circle.rules, **changes)))))
    tables = on.scene.next_tables(on.now)
    place, _ = _find(circle, tables, command.table_of)
    rules: HouseRules = replace(tables[place].rules or circle.rules, **changes)
    tables[place] = replace(tables[place], rules=None if rules == circle.rules else rules)
    return Outcome(_planning(on._replace(circle=circle), tables=tuple(tables)))


def with_own_rules(tables: Tables) -> tuple[PlannedTable, ...]:
    """They stay together when the others are mixed, so that a child keeps their parent and their help."""
    return tuple(table for table in tables if table.rules)


def _find(circle: Circle, tables: Tables, member: int) -> tuple[int, Party]:
    """Their table's place, and all who share their device."""
    for place, table in enumerate(tables):
        for party in parties_of(circle, table.players).values():
            if member in party:
                return place, party
    raise Refusal(Obstacle.TABLES_CHANGED)


def _planning(on: Context, **changes: Any) -> Circle:
    return replace(on.circle, plan=replace(on.circle.plan_at(on.now), at=on.now, by=on.sender.id, **changes))
