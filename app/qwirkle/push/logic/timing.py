"""When an owed push is due, and when it is no longer true. A turn over days comes up three times."""

from typing import Literal, NamedTuple

from qwirkle.core.logic.times import DAY, Outages
from qwirkle.push.logic.owed import Topic, is_wanted
from qwirkle.rooms.logic.clock import after_uptime, deadline_of
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.logic.waiting import awaited, questions

Stage = Literal["first", "reminder", "last_call", "quiet"]

HOUR = 3600
NUDGE_QUIET_SECONDS = 6 * HOUR
RETRY_SECONDS = (5, 20, 60, 300, 900, HOUR, HOUR, 2 * HOUR, 4 * HOUR)
LONGEST_RETRY_SECONDS = DAY
NEVER = 1e12


class Step(NamedTuple):
    stage: Stage
    due_at: float


def still_true(room: Room, member: int, topic: Topic) -> bool:
    if member not in room.members and topic not in ("invitation", "settled"):
        return False
    match topic:
        case "invitation":
            return room.phase == "lobby" and room.host in room.members
        case "turn" | "nudge":
            return awaited(room) == member
        case "settled":
            return not is_wanted(room, member)
        case "start" | "missed" | "refused":  # Their turn is the better news.
            return room.phase == "playing" and awaited(room) != member
        case "end":
            return room.phase == "finished"
        case "question":
            return member in questions(room)
        case "request":  # The room doesn't know of these.
            return True


def later_steps(room: Room, outages: Outages) -> list[Step]:
    """What follows a turn's first push. Like every wait, it counts no downtime."""
    if room.pace != "days" or room.rests_by_choice:
        return []
    clock, deadline = room.turn_seconds, deadline_of(room, outages)
    if clock is None or deadline is None:
        return [Step("reminder", after_uptime(max(room.turn.since, room.resumed_at), DAY, outages))]
    reminder_at = deadline - clock + min(DAY, clock / 2)
    return [Step("reminder", reminder_at), Step("last_call", deadline - min(12 * HOUR, clock / 8))]


def now_or_later(room: Room, stage: Stage, outages: Outages, now: float) -> tuple[Stage | None, Step | None]:
    """For a turn's push that has come up: what to say now, and what comes next. Of two that are due, the later."""
    steps = later_steps(room, outages)
    if stage == "last_call":
        steps = steps[1:]
    due = [step.stage for step in steps if step.due_at <= now]
    following = next((step for step in steps if step.due_at > now), None)
    if not following and room.pace == "days" and room.rests_by_choice:
        following = Step("reminder" if stage == "first" else stage, now + HOUR)  # Until the clock runs again.
    return (due[-1] if due else "first" if stage == "first" else None), following


def lifetime(room: Room, topic: Topic, outages: Outages, now: float) -> int:
    """For how long a service should keep it for a phone that is switched off."""
    deadline = deadline_of(room, outages) if topic in ("turn", "nudge") else None
    return max(1, round(deadline - now)) if deadline else 3 * DAY if room.pace == "days" else HOUR


def retry_at(attempts: int, retry_after: float, now: float) -> float | None:
    """None once it has been tried often enough."""
    if attempts >= len(RETRY_SECONDS):
        return None
    return now + min(LONGEST_RETRY_SECONDS, max(retry_after, RETRY_SECONDS[attempts]))
