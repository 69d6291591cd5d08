"""A newcomer is let in as an earlier member, in this circle only."""

from qwirkle.circles.logic import commands, membership, merging
from qwirkle.circles.logic.context import Context, Outcome
from qwirkle.circles.logic.refusals import Denied
from qwirkle.circles.logic.state import Carry, Circle, Member
from qwirkle.core.logic.times import ONLINE, Presence
from qwirkle.identity.logic.model import Membership, Request, Roster
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rules.refusal import Refusal

MOST_CARRIES = 3


def wanted(circle: Circle, member: int, asker: str | None) -> Member:
    if circle.persons().get(asker or "") == member:
        raise Refusal(Conflict.ALREADY_SEATED)
    return circle.with_a_device(member)


def behind_seat(circle: Circle, table: Roster, held: Membership) -> int | None:
    """The member whose seat at this table is borrowed. Its borrower can come into the circle as them."""
    members, lenders = circle.persons(), table.persons_of(held.member) if held.state == "borrowed" else []
    return next((members[person] for person in lenders if person in members), None)


def lenders(circle: Circle, request: Request, seen: Presence) -> set[str]:
    """That member and the keepers, or anyone while no keeper is there.

    A place that is only for playing lends none. To call a device lost shuts it out, so that takes a keeper or that
    member, and no borrower.
    """
    persons = {person: whom for person, whom in circle.persons().items() if not circle.only_plays(person)}
    keepers = {each.id for each in circle.people() if each.keeper}
    is_kept = any(seen.get(circle.holders[person].member) == ONLINE for person in persons if persons[person] in keepers)
    may = {*keepers, request.member} if is_kept or request.lost else {each.id for each in circle.people()}
    lenders = {person for person, whom in persons.items() if whom in may}
    return {person for person in lenders if not request.lost or circle.holders[person].state == "own"}


def vouches(circle: Circle, lender: str, member: int) -> bool:
    """For a lender who is a member."""
    return not circle.only_plays(lender) and ((whom := circle.member_of(lender)).keeper or whom.id == member)


def lend(circle: Circle, member: int, person: str, carry: Carry) -> Circle:
    earlier, entry = circle.with_a_device(member), circle.entry_of(person)
    circle.require_not_removed(person)
    if entry and circle.resolve(entry.id).id == member and not entry.left:  # It was said to be lost, and is found.
        return circle.holding(person, Membership(entry.id, "borrowed" if entry.carry else "own"))
    if entry is None or entry.left or entry.carry:
        circle = (membership.part(circle, entry) if entry else circle).adding(earlier.name)
        entry = circle.members[circle.next_member - 1]
    if not carry.vouched and (entry.played or entry.keeper or circle.guests_of(entry.id)):
        raise Refusal(Denied.NOT_KEEPER)  # What the asker has would stay with that member for good.
    return _carried(circle, entry, earlier, [person], carry)


def carry_on(on: Context, command: commands.CarryOn) -> Outcome:
    on.require_keeper()
    circle = on.circle
    newcomer, earlier = circle.with_a_device(command.member), circle.with_a_device(command.earlier)
    if newcomer.id <= earlier.id or not (persons := circle.holders_of(newcomer.id)):
        raise Refusal(Conflict.NO_SUCH_MEMBER)
    return Outcome(_carried(circle, newcomer, earlier, persons, Carry(on.sender.name, on.now, vouched=True)))


def _carried(circle: Circle, newcomer: Member, earlier: Member, persons: list[str], carry: Carry) -> Circle:
    circle = merging.counted_as(circle, newcomer, earlier).changing(newcomer.id, carry=carry)
    for person in persons:
        circle = circle.holding(person, Membership(newcomer.id, "borrowed"))
    alike = [each for each in circle.carriers_of(earlier.id) if each.carry and each.carry.vouched == carry.vouched]
    for oldest in alike[:-MOST_CARRIES]:  # A new address each week must not fill the circle.
        circle = membership.part(circle, oldest)
    return circle


def undo_carry(on: Context, command: commands.UndoCarry) -> Outcome:
    circle, entry = on.circle, on.circle.members.get(command.member)
    if entry is None or entry.carry is None:
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    if not (on.sender.keeper or on.sender.id == circle.resolve(entry.id).id):
        raise Refusal(Forbidden.NOT_YOURS)
    for person in circle.holders_of(entry.id):
        circle = circle.holding(person, Membership(entry.id))
    return Outcome(merging.counted_apart(circle, entry.id).changing(entry.id, carry=None))
