"""Writes the page's message types from the server's models. With --check it only says whether they are current."""

import json
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from qwirkle.circles.logic.commands import AnyCircleCommand
from qwirkle.circles.logic.schema import HeadToHead, Results, Standings
from qwirkle.circles.routes import messages as circle_messages
from qwirkle.core.logic.schema import Link
from qwirkle.core.routes.messages import Hello, Ping
from qwirkle.owner.logic import schema as owner
from qwirkle.people.logic.schema import Agenda, CodeView, GameRows
from qwirkle.people.routes import messages as person_messages
from qwirkle.push.logic.schema import PushStatus
from qwirkle.puzzle.logic.schema import DailyPuzzle, PuzzleVerdict
from qwirkle.review.routes import reviews as review_routes
from qwirkle.review.routes.hints import Suggestion
from qwirkle.review.storage import Losses
from qwirkle.rooms.logic.commands import AnyCommand
from qwirkle.rooms.logic.signs import Lay, PointAt
from qwirkle.rooms.routes import messages

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "types" / "wire.d.ts"
COMPILER = ROOT / "node_modules" / "json-schema-to-typescript" / "dist" / "src" / "cli.js"
HEADER = "// Written by scripts/generate_types.py from the server's models.\n"


class Protocol(TypedDict):
    command: AnyCommand
    question: Hello | Ping | messages.Looking | messages.HasSeen | messages.Draft | Lay | PointAt
    message: messages.ServerMessage
    request: messages.NewRoom | messages.NewMember | messages.Exercise
    entry: messages.Created | messages.Joined | messages.Door | messages.Admission | person_messages.RememberedSeats
    lookup: messages.History | messages.Chat | messages.Games | Suggestion | messages.Verdict
    review: review_routes.ReviewProgress
    attempt: review_routes.Attempt
    push: PushStatus
    puzzle: DailyPuzzle | PuzzleVerdict
    players: messages.DoorPlayers
    home: person_messages.HomeServerMessage | GameRows | Agenda | CodeView | Losses
    person: person_messages.Adoptions | person_messages.JoinOutcome | person_messages.KeptDevices
    circle: circle_messages.RoomCircle | circle_messages.CircleAnswer | Standings | HeadToHead | Results
    circle_command: AnyCircleCommand
    link: person_messages.DeviceCode | Link
    server: owner.ServerView | owner.PeoplePage | owner.DuplicatesPage | owner.MergesPage | owner.RoomsPage
    way_back: owner.WayBack
    door: person_messages.Faces | person_messages.OwnRequest


def simplified(schema: Any) -> Any:
    """The schema in the older dialect that the compiler reads, without what would only bloat the types."""
    if isinstance(schema, list):
        return [simplified(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: simplified(part) for key, part in schema.items() if key != "title"}
    if "prefixItems" in schema:
        schema["items"] = schema.pop("prefixItems")
    else:
        schema.pop("maxItems", None)
    if "red circle" in schema.get("enum", ()):
        del schema["enum"]
    if "$ref" in schema:
        return {"$ref": schema["$ref"]}
    return schema


def declarations() -> str:
    schema = {"title": "Protocol", **simplified(TypeAdapter(Protocol).json_schema())}
    compiled = subprocess.run(
        [shutil.which("node") or "node", COMPILER, "--no-additionalProperties", "--bannerComment="],
        input=json.dumps(schema),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    return f"{HEADER}declare namespace Wire {{\n{textwrap.indent(compiled.stdout, '  ')}}}\n"


def main() -> None:
    if "--check" not in sys.argv[1:]:
        TARGET.write_text(declarations(), encoding="utf-8")
    elif TARGET.read_text(encoding="utf-8") != declarations():
        sys.exit("types/wire.d.ts is out of date. Run: python scripts/generate_types.py")


if __name__ == "__main__":
    main()
