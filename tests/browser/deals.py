"""Games whose tiles the test chooses."""

from random import Random

from qwirkle.rules.notation import read_pieces
from tests.support.client import on_turn, table

ADA = ["red circle", "red square", "red diamond", "blue star", "green clover", "yellow starburst"]
BEN = ["blue circle", "green circle", "orange square", "purple diamond", "red star", "yellow clover"]
OPENING = [[0, 0, "red circle"], [1, 0, "red square"], [2, 0, "red diamond"]]


def dealt(server, first=ADA, second=BEN, then=(), **house_rules):
    """Two players with these hands. The next draws are `then`, and the rest are by chance."""
    coming = list(read_pieces([*(piece for pair in zip(first, second, strict=True) for piece in pair), *then]))
    server.chance.sample = lambda bag, count: (
        [coming.pop(0) for _ in range(count)] if coming else Random.sample(server.chance, bag, count)
    )
    return table(server.url, **house_rules)


def play(player, *placements):
    player.do("play", turn=player.get()["turn"]["number"], placements=placements)


def opened(server, **house_rules):
    """Ada has laid OPENING and drawn three orange tiles, and Ben is on turn."""
    ada, ben = dealt(server, then=["orange circle", "orange star", "orange clover"], **house_rules)
    play(ada, *OPENING)
    return ada, ben


def start_a_thinker(server):
    """By a hint at another table. On a busy machine its start can outlast the page's patience."""
    player = on_turn(table(server.url, hints=True))
    player.do("hint", turn=1)
    player.get("/hint")
