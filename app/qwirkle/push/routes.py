"""Being told of a turn while the page is closed."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field, HttpUrl
from typing_extensions import TypedDict

from qwirkle.core.logic.addresses import plain_address
from qwirkle.core.routes.messages import SiteRoot
from qwirkle.core.routes.wiring import TheLimits, TheSite, provided
from qwirkle.identity.routes.callers import AsPerson
from qwirkle.push.logic.schema import Delivery, PushStatus, SubscriptionState
from qwirkle.push.service.subscriptions import Subscriptions
from qwirkle.rooms.routes.callers import Admitted

TheSubscriptions = Annotated[Subscriptions, provided(Subscriptions)]
Base64 = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,100}={0,2}$")]

router = APIRouter(prefix="/api")


class PushKeys(BaseModel):
    p256dh: Base64
    auth: Base64


class NewSubscription(BaseModel):
    """A browser's `PushSubscription` as JSON, with the page's language and the site's root as that browser has it."""

    endpoint: Annotated[str, Field(max_length=2000)]
    keys: PushKeys
    language: Annotated[str, Field(pattern=r"^[A-Za-z-]{2,12}$")]
    page: SiteRoot


class Subscribed(TypedDict):
    state: SubscriptionState


class TestOutcome(TypedDict):
    outcome: Delivery


class NudgeReach(TypedDict):
    push: bool


@router.get("/me/push")
async def get_push(
    subscriptions: TheSubscriptions, site: TheSite, caller: AsPerson, page: SiteRoot | None = None
) -> PushStatus:
    """What this device needs to subscribe, and whether it has. `page` is the site's root as the caller reaches it."""
    return {
        "key": await subscriptions.public_key(),
        "lasting": (plain_address(str(page)) if page else site.address()).lasting,
        "state": await subscriptions.state(caller.credential),
    }


@router.put("/me/push")
async def subscribe(subscriptions: TheSubscriptions, caller: AsPerson, body: NewSubscription) -> Subscribed:
    """A device has one subscription, and sends it again on each visit."""
    root, keys = _root(body.page), body.keys
    state = await subscriptions.subscribe(caller.credential, body.endpoint, keys.p256dh, keys.auth, body.language, root)
    return {"state": state}


@router.delete("/me/push", status_code=204)
async def unsubscribe(subscriptions: TheSubscriptions, caller: AsPerson) -> None:
    """Also ends what is still owed to this device."""
    await subscriptions.unsubscribe(caller.credential)


@router.post("/me/push/test")
async def send_test(subscriptions: TheSubscriptions, limits: TheLimits, caller: AsPerson) -> TestOutcome:
    """Sends this device a push now, and says what its service answered."""
    limits.test_pushes.spend(caller.person)
    return {"outcome": await subscriptions.send_test(caller.credential)}


@router.get("/rooms/{code}/nudge")
async def get_nudge_reach(subscriptions: TheSubscriptions, caller: Admitted) -> NudgeReach:
    """Whether a nudge would now reach the player on turn with their page closed."""
    return {"push": await subscriptions.would_hear_a_nudge(caller.live)}


def _root(page: HttpUrl) -> str:
    return str(page).partition("#")[0].partition("?")[0].rstrip("/") + "/"
