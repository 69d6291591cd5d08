"""Who gets to which circle."""

from typing import Annotated

from fastapi import Depends, Path

from qwirkle.circles.logic.refusals import Outside
from qwirkle.circles.logic.state import Circle
from qwirkle.circles.routes.messages import CIRCLE_ID_PATTERN
from qwirkle.circles.storage import circles
from qwirkle.core.logic.places import Place
from qwirkle.core.routes.wiring import Address, TheDatabase
from qwirkle.core.storage.database import Database
from qwirkle.identity.routes.callers import AsAnyone, Bearer, TheGate
from qwirkle.identity.service.gate import Caller, Gate
from qwirkle.rooms.logic.codes import tidy_code
from qwirkle.rules.refusal import Refusal

CircleId = Annotated[str, Path(pattern=CIRCLE_ID_PATTERN)]


async def find_by_link(gate: Gate, database: Database, address: str, caller: Caller | None, typed: str) -> Circle:
    """A member gets in however much their neighbours have guessed."""
    code = tidy_code(typed) or ""

    async def look_up(code: str) -> Circle:
        if (found := await database.read(circles.by_code, code)) is None:
            raise Refusal(Outside.CIRCLE_NOT_FOUND)
        return found

    if caller and code and (theirs := await database.read(circles.known_by, caller.person, code)):
        theirs.require_not_removed(caller.person)
        if caller.person in theirs.persons():
            return theirs
    return await gate.guess(address, look_up, code)


async def _by_link(gate: TheGate, database: TheDatabase, address: Address, caller: AsAnyone, code: str) -> Circle:
    return await find_by_link(gate, database, address, caller, code)


async def _member(gate: TheGate, address: Address, bearer: Bearer, circle: CircleId) -> Caller:
    return await gate.admit(address, bearer, Place("circle", circle))


AsMember = Annotated[Caller, Depends(_member)]


async def _own(database: TheDatabase, _: AsMember, circle: CircleId) -> Circle:
    return await database.read(circles.load, circle)


CircleByLink = Annotated[Circle, Depends(_by_link)]
OwnCircle = Annotated[Circle, Depends(_own)]
