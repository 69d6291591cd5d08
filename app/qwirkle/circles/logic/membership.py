"""Coming in and going out, guests and keepers."""

from dataclasses import replace

from qwirkle.circles.logic import commands
from qwirkle.circles.logic.context import Context, Outcome
from qwirkle.circles.logic.refusals import Denied, Obstacle
from qwirkle.circles.logic.state import MOST_MEMBERS, Circle, Member
from qwirkle.core.logic.texts import look_of
from qwirkle.identity.logic.looks import Look, first_look
from qwirkle.identity.logic.model import HELD, Membership
from qwirkle.identity.logic.refusals import Stranger
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import MAX_SEATS

MOST_GUESTS = MAX_SEATS - 1
FORMER_CODES_KEPT = 20


def found(circle: Circle, person: str, name: str, look: Look | None = None) -> Circle:
    return circle.adding(name, person=person, keeper=True, look=look)


def require_unlocked(circle: Circle) -> None:
    if circle.locked:
        raise Refusal(Denied.CIRCLE_LOCKED)


def join(circle: Circle, person: str, name: str, screen: bool = False, look: Look | None = None) -> Circle:
    """Whoever is or was a member comes in as themselves."""
    entry = circle.entry_of(person)
    if entry and not entry.left:
        if circle.holders[person].state == "replaced":
            raise Refusal(Stranger.REPLACED)
        return circle.changing(entry.id, screen=False, name=name) if entry.screen and not screen else circle
    circle.require_not_removed(person)
    require_unlocked(circle)
    _require_space(circle)
    if entry is None or entry.same_as is not None:
        return circle.adding(name, person, screen=screen, look=look)
    circle = circle.changing(entry.id, left=False, look=look, name=entry.name if screen else name, screen=screen)
    return circle.holding(person, Membership(entry.id))


def _require_space(circle: Circle) -> None:
    if len(circle.current()) >= MOST_MEMBERS:
        raise Refusal(Obstacle.CIRCLE_FULL, count=MOST_MEMBERS)


def with_guest(circle: Circle, sharer: int, name: str, look: Look | None = None) -> tuple[Circle, int]:
    """A guest is known by their name, also after they have left."""
    theirs = [each for each in circle.members.values() if each.guest_of is not None and each.same_as is None]
    known = next(
        (each for each in theirs if circle.played_by(each).id == sharer and look_of(each.name) == look_of(name)), None
    )
    if known and not known.left:
        return (circle.changing(known.id, look=look) if look and look != known.look else circle), known.id
    _require_space(circle)
    if len(circle.guests_of(sharer)) >= MOST_GUESTS:
        raise Refusal(Obstacle.TOO_MANY_GUESTS, count=MOST_GUESTS)
    if known:
        return circle.changing(known.id, left=False), known.id
    return circle.adding(name, guest_of=sharer, look=look or first_look(name, circle.looks())), circle.next_member


def add_guest(on: Context, command: commands.AddGuest) -> Outcome:
    return Outcome(with_guest(on.circle, on.sender.id, command.name)[0])


def remove(on: Context, command: commands.RemoveMember) -> Outcome:
    circle, member = on.circle, on.circle.present(command.member)
    entry = circle.entry_of(on.person)
    if entry and entry.carry and member.id == on.sender.id:  # They can't give up a place that is only lent.
        return Outcome(part(circle, entry), unseated=(on.person,) if circle.only_plays(on.person) else ())
    if on.is_own(member):
        has_left = member.id == on.sender.id and not member.screen
        return Outcome(_depart(on.noting(circle, "left") if has_left else circle, member))
    on.require_keeper()
    return _put_out(on, member)


def _put_out(on: Context, member: Member) -> Outcome:
    """They know the link, and could come back by it as somebody new. So it is replaced."""
    entries = [member.id, *(each.id for each in on.circle.carriers_of(member.id))]
    persons = [person for entry in entries for person in on.circle.holders_of(entry)]
    circle = _depart(on.noting(on.circle, "removed", member), member)
    for person in persons:
        circle = circle.holding(person, Membership(on.circle.holders[person].member, "removed", on.sender.name))
    if persons:
        former_codes = (*circle.former_codes, circle.code)[-FORMER_CODES_KEPT:]
        circle = replace(circle, code=on.unused_code(), former_codes=former_codes, first_room=None)
    return Outcome(circle, removed=tuple(persons))


def without_person(circle: Circle, person: str) -> Circle:
    """For a person who is deleted. Their results stay."""
    if (held := circle.holders.get(person)) and held.state != "borrowed":
        circle = replace(circle, news=tuple(each for each in circle.news if held.member not in (each.by, each.whom)))
    if (entry := circle.entry_of(person)) is None or circle.holders[person].state not in HELD:
        return circle
    if entry.carry:
        return part(circle, entry)
    if circle.holders[person].state == "replaced":  # A lost phone can't take the place from its successor.
        return circle.holding(person, None)
    return _depart(circle, entry)


def _depart(circle: Circle, member: Member) -> Circle:
    for carrier in circle.carriers_of(member.id):
        circle = part(circle, carrier)
    for person in circle.holders_of(member.id):
        circle = circle.holding(person, Membership(member.id, "left"))
    for each in (*circle.guests_of(member.id), member):
        circle = circle.changing(each.id, left=True, keeper=False)
    return _tidied(circle)


def part(circle: Circle, entry: Member) -> Circle:
    """A borrower goes, and what they played stays with the member whom they were."""
    for person in circle.holders_of(entry.id):
        circle = circle.holding(person, None)
    return _tidied(circle.changing(entry.id, left=True, carry=None))


def _tidied(circle: Circle) -> Circle:
    """Without those who have gone and left no trace."""
    needed = {other for each in circle.members.values() for other in (each.same_as, each.guest_of)}
    members = {each.id: each for each in circle.members.values() if each.played or not each.left or each.id in needed}
    if len(members) == len(circle.members):
        return circle
    resting = {member: since for member, since in circle.resting.items() if member in members}
    return _tidied(replace(circle, members=members, resting=resting))


def set_keeper(on: Context, command: commands.SetKeeper) -> Outcome:
    member = on.circle.with_a_device(command.member)
    if not on.sender.keeper:
        if member.id != on.sender.id:
            raise Refusal(Denied.NOT_KEEPER)
        if on.scene.is_kept(on.now):
            raise Refusal(Obstacle.HAS_KEEPER)
    if member.keeper == command.keeper:
        return Outcome(on.circle)
    circle = on.circle.changing(member.id, keeper=command.keeper)
    return Outcome(on.noting(circle, "keeper" if command.keeper else "no_keeper", member))


def configure(on: Context, command: commands.ConfigureCircle) -> Outcome:
    on.require_keeper()
    circle = replace(on.circle, **command.model_dump(include={"name", "locked", "time_zone"}, exclude_none=True))
    if "call" in command.model_fields_set:
        circle = replace(circle, call=command.call)
    if circle.name != on.circle.name:
        circle = on.noting(circle, "renamed")
    if circle.locked != on.circle.locked:
        circle = on.noting(circle, "locked" if circle.locked else "unlocked")
    return Outcome(circle)


def replace_link(on: Context, _: commands.ReplaceLink) -> Outcome:
    on.require_keeper()
    holders = {
        person: Membership(held.member, "left") if held.state == "removed" else held
        for person, held in on.circle.holders.items()
    }
    circle = replace(on.circle, code=on.unused_code(), holders=holders, former_codes=(), first_room=None)
    return Outcome(on.noting(circle, "link"))
