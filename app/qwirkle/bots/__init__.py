"""Computer players. Each chooses a move from one seat's sight, and from nothing else."""

from typing import Literal

Level = Literal["easy", "even", "greedy", "strong", "expert"]
