"""The server has only the built page. This lets a test look into one of its source modules."""

from pathlib import Path

SOURCES = Path(__file__).parents[2] / "static" / "js"


def with_sources(page):
    """Afterwards a script in `page` can `import("/sources/board/pieces.js")`."""
    page.route("**/sources/**", lambda route: route.fulfill(path=SOURCES / route.request.url.split("/sources/")[1]))
    return page
