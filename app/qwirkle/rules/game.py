"""The engine: `deal` and `decide` say what happens, and `begin` and `apply` make it so."""

from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import TypeVar

from qwirkle.rules.board import EMPTY_BOARD, Board
from qwirkle.rules.classic import Classic
from qwirkle.rules.cubes import Cubes
from qwirkle.rules.events import (
    AppliedEvent,
    Dealt,
    Ended,
    Passed,
    Played,
    Redrawn,
    Rerolled,
    Resigned,
    Traded,
    TurnEvent,
)
from qwirkle.rules.grid import ORIGIN, Placement
from qwirkle.rules.lines import Line, count_qwirkles, judge, score
from qwirkle.rules.pieces import HAND_SIZE, Hand, largest_set_size, without
from qwirkle.rules.refusal import Refusal, Rule
from qwirkle.rules.state import Action, Game, Play, Result, Ruleset, Skip, VariantName
from qwirkle.rules.variant import Variant, check_held

VARIANTS: dict[VariantName, Variant] = {"classic": Classic(), "cubes": Cubes()}
GOING_OUT_BONUS = 6
ROUNDS_TO_STALL = 50

T = TypeVar("T")


def deal(rules: Ruleset, seats: int, chance: Random) -> tuple[Dealt, list[TurnEvent]]:
    """The deal, and whatever follows from it before the first seat can act."""
    variant = VARIANTS[rules.variant]
    drawn = variant.draw(variant.full_bag(rules), seats * HAND_SIZE, chance)
    hands = tuple(drawn[seat::seats] for seat in range(seats))
    dealt = Dealt(rules, hands, 0 if rules.free_opening else variant.opener(hands))
    return dealt, settle(begin(dealt), [], chance)[1]


def begin(dealt: Dealt) -> Game:
    variant = VARIANTS[dealt.rules.variant]
    bag = without(variant.full_bag(dealt.rules), variant.bagged(chain(*dealt.hands)))
    return Game(dealt.rules, EMPTY_BOARD, bag, dealt.hands, (0,) * len(dealt.hands), dealt.seat)


def decide(game: Game, action: Action, chance: Random) -> list[TurnEvent]:
    """What comes of an action by the seat on turn, up to the moment when someone can act again."""
    return advance(game, action, chance)[1]


def advance(game: Game, action: Action, chance: Random) -> tuple[Game, list[TurnEvent]]:
    """`decide`, together with the game that its events lead to."""
    event = _outcome(game, action, chance)
    return settle(apply(game, event), [event], chance)


def resign(game: Game, seat: int, chance: Random) -> list[AppliedEvent]:
    """What comes of a seat's giving up, up to the moment when someone can act again."""
    event = Resigned(seat)
    return [event, *settle(apply(game, event), [], chance)[1]]


def apply(game: Game, event: AppliedEvent) -> Game:
    rules, board, bag, hands, scores, seat, rerolled, turns_without_play, _, resigned, moves = game
    bagged, next_seat = VARIANTS[rules.variant].bagged, (seat + 1) % len(hands)
    while next_seat in resigned:
        next_seat = (next_seat + 1) % len(hands)
    match event:
        case Played():
            hand = without(hands[seat], [piece for _, piece in event.placements]) + event.drawn
            board, bag = board.place(event.placements), without(bag, bagged(event.drawn))
            hands, scores = _with(hands, seat, hand), _with(scores, seat, scores[seat] + event.score)
            return Game(rules, board, bag, hands, scores, next_seat, False, 0, None, resigned, moves + 1)
        case Traded():
            hand, bag = without(hands[seat], event.given) + event.drawn, without(bag, event.drawn) + event.given
            hands, idle = _with(hands, seat, hand), turns_without_play + 1
            return Game(rules, board, bag, hands, scores, next_seat, False, idle, None, resigned, moves + 1)
        case Rerolled():
            hand = without(hands[seat], event.given) + event.rolled
            return game._replace(hands=_with(hands, seat, hand), rerolled=rerolled or not event.forced)
        case Redrawn():
            bag = without(bag + bagged(hands[seat]), bagged(event.hand))
            return game._replace(bag=bag, hands=_with(hands, seat, event.hand))
        case Passed():
            return game._replace(seat=next_seat, rerolled=False, turns_without_play=turns_without_play + 1)
        case Resigned():
            game = game._replace(resigned=(*resigned, event.seat))
            return game._replace(seat=next_seat, rerolled=False) if event.seat == seat else game
        case Ended():
            if event.went_out is not None:
                scores = _with(scores, event.went_out, scores[event.went_out] + GOING_OUT_BONUS)
            winners = () if event.ending == "abandoned" else _leaders(scores, resigned)
            return game._replace(scores=scores, result=Result(winners, event.ending, event.went_out))


def _leaders(scores: tuple[int, ...], resigned: tuple[int, ...]) -> tuple[int, ...]:
    totals = {seat: total for seat, total in enumerate(scores) if seat not in resigned}
    return tuple(seat for seat, total in totals.items() if total == max(totals.values()))


def opening_size(rules: Ruleset, board: Board, hand: Hand) -> int:
    """The fewest pieces that a play may have now."""
    return 1 if board.pieces or rules.free_opening else largest_set_size(hand)


def judge_play(board: Board, hand: Hand, placements: Sequence[Placement], fewest: int = 1) -> list[Line]:
    """The lines that a play from this hand scores, or a refusal."""
    check_held(hand, [piece for _, piece in placements])
    lines = judge(board, placements)
    if not board.pieces and ORIGIN not in lines[0]:
        raise Refusal(Rule.OPENING_OFF_CENTRE, cells=[ORIGIN])
    if len(placements) < fewest:
        raise Refusal(Rule.OPENING_TOO_SMALL, count=fewest)
    return lines


def _outcome(game: Game, action: Action, chance: Random) -> TurnEvent:
    variant = VARIANTS[game.rules.variant]
    if game.result:
        raise Refusal(Rule.GAME_OVER)
    if isinstance(action, Play):
        hand, placements = game.hand, action.placements
        lines = judge_play(game.board, hand, placements, opening_size(game.rules, game.board, hand))
        drawn = variant.draw(game.bag, min(len(placements), len(game.bag)), chance)
        return Played(game.seat, placements, score(lines), count_qwirkles(lines), drawn)
    if isinstance(action, Skip):
        if not game.board.pieces:
            raise Refusal(Rule.OPENING_MUST_PLAY)
        return Passed(game.seat, skipped=True)
    return variant.exchange(game, action, chance)


def settle(game: Game, events: list[TurnEvent], chance: Random) -> tuple[Game, list[TurnEvent]]:
    while event := automatic_event(game, chance):
        events.append(event)
        game = apply(game, event)
    return game, events


def automatic_event(game: Game, chance: Random) -> TurnEvent | None:
    """What happens next without anyone's say, if anything."""
    if game.result:
        return None
    variant, board, hands = VARIANTS[game.rules.variant], game.board, game.hands_in_play
    if len(hands) == 1 and game.resigned:
        return Ended("resigned")
    if () in game.hands:
        return Ended("went_out", game.hands.index(()))
    has_fit = board.fits(variant.faces(game.hand))
    if not has_fit and not board.fits(variant.faces(chain(game.bag, *hands))):
        return Ended("blocked")
    if game.turns_without_play >= ROUNDS_TO_STALL * len(hands):
        return Ended("stalled")
    if forced := variant.forced_event(game, chance):
        return forced
    return None if has_fit or variant.can_act(game, game.hand) else Passed(game.seat)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
