"""What there is to tell of a finished game. One that continues another begins where it took over."""

from qwirkle.rooms.logic.schema import BestTurn
from qwirkle.rooms.logic.state import Room
from qwirkle.rules.events import Played
from qwirkle.rules.grid import position
from qwirkle.rules.log import Log, deal_of, standing


def best_turns(room: Room) -> list[BestTurn]:
    """Each seat's first play that made the game's top score."""
    plays = _own_plays(room.log)
    top = max((play.score for play in plays), default=0)
    firsts: dict[int, Played] = {}
    for play in plays:
        if play.score == top:
            firsts.setdefault(play.seat, play)
    return [
        {
            "seat": play.seat,
            "cells": [position(cell) for cell, _ in play.placements],
            "score": play.score,
            "stand_in": any(room.log[number] is play for number, _ in room.stand_ins),
        }
        for play in firsts.values()
    ]


def course(log: Log, final: tuple[int, ...]) -> list[list[int]]:
    """The scores at the start and after each play. The last have the bonus for going out in them."""
    dealt = deal_of(log)
    rows = [[0] * len(dealt.hands)]
    for event in standing(log):
        if isinstance(event, Played):
            rows.append([score + event.score * (seat == event.seat) for seat, score in enumerate(rows[-1])])
    rows[-1] = list(final)
    return rows[-len(_own_plays(log)) - 1 :]


def _own_plays(log: Log) -> list[Played]:
    return [event for event in standing(log)[deal_of(log).inherited :] if isinstance(event, Played)]
