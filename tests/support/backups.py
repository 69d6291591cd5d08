"""A copy of a running server's SQLite database, to go back to."""

import sqlite3
from contextlib import closing
from uuid import uuid4


def backup_of(server):
    """Its URL, for `server.move_to`."""
    copy = server.folder / f"{uuid4().hex}.db"
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as live:
        live.execute("VACUUM INTO ?", [str(copy)])
    return f"sqlite:///{copy}"
