"""Why a circle says no."""

from qwirkle.core.logic.refusals import status
from qwirkle.rules.refusal import Reason


@status(404)
class Outside(Reason):
    CIRCLE_NOT_FOUND = "There is no circle with that link. A keeper may have replaced it."


@status(403)
class Denied(Reason):
    NOT_KEEPER = "Only a keeper of the circle can do that."
    CIRCLE_LOCKED = "This circle is locked. A keeper can open it."
    MEMBERS_ONLY = "This table is for the members of its circle. Ask one of them for the circle's link."
    ONLY_BORROWED = "This place is only lent to you for playing. Its own member, or a keeper, can do that."
    REMOVED_FROM_CIRCLE = "A keeper has removed you from this circle."


@status(409)
class Obstacle(Reason):
    CIRCLE_FULL = "A circle has space for {count} members."
    TOO_MANY_CIRCLES = "One person can be in {count} circles."
    TOO_MANY_GUESTS = "One device has space for {count} more players."
    HAS_KEEPER = "This circle has a keeper."
    STALE_ROUND = "Someone else has just started a round or ended the night."
    TABLES_CHANGED = "The tables have just changed. Have another look."
    TABLE_FULL = "A table has four seats, and those who share a device sit together."
    SITS_OUT = "They have chosen to sit out."
    LONE_PLAYER = "One player would sit alone."
