"""The way from Uvicorn straight to the sockets that are held in thousands."""

from collections.abc import Sequence

from starlette.routing import BaseRoute, Match, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket


class Shortcut:
    """FastAPI's layers would stay in memory for as long as each socket is open, and wrap all that it sends."""

    def __init__(self, app: ASGIApp, routes: Sequence[BaseRoute]) -> None:
        self._app = app
        self._routes = [route for route in routes if isinstance(route, WebSocketRoute)]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for route in self._routes:
            match, found = route.matches(scope)
            if match is Match.FULL:
                scope.update(found)
                await route.endpoint(WebSocket(scope, receive, send))
                return
        await self._app(scope, receive, send)
