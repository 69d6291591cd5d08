"""Carries passing news to the other processes. It writes nothing, so no move waits for it, and it may lose some.

On Postgres it goes by `NOTIFY`. Processes that share a SQLite file are on one machine, and send datagrams on loopback.
"""

import asyncio
import secrets
from collections.abc import Callable, Sequence

from sqlalchemy import Connection, select

from qwirkle.core.storage.database import Database
from qwirkle.core.storage.notifications import LARGEST_NEWS, notify
from qwirkle.core.storage.tables import processes

TOPIC = "passing news"
LOOPBACK = "127.0.0.1"


class Peers(asyncio.DatagramProtocol):
    def __init__(self, database: Database, hear: Callable[[str], None]) -> None:
        self._database, self._hear = database, hear
        # Any program on the machine can send to the port. Only one that can read the database knows this.
        self._key = secrets.token_hex(16)
        self._transport: asyncio.DatagramTransport | None = None
        self.mailboxes: list[str] = []

    async def send(self, lines: Sequence[str]) -> None:
        if self._database.notifies:
            await self._database.read(self._notify, lines)  # Not in the writer's thread, where moves queue.
        elif self._transport:
            for packet in _packets(lines):
                for port, key in map(str.split, self.mailboxes):
                    self._transport.sendto(f"{key} {packet}".encode(), (LOOPBACK, int(port)))

    async def exchange_addresses(self) -> None:
        """For SQLite. A process on its own opens no port."""
        database = self._database
        listed = await database.read(_mailboxes) if database.has_peers else {}
        own = listed.pop(database.process, None)
        self.mailboxes = [mailbox for mailbox in listed.values() if mailbox]
        if listed and not own:
            if not self._transport:
                loop = asyncio.get_running_loop()
                self._transport, _ = await loop.create_datagram_endpoint(lambda: self, local_addr=(LOOPBACK, 0))
            port = self._transport.get_extra_info("sockname")[1]
            await database.write(_list_mailbox, database.process, f"{port} {self._key}")

    def close(self) -> None:
        if self._transport:
            self._transport.close()

    def datagram_received(self, data: bytes, _: object) -> None:
        key, _, packet = data.partition(b" ")
        if secrets.compare_digest(key, self._key.encode()):
            self.hear(TOPIC, packet.decode())

    def topics(self) -> set[str]:
        return {TOPIC}

    def hear(self, topic: str, news: str) -> None:
        if topic == TOPIC and news:
            for line in news.split("\n"):
                self._hear(line)

    async def catch_up(self) -> None:
        """What was missed is nowhere to be read."""

    def _notify(self, connection: Connection, lines: Sequence[str]) -> None:
        for packet in _packets(lines):
            notify(connection, self._database.process, {TOPIC: packet})
        connection.commit()


def _packets(lines: Sequence[str]) -> list[str]:
    """The lines are ASCII. A datagram on macOS holds hardly more than a notification does."""
    packets: list[str] = []
    for line in lines:
        if packets and len(packets[-1]) + len(line) < LARGEST_NEWS:
            packets[-1] += f"\n{line}"
        else:
            packets.append(line)
    return packets


def _mailboxes(connection: Connection) -> dict[str, str | None]:
    running = select(processes.c.id, processes.c.mailbox).filter_by(stopped=0)
    return {row.id: row.mailbox for row in connection.execute(running)}


def _list_mailbox(connection: Connection, process: str, mailbox: str) -> None:
    connection.execute(processes.update().filter_by(id=process).values(mailbox=mailbox))
