"""A record from outside, replayed through the rules. Whatever could not have happened is refused, with its turn."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple, get_args

from charset_normalizer import from_bytes
from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from qwirkle.review.logic import record
from qwirkle.review.logic.turns import TURN_ENDERS
from qwirkle.rooms.logic.past_players import named
from qwirkle.rooms.logic.schema import PastPlayer
from qwirkle.rules.events import (
    AppliedEvent,
    Dealt,
    Ended,
    GameEvent,
    Played,
    Redrawn,
    Rerolled,
    Resigned,
    TakenBack,
    Traded,
    TurnEvent,
)
from qwirkle.rules.game import VARIANTS, apply, automatic_event, begin, decide
from qwirkle.rules.log import Log
from qwirkle.rules.notation import describe, read_pieces, read_placements
from qwirkle.rules.pieces import Piece
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import Action, AgreedEnding, Bag, Game, Play, Reroll, Ruleset, Skip, Trade

MAX_BYTES = 5_000_000
VERSIONS = (1, record.VERSION)  # Version 1 is the same, without resignations and ends by agreement.
# As browsers, PowerShell and Notepad save a file.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]

_ENTRY: TypeAdapter[record.Entry] = TypeAdapter(record.Entry)
# The engine rolls these to say what kind of thing happens; the record's own outcome then replaces theirs.
_ANY_DICE = Random(0)


class BadRecord(Exception):
    """Its message is a sentence for a person."""


class Record(NamedTuple):
    players: list[PastPlayer]
    log: Log
    stand_ins: list[int]


def read_record(data: bytes) -> Record:
    document, whole = _parse(data)
    try:
        heading = _heading(document)
    except BadRecord:
        if whole:
            raise
        raise BadRecord("It is cut short before turn 1, or is not a Qwirkle record.") from None
    replay = _Replay(_dealt(heading))
    entries = document["events"]
    for index, entry in enumerate(entries, 1):
        try:
            replay.add(_ENTRY.validate_python(entry))
        except (ValidationError, Refusal, BadRecord) as cause:
            if whole or index < len(entries):
                sentence = describe(cause.errors()) if isinstance(cause, ValidationError) else cause
                raise BadRecord(f"Turn {replay.turn} (event {index}): {sentence}") from None
    if not whole or not replay.game.result:
        raise BadRecord(f"Turn {replay.turn}: The record is cut short here.")
    for player, score in zip(heading.players, replay.game.scores, strict=True):
        if player.score != score:
            raise BadRecord(f"Turn {replay.turn}: {player.name} ends with {score} points, not {player.score}.")
    if not all(0 < number <= len(entries) for number in heading.stand_ins or ()):
        raise BadRecord('Its "stand_ins" name an event that it does not have.')
    return Record(_players(heading.players), tuple(replay.log), heading.stand_ins or [])


def _players(written: list[record.Player]) -> list[PastPlayer]:
    """Namesakes in a record that doesn't number them are numbered by seat."""
    players = named([each.name for each in written], [seat for seat, each in enumerate(written) if each.left])
    return [{**player, "twin": each.twin or player["twin"]} for player, each in zip(players, written, strict=True)]


def _parse(data: bytes) -> tuple[Any, bool]:
    """As much of the JSON as there is, and whether that is all of it."""
    if len(data) > MAX_BYTES:
        raise BadRecord(f"It is larger than {MAX_BYTES // 1_000_000} MB, which no record is.")
    if (decoded := from_bytes(data, cp_isolation=ENCODINGS, threshold=1, preemptive_behaviour=False).best()) is None:
        raise BadRecord("It is cut short, or is not text in UTF-8, UTF-16, UTF-32 or Windows-1252.")
    if not (text := str(decoded)).strip():
        raise BadRecord("It is empty.")
    try:
        return from_json(text), True
    except ValueError as error:
        if not str(error).startswith("EOF"):
            raise BadRecord(f"It is not JSON: {error}.") from None
    try:
        return from_json(text, allow_partial=True), False
    except ValueError:
        return None, False


def _heading(document: Any) -> record.Heading:
    if not isinstance(document, dict) or document.get("format") != record.FORMAT:
        raise BadRecord(f'It is not a Qwirkle record: its "format" is not "{record.FORMAT}".')
    if document.get("version") not in VERSIONS:
        versions = " or ".join(map(str, VERSIONS))
        raise BadRecord(f'Its "version" is not the number {versions}, the ones that this program reads.')
    if not isinstance(document.get("events"), list):
        raise BadRecord('It has no list of "events".')
    try:
        return record.Heading.model_validate(document)
    except ValidationError as error:
        raise BadRecord(describe(error.errors())) from None


def _dealt(heading: record.Heading) -> Dealt:
    rules = Ruleset(heading.variant, heading.open_hands, heading.free_opening, heading.short_game)
    variant, hands = VARIANTS[rules.variant], tuple(read_pieces(player.dealt) for player in heading.players)
    if not _holds(variant.full_bag(rules), variant.bagged(piece for hand in hands for piece in hand)):
        raise BadRecord("Before turn 1: The hands hold more of a piece than the game has.")
    if heading.first_seat != (seat := 0 if rules.free_opening else variant.opener(hands)):
        raise BadRecord(f"Before turn 1: With these hands seat {seat} starts, not seat {heading.first_seat}.")
    return Dealt(rules, hands, seat, heading.inherited)


def _holds(bag: Bag, pieces: Iterable[Piece]) -> bool:
    return Counter(pieces) <= Counter(bag)


class _Replay:
    def __init__(self, dealt: Dealt) -> None:
        self.log: list[GameEvent] = [dealt]
        self.game = begin(dealt)
        self.turn = 1
        self._standing: list[tuple[Game, int, AppliedEvent]] = []

    def add(self, entry: record.Entry) -> None:
        if self.game.result:
            raise BadRecord("The game is already over.")
        if isinstance(entry, record.TakeBack):
            self._take_back(entry)
            return
        event = self._by_choice(entry) or _checked(self.game, entry)
        self._standing.append((self.game, self.turn, event))
        self.log.append(event)
        self.game = apply(self.game, event)
        if isinstance(event, TURN_ENDERS) and not isinstance(automatic_event(self.game, _ANY_DICE), Ended):
            self.turn += 1

    def _by_choice(self, entry: record.Entry) -> Resigned | Ended | None:
        """What people can do at any moment at which the rules wait for a move."""
        if not isinstance(entry, record.Resign | record.End) or automatic_event(self.game, _ANY_DICE):
            return None
        if isinstance(entry, record.Resign):
            if entry.seat >= len(self.game.hands) or entry.seat in self.game.resigned:
                raise BadRecord(f"Seat {entry.seat} is not in the game, so it can't resign.")
            return Resigned(entry.seat)
        # When the last person resigns, the bots don't play on.
        chosen = entry.ending in get_args(AgreedEnding) or (entry.ending == "resigned" and self.game.resigned)
        return Ended(entry.ending) if chosen and entry.went_out is None else None

    def _take_back(self, entry: record.TakeBack) -> None:
        game, turn, event = self._standing[-entry.count] if entry.count <= len(self._standing) else (None, 0, None)
        if not game or not isinstance(event, Played) or event.seat != entry.seat:
            raise BadRecord(f"The take-back doesn't lead to a play by seat {entry.seat}.")
        if game.resigned != self.game.resigned:
            raise BadRecord("A resignation can't be taken back.")
        del self._standing[-entry.count :]
        self.log.append(TakenBack(entry.seat, entry.count))
        self.game, self.turn = game, turn


def _checked(game: Game, entry: record.Entry) -> TurnEvent:
    """The event that an entry stands for, if the rules allow it now."""
    if not isinstance(entry, record.End) and entry.seat != game.seat:
        raise BadRecord(f"It is the turn of seat {game.seat}, not of seat {entry.seat}.")
    event = automatic_event(game, _ANY_DICE) or decide(game, _action(entry), _ANY_DICE)[0]
    if (due := record.entry_of(event)).type != entry.type:
        raise BadRecord(f'The rules call for a "{due.type}" here, not a "{entry.type}".')
    variant = VARIANTS[game.rules.variant]
    match event, entry:
        case Played(), record.Play():
            if entry.score != event.score:
                raise BadRecord(f"That play scores {event.score}, not {entry.score}.")
            return replace(event, drawn=_drawn(game, game.bag, entry.drawn, len(event.drawn)))
        case Traded(), record.Exchange():
            return replace(event, drawn=_drawn(game, game.bag, entry.got, len(event.drawn)))
        case Rerolled(), record.Exchange():
            given, rolled = read_pieces(entry.given), read_pieces(entry.got)
            if sorted(given) != sorted(event.given) or variant.bagged(rolled) != variant.bagged(given):
                raise BadRecord("Those cubes can't be rolled into these.")
            return _helpful(game, replace(event, given=given, rolled=rolled))
        case Redrawn(), record.Redraw():
            bag = game.bag + variant.bagged(game.hand)
            return _helpful(game, replace(event, hand=_drawn(game, bag, entry.got, len(event.hand))))
    if entry != due:
        raise BadRecord("The game does not end in that way.")
    return event


def _action(entry: record.Entry) -> Action:
    match entry:
        case record.Play():
            return Play(read_placements(entry.placements))
        case record.Exchange(type="trade"):
            return Trade(read_pieces(entry.given))
        case record.Exchange(type="reroll"):
            return Reroll(read_pieces(entry.given))
        case record.Pass(type="skip"):
            return Skip()
    raise BadRecord(f'The rules call for no "{entry.type}" here.')


def _drawn(game: Game, bag: Bag, names: list[str], count: int) -> tuple[Piece, ...]:
    pieces = read_pieces(names)
    if len(pieces) != count:
        raise BadRecord(f"The number of pieces to draw is {count}, not {len(pieces)}.")
    if not _holds(bag, VARIANTS[game.rules.variant].bagged(pieces)):
        raise BadRecord("It draws a piece that is not in the bag.")
    return pieces


def _helpful(game: Game, event: Rerolled | Redrawn) -> TurnEvent:
    """What the rules force is repeated until it helps, and only that last try is recorded."""
    forced = isinstance(event, Redrawn) or event.forced
    if forced and isinstance(automatic_event(apply(game, event), _ANY_DICE), type(event)):
        raise BadRecord("With those cubes the player still could not play.")
    return event
