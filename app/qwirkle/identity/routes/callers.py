"""Who is calling. A route says what it needs by the type of a parameter."""

import re
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from qwirkle.core.routes.wiring import Address, provided
from qwirkle.identity.logic.labels import label_for
from qwirkle.identity.logic.refusals import Stranger
from qwirkle.identity.logic.secrets import SECRET_PATTERN
from qwirkle.identity.service.admission import Admission
from qwirkle.identity.service.gate import Caller, Gate
from qwirkle.rules.refusal import Refusal

TheAdmission = Annotated[Admission, provided(Admission)]
TheGate = Annotated[Gate, provided(Gate)]


async def _bearer(given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]) -> str:
    return given.credentials if given else ""


Bearer = Annotated[str, Depends(_bearer)]


async def _label(request: Request) -> str:
    return label_for(request.headers.get("user-agent", ""))


async def _secret(bearer: Bearer) -> str:
    """One that could be a device's, whether or not it is."""
    if not re.fullmatch(SECRET_PATTERN, bearer):
        raise Refusal(Stranger.UNKNOWN_DEVICE)
    return bearer


async def _person(gate: TheGate, address: Address, bearer: Bearer) -> Caller:
    return await gate.admit(address, bearer, "person")


async def _person_if_known(gate: TheGate, address: Address, bearer: Bearer) -> Caller | None:
    return await gate.admit_if_known(address, bearer)


async def _owner(gate: TheGate, address: Address, bearer: Bearer) -> Caller:
    return await gate.admit(address, bearer, "owner")


Label = Annotated[str, Depends(_label)]
Secret = Annotated[str, Depends(_secret)]
AsPerson = Annotated[Caller, Depends(_person)]
AsAnyone = Annotated[Caller | None, Depends(_person_if_known)]
AsOwner = Annotated[Caller, Depends(_owner)]
