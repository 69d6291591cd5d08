"""What is told of a finished game: its best turn, its course, and who played it."""

from random import Random

from qwirkle.rooms.logic.past_players import players_of
from qwirkle.rooms.logic.practice import continuation
from qwirkle.rooms.logic.view import summary
from qwirkle.rules.events import Played
from qwirkle.rules.log import standing
from tests.support.evening import ADA, BEN, Evening


def plays_of(evening):
    return [event for event in standing(evening.room.log) if isinstance(event, Played)]


def end(evening):
    for member in evening.room.contenders():
        evening.do(member, "propose_end", game=1, ending="agreed")
    return evening.view()["result"]


def test_the_course_runs_from_nothing_to_the_final_scores_and_everyone_with_the_top_score_has_a_best_turn():
    shared = 0
    for seed in range(8):
        evening = Evening("Ben", "Cleo", seed=seed).start()
        while evening.room.phase == "playing":
            evening.play()
        view, plays = evening.view(), plays_of(evening)
        course, best = view["result"]["course"], view["result"]["best_turns"]
        assert (course[0], course[-1]) == ([0, 0, 0], [seat["score"] for seat in view["seats"]])
        for before, after, play in zip(course[:-2], course[1:-1], plays[:-1], strict=True):
            assert sum(after) - sum(before) == after[play.seat] - before[play.seat] == play.score
        top = max(play.score for play in plays)
        assert sorted(turn["seat"] for turn in best) == sorted({play.seat for play in plays if play.score == top})
        assert {(turn["score"], turn["stand_in"]) for turn in best} == {(top, False)}
        assert all(cell in [(x, y) for x, y, _ in view["board"]] for turn in best for cell in map(tuple, turn["cells"]))
        shared += len(best) > 1
    assert shared


def test_a_play_that_was_taken_back_is_no_part_of_the_story():
    evening = Evening("Ben").start()
    evening.play()
    evening.do(ADA, "ask_take_back")
    evening.do(BEN, "answer_take_back", request=evening.view()["take_back"]["request"], agree=True)
    result = end(evening)
    assert (result["best_turns"], result["course"]) == ([], [[0, 0]])


def test_a_best_turn_that_a_bot_made_for_somebody_says_so():
    evening = Evening("Ben", "Cleo").start()
    evening.do(ADA, "leave")
    evening.bot_moves()
    assert [(turn["seat"], turn["stand_in"]) for turn in end(evening)["best_turns"]] == [(0, True)]
    assert summary(evening.room)["stand_ins"] == [1]


def test_a_continued_game_is_told_from_where_it_took_over():
    first = Evening("Ben").start()
    for _ in range(6):
        first.play()
    practice = Evening()
    practice.happen(continuation(first.room.log, 6, "easy", Random(0)))
    practice.play()
    result, own = end(practice), plays_of(practice)[-1]
    assert result["course"] == [list(first.room.game.scores), list(practice.room.game.scores)]
    assert [(turn["seat"], turn["score"]) for turn in result["best_turns"]] == [(own.seat, own.score)]


def test_namesakes_and_bots_of_one_level_keep_the_numbers_that_they_had_at_the_table():
    evening = Evening("ada")
    for _ in range(2):
        evening.do(ADA, "add_bot", level="easy")
    evening.do(ADA, "order_seats", order=[3, 1, 0, 2])
    result = end(evening.start())
    players = players_of(summary(evening.room))
    assert [(each["twin"], each["bot"]) for each in players] == [(2, "easy"), (2, None), (1, None), (1, "easy")]
    assert [each["twin"] for each in players] == [each["twin"] for each in result["players"]]
