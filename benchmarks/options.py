"""How long and how large. The help of each field is its text on the command line."""

import os
from dataclasses import dataclass, field
from typing import Any


def _option(default: object, text: str, **argument: object) -> Any:
    return field(default=default, metadata={"help": text, "type": type(default), **argument})


@dataclass(frozen=True)
class Options:
    rounds: int = _option(3, "how often each figure is taken")
    seconds: float = _option(5.0, "the least time measured in a round; games are played to their end")
    rooms: int = _option(50, "rooms at full speed; push: moves a second")
    idle_sockets: int = _option(2000, "peer: sockets for the memory row")
    sockets: int = _option(10_000, "crowd: sockets, four to a room")
    games: int = _option(10_000, "growth: games in the smaller database; circles: in the larger; push: slow games")
    minutes: float = _option(18.0, "soak: how long")
    beside: str = _option("", "peer, crowd, pair, persons: a git revision of this server to measure in turn with it")
    only: str = _option("both", "peer: which server", choices=("both", "ours", "peer"))
    row: str = _option("all", "peer: which row", choices=("all", "sqlite", "postgres", "paced", "idle"))
    folder: str = _option("/var/tmp", "where databases go; it has to be on a disk", type=os.path.abspath)
