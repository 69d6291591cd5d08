import json
from unittest.mock import ANY

import pytest

from qwirkle.review.logic.judging import review_turn
from qwirkle.review.logic.printout import printout
from qwirkle.review.logic.reading import BadRecord, read_record
from qwirkle.review.logic.record import write_record
from qwirkle.review.logic.report import assemble
from qwirkle.review.logic.turns import turns_of
from qwirkle.rooms.logic.past_players import named
from qwirkle.rooms.logic.view import summary
from tests.support.efforts import HASTY
from tests.support.evening import ADA, BEN, CLEO, Evening

TOLD = {"players": ANY, "best_turns": ANY, "course": ANY}


def record_of(evening):
    return write_record(named([player.name for player in evening.room.players()]), evening.room.log)


def read(record):
    return read_record(json.dumps(record).encode())[1]


def tally(evening):
    return {row["name"]: (row["wins"], row["points"]) for row in evening.view()["tally"]}


def propose(evening, member, ending="agreed"):
    evening.do(member, "propose_end", game=1, ending=ending)
    return (evening.view()["end_proposal"] or {}).get("request")


def test_of_two_the_other_wins_whatever_the_score():
    evening = Evening("Ben").start()
    evening.play()
    evening.do(ADA, "resign", game=1, seat=0)
    view = evening.view()
    assert view["seats"][0]["score"] > view["seats"][1]["score"]
    assert view["result"] == TOLD | {"winners": [1], "ending": "resigned", "went_out": None}
    assert (view["history"][-1]["kind"], evening.told()) == ("resign", ("resigned", "Ada"))
    assert (summary(evening.room)["resigned"], tally(evening)["Ben"]) == ([0], (1, 0))


@pytest.mark.parametrize("variant", ["classic", "cubes"])
@pytest.mark.parametrize("moves_before", [0, 1, 2, 12])
def test_of_three_the_others_play_on_and_whoever_resigned_cannot_win(variant, moves_before):
    evening = Evening("Ben", "Cleo", variant=variant).start(free_opening=False)
    for _ in range(moves_before):
        evening.bot_moves()
    evening.do(ADA, "resign", game=1, seat=0)
    assert evening.refused(ADA, "resign", game=1, seat=0) == "already_resigned"
    evening.room = evening.room._replace(game=evening.room.game._replace(scores=(999, *evening.room.game.scores[1:])))
    while evening.room.phase == "playing":
        assert evening.view()["turn"]["seat"] != 0
        evening.bot_moves()
    assert 0 not in evening.view()["result"]["winners"]
    assert (record_of(evening)["version"], read(record_of(evening))) == (2, evening.room.log)


def test_a_resignation_out_of_turn_leaves_the_turn_and_its_clock_alone():
    evening = Evening("Ben", "Cleo").start(turn_seconds=60)
    turn = evening.view()["turn"]
    evening.now += 20
    evening.do(CLEO, "resign", game=1, seat=2)
    assert evening.view()["turn"] == turn


def test_only_ones_own_seat_in_the_game_that_was_meant_can_be_resigned():
    evening = Evening("Ben").start()
    assert evening.refused(ADA, "resign", game=1, seat=1) == "not_yours"
    assert evening.refused(ADA, "resign", game=0, seat=0) == "stale_turn"
    assert evening.refused(evening.join("Cleo", watch=True), "resign", game=1, seat=0) == "not_seated"


def against_two_bots():
    evening = Evening()
    for _ in range(2):
        evening.do(ADA, "add_bot", level="easy")
    evening.start().play()
    evening.bot_moves()
    return evening


def test_bots_do_not_play_on_once_the_last_person_has_resigned():
    evening = against_two_bots()
    evening.do(ADA, "resign", game=1, seat=0)
    assert evening.view()["result"] == TOLD | {"winners": [1], "ending": "resigned", "went_out": None}
    assert read(record_of(evening)) == evening.room.log


def test_alone_against_bots_a_game_is_abandoned_at_once_and_counts_for_nobody():
    evening = against_two_bots()
    propose(evening, ADA, "abandoned")
    assert (evening.view()["result"]["winners"], tally(evening)) == ([], {})


def test_a_game_ends_as_it_stands_when_all_agree():
    evening = Evening("Ben", "Cleo").start()
    evening.play()
    request = propose(evening, ADA)
    assert evening.refused(ADA, "answer_end", request=request, agree=True) == "not_yours"
    evening.do(BEN, "answer_end", request=request, agree=True)
    assert evening.view()["end_proposal"] == {
        "request": request,
        "member": ADA,
        "ending": "agreed",
        "agreed": [ADA, BEN],
        "waiting_for": [CLEO],
    }
    propose(evening, CLEO)
    assert evening.view()["result"] == TOLD | {"winners": [0], "ending": "agreed", "went_out": None}
    assert tally(evening)["Ada"] == (1, evening.view()["seats"][0]["score"])


@pytest.mark.parametrize(
    ("what_happens", "told"),
    [
        (lambda evening, request: evening.do(BEN, "answer_end", request=request, agree=False), ("end_refused", "Ben")),
        (lambda evening, _: evening.play(), ("end_lapsed", "Ada")),
        (lambda evening, _: evening.do(CLEO, "leave"), ("end_lapsed", "Ada")),
    ],
)
def test_a_proposal_outlasts_its_proposers_move_and_never_ends_unanswered(what_happens, told):
    evening = Evening("Ben", "Cleo").start()
    request = propose(evening, ADA)
    evening.play()
    what_happens(evening, request)
    assert (evening.view()["end_proposal"], evening.view()["phase"], evening.told()) == (None, "playing", told)
    assert evening.refused(BEN, "answer_end", request=request, agree=True) == "no_such_request"


def test_whoever_has_resigned_has_no_say_in_the_end_or_a_take_back():
    evening = Evening("Ben", "Cleo").start()
    evening.do(CLEO, "resign", game=1, seat=2)
    evening.play()
    assert evening.refused(CLEO, "propose_end", game=1, ending="abandoned") == "already_resigned"
    propose(evening, ADA)
    assert evening.view()["end_proposal"]["waiting_for"] == evening.view()["take_back"]["waiting_for"] == [BEN]


@pytest.mark.parametrize("moves", [0, 2])
@pytest.mark.parametrize(
    ("ending", "said"), [("resigned", "points, resigned"), ("agreed", "ended early"), ("abandoned", "has no winner")]
)
def test_the_record_and_the_review_say_how_it_ended(ending, said, moves):
    evening = Evening("Ben").start()
    for _ in range(moves):
        evening.play()
    if ending == "resigned":
        evening.do(BEN, "resign", game=1, seat=1)
    else:
        propose(evening, ADA, ending)
        propose(evening, BEN, ending)
    record = record_of(evening)
    log = read(record)
    review = assemble(named(["Ada", "Ben"]), log, [review_turn(turn, HASTY) for turn in turns_of(log)])
    assert (record["version"], log, review["ending"]) == (2, evening.room.log, ending)
    assert said in "\n".join(printout(review))


@pytest.mark.parametrize(
    ("events", "said"),
    [
        ([{"type": "resign", "seat": 3}], "not in the game"),
        ([{"type": "resign", "seat": 1}] * 2, "not in the game"),
        ([{"type": "resign", "seat": 1}, {"type": "take_back", "seat": 0, "count": 2}], "can't be taken back"),
        ([{"type": "end", "ending": "resigned", "went_out": None}], 'no "end" here'),
        ([{"type": "end", "ending": "agreed", "went_out": 0}], 'no "end" here'),
    ],
)
def test_a_record_with_an_impossible_early_end_is_refused(events, said):
    evening = Evening("Ben", "Cleo").start()
    evening.play()
    record = record_of(evening)
    with pytest.raises(BadRecord, match=said):
        read(record | {"version": 2, "events": record["events"] + events})


def test_a_leaver_is_not_credited_with_what_a_bot_makes_of_their_game():
    evening = Evening("Ben").start()
    evening.do(BEN, "leave")
    evening.finish()
    assert evening.room.game.scores[1] > 0
    assert list(tally(evening)) == ["Ada"]
