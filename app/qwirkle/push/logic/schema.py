"""A device's subscription, and what it is told of it."""

from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from qwirkle.core.logic.refusals import status
from qwirkle.core.logic.schema import documented
from qwirkle.rules.refusal import Reason

Delivery = Literal["accepted", "gone", "refused", "unreachable"]
SubscriptionState = Literal["off", "on", "dropped"]


class Subscription(NamedTuple):
    endpoint: str
    """Whoever knows it can post to it, so it is kept out of logs."""
    service: str
    p256dh: str
    auth: str
    language: str
    root: str
    """The site, as that device reaches it."""


class Answer(NamedTuple):
    outcome: Delivery
    retry_after: float = 0


@documented
class PushStatus(TypedDict):
    key: str | None
    """What a browser subscribes with. Null if this server sends no pushes."""
    lasting: bool
    """False if the site's address ends with this run of the server, and a subscription with it."""
    state: SubscriptionState
    """`dropped`: the push service no longer knows this device's subscription, so it has to make a new one."""


@status(409)
class NoPush(Reason):
    PUSH_OFF = "This server sends no notifications."
    NOT_SUBSCRIBED = "Notifications are not switched on for this device."


@status(422)
class BadSubscription(Reason):
    UNKNOWN_PUSH_SERVICE = "This server doesn't send to the push service that this browser uses."
    BAD_PUSH_KEYS = "Those are not the keys of a push subscription."
