"""The levels, and players that are none: `keen` and two models of a person."""

from functools import partial
from random import Random
from typing import Literal

from qwirkle.bots.arena import Player
from qwirkle.bots.efforts import KEEN
from qwirkle.bots.levels import choose
from qwirkle.bots.simple import greedy, may_reroll
from qwirkle.bots.thinking import think
from qwirkle.rules.lines import FULL_LINE, points
from qwirkle.rules.pieces import without
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Move, Play, Reroll

Name = Literal["easy", "hasty", "casual", "greedy", "strong", "keen", "expert"]


def casual(sight: Sight, chance: Random) -> Move:
    """Looks at a third of the places, and takes the top score there. Sees most Qwirkles, and re-rolls a poor hand."""
    plays = sorted(sight.plays())
    if not plays or (plays[-1][0] >= points(FULL_LINE) and chance.random() < 0.75):
        return greedy(sight._replace(rerolled=bool(plays)), chance)
    looked_at = {cell for cell in sorted(sight.board.spots) if chance.random() < 1 / 3}
    score, placed = max([play for play in plays if play[1][0][0] in looked_at] or [chance.choice(plays)])
    spare = without(sight.hand, [piece for _, piece in placed])
    return Reroll(spare) if may_reroll(sight) and spare and score < 5 else Play(placed)


def hasty(sight: Sight, chance: Random) -> Move:
    """Takes the best of the first five plays that come to mind, and re-rolls only when it must."""
    plays = sorted(sight.plays())
    return Play(max(chance.choices(plays, k=5))[1]) if plays else greedy(sight, chance)


PLAYERS: dict[Name, Player] = {
    "easy": partial(choose, "easy"),
    "hasty": hasty,
    "casual": casual,
    "greedy": partial(choose, "greedy"),
    "strong": partial(choose, "strong"),
    # An expert that plays nothing out, and so is a dozen times as quick.
    "keen": lambda sight, _: think(sight, KEEN),
    "expert": partial(choose, "expert"),
}
