import re
from pathlib import Path

import pytest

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
