"""The ASGI application."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from qwirkle.circles.routes import circles, past
from qwirkle.core.logic.folders import STATIC
from qwirkle.core.logic.settings import Settings
from qwirkle.core.routes import garbage
from qwirkle.core.routes.errors import DOCUMENTED_ERRORS, error_response
from qwirkle.core.routes.guard import Guard
from qwirkle.core.routes.shortcut import Shortcut
from qwirkle.hosting import routes as hosting
from qwirkle.owner.routes import persons, server
from qwirkle.page import routes as page
from qwirkle.page.files import Files
from qwirkle.people.routes import cookies, door, links, old_seats, people
from qwirkle.push import routes as push
from qwirkle.puzzle import routes as puzzle
from qwirkle.review.routes import hints, reviews
from qwirkle.rooms.routes import archive, rooms, socket
from qwirkle.services import Services

ROUTES = [
    rooms,
    socket,
    archive,
    hints,
    reviews,
    people,
    links,
    door,
    cookies,
    old_seats,
    circles,
    past,
    push,
    puzzle,
    server,
    persons,
    hosting,
    page,
]


def serve_app() -> FastAPI:
    """For a process that does nothing else."""

    def make_services(settings: Settings) -> Services:
        services = Services(settings)
        services.background.repeat(garbage.Collector().collect, every=garbage.EVERY_SECONDS)
        return services

    return create_app(make_services=make_services)


def create_app(settings: Settings | None = None, make_services: Callable[[Settings], Services] = Services) -> FastAPI:
    chosen = settings or Settings()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        services = make_services(chosen)
        app.state.services = services.by_class()
        await services.start()
        yield
        await services.stop()

    app = _App(
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        exception_handlers={HTTPException: _refuse, RequestValidationError: _refuse},
    )
    app.state.files = Files(STATIC)
    app.add_middleware(Shortcut, routes=socket.router.routes)
    app.add_middleware(Guard, public_url=chosen.public_url)  # Added last, so it comes first.
    for routes in ROUTES:
        app.router.routes += routes.router.routes  # `include_router` would build each anew, and match it twice.
    return app


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        return _description()


@cache
def _description() -> dict[str, Any]:
    described = FastAPI(
        title="Qwirkle",
        version=version("qwirkle"),
        responses=DOCUMENTED_ERRORS,
        generate_unique_id_function=lambda route: route.name,
    )
    for routes in ROUTES:
        described.include_router(routes.router)
    return described.openapi()


async def _refuse(request: Request, error: Exception) -> Response:
    is_stray = isinstance(error, HTTPException) and error.status_code == 404
    return (is_stray and page.for_stray_address(request)) or error_response(error)
