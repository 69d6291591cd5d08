"""One person's thinking doesn't take another's. The pool is one that the test holds up, and that notes its order."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import pytest

from qwirkle.rooms.service.thinkers import Thinkers
from qwirkle.rules.draft import assess
from qwirkle.rules.game import begin, deal
from qwirkle.rules.state import Ruleset
from tests.support.client import HTTP, Player, best_move, error_of, on_turn, play_turn, table
from tests.support.cluster import SOMEONE
from tests.support.servers import ThreadServer
from tests.support.tools import PATIENCE, wait_for

ELSEWHERE = {"X-Forwarded-For": "192.0.2.7"}


class HeldUp:
    def __init__(self, server, pool):
        self.server, self.ran, self._open, self._one = server, [], asyncio.Event(), asyncio.Lock()
        pool.run = self._run

    async def _run(self, work, *args):
        async with self._one:
            await self._open.wait()
            self.ran.append(args or work.args)
            return work(*args)

    def let_go(self):
        self.server._loop.call_soon_threadsafe(self._open.set)


def tasks_in(server, function):
    """How many of the server's tasks are waiting inside a function of that name."""

    def is_in(step):
        return step is not None and (
            getattr(step, "__name__", "") == function or is_in(getattr(step, "cr_await", None))
        )

    async def count():
        return sum(is_in(task.get_coro()) for task in asyncio.all_tasks())

    return server.run(count())


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    monkeypatch.setattr("qwirkle.services.BOT_PATIENCE_SECONDS", 600)
    with ThreadServer(bot_pace=0.001, trusted_proxies="127.0.0.1") as running:
        yield running


def finished(server, variant="classic"):
    """The first player of a game that was given up after its opening, and that opening."""
    players = table(server.url, variant)
    mover = on_turn(players)
    mover.do(opening := best_move(mover.get()))
    players[0].do("resign", game=1, seat=0)
    return players[0], {"type": "play", "placements": opening["placements"]}


def attempt(player, move):
    return player.request("POST", "/games/1/turns/0/attempt", json=move)


def test_twenty_tries_of_one_person_neither_refuse_another_nor_stall_their_review(server):
    greedy, other = finished(server), finished(server, "cubes")
    pool = HeldUp(server, server.service.reviews.thinker)
    with ThreadPoolExecutor(21) as threads:
        tries = [threads.submit(attempt, *greedy) for _ in range(20)]
        wait_for(lambda: sum(each.done() for each in tries) + tasks_in(server, "attempt") == 20)
        held = tasks_in(server, "attempt")
        theirs = threads.submit(attempt, *other)
        wait_for(lambda: theirs.done() or tasks_in(server, "attempt") > held)
        other[0].get("/games/1/review")
        wait_for(lambda: tasks_in(server, "_make"))
        pool.let_go()
    assert theirs.result().status_code == 200
    assert [turn.before.rules.variant for turn, _ in pool.ran[:4]].count("cubes") == 2
    refused = [each.result() for each in tries if each.result().is_error]
    assert [error_of(each) for each in refused] == [(429, "too_fast")] * 16 and refused[0].headers["Retry-After"]
    assert attempt(*greedy).status_code == 200


def test_a_class_of_thirty_reviews_and_tries_at_once(server):
    pupils = [finished(server) for _ in range(30)]
    pool = HeldUp(server, server.service.reviews.thinker)
    with ThreadPoolExecutor(30) as threads:
        for pupil, _ in pupils:
            pupil.get("/games/1/review")
        tries = [threads.submit(attempt, *pupil) for pupil in pupils]
        wait_for(lambda: sum(each.done() for each in tries) + tasks_in(server, "attempt") == 30)
        pool.let_go()
    assert {each.result().status_code for each in tries} == {200}


def test_one_person_has_four_reviews_made_at_once(server):
    me, games = "d" * 32, []
    for _ in range(5):
        ada = Player.create(server.url, device=me)
        ben = ada.invite("Ben")
        ada.do("start")
        play_turn([ada, ben])
        ada.do("resign", game=1, seat=0)
        games.append(Player(server.url, ada.code, me))
    pool = HeldUp(server, server.service.reviews.thinker)
    assert [game.request("GET", "/games/1/review").status_code for game in games] == [200] * 4 + [429]
    pool.let_go()
    wait_for(lambda: games[0].get("/games/1/review")["review"])
    wait_for(lambda: games[4].get("/games/1/review")["review"])


def room_of_bots(server):
    host = Player.create(server.url, pace="days")
    for _ in range(2):
        host.do("add_bot", level="greedy")
    host.do("stand", member=0)
    host.do("start")
    return host


@pytest.mark.parametrize("watched", [True, False], ids=["from another address", "where nobody is"])
def test_a_hint_does_not_wait_for_many_rooms_of_bots(server, watched):
    pool = HeldUp(server, server.service.thinkers)
    mover = on_turn(table(server.url, hints=True))
    if not watched:
        server.service.cache.note_visit = lambda *_: None
    for _ in range(12):
        room_of_bots(server)
    wait_for(lambda: tasks_in(server, "move") == 12)
    mover.do("hint", turn=1)
    with ThreadPoolExecutor(1) as threads:
        hint = threads.submit(mover.request, "GET", "/hint", headers=ELSEWHERE if watched else {})
        wait_for(lambda: tasks_in(server, "move") == 13)
        pool.let_go()
    assert hint.result().json()["reason"] and server.service.thinkers.fallbacks == 0
    assert [args[0] for args in pool.ran].index("expert") == (2 if watched else 1)


def test_a_past_draft_is_judged_between_another_addresses_exercises_and_a_game_waits_for_neither(server, monkeypatch):
    (ada, move), players, ran, let_go = finished(server), table(server.url), [], Event()
    monkeypatch.setattr("qwirkle.rooms.routes.verdicts.assess", lambda *args: ran.append(args[2]) or assess(*args))
    exercise = {"board": [], "hand": ["red star"], "placements": []}

    async def hold_up():
        async with server.service.spare_time.turn(SOMEONE):
            await asyncio.to_thread(let_go.wait, PATIENCE)

    with ThreadPoolExecutor(7) as threads:
        threads.submit(server.run, hold_up())
        wait_for(lambda: tasks_in(server, "hold_up"))
        for _ in range(5):
            threads.submit(HTTP.post, f"{server.url}/api/judge", json=exercise, headers=ELSEWHERE)
        wait_for(lambda: tasks_in(server, "judge") == 5)
        threads.submit(ada.request, "POST", "/games/1/turns/0/draft", json=move)
        wait_for(lambda: tasks_in(server, "judge_past_draft"))
        play_turn(players)
        let_go.set()
    assert [bool(draft) for draft in ran] == [False, True, False, False, False, False]


def test_a_bot_where_nobody_is_waits_for_its_turn_unless_its_person_has_four_waiting(server):
    thinkers = Thinkers(0.001, 1, Random(0), 30)
    game, pool = begin(deal(Ruleset(), 2, Random(0))[0]), HeldUp(server, thinkers)
    with ThreadPoolExecutor(5) as threads:
        moves = [threads.submit(server.run, thinkers.move("easy", game, SOMEONE, watched=False)) for _ in range(5)]
        wait_for(lambda: any(each.done() for each in moves))
        server.run(thinkers.move("easy", game, SOMEONE))  # It runs out of patience, which the others have outwaited.
        pool.let_go()
    assert (len(pool.ran), thinkers.fallbacks) == (4, 2)
