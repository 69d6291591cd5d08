"""Real services on one real database, stepped by hand: no timers, no HTTP, and a clock that stands still."""

import asyncio
from contextlib import ExitStack
from random import Random
from unittest.mock import patch

import orjson
import pytest
from pydantic import TypeAdapter

from qwirkle.core.logic.settings import Settings
from qwirkle.core.service.shares import Asker
from qwirkle.core.storage.processes import DEAD_AFTER_SECONDS
from qwirkle.core.storage.tables import processes
from qwirkle.identity.logic.model import Applicant
from qwirkle.identity.logic.secrets import hash_secret
from qwirkle.identity.service.gate import Caller
from qwirkle.identity.storage.credentials import look_up
from qwirkle.rooms.logic import door
from qwirkle.rooms.logic.commands import Command
from qwirkle.rooms.service.entering import Arrival
from qwirkle.rooms.service.rooms import Inside
from qwirkle.rooms.storage.loading import due_before
from qwirkle.rules.refusal import Refusal
from qwirkle.services import Services
from tests.support.client import best_move, command
from tests.support.databases import set_up

COMMAND = TypeAdapter(Command)
SOMEONE = Asker("192.0.2.1", "someone")


async def _think_here(work, *args):
    return work(*args)


def applicant(secret):
    return Applicant(hash_secret(secret), "") if secret else None


class Cluster:
    def __init__(self, database, size=1, chance=None, now=1_800_000_000.0, **settings):
        set_up(database)
        self.database, self.now, self.chance = database, now, chance or Random(0)
        self._settings = Settings(database=database, **settings)
        self._runner = asyncio.Runner()
        self.run = self._runner.run
        self.services = [self.run(self._start()) for _ in range(size)]
        self._beat()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for service in self.services:
            self.run(service.stop())
        self._runner.close()

    def restart(self, via=0, down_for=0):
        self.run(self.services[via].stop())
        self.now += down_for
        self.services[via] = self.run(self._start())
        self._beat()

    def let_pass(self, seconds):
        """With the services up. After two beats any dead peer is gone, and the rest would only note the time."""
        end = self.now + seconds
        for _ in range(2):
            if self.now < end:
                self.now = min(end, self.now + DEAD_AFTER_SECONDS)
                self._beat()
        if self.now < end:
            self.now = end
            self.run(self.services[0].database.write(self._note_time))

    def attend(self, via=0):
        """Acts once for each room that the database says is due."""
        service = self.services[via]
        due = self.run(service.database.read(due_before, self.now))
        for code in due:
            self.run(service.timers.attend(code))
        return due

    def report_presence(self, via):
        presence = self.services[via].presence
        presence._waiting.set()
        with patch("qwirkle.core.service.presence.GATHER_SECONDS", 0):
            self.run(presence.report())

    def open(self, code, via=0):
        return self.run(self.services[via].cache.open(code))

    async def remembered(self, code, via=0):
        """As a socket has it: not read again."""
        cache = self.services[via].cache
        return cache.slot(code) if code in cache.rooms and cache.rooms[code].room.version else await cache.open(code)

    def create(self, name="Ada", variant="classic", key=None, device=None, pace=None):
        """With a device's secret as `device`, they are a person."""
        arrival, events = Arrival(name, key, applicant(device)), door.create(name, variant, pace)
        code, token = self.run(self.services[0].rooms.create(arrival, events))
        return Guest(self, code, device or token)

    def credential(self, secret):
        return self.run(self.services[0].database.read(look_up, hash_secret(secret))).credential

    def table(self, variant="classic", **house_rules):
        ada = self.create(variant=variant)
        ben = ada.invite("Ben")
        ada.do("configure", **house_rules)
        ada.do("start")
        return [ada, ben]

    async def _start(self):
        service = Services(self._settings, lambda: self.now, self.chance)
        service.timers.plan = service.writes.after_commit = service.cache.on_change = lambda *_: None
        service.thinkers.run = service.reviews.thinker.run = _think_here
        service.heartbeat._after_beat = lambda beat: service.cache.note_outages(beat.outages)
        return service

    def _note_time(self, connection):
        ours = [service.database.process for service in self.services]
        connection.execute(processes.update().where(processes.c.id.in_(ours)).values(seen_at=self.now))

    def _beat(self):
        for service in self.services:
            self.run(service.heartbeat.beat())


class Guest:
    """Like a `Player`. A command is decided on whatever that service has in memory, as on a socket."""

    def __init__(self, cluster, code, token):
        self.cluster, self.code, self.token = cluster, code, token
        self.caller = Caller(cluster.credential(token), SOMEONE.address)
        self.person = self.caller.person

    def invite(self, name, watch=False, key=None, via=0, device=None, seat=None):
        cluster, arrival = self.cluster, Arrival(name, device or key, applicant(device), watch, seat)
        token = cluster.run(cluster.services[via].rooms.join(cluster.run(cluster.remembered(self.code, via)), arrival))
        return Guest(cluster, self.code, device or token)

    def get(self, via=0):
        live = self.cluster.open(self.code, via)
        return orjson.loads(live.view_json(self.person))

    async def sending(self, body, via=0, **fields):
        parsed = COMMAND.validate_python(command(body, **fields) if isinstance(body, str) else body)
        service = self.cluster.services[via]
        return await service.rooms.command(Inside(await self.cluster.remembered(self.code, via), self.caller), parsed)

    def do(self, body, via=0, **fields):
        return self.cluster.run(self.sending(body, via, **fields))

    def refused(self, body, via=0, **fields):
        with pytest.raises(Refusal) as caught:
            self.do(body, via, **fields)
        return caught.value.reason.code

    def is_in(self):
        return self.cluster.open(self.code).holds(self.person) is not None

    def move(self, via=0):
        return self.do(best_move(self.get(via)), via)


def play(players, moves=1000):
    """To the end, or for so many moves. The players are in the order of their seats."""
    while moves and (turn := players[0].get()["turn"]):
        players[turn["seat"]].move()
        moves -= 1


class Follower:
    """In a socket's place. `view` is what it would have sent last, and None once its token is dead."""

    def __init__(self, guest, via=0):
        self.looking = True
        self.guest, self.via, self.person = guest, via, guest.person
        self._live, self._cache = guest.cluster.open(guest.code, via), guest.cluster.services[via].cache
        self._open = ExitStack()
        self._open.enter_context(self._cache.following(self._live, self))
        guest.cluster.report_presence(via)

    def wake(self):
        alive = self._live.holds(self.person)
        self.view = orjson.loads(self._live.view_json(self.person)) if alive else None

    def close(self):
        self._open.close()
        self.guest.cluster.report_presence(self.via)

    def close_with(self, refusal):
        self.view = None
