from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from qwirkle.core.logic.refusals import TooMany
from qwirkle.core.service.limits import Rate
from qwirkle.puzzle import service
from qwirkle.puzzle.logic.making import make
from qwirkle.rooms.service.thinkers import Pool
from tests.support.circles import Fellow, club
from tests.support.client import HTTP
from tests.support.databases import sql
from tests.support.people import Browser
from tests.support.puzzles import DAY, plays_of, to_next_monday
from tests.support.servers import ThreadServer


@pytest.fixture(scope="module", autouse=True)
def thinking_in_this_process():
    """It saves starting one for each server. The browser test has a real one."""

    async def run(_, work, *args):
        return work(*args)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Pool, "run", run)
        yield


@pytest.fixture(scope="module")
def server(server_on_each_database):
    to_next_monday(server_on_each_database)
    return server_on_each_database


@pytest.fixture
def day(server):
    return Day(server.url)


class Day:
    def __init__(self, url, **query):
        self.url = url
        self.puzzle = HTTP.get(f"{url}/api/puzzle", params=query).json()
        self.date = self.puzzle["date"]
        self.right, self.wrong = plays_of(self.puzzle)

    def send(self, placements, browser=None, **fields):
        headers = {"Authorization": f"Bearer {browser.secret}"} if browser else {}
        body = {"date": self.date, "placements": placements} | fields
        return HTTP.post(f"{self.url}/api/puzzle/attempts", json=body, headers=headers)

    def attempt(self, *args, **fields):
        response = self.send(*args, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    def seen_by(self, browser):
        return browser.call("GET", f"/puzzle?date={self.date}")

    def plus(self, days):
        return str(date.fromisoformat(self.date) + timedelta(days))


def person(url):
    browser = Browser(url)
    browser.create()
    return browser


def rows(server, table):
    return sql(server.database, f"SELECT count(*) FROM {table}")[0][0]


def test_the_answer_comes_with_the_third_try_and_not_before(day):
    ada = person(day.url)
    assert day.seen_by(ada) == day.puzzle
    assert (day.puzzle["answer"], day.puzzle["tries_left"], day.puzzle["goal"]) == (None, 3, "top_score")
    verdicts = [day.attempt(play, ada) for play in day.wrong[:3]]
    assert [(each["solved"], each["tries_left"], bool(each["answer"])) for each in verdicts] == [
        (False, 2, False),
        (False, 1, False),
        (False, 0, True),
    ]
    assert day.seen_by(ada.another_device())["answer"] == verdicts[2]["answer"]
    late = day.attempt(verdicts[2]["answer"]["placements"], ada)
    assert (late["solved"], late["score"], late["tries"]) == (True, late["answer"]["score"], verdicts[2]["tries"])


def test_a_play_solves_it_in_any_order_and_is_shown_as_the_answer(day):
    verdict = day.attempt(day.right[::-1], person(day.url))
    assert (verdict["solved"], verdict["tries_left"], sorted(verdict["answer"]["placements"])) == (True, 0, day.right)


def test_a_draft_is_judged_and_is_no_try(day):
    ada = person(day.url)
    verdict = ada.post("/puzzle/draft", date=day.date, placements=day.right)
    assert day.seen_by(ada) == day.puzzle
    assert verdict["score"] == day.attempt(day.right)["score"]


def test_a_visitor_gets_the_answer_by_showing_three_different_tries(day, server):
    first, second, third = day.wrong[:3]
    before = rows(server, "puzzle_tries")
    assert [day.attempt(play)["answer"] for play in day.wrong[:4]] == [None] * 4
    assert day.attempt(second, earlier=[first, first])["answer"] is None
    assert day.send(third, earlier=[first, [[99, 99, day.puzzle["hand"][0]]]]).status_code == 409
    assert day.attempt(third, earlier=[first, second])["answer"]
    assert day.attempt(day.right, Browser(day.url))["solved"]
    assert rows(server, "puzzle_tries") == before


def test_a_visitor_who_becomes_a_person_brings_their_tries_once(day):
    ada = person(day.url)
    assert day.attempt(day.wrong[1], ada, earlier=day.wrong[:1])["tries_left"] == 1
    assert day.attempt(day.wrong[1], ada, earlier=day.wrong[2:4])["tries_left"] == 1


def test_a_bad_date_an_illegal_play_and_a_repeat_cost_no_try(day):
    ada, (x, y, piece) = person(day.url), day.wrong[0][0]
    day.attempt(day.wrong[0], ada)
    for bad in day.plus(1), "2027-02-30", "20270131", "yesterday", "", "0000-01-01":
        for response in day.send(day.right, ada, date=bad), ada.request("GET", f"/puzzle?date={bad}"):
            assert (response.status_code, response.json()["error"]["code"]) == (422, "bad_date")
    not_held = next(other for _, _, other in day.puzzle["board"] if other not in day.puzzle["hand"])
    for play, code in ([], "empty_play"), ([[99, 99, piece]], "not_touching"), ([[x, y, not_held]], "not_held"):
        assert day.send(play, ada).json()["error"]["code"] == code
    assert day.send([[x, y, "red herring"]], ada).status_code == 422
    assert day.attempt(day.wrong[0], ada)["tries_left"] == 2


def test_tries_at_the_same_moment_all_count_and_no_more_than_three(day):
    ada = person(day.url)
    with ThreadPoolExecutor(4) as pool:
        verdicts = list(pool.map(lambda play: day.attempt(play, ada), day.wrong[:4]))
    assert sorted(each["tries_left"] for each in verdicts) == [0, 0, 1, 2]


def test_only_those_who_share_a_circle_see_who_solved_it(day):
    (ada, ben, cleo, dev), stranger = club(day.url, 4), Fellow.found(day.url, "Zoe")
    for browser, plays in (ben, [day.wrong[0], day.right]), (cleo, [day.right]), (dev, day.wrong[:3]):
        for play in plays:
            day.attempt(play, browser)
    assert day.attempt(day.right, stranger)["solvers"] == []
    assert day.seen_by(ada)["solvers"] == [{"name": "Cleo", "tries": 1}, {"name": "Ben", "tries": 2}]
    assert day.seen_by(ada)["answer"] is None
    ada.do("remove_member", member=ben.member)
    assert (day.seen_by(ada)["solvers"], day.seen_by(ben)["solvers"]) == ([{"name": "Cleo", "tries": 1}], [])


def test_deleting_a_person_deletes_their_tries(day, server):
    before = rows(server, "puzzle_tries")
    day.attempt(day.right, ada := person(day.url))
    assert rows(server, "puzzle_tries") == before + 1
    ada.call("DELETE", "/me")
    assert rows(server, "puzzle_tries") == before


@pytest.mark.parametrize("solver", [0, 1])
def test_two_persons_made_one_keep_a_solve(day, solver):
    both = phone, laptop = person(day.url), person(day.url)
    day.attempt(day.right, both[solver])
    for play in day.wrong[:2]:
        day.attempt(play, both[1 - solver])
    phone.post("/me/joins", code=laptop.post("/me/recovery")["url"])
    assert [[each["solved"] for each in day.seen_by(browser)["tries"]] for browser in both] == [[True], [True]]


def test_a_later_release_and_another_process_serve_the_stored_puzzle(day, server, monkeypatch):
    monkeypatch.setattr(service, "make", lambda day: make(day - timedelta(7)))
    with ThreadServer(server.database) as other:
        to_next_monday(other)
        assert Day(other.url).puzzle == day.puzzle


def test_old_days_store_nothing_and_are_rationed_and_swept():
    with ThreadServer() as server:
        to_next_monday(server)
        monday, ada = Day(server.url), person(server.url)
        server.service.limits.old_puzzles = Rate(4, 600, TooMany.TOO_FAST, server.clock)
        old = Day(server.url, date=monday.plus(-7))
        assert old.attempt(old.right, ada)["solved"]
        assert (rows(server, "puzzles"), rows(server, "puzzle_tries")) == (1, 0)
        statuses = [ada.request("GET", f"/puzzle?date={monday.plus(-7 * weeks)}").status_code for weeks in range(2, 5)]
        assert statuses == [200, 200, 429]

        monday.attempt(monday.right, ada)
        for days, left in (6, 1), (1, 0):
            server.clock.advance(days * DAY)
            server.run(server.service.sweep())
            assert (rows(server, "puzzles"), rows(server, "puzzle_tries")) == (left, left)
