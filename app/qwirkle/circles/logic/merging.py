"""Members who turn out to be one, and the way back. Their results stay as they are, and are only added up."""

from qwirkle.circles.logic.state import Circle, Member
from qwirkle.core.logic.texts import look_of
from qwirkle.identity.logic.model import HELD, Membership


def counted_as(circle: Circle, member: Member, into: Member) -> Circle:
    namesakes = {look_of(guest.name): guest.id for guest in circle.guests_of(into.id)}
    for guest in circle.guests_of(member.id):
        if look_of(guest.name) in namesakes:
            circle = circle.changing(guest.id, same_as=namesakes[look_of(guest.name)])
    circle = circle.changing(into.id, keeper=into.keeper or member.keeper)
    return circle.changing(member.id, same_as=into.id, keeper=False)


def counted_apart(circle: Circle, member: int) -> Circle:
    for guest in [each for each in circle.members.values() if each.guest_of == member]:
        circle = circle.changing(guest.id, same_as=None)
    return circle.changing(member, same_as=None)


def unite(circle: Circle, person: str, into: str) -> tuple[Circle, str]:
    """`into` is left with the better of their two memberships. Also returns whose the other one was."""

    def fault(each: str) -> tuple[bool | int, ...]:
        held, entry = circle.holders[each], circle.entry_of(each)
        return (
            held.state not in HELD,
            held.state != "removed",
            bool(entry and entry.screen),
            held.state == "borrowed",
            held.member,
        )

    winner, loser = sorted((person, into), key=fault)
    kept, spare = circle.entry_of(winner), circle.entry_of(loser)
    after = circle.holding(person, None).holding(into, circle.holders[winner])
    if spare is None or kept is None or spare.id == kept.id:
        return after, loser
    if spare.same_as is None and circle.resolve(kept.id).id != spare.id:
        after = counted_as(after, spare, circle.resolve(kept.id))
    return after.changing(spare.id, left=True, carry=None), loser


def separate(
    circle: Circle, person: str, name: str, kept: Membership, spare: Membership, keepers: tuple[int, ...]
) -> Circle:
    if spare.state == "borrowed":
        return circle
    is_back = spare.state in HELD and kept.is_open
    if spare.member not in circle.members:  # It had left no trace, and was forgotten.
        return circle.adding(name, person) if is_back else circle
    circle = counted_apart(circle, spare.member).changing(spare.member, left=not is_back)
    if is_back and spare.member in keepers:
        circle = circle.changing(spare.member, keeper=True).changing(kept.member, keeper=kept.member in keepers)
    return circle.holding(person, spare if is_back or spare.state not in HELD else spare._replace(state="left"))
