"""Sign-in links: making one, and using one."""

from fastapi import APIRouter

from qwirkle.core.logic.schema import Link
from qwirkle.core.routes.wiring import Address, TheDatabase, TheLimits, TheSite
from qwirkle.core.storage.database import Database
from qwirkle.identity.logic.links import secret_in
from qwirkle.identity.logic.model import Applicant
from qwirkle.identity.logic.secrets import hash_secret
from qwirkle.identity.routes.callers import AsAnyone, AsPerson, Label, TheGate
from qwirkle.identity.service.gate import Gate
from qwirkle.identity.storage import links, persons
from qwirkle.identity.storage.links import StoredLink
from qwirkle.people.logic.schema import CodeView
from qwirkle.people.routes import messages
from qwirkle.people.service import people
from qwirkle.people.storage.listing import has_games
from qwirkle.rooms.routes.callers import TheWrites
from qwirkle.rooms.routes.costs import COMMAND

router = APIRouter(prefix="/api")


async def _find(gate: Gate, database: Database, address: str, typed: str) -> StoredLink:
    return await gate.guess(address, lambda typed: database.read(links.find, _hash_in(typed), database.clock()), typed)


def _hash_in(typed: str) -> str:
    return hash_secret(secret_in(typed) or "")


@router.post("/me/codes", status_code=201)
async def make_device_code(
    writes: TheWrites, site: TheSite, limits: TheLimits, caller: AsPerson, body: messages.NewLink
) -> messages.DeviceCode:
    """A code and a link that add one device, within ten minutes."""
    limits.person_requests.spend(caller.person)
    limits.store(caller.address, COMMAND)
    link = await writes.edit(people.make_link, "device", caller.person, caller.credential)
    assert link.expires_at
    return {**await site.link(body.page, link.fragment), "code": link.in_groups(), "expires_at": link.expires_at}


@router.post("/me/recovery", status_code=201)
async def make_recovery_link(
    writes: TheWrites, site: TheSite, limits: TheLimits, caller: AsPerson, body: messages.NewLink
) -> Link:
    """A link that adds a device at any time. It replaces the former one, and ends if this device is signed out."""
    limits.person_requests.spend(caller.person)
    link = await writes.edit(people.make_link, "recovery", caller.person, caller.credential)
    return await site.link(body.page, link.fragment)


@router.post("/codes/look")
async def look_at_code(
    gate: TheGate, database: TheDatabase, address: Address, caller: AsAnyone, body: messages.TypedCode
) -> CodeView:
    """Whom a code leads to. It is not spent. With a device's secret as the token, also what that device has."""
    link = await _find(gate, database, address, body.code)
    person = link.person or next(iter(await database.read(persons.owners)), "")
    return {
        "name": await database.read(persons.name_of, person),
        "kind": link.kind,
        "yours": caller is not None and caller.person == person,
        "has_games": caller is not None and await database.read(has_games, caller.person),
    }


@router.post("/codes/use", status_code=204)
async def use_code(
    gate: TheGate,
    database: TheDatabase,
    writes: TheWrites,
    limits: TheLimits,
    address: Address,
    label: Label,
    body: messages.NewDevice,
) -> None:
    """The new secret becomes a device of the code's person. An owner's link also takes a secret that is one already."""
    limits.anonymous.spend(address)
    applicant = Applicant(hash_secret(body.device), label)
    if not await database.read(links.came_by, applicant.secret_hash, _hash_in(body.code)):
        link = await _find(gate, database, address, body.code)
        limits.joins.spend(address)
        await writes.edit(people.use_link, link, applicant)


@router.post("/me/joins")
async def ask_to_join(
    gate: TheGate, database: TheDatabase, writes: TheWrites, label: Label, caller: AsPerson, body: messages.TypedCode
) -> messages.JoinOutcome:
    """Makes one person of the caller and the code's. After a device's code, the other side has to agree."""
    link = await _find(gate, database, caller.address, body.code)
    return {"joined": await writes.edit(people.ask_to_join, caller.credential, link, label)}


@router.post("/me/joins/{id}", status_code=204)
async def answer_join(writes: TheWrites, caller: AsPerson, id: messages.Id, body: messages.JoinAnswer) -> None:
    """The person who was asked answers. The asker withdraws by disagreeing."""
    await writes.edit(people.answer_join, caller.credential, id, body.agree)
