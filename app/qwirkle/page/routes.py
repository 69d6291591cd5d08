"""The page and its files. Every URL in them is relative, so the site works under any sub-path."""

import re
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from html import escape

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from qwirkle.core.refusals import NoRoute
from qwirkle.identity.service.access import TheGate
from qwirkle.page.files import File, Files
from qwirkle.rooms.logic.codes import tidy_code
from qwirkle.rules.refusal import Refusal

READ = ["GET", "HEAD"]
# They come inside the page, which saves the door a round trip.
FIRST_SHEETS = ("css/base.css", "css/controls.css", "css/entry.css")

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=READ)
async def home(gate: TheGate, request: Request) -> Response:
    return _page(gate, request, root="./", screen="home")


@router.api_route("/r/{code}", methods=READ)
async def invitation(gate: TheGate, request: Request) -> Response:
    """The same for every code, so it confirms none, names nobody and changes nothing."""
    return _page(gate, request, root="../", screen="arrival")


@router.api_route("/c/{code}", methods=READ)
async def circle(gate: TheGate, request: Request) -> Response:
    """The same for every code, like a room's."""
    return _page(gate, request, root="../", screen="circle-door")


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
    page = _page(request.app.state.gate, request, root, screen="arrival")
    page.status_code = 404
    return page


@router.get("/manifest.webmanifest")
@router.get("/sw.js")
async def at_the_root(gate: TheGate, request: Request) -> Response:
    return _filled_in(gate, request, request.scope["path"].rpartition("/")[2], root="./")


@router.api_route("/assets/{build}/{path:path}", methods=READ)
async def asset(request: Request, build: str, path: str) -> Response:
    files: Files = request.app.state.files
    if build != files.build or not (file := files.find(path)):
        raise Refusal(NoRoute.NOT_FOUND)
    return _respond(request, file, {"Cache-Control": "max-age=31536000, immutable"})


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
    texts = re.findall(f"<{tag}>(.*?)</{tag}>", page, re.S)
    return "".join(f" 'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'" for text in texts)


def _host(request: Request) -> str:
    host = request.headers.get("host", "")
    return host if re.fullmatch(r"[A-Za-z0-9.:\[\]-]{1,260}", host) else "localhost"


def _page(gate: TheGate, request: Request, root: str, screen: str) -> Response:
    files: Files = request.app.state.files
    spoken = re.findall(r"(?:^|, ?)([a-z]{2})\b", request.headers.get("accept-language", "")[:200])
    words = next(path for tag in (*spoken, "en") if (path := f"js/words/{tag}/common.js") in files.by_path)
    return _filled_in(
        gate, request, "index.html", root, files.with_imports("js/main.js", f"js/screens/{screen}.js", words)
    )


def _filled_in(gate: TheGate, request: Request, path: str, root: str, preloads: Sequence[str] = ()) -> Response:
    files: Files = request.app.state.files
    assets = f"{root}assets/{files.build}/"
    values = {
        "root": root,
        "assets": assets,
        "build": files.build,
        "site": escape(gate.service.settings.public_url or f"{request.scope['scheme']}://{_host(request)}/"),
        "styles": "".join(f"<style>{files.by_path[sheet].content.decode()}</style>" for sheet in FIRST_SHEETS),
        "preloads": "".join(f'<link rel="modulepreload" href="{assets}{module}">' for module in preloads),
    }
    template = files.text(path)
    text = re.sub(r"{{(\w+)}}", lambda name: values[name[1]], template)
    return _respond(
        request,
        File(text.encode(), files.by_path[path].media_type),
        content_policy(request, template + values["styles"]),
    )


def _respond(request: Request, file: File, headers: dict[str, str]) -> Response:
    headers = headers | {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", "") and file.media_type != "image/png":
        return Response(file.gzipped, 200, headers | {"Content-Encoding": "gzip"}, file.media_type)
    return Response(file.content, 200, headers, file.media_type)
