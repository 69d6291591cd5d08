"""Postgres carries news between processes. That only makes them quick; polling makes them right.

Each topic has its own channel, so a process hears only of those that it has sockets for.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import orjson
from sqlalchemy import Connection, Engine, text

LARGEST_NEWS = 7900  # A payload has to stay under 8000 bytes.
LOOK_SECONDS = 0.1

_PREFIX = "qwirkle "
_NOTIFY = text("SELECT pg_notify(key, value) FROM json_each_text(CAST(:payloads AS json))")


def notify(connection: Connection, process: str, news: Mapping[str, str]) -> None:
    """By topic. News that is empty, or too long, says only that something has changed."""
    payloads = {
        _PREFIX + topic: f"{process} {told if len(told.encode()) <= LARGEST_NEWS else ''}"
        for topic, told in news.items()
    }
    connection.execute(_NOTIFY, {"payloads": orjson.dumps(payloads).decode()})


async def listen(
    engine: Engine, process: str, topics: Callable[[], set[str]], hear: Callable[[str, str], None]
) -> None:
    """Until its connection fails. A new topic begins with empty news, for whatever was missed before."""
    from psycopg import AsyncConnection, Error, sql

    def statements(verb: str, chosen: set[str]) -> list[sql.Composable]:
        return [sql.SQL(verb + " {}").format(sql.Identifier(_PREFIX + topic)) for topic in chosen]

    arguments: Any = engine.dialect.create_connect_args(engine.url)[1]
    listening: set[str] = set()
    with suppress(Error):
        async with await AsyncConnection.connect(**arguments, autocommit=True, prepare_threshold=None) as connection:
            while True:
                if (wanted := topics()) != listening:
                    changes = statements("LISTEN", wanted - listening) + statements("UNLISTEN", listening - wanted)
                    await connection.execute(sql.SQL("; ").join(changes))
                    for topic in wanted - listening:
                        hear(topic, "")
                    listening = wanted
                async for notification in connection.notifies(timeout=LOOK_SECONDS):
                    sender, _, news = notification.payload.partition(" ")
                    if sender != process:
                        hear(notification.channel.removeprefix(_PREFIX), news)
