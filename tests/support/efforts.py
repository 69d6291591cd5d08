"""The tests' expert does all that the real one does, but much less of it, so that games and reviews stay cheap."""

from qwirkle.bots.efforts import EXPERT, Effort

REAL_EXPERT = EXPERT
HASTY = Effort(moves=8, positions=200, imagined_turns=8)
