"""A practice game that goes on from a turn of a finished one."""

from dataclasses import replace
from random import Random

from qwirkle.bots import Level
from qwirkle.rooms.logic.events import Configured, Events, Joined, Seated, Started
from qwirkle.rooms.logic.lobby import bot_name
from qwirkle.rooms.logic.state import CREATOR
from qwirkle.rules.game import settle
from qwirkle.rules.log import Log, deal_of, replay, standing


def continuation(log: Log, count: int, level: Level, chance: Random) -> Events:
    """What follows a room's creation. Its creator has the seat on turn after `count` events, and bots have the rest."""
    dealt, inherited = replace(deal_of(log), inherited=count), tuple(standing(log)[:count])
    game = replay((dealt, *inherited))
    bots = [CREATOR + number for number in range(1, len(dealt.hands))]
    return [
        Configured(dealt.rules),
        *(Joined(bot, bot_name(level), bot=level) for bot in bots),
        Seated((*bots[: game.seat], CREATOR, *bots[game.seat :])),
        Started(dealt, tuple(settle(game, [], chance)[1]), inherited),
    ]
