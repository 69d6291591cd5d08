"""The one door of rooms and circles: its faces, "That's me", and the answer."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends
from sqlalchemy import Connection

from qwirkle.circles.logic.loans import behind_seat
from qwirkle.circles.logic.membership import require_unlocked
from qwirkle.circles.routes.callers import CircleByLink
from qwirkle.circles.storage import circles
from qwirkle.circles.storage.rooms import circle_of
from qwirkle.core.logic.places import Place
from qwirkle.core.logic.times import ONLINE
from qwirkle.core.routes.wiring import Address, TheDatabase, TheLimits, provided
from qwirkle.core.storage.places import last_seen
from qwirkle.identity.logic.model import Applicant, Request
from qwirkle.identity.logic.schema import RequestsMessage
from qwirkle.identity.logic.secrets import hash_secret
from qwirkle.identity.routes.callers import AsAnyone, AsPerson, Label, Secret
from qwirkle.identity.service.notices import Notices
from qwirkle.identity.storage import memberships, persons, requests
from qwirkle.people.logic.pictures import pictures_of
from qwirkle.people.routes import messages
from qwirkle.people.service import letting_in
from qwirkle.people.service.board import Board
from qwirkle.rooms.logic.faces import looks_in
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.routes.callers import Admitted, RoomByCode, TheRooms, TheWrites
from qwirkle.rooms.routes.costs import JOIN
from qwirkle.rules.refusal import Refusal

TheBoard = Annotated[Board, provided(Board)]

router = APIRouter(prefix="/api")


class Door(NamedTuple):
    place: Place
    faces: list[messages.Face]


async def _room_door(rooms: TheRooms, live: RoomByCode, caller: AsAnyone) -> Door:
    await rooms.require_welcome(live, caller.person if caller else None)
    room, looks = live.room, looks_in(live.room)
    faces: list[messages.Face] = [
        {
            "member": each.id,
            "name": each.name,
            "look": looks[each.id],
            "guests": [room.members[guest].name for guest in room.guests_of(each.id)],
            "online": live.presence.get(each.id) == ONLINE,
            "host": each.id == room.host,
        }
        for each in sorted(room.people(), key=lambda each: not room.seats_of(each.id))
    ]
    return Door(Place("room", room.code), faces)


async def _circle_door(database: TheDatabase, circle: CircleByLink) -> Door:
    require_unlocked(circle)
    online = circle.online((await database.read(last_seen, [circle.id]))[circle.id])
    faces: list[messages.Face] = [
        {
            "member": each.id,
            "name": each.name,
            "look": each.own_look,
            "guests": [guest.name for guest in circle.guests_of(each.id)],
            "online": each.id in online,
            "host": each.keeper,
        }
        for each in circle.people()
    ]
    return Door(Place("circle", circle.id), faces)


async def _visitor(database: TheDatabase, caller: AsAnyone) -> messages.Profile | None:
    """A room's token never yields the person behind it."""
    return await database.read(_profile, caller.person) if caller and not caller.credential.only_room else None


def _profile(connection: Connection, person: str) -> messages.Profile:
    return {"name": persons.name_of(connection, person), "look": persons.look(connection, person)}


Visitor = Annotated[messages.Profile | None, Depends(_visitor)]


@router.get("/rooms/{code}/faces")
async def list_faces_in_room(door: Annotated[Door, Depends(_room_door)], you: Visitor) -> messages.Faces:
    """Whom someone with the code can say they are, unless the room is locked. A device's secret is optional."""
    return {"faces": door.faces, "you": you}


@router.get("/circle-links/{code}/faces")
async def list_faces_in_circle(door: Annotated[Door, Depends(_circle_door)], you: Visitor) -> messages.Faces:
    """The same for someone with a circle's link."""
    return {"faces": door.faces, "you": you}


class _Knock:
    def __init__(
        self,
        writes: TheWrites,
        database: TheDatabase,
        limits: TheLimits,
        address: Address,
        label: Label,
        secret: Secret,
    ) -> None:
        self._writes, self._database, self._limits, self._address = writes, database, limits, address
        self._applicant = Applicant(hash_secret(secret), label)

    async def at(self, place: Place, member: int, lost: bool = False) -> messages.OwnRequest:
        self._limits.requests.spend(self._address)
        self._limits.store(self._address, JOIN)
        asked = await self._writes.edit(letting_in.ask, place, member, self._applicant, lost, self._address)
        return await self._database.read(_own_view, asked)


@router.post("/rooms/{code}/requests", status_code=201)
async def ask_in_room(
    door: Annotated[Door, Depends(_room_door)], knock: Annotated[_Knock, Depends()], body: messages.NewRequest
) -> messages.OwnRequest:
    """Asks to be let in as that member. The token is the browser's secret, which may be new."""
    return await knock.at(door.place, body.member, body.lost)


@router.post("/circle-links/{code}/requests", status_code=201)
async def ask_in_circle(
    door: Annotated[Door, Depends(_circle_door)], knock: Annotated[_Knock, Depends()], body: messages.NewRequest
) -> messages.OwnRequest:
    """The same at a circle's link."""
    return await knock.at(door.place, body.member, body.lost)


@router.post("/rooms/{code}/circle/requests", status_code=201)
async def ask_from_table(
    database: TheDatabase, inside: Admitted, _: AsPerson, knock: Annotated[_Knock, Depends()]
) -> messages.OwnRequest:
    """For the borrower of a member's seat, by a device's secret: asks for that member's place in the room's circle."""
    circle = await database.read(circles.find, inside.live.room.circle or "")
    if circle is None or (member := behind_seat(circle, inside.live.roster, inside.membership)) is None:
        raise Refusal(Forbidden.NOT_YOURS)
    require_unlocked(circle)
    return await knock.at(Place("circle", circle.id), member)


async def _own_request(
    database: TheDatabase, limits: TheLimits, address: Address, secret: Secret, id: messages.Id
) -> Request:
    limits.anonymous.spend(address)
    if (found := await database.read(requests.find, id)) is None or found.secret_hash != hash_secret(secret):
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    return found


Asked = Annotated[Request, Depends(_own_request)]


@router.get("/requests/{id}")
async def get_own_request(database: TheDatabase, request: Asked) -> messages.OwnRequest:
    """For the secret that asked: how it stands."""
    return await database.read(_own_view, request)


@router.delete("/requests/{id}", status_code=204)
async def withdraw_request(writes: TheWrites, request: Asked) -> None:
    """For the secret that asked: takes it back, also once it has been let in."""
    await writes.edit(letting_in.take_back, request.id)


def _own_view(connection: Connection, request: Request) -> messages.OwnRequest:
    approvers = letting_in.approvers_of(connection, [] if request.outcome else [request]).get(request.id)
    others = approvers.everyone - {approvers.person} if approvers else set()
    return {
        "id": request.id,
        "name": request.name,
        "pictures": pictures_of(request.id),
        "outcome": request.outcome,
        "by": persons.name_of(connection, request.answered_by) if request.answered_by else None,
        "approvers": _names(connection, others),
        "here": _names(connection, others & _connected(connection, request.place)) if request.place and others else [],
    }


def _names(connection: Connection, people: set[str]) -> list[str]:
    return sorted(filter(None, {persons.name_of(connection, person) for person in people}))


def _connected(connection: Connection, place: str) -> set[str]:
    """For a circle's table, also those on the circle's page."""
    places = [place, *filter(None, [circle_of(connection, place)])]
    return {
        person
        for each, seen in last_seen(connection, places).items()
        for person, held in memberships.of_place(connection, each).items()
        if held.is_open and seen.get(held.member) == ONLINE
    }


@router.get("/me/requests")
async def list_requests(
    board: TheBoard, notices: Annotated[Notices, provided(Notices)], caller: AsPerson
) -> RequestsMessage:
    """The requests that the caller can answer or undo. Every socket of a device sends the same when it changes."""
    await board.look()
    return {"type": "requests", "requests": notices.requests_for(caller.credential)}


@router.post("/me/requests", status_code=204)
async def answer_requests(writes: TheWrites, board: TheBoard, caller: AsPerson, body: messages.Answers) -> None:
    """Lets them all in, or refuses them all."""
    await writes.edit(letting_in.answer, caller.credential, body.ids, body.agree)
    await board.look()


@router.delete("/me/requests/{id}", status_code=204)
async def undo_request(writes: TheWrites, board: TheBoard, caller: AsPerson, id: messages.Id) -> None:
    """For the person whom they were let in as, or the owner: shuts them out again."""
    await writes.edit(letting_in.undo, caller.credential, id)
    await board.look()
