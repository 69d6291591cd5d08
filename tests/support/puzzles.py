"""Plays for a puzzle, found from what the server sends of it."""

from benchmarks.puzzles import every_play

DAY = 86_400


def to_next_monday(server):
    """To its morning, so that no test meets midnight or an ending."""
    server.clock.advance((4 * DAY + 3600 - server.clock()) % (7 * DAY))


def plays_of(puzzle):
    """One with the top score, and the single pieces, which never have it."""
    plays = every_play({(x, y): piece for x, y, piece in puzzle["board"]}, puzzle["hand"])
    written = sorted((score, sorted(map(list, laid))) for laid, score in plays.items())
    return written[-1][1], [laid for _, laid in written if len(laid) == 1]
