"""Places, and which of their members are connected to whichever process."""

from collections.abc import Iterable, Mapping, Sequence

from sqlalchemy import Connection, bindparam, or_, select

from qwirkle.core.logic.places import Place, PlaceKind
from qwirkle.core.logic.times import ONLINE, Presence
from qwirkle.core.storage.tables import places, presence

# In place of ONLINE: the page is connected, but in the background or on a locked phone.
HIDDEN = -1.0
# In place of a moment: they are no member any more, so nothing is kept.
DEPARTED = -2.0
PLACES_A_WRITE = 100


_OF_PLACE = presence.select().where(presence.c.place == bindparam("place"))
_OF_PLACES = select(presence.c.place, presence.c.member, presence.c.left_at).where(
    presence.c.place.in_(bindparam("places")),
    or_(presence.c.process != bindparam("process"), presence.c.left_at.is_not(None)),
)
_EXISTING = select(places.c.id).where(places.c.id.in_(bindparam("places")))
_NOTE = places.update().where(places.c.id == bindparam("place")).values(attendance=places.c.attendance + 1)
_FORGET = presence.delete().where(
    presence.c.place == bindparam("place"),
    presence.c.member == bindparam("member"),
    or_(presence.c.process == bindparam("process"), presence.c.left_at.is_not(None)),
)


def add_place(connection: Connection, place: Place) -> None:
    connection.execute(places.insert(), {"id": place.id, "kind": place.kind, "roster": 0, "attendance": 0})


def kind_of(connection: Connection, place: str) -> PlaceKind | None:
    kind: PlaceKind | None = connection.scalar(select(places.c.kind).filter_by(id=place))
    return kind


def delete_place(connection: Connection, place: str) -> None:
    """With its memberships, tokens, requests and pushes."""
    connection.execute(places.delete().where(places.c.id == place))


def last_seen(connection: Connection, ids: Sequence[str], but_for_process: str = "") -> Mapping[str, Presence]:
    """A process leaves out its own open sockets, which it knows better itself."""
    seen: dict[str, dict[int, float]] = {place: {} for place in ids}
    rows = connection.execute(_OF_PLACES, {"places": ids, "process": but_for_process}).all() if ids else ()
    for place, member, left_at in rows:
        seen[place][member] = max(seen[place].get(member, 0), ONLINE if left_at is None else left_at)
    return seen


def is_looking(connection: Connection, place: str, member: int) -> bool:
    rows = connection.execute(_OF_PLACE, {"place": place}).all()
    return any(row.member == member and row.left_at is None and not row.hidden for row in rows)


def record_presence(connection: Connection, process: str, seen: Mapping[str, Presence]) -> None:
    # In order, so that two writers can't deadlock.
    connection.execute(_NOTE, [{"place": place} for place in sorted(seen)])
    rows = [
        {
            "place": place,
            "member": member,
            "process": process,
            "left_at": None if moment in (ONLINE, HIDDEN) else moment,
            "hidden": int(moment == HIDDEN),
        }
        for place in connection.scalars(_EXISTING, {"places": list(seen)}).all()
        for member, moment in seen[place].items()
    ]
    if rows:
        connection.execute(_FORGET, rows)
    if kept := [row for row in rows if row["left_at"] != DEPARTED]:
        connection.execute(presence.insert(), kept)


def disconnect_all(connection: Connection, process: str, moment: float) -> None:
    seen: dict[str, dict[int, float]] = {}
    connected = select(presence.c.place, presence.c.member).filter_by(process=process, left_at=None)
    for place, member in connection.execute(connected).all():
        seen.setdefault(place, {})[member] = moment
    ids = sorted(seen)
    for start in range(0, len(ids), PLACES_A_WRITE):
        record_presence(connection, process, {place: seen[place] for place in ids[start : start + PLACES_A_WRITE]})


def forget_all_but(connection: Connection, place: str, members: Iterable[int]) -> None:
    connection.execute(presence.delete().where(presence.c.place == place, presence.c.member.not_in(members)))
