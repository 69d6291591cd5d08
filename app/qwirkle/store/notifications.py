"""Postgres tells other processes which rooms changed. That only makes them quick; polling makes them right."""

import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import Any

from sqlalchemy import Connection, Engine, bindparam, func, select

CHANNEL = "qwirkle"
CODES_A_NOTIFICATION = 100  # A payload has to stay under 8000 bytes.

_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))
_WAIT_SECONDS = 1


def notify(connection: Connection, process: str, codes: Sequence[str]) -> None:
    for start in range(0, len(codes), CODES_A_NOTIFICATION):
        connection.execute(_NOTIFY, {"payload": " ".join([process, *codes[start : start + CODES_A_NOTIFICATION]])})


def listen(engine: Engine, process: str, hear: Callable[[list[str]], object], stop: threading.Event) -> None:
    """Runs in a thread of its own until told to stop, and connects again whenever it has to."""
    import psycopg

    arguments: Any = engine.dialect.create_connect_args(engine.url)[1]
    while not stop.is_set():
        with suppress(psycopg.Error), closing(psycopg.connect(**arguments, autocommit=True)) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            while not stop.is_set():
                for notification in connection.notifies(timeout=_WAIT_SECONDS):
                    sender, *codes = notification.payload.split(" ")
                    if sender != process and not stop.is_set():
                        hear(codes)
        stop.wait(_WAIT_SECONDS)
