import re
from pathlib import Path
from typing import get_args

import pytest

from qwirkle.app import create_app
from qwirkle.circles.logic.commands import AnyCircleCommand
from qwirkle.core.logic.refusals import STATUS
from qwirkle.rooms.logic.commands import AnyCommand

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_every_error_code_is_listed_under_its_status():
    rows = re.findall(r"^\| (\d{3}) \|.*\| (.+) \|$", (ROOT / "docs" / "api.md").read_text("utf-8"), re.MULTILINE)
    listed = {(code, int(status)) for status, codes in rows for code in re.findall(r"\w+", codes)}
    assert listed == {(reason.code, status) for kind, status in STATUS.items() for reason in kind}


def test_the_manual_names_every_route_and_command():
    manual = (ROOT / "docs" / "api.md").read_text("utf-8")
    routes = [f"{verb.upper()} {path}" for path, verbs in create_app().openapi()["paths"].items() for verb in verbs]
    commands = [get_args(model.model_fields["type"].annotation)[0] for model in get_args(AnyCommand | AnyCircleCommand)]
    assert [name for name in routes + commands if f"`{name}`" not in manual] == []
