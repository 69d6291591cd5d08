"""What each command counts against its sender's limits."""

from qwirkle.core.logic.schema import BaseCommand
from qwirkle.core.service.limits import Limits
from qwirkle.identity.service.gate import Caller
from qwirkle.rooms.logic import commands

# In bytes on disk. A game pays at its start for all its moves and its review, so that none of those is ever refused.
GAME = 80_000
JOIN = 2000
COMMAND = 700
BYTE_OF_CHAT = 5

_MOVES = commands.Play | commands.Trade | commands.Reroll | commands.Resign | commands.Leave
_TALK = commands.Say | commands.React | commands.Rename


def charge(limits: Limits, caller: Caller, command: BaseCommand) -> None:
    if isinstance(command, commands.Trade):  # A game has space for thousands of these. They delay the next game.
        limits.storage.spend(caller.address, COMMAND, on_credit=True)
    if isinstance(command, _MOVES):
        return
    if isinstance(command, _TALK):
        limits.talk.spend(caller.person)
    match command:
        case commands.Say():
            limits.store(caller.address, COMMAND + BYTE_OF_CHAT * len(command.text.encode()))
        case commands.Start():
            limits.store(caller.address, GAME)
        case commands.ProposeRematch() | commands.RematchWithout():  # It takes two, as a rule.
            limits.store(caller.address, GAME // 2)
        case _:
            limits.store(caller.address, COMMAND)
