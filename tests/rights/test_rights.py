"""Every route, socket and command, by every role, against the tables in docs/rights.md."""

import re
from pathlib import Path
from typing import get_args

import pytest
from starlette.routing import WebSocketRoute

from qwirkle.app import ROUTES
from qwirkle.circles.logic.commands import AnyCircleCommand
from qwirkle.rooms.logic.commands import AnyCommand
from tests.rights.attempts import ATTEMPTS
from tests.rights.scenes import PASSWORD, Scene
from tests.support.client import HTTP, command
from tests.support.owners import Owner
from tests.support.push_service import PushService
from tests.support.rights import greeted
from tests.support.servers import ThreadServer

PAGE = (Path(__file__).parents[2] / "docs" / "rights.md").read_text("utf-8")
ROWS = [[cell.strip() for cell in line.split("|")[1:-1]] for line in PAGE.splitlines() if line.startswith("| ")]
ROLES = next(row[2:] for row in ROWS if row[0] == "What")
RIGHTS = [
    (name, row[1], {role: {"yes": True, "\N{EN DASH}": False}[cell] for role, cell in zip(ROLES, row[2:], strict=True)})
    for row in ROWS
    for name in re.findall(r"`(.+?)`", row[0])
]
SHORTHANDS = dict(re.findall(r"`([A-Z]+)` (?:stands )?for\s`(.+?)`", PAGE))
COMMANDS = {
    get_args(kind.model_fields["type"].annotation)[0]: route
    for kinds, route in [(AnyCommand, "POST ROOM/commands"), (AnyCircleCommand, "POST CIRCLE/commands")]
    for kind in get_args(kinds)
}


@pytest.fixture(scope="module")
def push_service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(push_service):
    """It is public and has an owner, so the scenes need its password."""
    settings = {
        "public_url": "https://games.example.org",
        "create_password": PASSWORD,
        "push_services": push_service.url,
    }
    with ThreadServer(**settings) as running:
        Owner.of(running)
        yield running


def spelt_out(name):
    return re.sub("|".join(SHORTHANDS), lambda word: spelt_out(SHORTHANDS[word[0]]), name)


def test_the_tables_name_every_route_socket_and_command(server):
    paths = HTTP.get(f"{server.url}/openapi.json").json()["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    sockets = {
        f"socket {each.path}" for part in ROUTES for each in part.router.routes if isinstance(each, WebSocketRoute)
    }
    assert {spelt_out(name).partition("?")[0] for name, _, _ in RIGHTS} == routes | sockets | COMMANDS.keys()


def attempt(scene, browser, name, fields):
    """Whether it was allowed, and what the server said."""
    method, path = spelt_out(COMMANDS.get(name, name)).format_map(scene.values).split()
    if method == "socket":
        with greeted(scene.url, path, browser.secret) as (_, first):
            return first != "error", first
    sent = {
        "params" if method in ("GET", "DELETE") else "json": command(name, **fields) if name in COMMANDS else fields
    }
    response = HTTP.request(method, scene.url + path, headers={"Authorization": f"Bearer {browser.secret}"}, **sent)
    assert response.is_success or response.status_code in (401, 403, 404, 409), (name, response.text)
    return response.is_success, response.text[:100]


@pytest.mark.parametrize("role", ROLES)
def test_each_role_can_do_what_the_tables_say_and_nothing_else(server, push_service, role):
    """A yes has to succeed outright. A scene is used again until something has changed it."""
    scenes, wrong = {}, []
    for name, case, allowed in RIGHTS:
        prepare, fields = ATTEMPTS.get((name, case)) or ATTEMPTS[name]
        if prepare not in scenes:
            prepare(scenes.setdefault(prepare, Scene(server, push_service, role)))
        scene = scenes[prepare]
        worked, said = attempt(scene, scene.me, name, fields(scene))
        if worked != allowed[role]:
            wrong.append((name, case, said))
        if worked and not name.startswith(("GET", "socket")):
            scenes.pop(prepare).close()
    for scene in scenes.values():
        scene.close()
    assert wrong == []


def test_what_no_role_may_do_for_another_that_person_can_do_themself(server, push_service):
    """Or its refusals would show nothing."""
    for name, case, _ in [right for right in RIGHTS if not any(right[2].values())]:
        prepare, fields = ATTEMPTS.get((name, case)) or ATTEMPTS[name]
        with Scene(server, push_service, "Stranger") as scene:
            prepare(scene)
            worked, said = attempt(scene, getattr(scene, "asker", scene.cleo), name, fields(scene))
            assert worked, (name, said)
