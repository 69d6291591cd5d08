"""Secrets kept in cookies, because Safari may erase what a script stores.

A cookie opens nothing by itself: it is sent only to the routes that hand it back to this site's own page.
"""

from fastapi import Request, Response

COOKIE_SECONDS = 400 * 24 * 3600


def read_list(request: Request, name: str) -> list[str]:
    return request.cookies.get(name, "").split("~")


def write_list(request: Request, response: Response, name: str, items: list[str]) -> None:
    secure = request.headers.get("origin", str(request.base_url)).startswith("https:")
    # With no path, a browser scopes it to the route's folder, under whatever sub-path it sees.
    response.set_cookie(
        name, "~".join(items), COOKIE_SECONDS if items else 0, path=None, secure=secure, httponly=True, samesite="lax"
    )
