"""HTTP and WebSocket clients that do as little as they can, so that the server is what saturates."""

import asyncio
from collections.abc import Callable
from typing import Any, cast

import orjson

HOST = "127.0.0.1"

_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A
_MASKED, _TWO_BYTE_LENGTH, _EIGHT_BYTE_LENGTH = 0x80, 126, 127
_NO_MASK = bytes(4)  # A key of zeros leaves the payload as it is; the server still has to apply it.
_UPGRADE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: cXdpcmtsZSBtZWFzdXJlZA==\r\n"
)


def _head(method: str, port: int, path: str, headers: str) -> bytes:
    return f"{method} {path} HTTP/1.1\r\nHost: {HOST}:{port}\r\n{headers}\r\n".encode()


async def request(port: int, path: str, body: object = None, token: str = "", method: str = "POST") -> Any:
    """By that method if there is a body, otherwise a GET."""
    content = b"" if body is None else orjson.dumps(body)
    headers = f"Connection: close\r\nContent-Type: application/json\r\nContent-Length: {len(content)}\r\n"
    if token:
        headers += f"Authorization: Bearer {token}\r\n"
    reader, writer = await asyncio.open_connection(HOST, port)
    try:
        writer.write(_head(method if content else "GET", port, path, headers) + content)
        answer = await reader.read()
    finally:
        writer.close()
    if not answer.startswith(b"HTTP/1.1 2"):
        raise RuntimeError(f"{path} answered {answer!r}")
    return orjson.loads(answer.partition(b"\r\n\r\n")[2])


class Socket(asyncio.Protocol):
    """Hands each text message to `on_text`, and any end but `close` to `on_failure`."""

    def __init__(self, on_text: Callable[[bytes], None], on_failure: Callable[[Exception], None]) -> None:
        self._on_text, self._on_failure = on_text, on_failure
        self._upgraded: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self._transport: asyncio.Transport | None = None
        self._unread = b""

    async def open(self, port: int, path: str) -> None:
        transport, _ = await asyncio.get_running_loop().create_connection(lambda: self, HOST, port)
        transport.write(_head("GET", port, path, _UPGRADE))
        if not (answer := await self._upgraded).startswith(b"HTTP/1.1 101"):
            raise ConnectionError(f"The upgrade was answered with {answer!r}")

    def send(self, payload: bytes, kind: int = _TEXT) -> None:
        if self._transport is None:
            raise ConnectionError("The socket is closed")
        if (size := len(payload)) < _TWO_BYTE_LENGTH:
            head = bytes((kind, _MASKED | size))
        else:
            head = bytes((kind, _MASKED | _TWO_BYTE_LENGTH)) + size.to_bytes(2)
        self._transport.write(head + _NO_MASK + payload)

    def close(self) -> None:
        if transport := self._transport:
            self._transport = None
            transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._upgraded.done():
            self._upgraded.set_result(b"")
        elif self._transport:
            self._on_failure(ConnectionError("The server closed a socket"))
        self._transport = None

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._upgraded.done():
            answer, complete, rest = data.partition(b"\r\n\r\n")
            if not complete:
                self._unread = data
                return
            self._upgraded.set_result(answer)
            data = rest
        self._unread = data[self._read_frames(data) :]

    def _read_frames(self, data: bytes) -> int:
        """Returns where the first incomplete frame starts."""
        at = 0
        while at + 2 <= len(data):
            kind, size, start = data[at], data[at + 1], at + 2
            if size >= _TWO_BYTE_LENGTH:
                start += 8 if size == _EIGHT_BYTE_LENGTH else 2
                size = int.from_bytes(data[at + 2 : start])
            if start + size > len(data):
                break
            at = start + size
            if kind == _TEXT:
                self._on_text(data[start:at])
            elif kind == _PING:
                self.send(data[start:at], _PONG)
            elif kind != _CLOSE:
                self._on_failure(RuntimeError(f"A frame of the unexpected kind {kind:#x}"))
        return at
