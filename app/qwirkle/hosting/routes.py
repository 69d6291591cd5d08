"""Health, metrics, and the list of routes."""

import re
from collections.abc import Iterator
from html import escape
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.process_collector import ProcessCollector
from prometheus_client.registry import Collector

from qwirkle.core.logic.addresses import reach_of
from qwirkle.core.logic.refusals import NoRoute
from qwirkle.core.logic.settings import Settings
from qwirkle.core.routes.wiring import provided, service_of
from qwirkle.core.storage.database import Database
from qwirkle.hosting.health import Health
from qwirkle.page.routes import content_policy
from qwirkle.push.service.sender import Sender
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.thinkers import Thinkers
from qwirkle.rooms.service.write_path import WritePath
from qwirkle.rules.refusal import Refusal

router = APIRouter()


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def check_health(health: Annotated[Health, provided(Health)]) -> dict[Literal["status"], Literal["ok"]]:
    """200 when the database has just taken a write and answered a read."""
    await health.check()
    return {"status": "ok"}


class _Metrics(Collector):
    """Labelled by process, since any one of several workers may answer a scrape."""

    def __init__(self, request: Request) -> None:
        self._request = request

    def collect(self) -> Iterator[Metric]:
        request = self._request
        rooms, database = service_of(request, RoomCache).rooms.values(), service_of(request, Database)
        writes, thinkers, sender = (
            service_of(request, WritePath),
            service_of(request, Thinkers),
            service_of(request, Sender),
        )
        for metric in (
            GaugeMetricFamily("qwirkle_rooms", "Rooms in memory", len(rooms)),
            GaugeMetricFamily("qwirkle_sockets", "Rooms' open sockets", sum(len(live.followers) for live in rooms)),
            CounterMetricFamily("qwirkle_changes", "Changes committed", writes.committed),
            CounterMetricFamily("qwirkle_database_failures", "Failed reads and writes", database.failures),
            CounterMetricFamily("qwirkle_bot_fallbacks", "Quick moves made for a bot", thinkers.fallbacks),
            CounterMetricFamily("qwirkle_pushes", "Pushes that a service accepted", sender.accepted),
            CounterMetricFamily("qwirkle_push_failures", "Tries that none accepted", sender.failures),
            *ProcessCollector(registry=None).collect(),
        ):
            for sample in metric.samples:
                sample.labels["process"] = database.process
            yield metric


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request) -> Response:
    settings = service_of(request, Settings)
    through_tunnel = "x-forwarded-for" in request.headers or reach_of(request.url.hostname or "") == "world"
    if not settings.metrics or (settings.share and through_tunnel):
        raise Refusal(NoRoute.NOT_FOUND)
    return Response(generate_latest(_Metrics(request)), media_type=CONTENT_TYPE_LATEST)


@router.get("/docs", include_in_schema=False)
async def list_routes(request: Request) -> Response:
    """FastAPI's own page would load its scripts from another host."""
    routes = "".join(
        f"<h2><code>{method.upper()} {escape(path)}</code></h2><p>{_with_code(operation['description'])}"
        for path, operations in request.app.openapi()["paths"].items()
        for method, operation in operations.items()
    )
    page = (
        '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">'
        '<meta name="color-scheme" content="light dark"><title>Qwirkle API</title><main><h1>Qwirkle API</h1>'
        f'<p>Every body and answer is in the <a href="openapi.json">OpenAPI description</a>.{routes}</main>'
    )
    return HTMLResponse(page, headers=content_policy(request))


def _with_code(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))
