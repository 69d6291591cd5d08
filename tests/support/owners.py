"""The owner of a server, speaking the public interface."""

from qwirkle.core.storage.transaction import Transaction
from qwirkle.owner.service.claims import owner_link
from tests.support.databases import transaction
from tests.support.people import Browser


def owner_fragment(server):
    """Of a link as `qwirkle owner` makes it, but by the clock of a `ThreadServer`."""
    with transaction(server.database) as connection:
        return owner_link(Transaction(connection, server.clock())).fragment


class Owner(Browser):
    @classmethod
    def of(cls, server, secret=None):
        return cls(server.url, secret).use(owner_fragment(server))

    def get(self, path=""):
        return self.call("GET", f"/server{path}")

    def called(self, name):
        return [person for person in self.get(f"/people?find={name}")["people"] if person["name"] == name]

    def path_of(self, name):
        (person,) = self.called(name)
        return f"/server/people/{person['id']}"

    def duplicates(self):
        return self.get("/duplicates")["groups"]

    def merge(self, people):
        kept, *others = people
        return self.request("POST", "/server/merges", into=kept["id"], people=[each["id"] for each in others])
