"""What a change to a room means for its people's lists: news to keep, and games that come back from being put away."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam

from qwirkle.identity.storage.tables import memberships
from qwirkle.rooms.logic.events import Departed
from qwirkle.rooms.logic.news import newly_asked, newly_awaited, news_for
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.storage.appending import Change
from qwirkle.rooms.storage.formats import to_text
from qwirkle.rules.events import Played, Rerolled, Traded

_THEIRS = memberships.update().where(
    memberships.c.place == bindparam("code"), memberships.c.member == bindparam("whom")
)


def follow_changes(connection: Connection, batch: Sequence[Change]) -> None:
    """A game comes back when its person moves in it, or when there is something new for them."""
    for before, room, roster, events, at, *_ in batch:
        if not roster.has_people:
            continue
        asked, news = newly_asked(before, room), news_for(before, room, events)
        for member, told in news.items():
            connection.execute(_THEIRS.values(news=to_text(told)), {"code": room.code, "whom": member})
        for member in asked if room.phase == "finished" else ():  # Only the latest finished games are kept in view.
            connection.execute(_THEIRS.values(since=at), {"code": room.code, "whom": member})
        removed = [event.member for event in events if isinstance(event, Departed) and event.by is not None]
        concerned = {_mover(before, room), newly_awaited(before, room), *asked, *news} if roster.hiding else set()
        for member in [*removed, *roster.hiding.intersection(concerned)]:
            connection.execute(_THEIRS.values(away=0), {"code": room.code, "whom": member})


def _mover(before: Room, room: Room) -> int | None:
    player, added = before.person_on_turn(), room.log[len(before.log) :]
    return player.played_by if player and added and isinstance(added[0], Played | Traded | Rerolled) else None
