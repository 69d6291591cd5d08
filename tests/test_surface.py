from pathlib import Path

from qwirkle.app import create_app
from qwirkle.rooms.logic.decide import DECIDERS
from tests.surface import recorded, surface


def test_nothing_that_was_released_is_removed_or_changed():
    assert sorted(recorded() - surface()) == []


def test_what_is_new_is_recorded():
    assert sorted(surface() - recorded()) == [], "run: python -m tests.surface"


def test_the_manual_names_every_route_and_command():
    manual = (Path(__file__).parent.parent / "docs/api.md").read_text()
    routes = [f"{verb.upper()} {path}" for path, verbs in create_app().openapi()["paths"].items() for verb in verbs]
    commands = [model.model_json_schema()["properties"]["type"]["const"] for model in DECIDERS]
    assert [name for name in routes + commands if f"`{name}`" not in manual] == []
