"""Being told of a turn while the page is closed."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field, HttpUrl
from typing_extensions import TypedDict

from qwirkle.core.addresses import plain_address
from qwirkle.identity.service.access import Admitted, SignedIn, TheGate
from qwirkle.push.logic.schema import Delivery, PushStatus, SubscriptionState
from qwirkle.rooms.routes.messages import SiteRoot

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
async def get_push(gate: TheGate, device: SignedIn, page: SiteRoot | None = None) -> PushStatus:
    """What this device needs to subscribe, and whether it has. `page` is the site's root as the caller reaches it."""
    subscriptions = gate.service.subscriptions
    return {
        "key": await subscriptions.public_key(),
        "lasting": (plain_address(str(page)) if page else gate.service.site.address()).lasting,
        "state": await subscriptions.state(device),
    }


@router.put("/me/push")
async def subscribe(gate: TheGate, device: SignedIn, body: NewSubscription) -> Subscribed:
    """A device has one subscription, and sends it again on each visit."""
    root, keys = _root(body.page), body.keys
    state = await gate.service.subscriptions.subscribe(
        device, body.endpoint, keys.p256dh, keys.auth, body.language, root
    )
    return {"state": state}


@router.delete("/me/push", status_code=204)
async def unsubscribe(gate: TheGate, device: SignedIn) -> None:
    """Also ends what is still owed to this device."""
    await gate.service.subscriptions.unsubscribe(device)


@router.post("/me/push/test")
async def send_test(gate: TheGate, device: SignedIn) -> TestOutcome:
    """Sends this device a push now, and says what its service answered."""
    gate.limits.test_pushes.spend(device.person)
    return {"outcome": await gate.service.subscriptions.send_test(device)}


@router.get("/rooms/{code}/nudge")
async def get_nudge_reach(gate: TheGate, caller: Admitted) -> NudgeReach:
    """Whether a nudge would now reach the player on turn with their page closed."""
    return {"push": await gate.service.subscriptions.would_hear_a_nudge(caller.live.room)}


def _root(page: HttpUrl) -> str:
    return str(page).partition("#")[0].partition("?")[0].rstrip("/") + "/"
