"""What a secret may do. Every route and socket that takes one is let in, or not, by `authorize`."""

from typing import Literal, NamedTuple

from qwirkle.core.logic.places import Place
from qwirkle.identity.logic.model import Credential, Ended, Membership
from qwirkle.identity.logic.refusals import Barred, NotAMember, Removed, Stranger
from qwirkle.rules.refusal import Refusal

Need = Place | Literal["person", "owner"]
"""To be in that place; to act as a whole person; or to run the server."""


class Known(NamedTuple):
    """What the database knows of a secret, and of its person's membership in the place that is needed."""

    credential: Credential | Ended | None
    membership: Membership | None = None


def authorize(known: Known, need: Need) -> Credential:
    """What someone may then do inside a place, as a player, host or keeper, is for that place's rules to say."""
    credential, membership = known
    room = need.id if isinstance(need, Place) and need.kind == "room" else None
    unknown = Refusal(Stranger.BAD_TOKEN if room else Stranger.UNKNOWN_DEVICE)
    match credential:
        case Ended("signed_out"):
            raise Refusal(Stranger.SIGNED_OUT)
        case Ended("removed", by) if room:
            raise Refusal(Removed.REMOVED, by=by)
        case None | Ended():
            raise unknown
    if credential.only_room not in (None, room):
        raise unknown
    if need == "owner" and not credential.is_owner:
        raise Refusal(Barred.NOT_OWNER)
    if isinstance(need, Place) and not (membership and membership.is_open):
        raise _not_inside(need, membership)
    return credential


def _not_inside(place: Place, membership: Membership | None) -> Refusal:
    if membership and membership.state == "replaced":
        return Refusal(Stranger.REPLACED)
    if place.kind == "circle":  # To whoever is no member, a circle is like one that doesn't exist.
        return Refusal(NotAMember.NOT_IN_CIRCLE)
    if membership and membership.state == "removed":
        return Refusal(Removed.REMOVED, by=membership.by)
    return Refusal(Stranger.NOT_IN_ROOM)
