"""The page and its files. Every URL in them is relative, so the site works under any sub-path."""

import re
from html import escape

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from qwirkle.rooms.codes import tidy_code
from qwirkle.rules.refusal import Refusal
from qwirkle.web.access import TheGate
from qwirkle.web.files import File, Files
from qwirkle.web.refusals import NoRoute

READ = ["GET", "HEAD"]

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=READ)
async def home(gate: TheGate, request: Request) -> Response:
    return _filled_in(gate, request, "index.html", root="./")


@router.api_route("/r/{code}", methods=READ)
async def invitation(gate: TheGate, request: Request) -> Response:
    """The same for every code, so it confirms none, names nobody and changes nothing."""
    return _filled_in(gate, request, "index.html", root="../")


@router.api_route("/r/{code}/", methods=READ)
async def invitation_with_a_slash(code: str) -> Response:
    tidied = tidy_code(code)
    return RedirectResponse(f"../{tidied}" if tidied else "../../")


@router.get("/manifest.webmanifest")
@router.get("/sw.js")
async def at_the_root(gate: TheGate, request: Request) -> Response:
    return _filled_in(gate, request, request.scope["path"].rpartition("/")[2], root="./")


@router.api_route("/assets/{build}/{path:path}", methods=READ)
async def asset(request: Request, build: str, path: str) -> Response:
    files: Files = request.app.state.files
    if build != files.build or path not in files.by_path:
        raise Refusal(NoRoute.NOT_FOUND)
    return _respond(request, files.by_path[path], {"Cache-Control": "max-age=31536000, immutable"})


def content_policy(request: Request) -> dict[str, str]:
    # Safari before 15.4 doesn't count a site's own sockets as 'self'.
    host = _host(request)
    sockets = "" if "[" in host else f" ws://{host} wss://{host}"
    return {
        "Content-Security-Policy": f"default-src 'self'; connect-src 'self'{sockets}; img-src 'self' data:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    }


def _host(request: Request) -> str:
    host = request.headers.get("host", "")
    return host if re.fullmatch(r"[A-Za-z0-9.:\[\]-]{1,260}", host) else "localhost"


def _filled_in(gate: TheGate, request: Request, path: str, root: str) -> Response:
    files: Files = request.app.state.files
    assets = f"{root}assets/{files.build}/"
    values = {
        "root": root,
        "assets": assets,
        "build": files.build,
        "site": escape(gate.service.settings.public_url or f"{request.scope['scheme']}://{_host(request)}/"),
        "preloads": "".join(f'<link rel="modulepreload" href="{assets}{module}">' for module in files.first_modules),
    }
    template = files.by_path[path]
    text = re.sub(r"{{(\w+)}}", lambda name: values[name[1]], template.content.decode())
    return _respond(request, File(text.encode(), template.media_type), content_policy(request))


def _respond(request: Request, file: File, headers: dict[str, str]) -> Response:
    headers = headers | {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", "") and file.media_type != "image/png":
        return Response(file.gzipped, 200, headers | {"Content-Encoding": "gzip"}, file.media_type)
    return Response(file.content, 200, headers, file.media_type)
