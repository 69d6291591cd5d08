import pytest
from qwirkle.rooms.logic.people import Arrival

from qwirkle.rooms.logic import people
from qwirkle.rooms.logic.door import MAX_WATCHERS, WATCHER_AWAY_SECONDS
from qwirkle.rules.refusal import Refusal
from tests.support.evening import ADA, BEN, Evening


def arrive(evening, name, person=None, **fields):
    person = f"person:{person or name}"
    arrival = Arrival(name, f"token {evening.room.version}", person=person, **fields)
    evening.happen(people.arrive(evening.room, arrival, evening.presence, evening.now))
    return evening.room.tokens[person]


def tally(evening):
    return {row["name"]: (row["wins"], row["points"], row["left"]) for row in evening.view()["tally"]}


def after_a_game():
    evening = Evening()
    arrive(evening, "Ben")
    evening.do(BEN, "add_player", name="Kit")
    evening.start().finish()
    return evening, tally(evening)


@pytest.mark.parametrize("in_the_lobby", [False, True])
def test_the_tally_outlasts_a_leaver_and_their_guest_and_is_theirs_again_when_they_come_back(in_the_lobby):
    evening, before = after_a_game()
    if in_the_lobby:
        evening.do(ADA, "rematch")
    evening.do(BEN, "leave")
    assert tally(evening) == {name: (wins, points, name != "Ada") for name, (wins, points, _) in before.items()}
    if not in_the_lobby:
        evening.do(ADA, "rematch")
    evening.do(arrive(evening, "Ben"), "add_player", name="Kit")
    assert (tally(evening), len(evening.view()["tally"])) == (before, 3)


def test_a_name_alone_gets_nobody_a_tally():
    evening, _ = after_a_game()
    evening.do(ADA, "rematch")
    evening.do(BEN, "leave")
    evening.do(arrive(evening, "Ben", person="another"), "add_player", name="Kit")
    assert [row["left"] for row in evening.view()["tally"]] == [False, True, True]


def test_a_guest_keeps_their_tally_through_a_new_name_and_a_game_off():
    evening, before = after_a_game()
    evening.do(ADA, "rematch")
    evening.do(BEN, "rename", member=2, name="Kitty")
    evening.do(BEN, "remove", member=2)
    evening.do(BEN, "add_player", name="KITTY")
    assert (tally(evening)["KITTY"], len(evening.view()["tally"])) == (before["Kit"], 3)


def test_a_leaver_is_not_credited_with_what_a_bot_makes_of_their_game():
    evening = Evening("Ben").start()
    evening.do(BEN, "leave")
    evening.finish()
    assert evening.room.game.scores[1] > 0
    assert list(tally(evening)) == ["Ada"]


def test_only_its_bearer_changes_a_name_and_everyone_is_told():
    evening = Evening("Ben")
    assert evening.refused(ADA, "rename", member=BEN, name="Loser") == "not_yours"
    evening.do(BEN, "rename", member=BEN, name="Benjamin")
    told = evening.view()["chat"][-1]
    assert (told["kind"], told["name"], told["text"]) == ("renamed", "Benjamin", "Ben")


def test_watchers_who_have_gone_keep_nobody_out_and_those_who_are_here_stay():
    evening = Evening("Ben").start()
    fans = [evening.join("Fan", watch=True) for _ in range(MAX_WATCHERS)]
    for fan in fans[5], fans[3]:
        evening.drop_out(fan)
        evening.now += 1
    with pytest.raises(Refusal, match="watchers"):
        arrive(evening, "Cleo", watch=True)
    returning = arrive(evening, "Ben", seat=1)
    assert evening.room.members[returning].asks_for == BEN
    assert set(fans) - set(evening.room.members) == {fans[5]}
    evening.now += WATCHER_AWAY_SECONDS
    arrive(evening, "Cleo", watch=True)
    assert set(fans) - set(evening.room.members) == {fans[5], fans[3]}


@pytest.mark.parametrize("direction", [1, -1])
def test_of_two_joined_persons_the_one_who_plays_keeps_the_place_and_the_role(direction):
    evening = Evening("Ben")
    evening.happen(people.adopt(evening.room, "Ada's token", "person:Ada"))
    evening.do(ADA, "stand", member=ADA)
    phone = arrive(evening, "Phone")
    evening.start()
    person, into = ("person:Ada", "person:Phone")[::direction]
    evening.happen(people.join_persons(evening.room, person, into))
    assert (evening.room.persons(), evening.room.host, evening.room.watchers()) == ({into: phone}, phone, [])


def test_two_who_play_each_other_are_not_joined():
    evening = Evening()
    arrive(evening, "Ben"), arrive(evening, "Cleo")
    with pytest.raises(Refusal):
        people.join_persons(evening.start().room, "person:Ben", "person:Cleo")
