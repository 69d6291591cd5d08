"""People with subscribed phones, on services that are stepped by hand."""

import secrets

from pydantic import TypeAdapter
from sqlalchemy import Connection

from qwirkle.circles.logic.commands import CircleCommand
from qwirkle.circles.service.circles import run as run_command
from qwirkle.core.storage.tables import processes
from qwirkle.rooms.service.entering import Arrival
from tests.support.client import command
from tests.support.cluster import Cluster, Guest, applicant

ROOT = "https://play.example.org/games/"


class Family(Cluster):
    def __init__(self, database, service, size=1, **settings):
        super().__init__(database, size, **{"push_services": service.url} | settings)
        self.service = service

    def send(self, via=0):
        """One round of pushes, to its end."""
        self.run(self.services[via].sender.send_due())
        self.run(self.services[via].sender.finish(patience=None))

    def wait(self, seconds):
        """With the server up, and then doing what has fallen due."""
        self.now += seconds

        def stay_alive(connection: Connection):
            connection.execute(processes.update().where(processes.c.stopped == 0).values(seen_at=self.now))

        self.run(self.services[0].database.write(stay_alive))
        self.attend()
        self.send()

    def game(self, *people, pace="days", **settings):
        """Their seats, in a game that the first has started and opens."""
        host = people[0].create(pace)
        seats = [host, *(person.join(host.code) for person in people[1:])]
        host.do("configure", **{"free_opening": True, "short_game": True} | settings)
        host.do("start")
        return seats


class Relative:
    def __init__(self, family, name, language="en"):
        self.family, self.name, self.language, self.secret = family, name, language, secrets.token_urlsafe()
        self.phone = family.service.phone()

    @property
    def device(self):
        return self.family.credential(self.secret)

    def create(self, pace):
        return self._seat(self.family.create(self.name, device=self.secret, pace=pace).code)

    def join(self, code):
        arrival = Arrival(self.name, self.secret, applicant(self.secret))
        self.family.run(self.family.services[0].rooms.join(self.family.open(code), arrival))
        return self._seat(code)

    def subscribe(self, via=0):
        subscriptions, keys = self.family.services[via].subscriptions, self.phone.keys
        fields = self.phone.endpoint, keys["p256dh"], keys["auth"], self.language, ROOT
        return self.family.run(subscriptions.subscribe(self.device, *fields))

    def ask(self, circle, kind, **fields):
        parsed = TypeAdapter(CircleCommand).validate_python(command(kind, **fields))
        return self.family.run(self.family.services[0].writes.edit(run_command, circle, self.device, parsed))

    def _seat(self, code):
        self.subscribe()
        return Guest(self.family, code, self.secret)
