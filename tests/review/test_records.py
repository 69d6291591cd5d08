import json
from random import Random

import pytest

from qwirkle.bots.levels import choose
from qwirkle.review.logic.reading import MAX_BYTES, BadRecord, read_record
from qwirkle.review.logic.record import write_record
from qwirkle.rooms.logic.past_players import named
from qwirkle.rules.events import Played, TakenBack
from qwirkle.rules.game import deal, decide
from qwirkle.rules.log import replay
from qwirkle.rules.sight import view
from qwirkle.rules.state import Ruleset, Skip
from tests.bots.positions import played

NAMES = ["Zoë", "Ben"]


def record_of(log=None):
    return write_record(named(NAMES), log or played("greedy greedy"))


def refusal(record):
    with pytest.raises(BadRecord) as caught:
        read_record(record if isinstance(record, bytes) else json.dumps(record).encode())
    return str(caught.value)


def record_with(kind, variant):
    """A record, and the first of its events of this type."""
    for seed in range(300):
        record = record_of(played("easy greedy", seed, variant=variant, short_game=True))
        for event in record["events"]:
            if event["type"] == kind:
                return record, event
    raise LookupError(kind)


def game_with_a_skip_and_a_take_back():
    dice = Random(0)
    dealt, events = deal(Ruleset(open_hands=True, free_opening=True), 2, dice)
    log = (dealt, *events)
    while not (game := replay(log)).result:
        action = Skip() if len(log) == 2 else choose("greedy", view(game, game.seat), dice)
        log += tuple(decide(game, action, dice))
        if len(log) == 6:
            assert isinstance(log[-2], Played)
            log += (TakenBack(log[-2].seat, 2),)
    return log


@pytest.mark.parametrize("variant", ["classic", "cubes"])
@pytest.mark.parametrize("levels", ["easy greedy", "easy easy greedy easy"])
def test_a_record_reads_back_as_the_game_that_was_played(variant, levels):
    for seed in range(5):
        log, names = played(levels, seed, variant=variant, short_game=bool(seed % 2)), levels.split()
        assert read_record(json.dumps(write_record(named(names), log)).encode()) == (named(names), log, [])


@pytest.mark.parametrize(
    ("kind", "variant"), [("trade", "classic"), ("pass", "classic"), ("forced_reroll", "cubes"), ("redraw", "cubes")]
)
def test_the_rarer_events_read_back_and_cannot_be_left_out(kind, variant):
    record, event = record_with(kind, variant)
    assert record_of(read_record(json.dumps(record).encode())[1]) == record
    record["events"].remove(event)
    assert refusal(record).startswith("Turn ")


def test_a_record_is_written_as_version_2_and_one_of_version_1_is_still_read():
    record = record_of()
    assert record["version"] == 2
    assert read_record(json.dumps(record | {"version": 1}).encode()) == (named(NAMES), played("greedy greedy"), [])


def test_skips_take_backs_and_house_rules_are_kept():
    log = game_with_a_skip_and_a_take_back()
    assert read_record(json.dumps(record_of(log)).encode())[1] == log


@pytest.mark.parametrize("change", [{"count": 4}, {"count": 99}, {"seat": 0}])
def test_a_take_back_has_to_lead_to_that_seats_play(change):
    record = record_of(game_with_a_skip_and_a_take_back())
    record["events"][5] |= change
    assert refusal(record).startswith("Turn 6 (event 6): The take-back")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda event: {"score": 99}, "That play scores"),
        (lambda event: {"score": "3"}, "play.score"),
        (lambda event: {"seat": 1 - event["seat"]}, "It is the turn of seat"),
        (lambda event: {"drawn": []}, "number of pieces to draw"),
        (lambda event: {"drawn": ["red dog"]}, "play.drawn[0]"),
        (lambda event: {"placements": [[x + 50, y, piece] for x, y, piece in event["placements"]]}, "has to touch"),
        (lambda event: {"placements": [[9, y, "red star"] for y in range(4)]}, "not in your hand"),
        (lambda event: {"type": "pass"}, 'no "pass"'),
        (lambda event: {"type": "dance"}, "no such type"),
        (lambda event: {"type": "end", "ending": "blocked", "went_out": None}, 'no "end"'),
    ],
)
def test_a_changed_turn_is_refused_by_its_number(change, cause):
    record = record_of()
    record["events"][6] |= change(record["events"][6])
    assert (message := refusal(record)).startswith("Turn 7 (event 7): ")
    assert cause in message


def test_a_tile_cannot_be_drawn_once_all_its_copies_are_out():
    record = record_of()
    last_draw = [event for event in record["events"] if event.get("drawn")][-1]
    last_draw["drawn"][0] = next(piece for piece in record["players"][0]["dealt"] if piece not in last_draw["drawn"])
    assert "not in the bag" in refusal(record)


def test_a_cube_cannot_change_its_colour():
    record, event = record_with("reroll", "cubes")
    event["got"][0] = "blue star" if event["got"][0].startswith("red") else "red star"
    assert "can't be rolled" in refusal(record)


def test_a_forced_reroll_has_to_end_with_a_play():
    record, event = record_with("forced_reroll", "cubes")
    event["got"] = event["given"]
    assert "still could not play" in refusal(record)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda record: record["players"][0].update(score=999), "Zoë ends with"),
        (lambda record: record["players"][0].update(dealt=["red star"] * 6), "more of a piece"),
        (lambda record: record["players"][0].update(name="\x1b[2J"), "players[0].name"),
        (lambda record: record["players"].pop(), "players"),
        (lambda record: record.update(first_seat=1 - record["first_seat"]), "starts, not seat"),
        (lambda record: record.update(version=3), '"version"'),
        (lambda record: record.update(version="1"), "the number 1"),
        (lambda record: record.update(format="chess"), "not a Qwirkle record"),
        (lambda record: record.pop("events"), '"events"'),
        (lambda record: record["events"][-1].update(ending="blocked"), "does not end in that way"),
        (lambda record: record["events"].append({"type": "pass", "seat": 0}), "already over"),
    ],
)
def test_a_changed_start_or_finish_is_refused(change, cause):
    record = record_of()
    change(record)
    assert cause in refusal(record)


def test_a_record_without_its_last_events_is_refused_by_the_first_missing_turn():
    record = record_of()
    del record["events"][10:]
    assert refusal(record) == "Turn 11: The record is cut short here."


def test_a_file_cut_at_any_byte_is_refused_as_cut_short():
    data = json.dumps(record_of(), ensure_ascii=False).encode()
    for size in [*range(1, 700), *range(700, len(data), 211), len(data) - 1]:
        assert "cut short" in refusal(data[:size]), size
    third_event = data.index(json.dumps(record_of()["events"][2]).encode())
    assert refusal(data[: third_event + 30]).startswith("Turn 3:")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_record_is_read_however_an_editor_saved_it(encoding):
    log, western = played("greedy greedy"), [NAMES, ["ÀÉÎÕÜàéîõü", "½€™"], ["É", "charset=utf-16"]]
    for names in western + [["王小明", "😀🎲"], ["Иван", "Ã©"]] * (encoding != "cp1252"):
        for layout in {}, {"indent": 2, "sort_keys": True}:
            text = (
                json.dumps(write_record(named(names), log), ensure_ascii=False, **layout).replace("\n", "\r\n") + "\r\n"
            )
            assert read_record(text.encode(encoding)) == (named(names), log, [])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"hello", "not JSON"),
        (b"\x89PNG\r\n", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[1]", "not a Qwirkle record"),
        (b" " * (MAX_BYTES + 1), "larger than 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused_with_their_cause(data, cause):
    assert cause in refusal(data)
