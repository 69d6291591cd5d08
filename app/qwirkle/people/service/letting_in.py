"""Asking to be let in as somebody ("That's me"), and the answer. It is the one way back that needs no link."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection

from qwirkle.core.logic.places import Place, PlaceKind
from qwirkle.core.storage.places import kind_of
from qwirkle.identity.logic.model import Applicant, Credential, Request, is_anonymous
from qwirkle.identity.logic.secrets import credential_id, new_id
from qwirkle.identity.storage import credentials, memberships, persons, requests
from qwirkle.identity.storage.ending import end_credentials
from qwirkle.people.service import merging
from qwirkle.people.service.places import KINDS
from qwirkle.people.storage.listing import has_games
from qwirkle.push.storage import pushes
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.service.edits import Edit
from qwirkle.rules.refusal import Refusal


class Approvers(NamedTuple):
    """Who may answer a request. Nobody but the owner or the person themself can give more than one place."""

    kind: PlaceKind | None
    person: str | None
    """Whom the asker says they are. None if only a program or a guest has that seat."""
    whole: set[str]
    lenders: set[str]

    @property
    def everyone(self) -> set[str]:
        return self.whole | self.lenders


def approvers_of(connection: Connection, asked: Sequence[Request]) -> dict[str, Approvers]:
    """By the request's id."""
    owners, found = set(persons.owners(connection)), dict[str, Approvers]()
    for place, group in groupby(sorted(asked, key=lambda each: each.place or ""), lambda each: each.place):
        some = list(group)
        if place is None:  # It came by a device's code, which only that person can answer for.
            found |= {each.id: Approvers(None, each.person, {each.person or ""}, set()) for each in some}
        elif kind := kind_of(connection, place):
            for request, (holders, lenders) in zip(some, KINDS[kind].standing(connection, place, some), strict=True):
                person = next((holder for holder in holders if not is_anonymous(holder)), None)
                # They are not among the lenders if their devices are lost.
                themself = lenders & {person or ""} if not _has_more_to_lose(connection, request, owners) else set()
                whole, lenders = (owners | themself, lenders) if person else (set(), lenders | owners)
                found[request.id] = Approvers(kind, person, whole, lenders)
    return found


def _has_more_to_lose(connection: Connection, request: Request, owners: set[str]) -> bool:
    """Anyone can take a name. A tap on a namesake's face must not hand them the asker's other games."""
    asker = _asker(connection, request)
    return asker is not None and (asker.person in owners or has_games(connection, asker.person, but_for=request.place))


def ask(edit: Edit, place: Place, member: int, applicant: Applicant, lost: bool, address: str) -> Request:
    """Sent again, it is the same request."""
    device = credentials.find_device(edit.connection, applicant.secret_hash)
    name = KINDS[place.kind].name_of(edit, place.id, member, device.person if device else None)
    for earlier in memberships.roster(edit.connection, place.id).requests:
        if (earlier.secret_hash, earlier.member, earlier.lost) == (applicant.secret_hash, member, lost):
            return earlier
    request = Request(new_id(), *applicant, name, edit.now, place.id, member, lost=lost)
    requests.add(edit, request, address)
    pushes.tell_of_request(
        edit.connection, place.id, approvers_of(edit.connection, [request])[request.id].everyone, edit.now
    )
    return request


def answer(edit: Edit, approver: Credential, ids: Sequence[str], agree: bool) -> None:
    """All of them or none, except that one which is no longer open is passed over while another is."""
    credentials.lock(edit, approver)
    answered = False
    for request_id in ids:
        if (request := requests.lock(edit, request_id)) and request.outcome is None:
            _answer(edit, approver, request, agree)
            answered = True
    if not answered:
        raise Refusal(Conflict.NO_SUCH_REQUEST)


def _answer(edit: Edit, approver: Credential, request: Request, agree: bool) -> None:
    approvers = approvers_of(edit.connection, [request])[request.id]
    if approver.person not in approvers.everyone:
        raise Refusal(Forbidden.NOT_YOURS)
    request = request._replace(answered_by=approver.person, person=approvers.person)
    if not agree:
        requests.settle(edit, request._replace(outcome="refused"))
        if approvers.kind:
            KINDS[approvers.kind].refuse(edit, request, approver.person)
    elif approvers.person and approver.person in approvers.whole:
        _let_in_whole(edit, approver, request, approvers.person)
    else:
        assert approvers.kind
        if (borrower := _asker(edit.connection, request)) is None:
            borrower = credentials.sign_up(edit, _applicant(request), request.name)
            if approvers.person:
                persons.set_look(edit, borrower.person, persons.look(edit.connection, approvers.person))
        requests.settle(edit, request._replace(outcome="borrowed", borrower=borrower.person))
        KINDS[approvers.kind].lend(edit, request, borrower.person, approver.person)


def _let_in_whole(edit: Edit, approver: Credential, request: Request, person: str) -> None:
    persons.lock(edit, person)
    requests.settle(edit, request := request._replace(outcome="let_in"))
    if request.lost or (approver.is_owner and memberships.has_replaced(edit.connection, person)):
        merging.replace_devices(edit, person, but_for={approver.id, credential_id(request.secret_hash)})
    if (asker := _asker(edit.connection, request)) is None:
        credentials.add_device(edit, _applicant(request), person, made_by=approver.id)
    elif asker.person != person:
        requests.settle(edit, request._replace(merge=merging.merge(edit, asker.person, person)))


def may_undo(connection: Connection, request: Request) -> set[str]:
    """The owner, and the person whom the asker became, unless their devices are said to be lost."""
    if request.outcome not in ("let_in", "borrowed"):
        return set()
    held = memberships.find(connection, request.place, request.person) if request.place and request.person else None
    themself = {request.person} if request.person and not (held and held.state == "replaced") else set()
    return {*persons.owners(connection), *themself}


def undo(edit: Edit, caller: Credential, request_id: str) -> None:
    credentials.lock(edit, caller)
    request = requests.find(edit.connection, request_id)
    if request is None or caller.person not in may_undo(edit.connection, request):
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    take_back(edit, request_id)


def take_back(edit: Edit, request_id: str) -> None:
    """The request, and whatever it has got the asker."""
    if (request := requests.lock(edit, request_id)) is None:
        return
    requests.withdraw(edit, request)
    if request.merge:
        merging.undo(edit, request.merge)
    elif request.outcome == "let_in" and request.person:
        persons.lock(edit, request.person)
        device = [credential_id(request.secret_hash)]
        end_credentials(edit, {*device, *credentials.made_by(edit.connection, request.person, device, request.made_at)})
    elif request.borrower and request.place and (kind := kind_of(edit.connection, request.place)):
        KINDS[kind].end_loan(edit, request, request.borrower)
        if request.lost:
            memberships.restore_replaced(edit, place=request.place, member=request.member)


def _asker(connection: Connection, request: Request) -> Credential | None:
    found = credentials.look_up(connection, request.secret_hash).credential
    return found if isinstance(found, Credential) else None


def _applicant(request: Request) -> Applicant:
    return Applicant(request.secret_hash, request.label)
