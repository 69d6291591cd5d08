"""The thinking levels, and `keen`: an expert that plays nothing out, and so is a dozen times as quick."""

from functools import partial
from typing import Literal

from qwirkle.bots.arena import Player
from qwirkle.bots.efforts import KEEN
from qwirkle.bots.levels import choose
from qwirkle.bots.thinking import think

Name = Literal["greedy", "strong", "keen", "expert"]

PLAYERS: dict[Name, Player] = {
    "greedy": partial(choose, "greedy"),
    "strong": partial(choose, "strong"),
    "keen": lambda sight, _: think(sight, KEEN),
    "expert": partial(choose, "expert"),
}
