"""The ASGI application."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from qwirkle.circles.routes import circles as circle_routes
from qwirkle.core import garbage
from qwirkle.core.errors import DOCUMENTED_ERRORS, error_response
from qwirkle.core.folders import STATIC
from qwirkle.core.guard import Guard
from qwirkle.core.limits import Limits
from qwirkle.core.settings import Settings
from qwirkle.hosting import routes as operator_routes
from qwirkle.identity.service.access import Gate
from qwirkle.page import routes as page_routes
from qwirkle.page.files import Files
from qwirkle.people.routes import cookies as device_cookie_routes
from qwirkle.people.routes import people as person_routes
from qwirkle.people.routes import seats as seat_routes
from qwirkle.people.routes import socket as home_socket
from qwirkle.push import routes as push_routes
from qwirkle.review.routes import hints as hint_routes
from qwirkle.review.routes import reviews as review_routes
from qwirkle.rooms.routes import archive as archive_routes
from qwirkle.rooms.routes import rooms as room_routes
from qwirkle.rooms.routes.socket import RoomSockets
from qwirkle.services import Service


def serve_app() -> FastAPI:
    """For a process that does nothing else."""

    def make_service(settings: Settings) -> Service:
        service = Service(settings)
        service.background.repeat(garbage.Collector().collect, every=garbage.EVERY_SECONDS)
        return service

    return create_app(make_service=make_service)


def create_app(settings: Settings | None = None, make_service: Callable[[Settings], Service] = Service) -> FastAPI:
    chosen = settings or Settings()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        service = make_service(chosen)
        app.state.gate = Gate(service, Limits(chosen))
        await service.start()
        yield
        await service.stop()

    app = FastAPI(
        title="Qwirkle",
        version=version("qwirkle"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses=DOCUMENTED_ERRORS,
        exception_handlers={HTTPException: _refuse, RequestValidationError: _refuse},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.files = Files(STATIC)
    app.add_middleware(RoomSockets)
    app.add_middleware(Guard, public_url=chosen.public_url)  # Added last, so it comes first.
    for routes in (
        room_routes,
        archive_routes,
        review_routes,
        hint_routes,
        person_routes,
        circle_routes,
        push_routes,
        home_socket,
        device_cookie_routes,
        seat_routes,
        operator_routes,
        page_routes,
    ):
        app.include_router(routes.router)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    is_stray = isinstance(error, HTTPException) and error.status_code == 404
    return (is_stray and page_routes.for_stray_address(request)) or error_response(error)
