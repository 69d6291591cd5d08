"""A person's home: who they are, their games, and their circles."""

from sqlalchemy import Connection

from qwirkle.circles.storage.circles import rows_of
from qwirkle.core.logic.times import Outages
from qwirkle.core.service.background import survive
from qwirkle.core.storage.database import Database
from qwirkle.identity.logic.model import Credential
from qwirkle.identity.storage import credentials, links, persons, requests
from qwirkle.people.logic.agenda import agenda
from qwirkle.people.logic.schema import Home, Me
from qwirkle.people.storage import listing

SEEN_SECONDS = 3600


async def visit_home(database: Database, device: Credential, outages: Outages = ()) -> Home:
    home = await database.read(_home, device, outages)
    if any(each["this"] and each["seen_at"] < database.clock() - SEEN_SECONDS for each in home["me"]["devices"]):
        await survive(database.write(credentials.note_seen, device.id, database.clock()))
        return await database.read(_home, device, outages)
    return home


def _home(connection: Connection, device: Credential, outages: Outages) -> Home:
    finished = listing.shelved_games(connection, device.person, "finished")
    games, circles = listing.open_games(connection, device.person, outages), rows_of(connection, device.person)
    removals = listing.removals(connection, device.person)
    return {
        "me": _me(connection, device),
        "games": games,
        "finished": finished["games"],
        "more": finished["more"],
        "circles": circles,
        "away": listing.count_put_away(connection, device.person),
        "removals": removals,
        "matters": len(agenda([*games, *finished["games"]], circles, removals)),
    }


def _me(connection: Connection, device: Credential) -> Me:
    person = device.person
    return {
        "name": persons.name_of(connection, person),
        "look": persons.look(connection, person),
        "owner": person in persons.owners(connection),
        "recovery_at": links.recovery_made_at(connection, person),
        "devices": credentials.devices_of(connection, person, device.id),
        "joins": [
            {
                "id": request.id,
                "name": request.name if asker == person else persons.name_of(connection, asker),
                "asked": asker != person,
            }
            for request, asker in requests.joins_of(connection, person)
        ],
    }
