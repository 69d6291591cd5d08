"""The part of a game's log that everyone may know. Plays are given by their cells, so one taken back names no piece."""

from qwirkle.rooms.logic.schema import HistoryEntry
from qwirkle.rooms.logic.state import Room
from qwirkle.rules.events import GameEvent, Passed, Played, Redrawn, Rerolled, Resigned, TakenBack, Traded
from qwirkle.rules.grid import position
from qwirkle.rules.log import Log
from qwirkle.rules.notation import Position, write_pieces


def history(room: Room, last: int | None = None) -> list[HistoryEntry]:
    log = room.log
    first = 0 if last is None else max(0, len(log) - last)
    entries = [entry for number in range(first, len(log)) if (entry := _entry(number, log[number]))]
    if stand_ins := dict(room.stand_ins):
        for entry in entries:
            if why := stand_ins.get(entry["number"]):
                entry["stand_in"] = why
    return entries


def _entry(number: int, event: GameEvent) -> HistoryEntry | None:
    match event:
        case Played():
            return {
                "number": number,
                "seat": event.seat,
                "kind": "play",
                "cells": _cells(event),
                "score": event.score,
                "qwirkles": event.qwirkles,
            }
        case Traded():
            return {"number": number, "seat": event.seat, "kind": "trade", "count": len(event.given)}
        case Rerolled():
            return {
                "number": number,
                "seat": event.seat,
                "kind": "forced_reroll" if event.forced else "reroll",
                "count": len(event.rolled),
                "rolled": write_pieces(event.rolled),
            }
        case Redrawn():
            return {"number": number, "seat": event.seat, "kind": "redraw", "count": len(event.hand)}
        case Passed():
            return {"number": number, "seat": event.seat, "kind": "skip" if event.skipped else "pass"}
        case Resigned():
            return {"number": number, "seat": event.seat, "kind": "resign"}
        case TakenBack():
            return {"number": number, "seat": event.seat, "kind": "take_back", "count": event.count}
    return None


def last_plays(log: Log, seats: int) -> dict[int, list[Position]]:
    """The cells of each seat's latest play that still stands."""
    plays: dict[int, list[Position]] = {}
    undone = 0
    for event in reversed(log):
        if isinstance(event, TakenBack):
            undone += event.count
        elif undone:
            undone -= 1
        elif isinstance(event, Played) and event.seat not in plays:
            plays[event.seat] = _cells(event)
            if len(plays) == seats:
                break
    return plays


def _cells(played: Played) -> list[Position]:
    return [position(cell) for cell, _ in played.placements]
