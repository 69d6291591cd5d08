"""A table's link is not the circle's. Whoever has only that asks from there, and a member lets them in."""

from dataclasses import replace

from qwirkle.circles.logic import commands, membership
from qwirkle.circles.logic.context import Context, Outcome
from qwirkle.circles.logic.state import Circle, Knock
from qwirkle.rooms.logic.refusals import Conflict
from qwirkle.rules.refusal import Refusal

MOST_KNOCKS = 40


def knock(circle: Circle, person: str, room: str, now: float, screen: bool = False) -> Circle:
    """A second knock changes nothing, so a no stays one."""
    circle.require_not_removed(person)
    if person in circle.persons() or circle.knock_of(person, now):
        return circle
    membership.require_unlocked(circle)
    others = [each for each in circle.knocks if each.person != person and each.stands(now)]
    knocks = (*others, Knock(circle.next_knock, person, room, now, screen=screen))[-MOST_KNOCKS:]
    return replace(circle, knocks=knocks, next_knock=circle.next_knock + 1)


def answer(on: Context, command: commands.AnswerKnock) -> Outcome:
    circle = on.circle
    waiting = next((each for each in on.scene.latecomers if each.knock.number == command.knock), None)
    if waiting is None:
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    others = tuple(each for each in circle.knocks if each != waiting.knock)
    if not command.agree:
        return Outcome(replace(circle, knocks=(*others, replace(waiting.knock, refused=True))))
    person, screen = waiting.knock.person, waiting.knock.screen
    circle = membership.join(replace(circle, knocks=others), person, waiting.name, screen, waiting.look)
    return Outcome(on.noting(circle, "let_in", circle.member_of(person)))
