"""What every request passes first: its origin and size are checked, and whatever goes wrong gets a proper error."""

import asyncio
import codecs
from urllib.parse import urlsplit

from pydantic_core import from_json
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from qwirkle.core.logic.refusals import Malformed, TooLarge, WrongOrigin
from qwirkle.core.routes.errors import error_response
from qwirkle.core.service.limits import LARGEST_MESSAGE, REQUEST_SECONDS
from qwirkle.rules.refusal import Refusal

_WITHOUT_BODY = ("GET", "HEAD", "DELETE")  # No route reads theirs.
_ALWAYS = [(b"x-content-type-options", b"nosniff")]
# For every answer that doesn't say how to cache it, which is all but the page's unchanging files.
_PRIVATE = [(b"cache-control", b"no-store"), (b"referrer-policy", b"no-referrer"), (b"x-robots-tag", b"noindex")]


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_host = urlsplit(public_url).netloc.lower() if public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._serve(scope, receive, send)
        elif scope["type"] == "websocket" and not self._from_this_site(Headers(scope=scope)):
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started, headers = True, message["headers"]
                cached = any(name == b"cache-control" for name, _ in headers)
                message["headers"] = [*headers, *_ALWAYS, *([] if cached else _PRIVATE)]
            await send(message)

        try:
            if scope["method"] not in ("GET", "HEAD") and not self._from_this_site(Headers(scope=scope)):
                raise Refusal(WrongOrigin.BAD_ORIGIN)
            if scope["method"] not in _WITHOUT_BODY:
                scope, receive = await _with_json_body(scope, receive)
            await self._app(scope, receive, send_with_headers)
        except Exception as error:
            response = error_response(error)
            if not started:
                await response(scope, receive, send_with_headers)

    def _from_this_site(self, headers: Headers) -> bool:
        """Programs send no origin; a browser always does, and can't forge it."""
        origin = headers.get("origin")
        if origin is None or headers.get("sec-fetch-site") == "same-origin":
            return True
        return origin.lower().partition("://")[2] in (headers.get("host", "").lower(), self._public_host)


async def _with_json_body(scope: Scope, receive: Receive) -> tuple[Scope, Receive]:
    """The body is JSON whatever its header says, so that a plain `curl -d` works."""
    body = (await _read(Headers(scope=scope), receive)).removeprefix(codecs.BOM_UTF8)
    try:
        if body or scope["method"] == "POST":
            from_json(body, allow_inf_nan=False)  # Also refuses deep nesting and lone surrogates.
    except ValueError as error:
        raise Refusal(Malformed.MALFORMED, detail=f"Invalid JSON: {error}.") from None
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    headers = [(name, value) for name, value in scope["headers"] if name != b"content-type"]
    return {**scope, "headers": [*headers, (b"content-type", b"application/json")]}, replay


async def _read(headers: Headers, receive: Receive) -> bytes:
    body, more = bytearray(), True
    try:
        async with asyncio.timeout(REQUEST_SECONDS):
            while max(len(body), int(headers.get("content-length", 0))) <= LARGEST_MESSAGE:
                if not more:
                    return bytes(body)
                message = await receive()
                body += message.get("body", b"")
                more = message.get("more_body", False)
    except TimeoutError:
        raise Refusal(Malformed.MALFORMED, detail=f"The body took more than {REQUEST_SECONDS} seconds.") from None
    raise Refusal(TooLarge.TOO_LARGE, count=LARGEST_MESSAGE)
