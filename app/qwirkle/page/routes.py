"""The page and its files. Every URL in them is relative, so the site works under any sub-path."""

import gzip
import re
from base64 import b64encode
from functools import lru_cache
from hashlib import sha256
from html import escape
from pathlib import PurePath

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from qwirkle.core.logic.refusals import NoRoute
from qwirkle.core.logic.settings import Settings
from qwirkle.core.routes.wiring import service_of
from qwirkle.page.files import MEDIA_TYPES, Files
from qwirkle.rooms.logic.codes import tidy_code
from qwirkle.rules.refusal import Refusal

READ = ["GET", "HEAD"]

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=READ)
async def home(request: Request) -> Response:
    return _page(request, root="./")


@router.api_route("/r/{code}", methods=READ)
@router.api_route("/c/{code}", methods=READ)
async def invitation(request: Request) -> Response:
    """The same for every code, so it confirms none, names nobody and changes nothing."""
    return _page(request, root="../")


def for_stray_address(request: Request) -> Response | None:
    """A way on for a person at an address that no route has. A program is left to its error."""
    path = request.scope["path"].removeprefix(request.scope.get("root_path", ""))
    steps = path.split("/")[1:]
    if request.method not in READ or steps[0] in ("api", "assets"):
        return None
    root = "../" * (len(steps) - 1) or "./"
    codes = [code for step in steps if (code := tidy_code(step))]
    if codes or steps[0].lower() in ("r", "c"):
        folder = "c" if steps[0].lower() == "c" else "r"
        return RedirectResponse(f"{root}{folder}/{codes[0]}" if codes else root)
    if "text/html" not in request.headers.get("accept", ""):
        return None
    page = _page(request, root)
    page.status_code = 404
    return page


@router.get("/manifest.webmanifest")
@router.get("/sw.js")
async def at_the_root(request: Request) -> Response:
    return _filled_in(request, request.scope["path"].rpartition("/")[2], root="./")


@router.api_route("/assets/{build}/{path:path}", methods=READ)
async def asset(request: Request, build: str, path: str) -> Response:
    files: Files = request.app.state.files
    if build != files.build or path not in files.by_path:
        raise Refusal(NoRoute.NOT_FOUND)
    return _respond(request, path, files.by_path[path], {"Cache-Control": "max-age=31536000, immutable"})


def content_policy(request: Request, page: str = "") -> dict[str, str]:
    """Of scripts and styles that aren't files, it allows those that stand in `page`."""
    scripts, styles = (_hashes(tag, page) for tag in ("script", "style"))
    # Safari before 15.4 doesn't count a site's own sockets as 'self'.
    host = _host(request)
    sockets = "" if "[" in host else f" ws://{host} wss://{host}"
    return {
        "Content-Security-Policy": f"default-src 'self'; connect-src 'self'{sockets}; img-src 'self' data:; "
        f"script-src 'self'{scripts}; style-src 'self'{styles}; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    }


def _hashes(tag: str, page: str) -> str:
    texts = re.findall(f'<{tag}(?: type="module")?>(.*?)</{tag}>', page, re.S)
    return "".join(f" 'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'" for text in texts)


def _host(request: Request) -> str:
    host = request.headers.get("host", "")
    return host if re.fullmatch(r"[A-Za-z0-9.:\[\]-]{1,260}", host) else "localhost"


def _page(request: Request, root: str) -> Response:
    """It brings its first words along, in the language that the browser asks for."""
    files: Files = request.app.state.files
    spoken = re.findall(r"(?:^|, ?)([a-z]{2})\b", request.headers.get("accept-language", "")[:200])
    language = next(tag for tag in (*spoken, "en") if f"words/{tag}/common.json" in files.by_path)
    words = files.by_path[f"words/{language}/common.json"].decode()
    return _filled_in(request, "index.html", root, language=language, words=words)


def _filled_in(request: Request, path: str, root: str, **values: str) -> Response:
    files: Files = request.app.state.files
    values |= {
        "root": root,
        "assets": f"{root}assets/{files.build}/",
        "build": files.build,
        "site": escape(service_of(request, Settings).public_url or f"{request.scope['scheme']}://{_host(request)}/"),
    }
    text = re.sub(r"{{(\w+)}}", lambda blank: values.get(blank[1], blank[0]), files.by_path[path].decode())
    return _respond(request, path, text.encode(), content_policy(request, text))


def _respond(request: Request, path: str, content: bytes, headers: dict[str, str]) -> Response:
    media_type = MEDIA_TYPES[PurePath(path).suffix]
    headers = headers | {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", "") and media_type != "image/png":
        return Response(_gzipped(content), 200, headers | {"Content-Encoding": "gzip"}, media_type)
    return Response(content, 200, headers, media_type)


@lru_cache(maxsize=256)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
