"""Coming in and going out, keepers, and members who turn out to be one."""

from dataclasses import replace

from qwirkle.circles.logic import commands
from qwirkle.circles.logic.context import Context, Outcome
from qwirkle.circles.logic.refusals import Denied, Obstacle
from qwirkle.circles.logic.state import MOST_MEMBERS, Carry, Circle, Member
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.texts import look_of
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import MAX_SEATS

MOST_GUESTS = MAX_SEATS - 1
MOST_CARRIES = 3
MOST_BARRED = 1000


def found(circle: Circle, person: str, name: str) -> Circle:
    return circle.adding(name, person=person, keeper=True)


def join(circle: Circle, person: str, name: str, screen: bool = False) -> Circle:
    """Whoever is or was a member comes in as themselves."""
    entry = circle.entry_of(person)
    if entry and not entry.left:
        return circle.changing(entry.id, screen=False, name=name) if entry.screen and not screen else circle
    if person in circle.barred:
        raise Refusal(Denied.REMOVED_FROM_CIRCLE)
    if circle.locked:
        raise Refusal(Denied.CIRCLE_LOCKED)
    _require_space(circle)
    if entry:
        return circle.changing(entry.id, left=False, name=entry.name if screen else name, screen=screen)
    return circle.adding(name, person=person, screen=screen)


def _require_space(circle: Circle) -> None:
    if len(circle.current()) >= MOST_MEMBERS:
        raise Refusal(Obstacle.CIRCLE_FULL, count=MOST_MEMBERS)


def with_guest(circle: Circle, owner: int, name: str) -> tuple[Circle, int]:
    """A guest is known by their name, also after they have left."""
    theirs = [each for each in circle.members.values() if each.guest_of is not None and each.same_as is None]
    known = next(
        (each for each in theirs if circle.played_by(each).id == owner and look_of(each.name) == look_of(name)), None
    )
    if known and not known.left:
        return circle, known.id
    _require_space(circle)
    if len(circle.guests_of(owner)) >= MOST_GUESTS:
        raise Refusal(Obstacle.TOO_MANY_GUESTS, count=MOST_GUESTS)
    if known:
        return circle.changing(known.id, left=False), known.id
    return circle.adding(name, guest_of=owner), circle.next_member


def add_guest(on: Context, command: commands.AddGuest) -> Outcome:
    return Outcome(with_guest(on.circle, on.sender.id, command.name)[0])


def remove(on: Context, command: commands.RemoveMember) -> Outcome:
    circle, member = on.circle, on.circle.present(command.member)
    entry = circle.entry_of(on.person)
    if entry and entry.carry and member.id == on.sender.id:  # They can't give up a place that is only lent.
        return Outcome(_part(circle, entry))
    if on.is_own(member):
        return Outcome(_depart(circle, member))
    on.require_keeper()
    persons = tuple(circle.persons_of(member.id))
    return Outcome(replace(_depart(circle, member), barred=(*circle.barred, *persons)[-MOST_BARRED:]), evicted=persons)


def _depart(circle: Circle, member: Member) -> Circle:
    for carrier in _carriers(circle, member.id):
        circle = _part(circle, carrier)
    for each in (*circle.guests_of(member.id), member):
        circle = circle.changing(each.id, left=True, keeper=False)
    return _tidied(circle)


def _part(circle: Circle, entry: Member) -> Circle:
    """The person goes, and what they played stays with the member whom they were."""
    return _tidied(circle.changing(entry.id, person=None, left=True, carry=None))


def _tidied(circle: Circle) -> Circle:
    """Without those who have gone and left no trace."""
    needed = {other for each in circle.members.values() for other in (each.same_as, each.guest_of)}
    members = {each.id: each for each in circle.members.values() if each.played or not each.left or each.id in needed}
    if len(members) == len(circle.members):
        return circle
    resting = {member: since for member, since in circle.resting.items() if member in members}
    return _tidied(replace(circle, members=members, resting=resting))


def _carriers(circle: Circle, member: int) -> list[Member]:
    return [each for each in circle.members.values() if each.carry and circle.resolve(each.id).id == member]


def set_keeper(on: Context, command: commands.SetKeeper) -> Outcome:
    member = _with_a_device(on.circle, command.member)
    if not on.sender.keeper:
        if member.id != on.sender.id:
            raise Refusal(Denied.NOT_KEEPER)
        if on.circle.has_keeper():
            raise Refusal(Obstacle.HAS_KEEPER)
    return Outcome(on.circle.changing(member.id, keeper=command.keeper))


def _with_a_device(circle: Circle, member: int) -> Member:
    found = circle.present(member)
    if found.guest_of is not None or found.screen:
        raise Refusal(Conflict.NO_SUCH_MEMBER)
    return found


def carry_on(on: Context, command: commands.CarryOn) -> Outcome:
    on.require_keeper()
    circle = on.circle
    newcomer, earlier = _with_a_device(circle, command.member), _with_a_device(circle, command.earlier)
    if newcomer.id <= earlier.id or not newcomer.person:
        raise Refusal(Conflict.NO_SUCH_MEMBER)
    circle = _merged(circle, newcomer, earlier).changing(newcomer.id, carry=Carry(on.sender.name, on.now))
    for oldest in _carriers(circle, earlier.id)[:-MOST_CARRIES]:  # A new address each week must not fill the circle.
        circle = _part(circle, oldest)
    return Outcome(circle)


def _merged(circle: Circle, member: Member, into: Member) -> Circle:
    namesakes = {look_of(guest.name): guest.id for guest in circle.guests_of(into.id)}
    for guest in circle.guests_of(member.id):
        if look_of(guest.name) in namesakes:
            circle = circle.changing(guest.id, same_as=namesakes[look_of(guest.name)])
    circle = circle.changing(into.id, keeper=into.keeper or member.keeper)
    return circle.changing(member.id, same_as=into.id, keeper=False)


def undo_carry(on: Context, command: commands.UndoCarry) -> Outcome:
    circle, entry = on.circle, on.circle.members.get(command.member)
    if entry is None or entry.carry is None:
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    if not (on.sender.keeper or on.sender.id == circle.resolve(entry.id).id):
        raise Refusal(Forbidden.NOT_YOURS)
    for guest in [each for each in circle.members.values() if each.guest_of == entry.id]:
        circle = circle.changing(guest.id, same_as=None)
    return Outcome(circle.changing(entry.id, same_as=None, carry=None))


def configure(on: Context, command: commands.ConfigureCircle) -> Outcome:
    on.require_keeper()
    return Outcome(replace(on.circle, **command.model_dump(include={"name", "locked", "time_zone"}, exclude_none=True)))


def replace_link(on: Context, _: commands.ReplaceLink) -> Outcome:
    on.require_keeper()
    return Outcome(replace(on.circle, code=on.unused_code(), barred=(), first_room=None))


def take_new_name(circle: Circle, person: str, former: str, name: str) -> Circle:
    """Unless they go by another name here."""
    member = circle.member_of(person)
    return circle.changing(member.id, name=name) if member.name == former else circle


def retire(circle: Circle, person: str, heir: str | None) -> Circle:
    """For a person who is deleted, or joined with their heir. Their results stay, under their name or the heir's."""
    entry, other = circle.entry_of(person), circle.entry_of(heir) if heir else None
    if entry is None:
        return circle
    if heir is None:
        return _part(circle, entry) if entry.carry else _depart(circle.changing(entry.id, person=None), entry)
    if other is None:
        return circle.changing(entry.id, person=heir)
    kept, spare = sorted((entry, other), key=lambda each: (each.left, each.screen, bool(each.carry), each.id))
    if spare.same_as is None and circle.resolve(kept.id).id != spare.id:
        circle = _merged(circle, spare, circle.resolve(kept.id))
    return _part(circle.changing(kept.id, person=heir), spare)
