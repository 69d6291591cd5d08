"""A person: their games, their devices, and the codes that lead to them."""

from typing import Annotated

from fastapi import APIRouter, Path, Query

from qwirkle.core.invites import qr_code
from qwirkle.identity.logic.links import Code
from qwirkle.identity.service.access import Address, Bearer, Gate, Label, Secret, SignedIn, TheGate
from qwirkle.identity.storage.persons import has_games
from qwirkle.people.logic.schema import CodeView, GameRows, Home, Losses, Shelf
from qwirkle.people.routes import messages
from qwirkle.people.storage.listing import shelved_games
from qwirkle.review.storage import losses_of
from qwirkle.rooms.logic.codes import tidy_code

Cursor = Annotated[str | None, Query(pattern=r"^[0-9]{1,12}\.[0-9]{1,20}_[a-z-]{1,60}$")]
Id = Annotated[str, Path(pattern=r"^[0-9a-f]{1,64}$")]

router = APIRouter(prefix="/api")


@router.get("/me")
async def get_home(gate: TheGate, device: SignedIn) -> Home:
    """The device's person, their games under way, and the latest finished ones."""
    return await gate.service.people.home(device)


@router.delete("/me", status_code=204)
async def delete_person(gate: TheGate, device: SignedIn) -> None:
    """Signs out every device and leaves every room. Games that were shared keep the name."""
    await gate.service.people.delete(device)


@router.post("/me/name", status_code=204)
async def rename_person(gate: TheGate, device: SignedIn, body: messages.NewName) -> None:
    """Also in the lobbies and running games in which they had the former name."""
    gate.limits.person_requests.spend(device.person)
    await gate.service.people.rename(device, body.name)


@router.get("/me/games")
async def list_games(gate: TheGate, device: SignedIn, shelf: Shelf = "finished", after: Cursor = None) -> GameRows:
    """20 finished games, or 20 that were put away. `after` repeats `more` from the page before."""
    since, _, code = (after or "").partition("_")
    return await gate.service.database.read(
        shelved_games, device.person, shelf, (float(since), code) if after else None
    )


@router.get("/me/losses")
async def list_losses(gate: TheGate, device: SignedIn) -> Losses:
    """The points that they lost a turn in their last ten games that were reviewed, oldest first."""
    return {"games": await gate.service.database.read(losses_of, device.person)}


@router.post("/me/games/{code}", status_code=204)
async def mark_game(gate: TheGate, device: SignedIn, code: str, body: messages.GameMarks) -> None:
    """Puts a row away or back, or marks its chat as read. The seat stays."""
    await gate.service.people.mark_game(device, tidy_code(code) or "", body.away, body.read)


@router.post("/me/seats")
async def adopt_seats(
    gate: TheGate, address: Address, secret: Secret, label: Label, body: messages.HeldSeats
) -> messages.Adoptions:
    """Makes the seats of these room tokens the person's. A secret that is new becomes a person with its first."""
    outcomes = await gate.adopt(address, secret, label, [(seat.code, seat.token) for seat in body.seats])
    return {"seats": [{"code": seat.code, "outcome": each} for seat, each in zip(body.seats, outcomes, strict=True)]}


@router.post("/me/codes", status_code=201)
async def make_device_code(gate: TheGate, device: SignedIn, body: messages.NewLink) -> messages.DeviceCode:
    """A code and a link that add one device, within ten minutes."""
    gate.limits.person_requests.spend(device.person)
    code = await gate.service.people.make_code(device, "device")
    assert code.expires_at
    return {**_link(gate, code, body), "code": code.in_groups(), "expires_at": code.expires_at}


@router.post("/me/recovery", status_code=201)
async def make_recovery_link(gate: TheGate, device: SignedIn, body: messages.NewLink) -> messages.PersonLink:
    """A link that adds a device at any time. It replaces the former one, and can't be shown again."""
    gate.limits.person_requests.spend(device.person)
    return _link(gate, await gate.service.people.make_code(device, "recovery"), body)


def _link(gate: Gate, code: Code, body: messages.NewLink) -> messages.PersonLink:
    address = gate.service.site.address(str(body.page) if body.page else None)
    url = code.link(address.root)
    return {"url": url, "qr": qr_code(url), "reach": address.reach, "lasting": address.lasting}


@router.delete("/me/devices/{id}", status_code=204)
async def sign_out(gate: TheGate, device: SignedIn, id: Id) -> None:
    """Ends that device's secret, its sockets, its unused codes, and the room tokens that only it holds."""
    await gate.service.people.sign_out(device, id)


@router.post("/codes/look")
async def look_at_code(gate: TheGate, address: Address, bearer: Bearer, body: messages.TypedCode) -> CodeView:
    """Whom a code leads to. It is not spent. With a device's secret as the token, also what that device has."""
    code = await gate.find_code(address, body.code)
    device = await gate.device_if_known(address, bearer)
    return {
        "name": code.name,
        "kind": code.kind,
        "yours": device is not None and device.person == code.person,
        "has_games": device is not None and await gate.service.database.read(has_games, device.person),
    }


@router.post("/codes/use", status_code=204)
async def use_code(gate: TheGate, address: Address, label: Label, body: messages.NewDevice) -> None:
    """The new secret becomes a device of the code's person. Sent again, it changes nothing."""
    gate.limits.anonymous.spend(address)
    if not await gate.service.people.has_used(body.code, body.device):
        code = await gate.find_code(address, body.code)
        gate.limits.joins.spend(address)
        await gate.service.people.use_code(code, body.device, label)


@router.post("/me/joins")
async def ask_to_join(
    gate: TheGate, address: Address, device: SignedIn, body: messages.TypedCode
) -> messages.JoinOutcome:
    """Makes one person of the caller and the code's. After a device code, the other side has to agree."""
    return {"joined": await gate.service.people.ask_to_join(device, await gate.find_code(address, body.code))}


@router.post("/me/joins/{id}", status_code=204)
async def answer_join(gate: TheGate, device: SignedIn, id: Id, body: messages.JoinAnswer) -> None:
    """The person who was asked answers. The asker withdraws by disagreeing."""
    await gate.service.people.answer_join(device, id, body.agree)
