"""How uvicorn is set up."""

import asyncio
import math
import sys
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

from qwirkle.core.logic.addresses import LOOPBACK
from qwirkle.core.logic.settings import Settings
from qwirkle.core.service.limits import LARGEST_MESSAGE, REQUEST_SECONDS

MOST_UNSENT_BYTES = 1_000_000
PING_SECONDS = 20  # Well inside the 60 s after which proxies drop a quiet connection.
QUIET_SECONDS = 3
ON_WINDOWS = sys.platform == "win32"
MOST_CONNECTIONS_ON_WINDOWS = 500  # With more than 512 sockets, its `select` would end the server.

_PING, _PONG = b'{"type":"ping"}', b'{"type":"pong"}'
_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s", "datefmt": "%Y-%m-%d %H:%M:%S"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # uvicorn's own notes name each path, and a path holds a room's code.
    "loggers": {"qwirkle": {"level": "INFO"}, "uvicorn.error": {"level": "WARNING"}},
}


class BoundedRequest(HttpToolsProtocol):
    """uvicorn takes a request's headers however long they are, and however slowly they come."""

    _cut_off: asyncio.TimerHandle | None = None
    _head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if ON_WINDOWS and len(self.connections) > MOST_CONNECTIONS_ON_WINDOWS:
            transport.abort()
        else:
            self._expect_head()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._cut_off:
            self._head_bytes += len(data)
            if self._head_bytes > LARGEST_MESSAGE:
                self.transport.abort()

    def on_message_begin(self) -> None:
        self._expect_head()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if self._cut_off:
            self._cut_off.cancel()
        self._cut_off, self._head_bytes = None, 0
        super().on_headers_complete()

    def _expect_head(self) -> None:
        self._cut_off = self._cut_off or self.loop.call_later(REQUEST_SECONDS, self.transport.abort)


class BoundedSocket(WebSocketsSansIOProtocol):
    """uvicorn answers pings however full its buffer is, and on closing waits for that buffer to be read."""

    def data_received(self, data: bytes) -> None:
        if self.transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self.transport.abort()
        else:
            super().data_received(data)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._cut_off = self.loop.call_later(2 * PING_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        self._cut_off.cancel()
        super().resume_writing()


class QuietSocket(BoundedSocket):
    """Most sockets carry nothing but pings, which would take more of the processor than all the moves."""

    _heard_at = math.inf

    def handle_text(self, event: Frame) -> None:
        """A page's ping is answered here. One that follows close on another message takes its turn, and is counted."""
        silence, self._heard_at = self.loop.time() - self._heard_at, self.loop.time()
        if event.data == _PING and event.fin and silence >= QUIET_SECONDS and self.conn.state is State.OPEN:
            self.conn.send_text(_PONG)
            self.transport.write(b"".join(self.conn.data_to_send()))
        else:
            super().handle_text(event)

    def send_keepalive_ping(self) -> None:
        """Only to a client that has been silent."""
        silence = self.loop.time() - self._heard_at
        if self.ping_interval and 0 <= silence < self.ping_interval:
            self.ping_timer = self.loop.call_later(self.ping_interval - silence, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()


def windows_loop() -> asyncio.AbstractEventLoop:
    """The usual loop there stops listening for good when one connection is reset as it comes in (CPython 93821)."""

    def log_unless_dropped(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if not isinstance(context.get("exception"), ConnectionError):
            loop.default_exception_handler(context)

    loop = asyncio.SelectorEventLoop()
    loop.set_exception_handler(log_unless_dropped)
    return loop


def uvicorn_options(settings: Settings) -> dict[str, Any]:
    proxies = [*settings.trusted_proxies, *([LOOPBACK] if settings.share else [])]
    return {
        "loop": f"{__name__}:windows_loop" if ON_WINDOWS else "auto",
        "host": settings.host,
        "port": settings.port,
        "backlog": 10_000,  # After a restart everyone comes at once, and waiting here costs nothing.
        "http": BoundedRequest,
        "ws": QuietSocket,
        "ws_per_message_deflate": False,  # It doubles both the CPU and the memory that a socket takes.
        "ws_max_size": 2 * LARGEST_MESSAGE,  # Between the two, the refusal can still come as an error message.
        "ws_ping_interval": PING_SECONDS,
        "ws_ping_timeout": PING_SECONDS,
        "proxy_headers": bool(proxies),
        "forwarded_allow_ips": proxies,
        "server_header": False,
        "access_log": False,
        "log_config": _LOGGING,
        "timeout_graceful_shutdown": 8,
    }
