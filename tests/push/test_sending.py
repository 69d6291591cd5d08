import asyncio
import logging

import pytest

from qwirkle.core.logic.places import Place
from qwirkle.core.logic.times import DAY
from qwirkle.people.service import letting_in
from qwirkle.people.service.home import visit_home
from qwirkle.people.service.people import mark_game
from qwirkle.push.logic.timing import HOUR, RETRY_SECONDS
from qwirkle.push.service import courier
from qwirkle.push.service import sender as pushing
from qwirkle.push.storage import pushes
from qwirkle.rooms.logic.seen import NOTHING_SEEN
from tests.push.family import ROOT, Family, Relative
from tests.support.cluster import Follower, applicant
from tests.support.databases import sql
from tests.support.push_service import PushService
from tests.support.tools import PATIENCE, wait_for


@pytest.fixture
def family(tmp_path, service):
    with Family(f"sqlite:///{tmp_path}/games.db", service) as running:
        yield running


def started(family, *names, **settings):
    """The people and their seats, with the news of the start out of the way."""
    people = [Relative(family, name) for name in names or ("Ada", "Ben")]
    seats = family.game(*people, **settings)
    family.wait(10)
    for person in people:
        person.phone.take()
    return people, seats


def scored(seat):
    count = seat.get()["history"][-1]["score"]
    return f"{seat.get()['seats'][seat.get()['you']]['name']} scored {count} point{'s' * (count != 1)}."


def test_a_push_names_the_move_opens_the_game_and_holds_no_secret(family):
    (ada, ben), seats = started(family)
    seats[0].move()
    family.wait(2)
    post, code = ben.phone.next_post(), seats[0].code
    notification = {"title": "Your turn", "body": scored(seats[0]), "lang": "en", "navigate": f"{ROOT}r/{code}"}
    assert post.content == {
        "web_push": 8030,
        "app_badge": 1,
        "notification": notification | {"tag": code, "renotify": True, "app_badge": 1},
    }
    assert (post.headers["TTL"], post.headers["Urgency"]) == (str(3 * DAY), "high")
    assert (post.claims["sub"], ada.phone.posts) == ("https://play.example.org", [])


def test_each_device_hears_in_its_own_language(family):
    people = [Relative(family, *each) for each in (("Ada", "fr"), ("שרה", "de"), ("Cleo", "nl"))]
    family.game(*people)
    family.wait(2)
    assert [person.phone.take() for person in people] == [
        [("À toi de jouer", "La partie avec \u2068שרה\u2069, Cleo a commencé.")],
        [("Das Spiel hat begonnen", "In deinem Spiel mit Ada, Cleo.")],
        [("The game has started", "In your game with Ada, \u2068שרה\u2069.")],
    ]


def test_namesakes_are_told_apart(family):
    family.game(ada := Relative(family, "Ada"), Relative(family, "Ben"), Relative(family, "Ben"))
    family.wait(2)
    assert ada.phone.take() == [("Your turn", "The game with Ben (1), Ben (2) has started.")]


def test_in_a_live_game_only_a_turn_that_goes_unseen_is_pushed_and_only_once(family):
    (ada, ben), seats = started(family, pace="now")
    seats[0].move()
    family.wait(5)
    seats[1].move()
    family.wait(5)
    assert (ada.phone.take(), ben.phone.take()) == ([], [])
    family.wait(5)
    family.wait(7 * DAY)
    assert (ada.phone.take(), ben.phone.take()) == ([("Your turn", scored(seats[1]))], [])
    assert sql(family.database, "SELECT topic FROM pushes") == [("settled",)]


@pytest.mark.parametrize("looking", [True, False])
def test_nothing_is_pushed_to_someone_who_is_looking_through_any_process(database, service, looking):
    with Family(database, service, size=2) as family:
        (_, ben), seats = started(family)
        page = Follower(seats[1], via=1)
        for page.looking in (not looking, looking):
            family.services[1].cache.recount(family.open(seats[1].code, via=1))
            family.report_presence(1)
        seats[0].move()
        family.wait(2)
        assert (len(ben.phone.take()), seats[0].get()["seats"][1]["online"]) == (0 if looking else 1, True)


def test_questions_and_results_are_pushed_unless_they_are_settled_by_then(family):
    (ada, ben, cleo), seats = started(family, "Ada", "Ben", "Cleo")
    seats[0].do("propose_end", game=1, ending="agreed")
    seats[1].do("propose_end", game=1, ending="agreed")
    family.wait(2)
    assert (ben.phone.take(), cleo.phone.take()[0][0]) == ([], "Ada would like to end the game here")
    seats[0].move()
    seats[2].do("propose_end", game=1, ending="agreed")
    family.wait(2)
    scores = f"Ada {seats[0].get()['seats'][0]['score']} · Ben 0 · Cleo 0"
    assert (ada.phone.take(), ben.phone.take()) == ([("You win!", scores)], [("Ada wins", scores)])
    seats[1].do("propose_rematch")
    family.wait(2)
    assert (ada.phone.take()[0][0], ben.phone.take()) == ("Ben would like a rematch", [])


def test_someone_who_has_left_is_not_announced_as_the_winner(family):
    (_, ben, _), seats = started(family, "Ada", "Ben", "Cleo")
    seats[0].move()
    seats[0].do("leave")
    for seat in seats[1:]:
        seat.do("propose_end", game=1, ending="agreed")
    family.wait(2)
    assert [title for title, _ in ben.phone.take()] == ["The game ended with no winner"]


@pytest.mark.parametrize("pace", ["days", "now"])
def test_over_days_a_host_is_told_of_each_friend_who_sits_down(family, pace):
    ada, *friends = (Relative(family, name) for name in ("Ada", "Ben", "Cleo"))
    code, slow = ada.create(pace).code, pace == "days"
    for friend in friends:
        friend.join(code)
        family.wait(DAY)
        assert [title for title, _ in ada.phone.take()] == [
            f"{friend.name} has joined, and waits for you to start"
        ] * slow
    assert [row["waiting"] for row in family.run(visit_home(family.services[0].database, ada.device))["games"]] == [
        slow
    ]


def test_an_invitation_reaches_someone_who_is_not_in_the_room_while_it_is_a_lobby(family):
    (ada, ben), seats = started(family)
    for code in ada.create("days").code, seats[0].code:
        family.run(family.services[0].database.write(pushes.invite, code, [ben.device.person], family.now))
    family.wait(2)
    assert ben.phone.take() == [("Ada invites you to a game", "Tap to take your seat.")]


def look_at(family, person, seat):
    room = family.open(seat.code).room

    async def note():
        family.services[0].seen.note(room, device, NOTHING_SEEN | {"game": room.games}, room.version)
        while await family.services[0].seen.of(room.code, device.person) == NOTHING_SEEN:
            await asyncio.sleep(0.01)

    device = person.device
    family.run(asyncio.wait_for(note(), PATIENCE))


def test_a_call_is_replaced_silently_after_a_move_elsewhere_unless_that_device_has_looked(database, service):
    with Family(database, service) as family:
        (ada, ben), seats = started(family)
        seats[0].move()
        family.wait(10)
        (post,) = ada.phone.silent
        assert (post.words, post.content["app_badge"]) == (("Nothing to do for now", "In your game with Ben."), 0)
        assert post.content["notification"]["tag"] == seats[0].code and "renotify" not in post.content["notification"]
        look_at(family, ben, seats[1])
        seats[1].move()
        family.wait(10)
        seats[1].do("say", text="Your go")
        family.wait(HOUR)
        assert (len(ada.phone.silent), ben.phone.silent) == (1, [])


def test_other_news_takes_a_calls_place_and_what_was_seen_or_put_away_is_not_pushed(family):
    (ada, ben), seats = started(family)
    family.run(family.services[0].writes.edit(mark_game, ada.device, seats[0].code, True, False))
    family.wait(2 * DAY)
    assert ada.phone.take() == []
    seats[0].move()
    seats[0].do("ask_take_back")
    seats[1].do("answer_take_back", request=seats[1].get()["take_back"]["request"], agree=False)
    family.wait(2)
    assert ada.phone.next_post().words == ("Your request was turned down", "In your game with Ben.")
    ben.phone.take()
    seats[0].do("resign", game=1, seat=0)
    look_at(family, ada, seats[0])
    family.wait(2), family.wait(10)
    assert (ada.phone.posts, ada.phone.silent, ben.phone.silent) == ([], [], [])
    assert [(post.words[0], post.content["app_badge"]) for post in ben.phone.posts] == [("You win!", 1)]


def test_a_test_that_gets_no_answer_says_so_before_the_page_gives_up(family, service, monkeypatch, caplog):
    monkeypatch.setattr("qwirkle.push.service.subscriptions.TEST_PATIENCE_SECONDS", 0.05)
    (ada := Relative(family, "Ada")).create("days")
    service.hanging = True
    assert family.run(family.services[0].subscriptions.send_test(ada.device)) == "unreachable"
    assert not caplog.messages  # The courier, which is more patient, would have complained.


def test_a_game_that_is_put_off_is_silent_until_it_is_taken_up(family):
    (_, ben), seats = started(family, pace="now")
    seats[0].move()
    seats[0].do("put_off", put_off=True)
    family.wait(DAY)
    assert ben.phone.take() == []
    seats[0].do("put_off", put_off=False)
    family.wait(10)
    assert ben.phone.take() == [("Your turn", scored(seats[0]))]


def test_a_nudge_reaches_a_closed_page_once_in_six_hours(family):
    (ada, _), seats = started(family)
    heard, promised = [], []
    for _ in range(14):
        live = family.open(seats[0].code)
        promised.append(family.run(family.services[0].subscriptions.would_hear_a_nudge(live)))
        seats[1].do("nudge", turn=1)
        family.wait(2)
        heard.append(bool(ada.phone.take()))
        family.wait(HOUR)
    assert heard == promised == [hour % 6 == 0 for hour in range(14)]


def test_whoever_subscribes_during_their_turn_is_still_reminded(family):
    (ada, _), _ = started(family)
    family.run(family.services[0].subscriptions.unsubscribe(ada.device))
    ada.subscribe()
    family.wait(HOUR)
    assert ada.phone.take() == []
    family.wait(DAY)
    assert ada.phone.take() == [("It\u2019s still your turn", "In your game with Ben.")]


@pytest.mark.parametrize(("answer", "pause"), [(503, 5), (406, 5), ((429, {"Retry-After": "600"}), 600)])
def test_a_busy_service_is_tried_again_when_it_says(family, answer, pause):
    (_, ben), seats = started(family)
    ben.phone.answers, ben.phone.tries = [answer], 0
    seats[0].move()
    family.wait(2)
    family.wait(pause - 1)
    assert ben.phone.tries == 1
    family.wait(1)
    assert ben.phone.take() == [("Your turn", scored(seats[0]))]


def test_a_service_that_stays_down_is_given_up_on(family):
    (_, ben), seats = started(family, pace="now")
    ben.phone.answers, ben.phone.tries = [500] * 99, 0
    seats[0].move()
    for _ in range(len(RETRY_SECONDS) + 3):
        family.wait(DAY)
    assert (ben.phone.tries, sql(family.database, "SELECT * FROM pushes")) == (len(RETRY_SECONDS) + 1, [])


@pytest.mark.parametrize("status", [307, 400, 403])
def test_a_refusal_or_a_redirect_is_logged_without_the_endpoint_and_not_followed(family, service, status, caplog):
    (_, ben), seats = started(family, pace="now")
    ben.phone.answers, ben.phone.tries = [(status, {"Location": f"{service.url}/elsewhere"})], 0
    seats[0].move()
    with caplog.at_level(logging.WARNING):
        family.wait(10)
        family.wait(HOUR)
    assert (ben.phone.tries, service.strays) == (1, [])
    assert caplog.messages == [f"The push service {service.url} answered {status}."]


def test_a_dead_subscription_is_dropped_and_its_device_is_told(database, service):
    with Family(database, service) as family:
        (_, ben), seats = started(family)
        ben.phone.answers, ben.phone.tries = [410], 0
        seats[0].move()
        family.wait(2)
        family.wait(DAY)
        assert (ben.phone.tries, ben.subscribe()) == (1, "dropped")
        ben.phone = service.phone()
        assert ben.subscribe() == "on"


def test_a_service_that_hangs_holds_up_no_move_and_no_other_service(tmp_path, service, monkeypatch):
    monkeypatch.setattr(pushing, "AT_ONCE", 4)
    monkeypatch.setattr(pushing, "AT_ONCE_A_SERVICE", 3)
    with (
        PushService() as other,
        Family(f"sqlite:///{tmp_path}/games.db", service, push_services=f"{service.url},{other.url}") as family,
    ):
        ada, ben, cleo = (Relative(family, name) for name in ("Ada", "Ben", "Cleo"))
        cleo.phone, service.hanging = other.phone(), True
        games = [family.game(ada, ben) for _ in range(4)]
        family.now += 1
        family.game(cleo, ben)
        family.let_pass(2)

        def after_a_round(condition):
            family.run(family.services[0].sender.send_due())
            family.run(asyncio.sleep(0.02))
            return condition()

        wait_for(lambda: after_a_round(lambda: cleo.phone.posts and service.held == 3), "Cleo's push")
        games[0][0].move()
        assert after_a_round(lambda: service.held) == 3
        service.hanging = False


def test_pushes_that_are_no_longer_true_take_no_place_from_one_that_is(family, monkeypatch):
    people, seats = started(family, "Ada", "Ben", "Cleo", "Dan")
    for seat in seats[:3]:
        seat.move()
        family.now += 1
    monkeypatch.setattr(pushing, "AT_ONCE_A_SERVICE", 1)
    family.wait(2)
    assert [len(person.phone.take()) for person in people] == [0, 0, 0, 1]


def test_a_service_that_never_answers_is_tried_again(family, service, monkeypatch):
    monkeypatch.setattr(courier, "PATIENCE_SECONDS", 0.2)
    ada = Relative(family, "Ada")
    family.game(ada, Relative(family, "Ben"))
    service.hanging = True
    family.wait(2)
    assert family.services[0].sender.failures == 2
    service.hanging = False
    wait_for(lambda: family.wait(HOUR) or ada.phone.posts, "the second try")


def test_several_processes_share_one_key_and_send_each_push_once(database, service):
    with Family(database, service, size=3) as family:
        ada, ben = Relative(family, "Ada"), Relative(family, "Ben")
        for _ in range(5):
            family.game(ada, ben)
        family.let_pass(2)

        async def all_at_once():
            keys = await asyncio.gather(*(each.subscriptions.public_key() for each in family.services))
            for _ in range(2):
                await asyncio.gather(*(each.sender.send_due() for each in family.services))
            await asyncio.gather(*(each.sender.finish(patience=None) for each in family.services))
            return keys

        keys = family.run(all_at_once())
        assert (len(ada.phone.posts), len(ben.phone.posts)) == (5, 5)
        assert len({*keys, *(post.key for post in ada.phone.posts)}) == 1


def test_one_signature_serves_many_pushes(family):
    (ada, ben), seats = started(family)
    for seat in seats:
        seat.move()
        family.wait(2)
    assert ada.phone.next_post().headers["Authorization"] == ben.phone.next_post().headers["Authorization"]


def test_a_service_that_was_taken_off_the_list_is_not_posted_to(tmp_path, service):
    with Family(database := f"sqlite:///{tmp_path}/games.db", service) as family:
        family.game(ada := Relative(family, "Ada"), Relative(family, "Ben"))
    with PushService() as other, Family(database, other) as family:
        family.wait(10)
    assert ada.phone.tries == 0


def test_slow_games_with_nobody_connected_are_not_kept_in_memory(family):
    (_, ben), seats = started(family, turn_seconds=DAY)
    seats[0].move()
    family.restart(down_for=HOUR)
    service = family.services[0]
    family.run(service.timers.after_outage())
    family.wait(2)
    assert (len(ben.phone.take()), service.cache.rooms) == (1, {})
    type(service.timers).plan(service.timers, family.open(seats[0].code).room)
    assert service.timers._handles == {}
    assert seats[0].get()["turn"]["deadline"] == family.now + DAY - 2


def test_a_slow_lobby_is_kept_while_its_invitation_may_be_fresh(family):
    ada = Relative(family, "Ada")
    ada.create("now")
    forgotten, visited = ada.create("days"), ada.create("days")

    def rooms_after(days):
        family.wait(days * DAY)
        family.run(family.services[0].expiry.sweep())
        return {code for (code,) in sql(family.database, "SELECT code FROM rooms")}

    assert rooms_after(36) == {forgotten.code, visited.code}
    Follower(visited).close()
    assert (rooms_after(36), rooms_after(2)) == ({visited.code}, set())


def test_requests_to_be_let_in_reach_their_approvers_as_one_push_while_they_wait(family):
    (ada, ben), seats = started(family)
    family.wait(10), ada.phone.take(), ben.phone.take()
    room, edit = Place("room", seats[0].code), family.services[0].writes.edit
    asked = [family.run(edit(letting_in.ask, room, member, applicant(f"new {member}"), False, "")) for member in (0, 1)]
    family.wait(10)
    assert [title for title, _ in ada.phone.take()] == ["Ada, Ben ask to be let in"]
    for request in asked:
        family.run(edit(letting_in.take_back, request.id))
    watcher = seats[0].invite("Ben", seat=1)
    family.wait(10)
    assert [title for title, _ in ada.phone.take()] == ["Someone asks to be let in as Ben"]
    watcher.do("ask_for_seat", seat=0)
    watcher.do("leave")
    family.wait(10)
    assert ada.phone.take() == []
