import re
from pathlib import Path

import pytest

from qwirkle.core.logic.refusals import STATUS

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


def test_every_promise_names_a_test_that_exists():
    rows = re.findall(r"\| `(\S+\.py)` \| (.+) \|", (ROOT / "docs" / "promises.md").read_text("utf-8"))
    assert rows
    for file, names in rows:
        source = (ROOT / "tests" / file).read_text("utf-8")
        for name in re.findall(r"`(\w+)`", names):
            assert f"def test_{name}" in source, (file, name)


def test_every_error_code_is_listed_under_its_status():
    rows = re.findall(r"^\| (\d{3}) \|.*\| (.+) \|$", (ROOT / "docs" / "api.md").read_text("utf-8"), re.MULTILINE)
    listed = {(code, int(status)) for status, codes in rows for code in re.findall(r"\w+", codes)}
    assert listed == {(reason.code, status) for kind, status in STATUS.items() for reason in kind}
