"""What members are shown, built up from what they may see. What is the same for all is built once."""

from qwirkle.core.logic.times import ONLINE, Outages, Presence
from qwirkle.identity.logic.model import Membership, Roster
from qwirkle.rooms.logic import endings, rematches, story, take_backs
from qwirkle.rooms.logic.absence import help_at, host_claim
from qwirkle.rooms.logic.clock import deadline_of
from qwirkle.rooms.logic.faces import looks_in
from qwirkle.rooms.logic.history import history, last_plays
from qwirkle.rooms.logic.loans import approvers
from qwirkle.rooms.logic.schema import (
    EndProposalView,
    GameSummary,
    OwnView,
    RematchView,
    ResultView,
    SeatView,
    SharedView,
    TakeBackView,
    Traits,
    TurnView,
    WatcherView,
)
from qwirkle.rooms.logic.state import CREATOR, Room, twins
from qwirkle.rooms.logic.tally import tally
from qwirkle.rooms.logic.turns import hints_allowed
from qwirkle.rooms.logic.ways_out import KnownWaysOut
from qwirkle.rules.game import VARIANTS
from qwirkle.rules.log import is_practice
from qwirkle.rules.notation import write_pieces, write_placements
from qwirkle.rules.sight import visible_hands
from qwirkle.rules.state import VariantName

RECENT_HISTORY = 8


class Views:
    def __init__(
        self,
        room: Room,
        roster: Roster,
        presence: Presence,
        outages: Outages = (),
        back_at: float = 0,
        ways_out: KnownWaysOut | None = None,
    ) -> None:
        self._room = room
        self._roster = roster
        self._presence = presence
        self._outages = outages
        self._back_at = back_at
        self._ways_out = ways_out or KnownWaysOut()
        self._twins = twins(room.members.values())
        self._looks = looks_in(room)
        self._seats = self._seats_without_hands()

    def own(self, held: Membership) -> OwnView:
        """The one place where a hand goes into a view."""
        room, seats, member = self._room, self._seats, held.member
        yours = room.seats_of(member)
        if room.game:
            seats = [
                seat if hand is None else {**seat, "hand": write_pieces(hand)}
                for seat, hand in zip(seats, visible_hands(room.game, yours), strict=True)
            ]
        you = room.seats.index(member) if member in room.seats else None
        own: OwnView = {
            "me": member,
            "you": you,
            "yours": yours,
            "loan": None,
            "seats": seats,
            "ways_out": self._ways_out.of(room, self._roster, held, yours),
        }
        if self._roster.borrowers_of(member):
            own["loan"] = "borrowed" if held.state == "borrowed" else "lent"
        return own

    def shared(self) -> SharedView:
        room = self._room
        game, rules = room.game, room.rules
        claim_at, claim_reason = host_claim(room, self._presence, self._outages, self._back_at) or (None, None)
        return {
            "code": room.code,
            "version": room.version,
            "variant": rules.variant,
            "traits": traits(rules.variant),
            "phase": room.phase,
            "board": write_placements(game.board.pieces.items()) if game else [],
            "bag": len(game.bag) if game else 0,
            "turn": self._turn(),
            "result": self._result(),
            "game": room.games,
            "copies": VARIANTS[rules.variant].copies(rules),
            "settings": {
                "open_hands": rules.open_hands,
                "free_opening": rules.free_opening,
                "short_game": rules.short_game,
                "hints": room.hints,
                "turn_seconds": room.turn_seconds,
            },
            "pace": room.pace,
            "hints_allowed": hints_allowed(room),
            "host": room.host,
            "creator": CREATOR,
            "host_claim_at": claim_at,
            "host_claim_reason": claim_reason,
            "locked": room.locked,
            "call": room.call,
            "circle": room.circle,
            "put_off": room.put_off,
            "rests": list(room.rests),
            "rested_by": room.rested_by if room.rests_by_choice else None,
            "practice": bool(game) and is_practice(room.log),
            "watchers": self._watchers(),
            "queue": list(room.queue),
            "history": history(room, RECENT_HISTORY),
            "chat": list(room.chat),
            "take_back": self._take_back(),
            "end_proposal": self._end_proposal(),
            "rematch": self._rematch(),
            "tally": tally(room),
        }

    def _seats_without_hands(self) -> list[SeatView]:
        room, game = self._room, self._room.game
        plays = last_plays(room.log, len(room.seats))
        return [
            {
                "name": player.name,
                "score": game.scores[seat] if game else 0,
                "hand_size": len(game.hands[seat]) if game else 0,
                "hand": None,
                "member": player.id,
                "twin": self._twins.get(player.id, 0),
                "look": self._looks[player.id],
                "online": bool(player.bot) or (not player.left and self._presence.get(player.played_by) == ONLINE),
                "last_play": plays.get(seat, []),
                "played_by": player.played_by,
                "bot": player.bot,
                "minded": player.minded,
                "left": player.left,
                "removed": player.removed,
                "resigned": game is not None and seat in game.resigned,
                "sits_out": player.sits_out,
            }
            for seat, player in enumerate(room.players())
        ]

    def _watchers(self) -> list[WatcherView]:
        room = self._room
        seat_of: dict[int | None, int] = {member: seat for seat, member in enumerate(room.seats)}
        asked = {request.watcher: request for request in self._roster.requests if request.member in seat_of}
        return [
            {
                "member": watcher.id,
                "name": watcher.name,
                "twin": self._twins.get(watcher.id, 0),
                "look": self._looks[watcher.id],
                "online": self._presence.get(watcher.id) == ONLINE,
                "wants_seat": watcher.id in room.queue,
                "asks_for": seat_of[asked[watcher.id].member] if watcher.id in asked else None,
                "approvers": approvers(room, asked[watcher.id], self._presence) if watcher.id in asked else [],
            }
            for watcher in room.watchers()
        ]

    def _turn(self) -> TurnView | None:
        room, game = self._room, self._room.game
        if game is None or game.result:
            return None
        return {
            "number": room.turn.number,
            "seat": game.seat,
            "rerolled": game.rerolled,
            "hinted": room.turn.hinted,
            "deadline": deadline_of(room, self._outages) if room.at_seat(game.seat).plays_in_person else None,
            "paused": room.turn.paused,
            "help_at": help_at(room, self._presence, self._outages, self._back_at),
        }

    def _result(self) -> ResultView | None:
        game, finish = self._room.game, self._room.finish
        if not (game and game.result and finish):
            return None
        namesakes = twins(finish.players)
        return {
            "players": [
                {"name": each.name, "twin": namesakes.get(each.id, 0), "left": each.left, "removed": each.removed}
                for each in finish.players
            ],
            "winners": list(finish.winners),
            "ending": game.result.ending,
            "went_out": game.result.went_out,
            "best_turns": story.best_turns(self._room),
            "course": story.course(self._room.log, game.scores),
        }

    def _take_back(self) -> TakeBackView | None:
        if not (offer := take_backs.on_offer(self._room)):
            return None
        waiting = take_backs.waiting_for(self._room, offer)
        return {"seat": offer.seat, "drawn": offer.drawn, "request": offer.request, "waiting_for": waiting}

    def _end_proposal(self) -> EndProposalView | None:
        if not (proposal := self._room.end_proposal):
            return None
        return {
            "request": proposal.request,
            "member": proposal.agreed[0],
            "ending": proposal.ending,
            "agreed": list(proposal.agreed),
            "waiting_for": endings.waiting_for(self._room, proposal.agreed),
        }

    def _rematch(self) -> RematchView | None:
        if not (room := self._room).want_rematch:
            return None
        return {
            "agreed": list(room.want_rematch),
            "waiting_for": rematches.waiting_for(room),
            "go_on_at": rematches.go_on_at(room, self._presence, self._outages),
        }


def traits(name: VariantName) -> Traits:
    variant = VARIANTS[name]
    return {
        "material": variant.material,
        "secret_hands": variant.secret_hands,
        "exchange": variant.exchange_kind,
        "largest_set_opens": variant.largest_set_opens,
        "known_ending": variant.known_ending,
    }


def summary(room: Room) -> GameSummary:
    assert room.game and room.game.result and room.finish
    return {
        "number": room.games,
        "variant": room.rules.variant,
        "names": [player.name for player in room.finish.players],
        "scores": list(room.game.scores),
        "winners": list(room.finish.winners),
        "ending": room.game.result.ending,
        "resigned": list(room.game.resigned),
        "left": [seat for seat, player in enumerate(room.finish.players) if player.left],
        "removed": [seat for seat, player in enumerate(room.finish.players) if player.removed],
        "finished_at": room.finish.at,
        "members": list(room.seats),
        "stand_ins": [number for number, _ in room.stand_ins],
        "practice": is_practice(room.log),
    }
