"""People with subscribed phones, on services that are stepped by hand."""

import secrets

import orjson
from pydantic import TypeAdapter
from sqlalchemy import Connection

from qwirkle.circles.logic.commands import CircleCommand
from qwirkle.circles.logic.standings import ALL_TIME, head_to_head, ranked
from qwirkle.circles.logic.view import past_game
from qwirkle.circles.storage import circles, standings
from qwirkle.core.storage.tables import processes
from tests.support.client import command
from tests.support.cluster import Cluster, Guest

ROOT = "https://play.example.org/games/"


class Family(Cluster):
    def __init__(self, database, service, size=1, **settings):
        super().__init__(database, size, **{"push_services": service.url} | settings)
        self.service = service

    def send(self, via=0):
        """One round of pushes, to its end."""
        self.run(self.services[via].pushing.send_due())
        self.run(self.services[via].pushing.finish(patience=None))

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


def _past_of(connection, circle_id):
    circle = circles.find(connection, circle_id)
    return {
        "standings": ranked(circle, standings.lines(connection, circle.id, ALL_TIME)),
        "duels": head_to_head(circle, 0, standings.duels(connection, circle.id, ALL_TIME, [0])),
        "results": [past_game(*row) for row in standings.results_before(connection, circle.id, circle.games + 1)],
    }


class Relative:
    def __init__(self, family, name, language="en"):
        self.family, self.name, self.language, self.secret = family, name, language, secrets.token_urlsafe()
        self.phone = family.service.phone()

    @property
    def device(self):
        return self.family.run(self.family.services[0].people.known_or_new(self.secret, ""))

    def create(self, pace):
        code, token = self.family.run(
            self.family.services[0].rooms.create(self.name, "classic", None, pace, self.device)
        )
        return self._seat(code, token)

    def join(self, code):
        live = self.family.open(code)
        return self._seat(
            code, self.family.run(self.family.services[0].rooms.join(live, self.name, device=self.device))
        )

    def subscribe(self, via=0):
        subscriptions, keys = self.family.services[via].subscriptions, self.phone.keys
        fields = self.phone.endpoint, keys["p256dh"], keys["auth"], self.language, ROOT
        return self.family.run(subscriptions.subscribe(self.device, *fields))

    def ask(self, circle, kind, **fields):
        parsed = TypeAdapter(CircleCommand).validate_python(command(kind, **fields))
        return self.family.run(self.family.services[0].circles.command(circle, self.device, parsed))

    def pages(self):
        """Their home, and each of their circles with its standings and games."""
        run, service = self.family.run, self.family.services[0]
        home = run(service.people.home(self.device))
        views = [run(service.circles.view(row["id"], self.device.person)) for row in home["circles"]]
        pasts = [run(service.database.read(_past_of, view["id"])) for view in views]
        return orjson.loads(orjson.dumps({"home": home, "circles": views, "pasts": pasts}))

    def _seat(self, code, token):
        self.subscribe()
        return Guest(self.family, code, token)
