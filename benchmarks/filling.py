"""A SQLite file with many finished games: a few real ones, copied under other codes."""

import os
import sqlite3
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random

from qwirkle.rooms.logic.codes import new_code
from tests.support.client import play_to_the_end, table

ORIGINALS = 5
# The column that names a room, where it isn't `room` or `place`. A token opens one room, so none is copied.
KEYS = {"rooms": "code", "places": "id", "credentials": None}


def play_originals(url: str) -> None:
    """Short games for two, which keeps 100,000 of them to a size that any disk has room for."""
    for _ in range(ORIGINALS):
        play_to_the_end(table(url, short_game=True))


def multiply(path: Path, games: int) -> dict[str, str]:
    """Copies every row of every room, in a database that no server has open. Returns each copy's original."""
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        originals = [code for (code,) in database.execute("SELECT code FROM rooms")]
        chance, codes = Random(0), set(originals)
        while len(codes) < games:
            codes.add(new_code(chance))
        (journal,) = database.execute("PRAGMA journal_mode").fetchone()
        database.executescript("PRAGMA journal_mode=OFF; CREATE TEMP TABLE copies (copy, original); BEGIN")
        copies = dict(zip(sorted(codes - set(originals)), cycle(originals)))
        database.executemany("INSERT INTO copies VALUES (?, ?)", copies.items())
        for (kept,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            names = [name for (name,) in database.execute("SELECT name FROM pragma_table_info(?)", [kept])]
            if key := KEYS.get(kept, next((name for name in ("room", "place") if name in names), None)):
                renamed = {key: "copy", "creator_hash": "copy", "state": "replace(state, original, copy)"}
                values = [renamed.get(name, name) for name in names]
                database.execute(
                    f"INSERT INTO {kept} ({', '.join(names)}) "
                    f"SELECT {', '.join(values)} FROM copies CROSS JOIN {kept} ON {key} = original"
                )
        database.commit()
        database.execute(f"PRAGMA journal_mode={journal}")
    os.sync()  # So that none of it is still being written while moves are timed.
    return copies


def contents(path: Path) -> dict[str, float]:
    with closing(sqlite3.connect(path)) as database:
        counts = {
            f"Stored {kept}": database.execute(f"SELECT count(*) FROM {kept}").fetchone()[0]
            for kept in ("games", "changes", "messages")
        }
    return counts | {"Database, MB": path.stat().st_size / 1e6}
