"""The public surface, one fact a line. `python -m tests.surface` adds what is new to `surface.txt`."""

import json
from pathlib import Path

import typer
from pydantic import TypeAdapter

from qwirkle.app import create_app
from qwirkle.cli.main import app as cli
from qwirkle.core.errors import STATUS
from qwirkle.core.settings import Settings
from qwirkle.core.tables import metadata
from qwirkle.people.routes.messages import HomeServerMessage
from qwirkle.review.logic import record
from qwirkle.rooms.logic.events import RoomEvent
from qwirkle.rooms.routes.messages import ClientMessage, ServerMessage
from qwirkle.rooms.storage.formats import EVENT_FORMAT
from qwirkle.rules.grid import DOWN
from qwirkle.rules.pieces import NAMES

RECORDED = Path(__file__).with_name("surface.txt")
_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "minLength", "maxLength", "minItems", "maxItems", "pattern")


def recorded():
    return set(RECORDED.read_text().splitlines())


def surface():
    return {*_command_line(), *_routes(), *_shapes(), *_constants()}


def _command_line():
    group = typer.main.get_command(cli)
    for name, command in {"qwirkle": group, **group.commands}.items():
        for parameter in command.params:
            yield f"command {name} {' '.join(parameter.opts)}{' required' * parameter.required}"
    for name, schema in Settings.model_json_schema()["properties"].items():
        yield from _facts(f"setting QWIRKLE_{name.upper()}", schema)


def _routes():
    description = create_app().openapi()
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            route = f"route {method.upper()} {path}"
            for parameter in operation.get("parameters", []):
                if parameter["in"] == "query":
                    yield from _facts(f"{route} ?{parameter['name']}{'!' * parameter['required']}", parameter["schema"])
            answers = {status: answer for status, answer in operation["responses"].items() if status < "300"}
            for label, part in ({"body": operation.get("requestBody")} | answers).items():
                if part:
                    yield from _facts(
                        f"{route} {label}", part.get("content", {}).get("application/json", {}).get("schema", {})
                    )
    for name, schema in description["components"]["schemas"].items():
        yield from _facts(f"wire {name}", schema)


def _shapes():
    for area, name, shape in (
        ("wire", "ClientMessage", ClientMessage),
        ("wire", "ServerMessage", ServerMessage),
        ("wire", "HomeServerMessage", HomeServerMessage),
        ("record", "Heading", record.Heading),
        ("record", "Entry", record.Entry),
        ("stored", "RoomEvent", RoomEvent),
    ):
        schema = TypeAdapter(shape).json_schema()
        for title, part in (schema.pop("$defs", {}) | {name: schema}).items():
            yield from _facts(f"{area} {title}", part)


def _constants():
    yield from (f"error {reason.code} {status}" for kind, status in STATUS.items() for reason in kind)
    yield from (f"stored column {column} {column.type}" for table in metadata.sorted_tables for column in table.c)
    yield f"stored format {EVENT_FORMAT}: a row is {DOWN} cells, and the pieces are {', '.join(NAMES)}"
    yield f"record {record.FORMAT} version {record.VERSION}"


def _facts(place, schema):
    """Each alternative and each field has its own line, so that an addition leaves the others as they are."""
    if alternatives := schema.get("anyOf") or schema.get("oneOf"):
        for alternative in alternatives:
            yield from _facts(place, alternative)
    elif "properties" in schema:
        for name, field in schema["properties"].items():
            yield from _facts(f"{place}.{name}{'!' * (name in schema.get('required', ()))}", field)
    elif schema.get("enum") not in (None, list(NAMES)):
        yield from (f"{place}: {json.dumps(value)}" for value in schema["enum"])
    else:
        yield f"{place}: {_brief(schema)}"


def _brief(schema):
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if "const" in schema:
        return json.dumps(schema["const"])
    if schema.get("enum") == list(NAMES):
        return "piece"
    inner = schema.get("prefixItems") or [schema.get("items") or schema.get("additionalProperties")]
    parts = schema.get("anyOf") or [part for part in inner if isinstance(part, dict)]
    bounds = [f"{bound}={schema[bound]}".removesuffix(".0") for bound in _BOUNDS if bound in schema]
    details = ", ".join([*map(_brief, parts), *bounds])
    return schema.get("type", "any") + (f"({details})" if details else "")


if __name__ == "__main__":
    RECORDED.write_text("\n".join(sorted(recorded() | surface())) + "\n")
