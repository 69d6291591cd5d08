"""Every failure becomes the one error shape, on HTTP and on the socket."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from qwirkle.circles.logic.refusals import Denied, Obstacle, Outside
from qwirkle.core.background import log_failure
from qwirkle.core.database import DatabaseDown, Overloaded
from qwirkle.core.refusals import Barred, Broken, Malformed, NoRoute, TooLarge, TooMany, WrongMethod
from qwirkle.core.unavailable import Unavailable
from qwirkle.identity.logic.refusals import Clash, Stranger, Unknown
from qwirkle.push.logic.schema import BadSubscription, NoPush
from qwirkle.rooms.logic.refusals import Closed, Conflict, Forbidden, Missing, Ousted, Unauthorized
from qwirkle.rooms.routes.messages import Error, ErrorBody
from qwirkle.rules.notation import describe, write_cells
from qwirkle.rules.pieces import NAMES
from qwirkle.rules.refusal import Reason, Refusal, Rule

STATUS: dict[type[Reason], int] = {
    Unauthorized: 401,
    Ousted: 401,
    Stranger: 401,
    Forbidden: 403,
    Barred: 403,
    Denied: 403,
    Missing: 404,
    Closed: 404,
    Unknown: 404,
    Outside: 404,
    NoRoute: 404,
    WrongMethod: 405,
    Rule: 409,
    Conflict: 409,
    NoPush: 409,
    Clash: 409,
    Obstacle: 409,
    TooLarge: 413,
    Malformed: 422,
    BadSubscription: 422,
    TooMany: 429,
    Broken: 500,
    Unavailable: 503,
}
DOCUMENTED_ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"model": ErrorBody} for status in sorted(set(STATUS.values()) - {405, 500})
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "2"}}


def as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case Overloaded():
            return Refusal(Unavailable.SERVER_BUSY)
        case DatabaseDown():
            return Refusal(Unavailable.DATABASE_UNAVAILABLE)
        case ValidationError() | RequestValidationError():
            return _malformed(error.errors())
        case HTTPException(status_code=404):
            return Refusal(NoRoute.NOT_FOUND)
        case HTTPException(status_code=405):
            return Refusal(WrongMethod.METHOD_NOT_ALLOWED)
        case HTTPException():
            return Refusal(Malformed.MALFORMED, detail=f"{error.detail}.")
    log_failure("A request", error)
    return Refusal(Broken.INTERNAL_ERROR)


def _malformed(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    named = Malformed.__members__.get(errors[0]["type"].upper())
    return Refusal(named or Malformed.MALFORMED, detail=describe(errors))


def write_error(refusal: Refusal) -> Error:
    error = Error(code=refusal.reason.code, message=str(refusal))
    if cause := refusal.reason.cause:
        error["cause"] = cause
    if isinstance(refusal.reason, Ousted):
        error["by"] = refusal.detail
    if refusal.cells:
        error["cells"] = write_cells(refusal.cells)
    if refusal.piece is not None:
        error["piece"] = NAMES[refusal.piece]
    if refusal.count is not None:
        error["count"] = refusal.count
    if refusal.index is not None:
        error["index"] = refusal.index
    if refusal.retry_after is not None:
        error["retry_after"] = refusal.retry_after
    return error


def error_response(error: Exception) -> JSONResponse:
    refusal = as_refusal(error)
    status = STATUS[type(refusal.reason)]
    headers = error.headers if isinstance(error, HTTPException) else _HEADERS.get(status)
    if refusal.retry_after is not None:
        headers = {"Retry-After": str(refusal.retry_after)}
    return JSONResponse({"error": write_error(refusal)}, status, headers)
