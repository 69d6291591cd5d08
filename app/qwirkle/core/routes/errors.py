"""Every failure becomes the one error shape, on HTTP and on the socket."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from qwirkle.core.logic.refusals import STATUS, Broken, Malformed, NoRoute, Unavailable, WrongMethod
from qwirkle.core.routes.messages import Error, ErrorBody
from qwirkle.core.service.background import log_failure
from qwirkle.core.storage.database import DatabaseDown, Overloaded
from qwirkle.core.storage.writer import Outdated
from qwirkle.rules.notation import describe, write_cells
from qwirkle.rules.pieces import NAMES
from qwirkle.rules.refusal import Refusal

DOCUMENTED_ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"model": ErrorBody} for status in (401, 403, 404, 409, 413, 422, 429, 503)
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "2"}}


def as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case Overloaded() | Outdated():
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
    if refusal.by is not None:
        error["by"] = refusal.by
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
