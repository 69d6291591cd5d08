"""Whatever is sent, the answer is the documented one: never a 500, and a refusal changes nothing."""

import json
from typing import get_args

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from qwirkle.app import create_app
from qwirkle.core.routes.messages import Hello
from qwirkle.rooms.logic.commands import AnyCommand
from qwirkle.rooms.routes.messages import Draft
from qwirkle.rules.pieces import NAMES
from tests.support.client import HTTP, play_to_the_end, table
from tests.support.servers import ThreadServer

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
SCHEMA = schemathesis.openapi.from_dict(create_app().openapi())

ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=70) | st.sampled_from(["\x00", "\ud800", *NAMES[:3]])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 4) | st.integers() | st.floats() | ANY_TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(ANY_TEXT, inner, max_size=2),
    max_leaves=8,
)
NEARLY_RIGHT = st.one_of(
    st.fixed_dictionaries(
        {"type": st.sampled_from(get_args(model.model_fields["type"].annotation)), "id": ANY_TEXT},
        optional={name: ANY_JSON for name in model.model_fields if name not in ("type", "id")},
    )
    for model in (*get_args(AnyCommand), Draft, Hello)
    if model.__name__ != "Leave"
)
FRAMES = st.one_of(NEARLY_RIGHT.map(json.dumps), NEARLY_RIGHT.map(json.dumps), ANY_JSON.map(json.dumps), st.binary())


@pytest.fixture(scope="module")
def server(postgres):
    """SQLite stores whatever Postgres does, and also the NULs and large numbers at which that fails."""
    with ThreadServer(postgres.migrated_database()) as running:
        yield running


@pytest.fixture(scope="module")
def rooms(server):
    """Gives the host of a room with one game finished and another running, anew if the last was left or deleted."""
    hosts = []

    def host():
        if not hosts or hosts[-1].request("GET").status_code != 200:
            play_to_the_end(players := table(server.url, short_game=True))
            players[0].do("rematch")
            players[0].do("start")
            hosts.append(players[0])
        return hosts[-1]

    return host


@pytest.mark.parametrize("operation", [found.ok() for found in SCHEMA.get_all_operations()], ids=lambda op: op.label)
@settings(max_examples=12)
@given(data=st.data())
def test_every_route_answers_as_its_description_says(rooms, operation, data):
    modes = schemathesis.GenerationMode
    case = data.draw(
        operation.as_strategy(generation_mode=modes.POSITIVE) | operation.as_strategy(generation_mode=modes.NEGATIVE)
    )
    host = rooms()
    if (
        "code" in (case.path_parameters or {})
        and operation.label != "DELETE /api/rooms/{code}"
        and data.draw(st.integers(0, 3))
    ):
        case.path_parameters["code"] = host.code
    case.call_and_validate(base_url=host.url, headers={"Authorization": f"Bearer {host.token}"}, checks=CHECKS)


def test_any_message_gets_one_answer_and_the_same_as_over_http(rooms):
    host = rooms()

    @settings(max_examples=300)
    @given(FRAMES)
    def check(frame):
        before = host.get()
        socket.raw.send(frame)
        answer = socket.until("ack", "error", "verdict")
        response = host.request("POST", "/commands", content=frame)
        if answer["type"] == "ack":
            assert response.json() == {"version": answer["version"]}
        else:
            assert response.status_code in (403, 409, 422) and response.json()["error"]["message"]
            assert answer["type"] == "verdict" or answer["error"]["code"] != "internal_error"
            assert host.get() == before

    with host.socket() as socket:
        check()


@pytest.mark.parametrize("code", ["%00", "%ff%fe", "%ed%a0%80", "a" * 9000, "a-b-c-d%00"], ids=range(5))
def test_a_strange_code_is_just_a_wrong_one(server_on_each_database, code):
    headers = {b"Authorization": b"Bearer \xff\xfe", b"Cookie": b"qwirkle_seats=\xff~..~a-b-c-d.x"}
    assert HTTP.get(f"{server_on_each_database.url}/api/rooms/{code}", headers=headers).status_code == 404
    assert HTTP.get(f"{server_on_each_database.url}/api/seats", headers=headers).json() == {"seats": []}
