"""The cookie that keeps a browser's device secrets. No database is asked, so a wrong one can't erase them."""

import re

from fastapi import APIRouter, Request, Response

from qwirkle.core.routes.cookies import read_list, write_list
from qwirkle.identity.logic.secrets import SECRET_PATTERN
from qwirkle.identity.routes.callers import Secret
from qwirkle.people.routes.messages import KeptDevices

COOKIE = "qwirkle_devices"
MOST_KEPT = 20

router = APIRouter(prefix="/api/cookie/devices")


@router.get("")
async def list_kept_devices(request: Request) -> KeptDevices:
    """The secrets in this browser's cookie."""
    return {"devices": _read(request)}


@router.put("", status_code=204)
async def keep_device(secret: Secret, request: Request, response: Response) -> None:
    """Puts the caller's secret first in the cookie, before those of the persons that it has switched from."""
    write_list(request, response, COOKIE, list(dict.fromkeys([secret, *_read(request)]))[:MOST_KEPT])


@router.delete("", status_code=204)
async def forget_device(secret: Secret, request: Request, response: Response) -> None:
    """Takes the caller's secret out of the cookie. The device stays signed in."""
    write_list(request, response, COOKIE, [other for other in _read(request) if other != secret])


def _read(request: Request) -> list[str]:
    return [secret for secret in read_list(request, COOKIE)[:MOST_KEPT] if re.fullmatch(SECRET_PATTERN, secret)]
