"""What a circle keeps of a finished game. Stored as it stands here: a field may be added with a default."""

from contextlib import suppress
from dataclasses import dataclass, replace

from qwirkle.bots import Level
from qwirkle.circles.logic.membership import with_guest
from qwirkle.circles.logic.state import Circle
from qwirkle.identity.logic.model import HELD, Roster
from qwirkle.rooms.logic.state import Member, Room
from qwirkle.rules.events import Played
from qwirkle.rules.log import is_practice, standing
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import MIN_SEATS, Ending, VariantName


@dataclass(frozen=True, slots=True)
class Score:
    name: str
    member: int | None
    """None for a bot, a visitor, and someone who left before the end."""
    score: int
    best_turn: int
    won: bool
    gave_up: bool = False
    """They resigned or left."""
    bot: Level | None = None


@dataclass(frozen=True, slots=True)
class Result:
    at: float
    game: int
    """Its number in its room."""
    variant: VariantName
    ending: Ending
    scores: tuple[Score, ...]
    night: int | None = None

    @property
    def counts(self) -> bool:
        return self.ending != "abandoned" and sum(not each.bot for each in self.scores) >= MIN_SEATS


def record(circle: Circle, room: Room, roster: Roster) -> tuple[Circle, Result] | None:
    """None for a practice game that was continued from another."""
    game, finish = room.game, room.finish
    assert game and game.result and finish
    if is_practice(room.log):
        return None
    scores = []
    for seat, player in enumerate(finish.players):
        circle, member = _member_at(circle, roster, player)
        circle = circle if member is None else circle.changing(member, played=True)
        won, gave_up = seat in finish.winners, seat in game.resigned or player.left
        scores.append(Score(player.name, member, game.scores[seat], _best_turn(room, seat), won, gave_up, player.bot))
    result = Result(finish.at, room.games, room.rules.variant, game.result.ending, tuple(scores))
    night = circle.night.continued(result.at)
    if result.counts and room.pace == "now" and room.began_at >= night.since:
        members = [each.member for each in scores if each.member is not None]
        circle = replace(circle, night=night).with_roster(result.at, members)
        result = replace(result, night=night.number)
    return replace(circle, games=circle.games + 1), result


def _member_at(circle: Circle, roster: Roster, player: Member) -> tuple[Circle, int | None]:
    """A lent seat counts for its own player. A member's guest becomes a member with their first game.

    A place that is only for playing brings no new guest.
    """
    persons = roster.persons_of(player.played_by)
    held = [circle.holders.get(person) for person in persons]
    member = next((circle.resolve(each.member).id for each in held if each and each.state in HELD), None)
    if member is None or circle.members[member].screen:
        return circle, None
    if player.played_by == player.id:
        return circle, member
    with suppress(Refusal):
        after, guest = with_guest(circle, member, player.name, player.look)
        if after is circle or not any(map(circle.only_plays, persons)):
            return after, guest
    return circle, None


def _best_turn(room: Room, seat: int) -> int:
    """Of those that they made themselves."""
    made_for_them = [room.log[place] for place, _ in room.stand_ins]
    plays = [event for event in standing(room.log) if isinstance(event, Played) and event.seat == seat]
    return max((play.score for play in plays if play not in made_for_them), default=0)
