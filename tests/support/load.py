"""Tables that play as fast as they can, and note all that they were told."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from websockets.exceptions import WebSocketException

from tests.support.client import best_move, command, sockets, table
from tests.support.tools import wait_for


class BusyTable:
    def __init__(self, url, variant):
        self.players = table(url, variant)
        self.acknowledged = []
        self.unanswered = None
        self.shown = self.players[0].get()

    def play(self, stop):
        """Until told to stop, or the server goes away."""
        with suppress(WebSocketException, OSError), sockets(self.players) as open_sockets:
            while not stop.is_set():
                seat, body = self._next_command(open_sockets)
                self.unanswered = seat, body
                try:
                    answer = open_sockets[seat].ask(body)
                finally:
                    self.shown = max(self.shown, open_sockets[seat].view, key=lambda view: view["version"])
                assert answer["type"] == "ack", json.dumps(answer)
                self.acknowledged.append((seat, body, answer["version"]))
                self.unanswered = None

    def _next_command(self, open_sockets):
        views = [socket.reach(self.shown["version"]) for socket in open_sockets]
        if turn := views[0]["turn"]:
            return turn["seat"], best_move(views[turn["seat"]])
        return 0, command("start" if views[0]["phase"] == "lobby" else "rematch")

    def check_nothing_is_lost(self, url):
        """Then it sends again what had no answer, as a page does."""
        self.players = [player.through(url) for player in self.players]
        view, last = self.players[self.shown["you"]].get(), self.acknowledged[-1][2]
        assert last <= self.shown["version"] <= view["version"] <= last + bool(self.unanswered)
        if view["version"] == self.shown["version"]:
            assert game_in(view) == game_in(self.shown)
        for seat, body, version in self.acknowledged[-3:]:
            assert self.players[seat].do(body) == version
        if self.unanswered:
            seat, body = self.unanswered
            assert self.players[seat].do(body) == last + 1
            self.acknowledged.append((seat, body, last + 1))
            self.unanswered = None
        self.shown = self.players[0].get()
        assert self.shown["version"] == self.acknowledged[-1][2]


def game_in(view):
    """Without what depends on who is connected."""
    seats = [(seat["name"], seat["score"], seat["hand"]) for seat in view["seats"]]
    return view["version"], view["phase"], view["board"], view["bag"], view["history"], seats


def busy_tables(url, count=4):
    return [BusyTable(url, ("classic", "cubes")[number % 2]) for number in range(count)]


@contextmanager
def in_full_swing(tables, moves=5):
    """Entered once every table has made some moves, while they go on."""
    stop, goals = threading.Event(), [len(each.acknowledged) + moves for each in tables]
    with ThreadPoolExecutor(len(tables)) as pool:
        playing = [pool.submit(each.play, stop) for each in tables]
        try:
            for each, goal, future in zip(tables, goals, playing, strict=True):
                wait_for(lambda: len(each.acknowledged) >= goal or future.done(), "moves")  # noqa: B023
                assert not future.done(), future.result()
            yield
        finally:
            stop.set()
    for future in playing:
        future.result()
