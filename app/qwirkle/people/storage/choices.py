"""What a person has chosen on one device, for their others. The server doesn't know what any of it means."""

import orjson
from sqlalchemy import Connection, select

from qwirkle.core.logic.refusals import Malformed
from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.model import Credential
from qwirkle.identity.storage import credentials
from qwirkle.identity.storage.tables import persons
from qwirkle.people.logic.schema import MOST_CHOICES, Chosen
from qwirkle.rules.refusal import Refusal


def of(connection: Connection, person: str) -> Chosen:
    chosen: Chosen = orjson.loads(connection.scalar(select(persons.c.choices).filter_by(id=person)) or "{}")
    return chosen


def keep(tx: Transaction, device: Credential, changes: Chosen) -> Chosen:
    credentials.lock(tx, device)
    if len(chosen := of(tx.connection, device.person) | changes) > MOST_CHOICES:
        raise Refusal(Malformed.MALFORMED, detail=f"A person has at most {MOST_CHOICES} choices.")
    tx.connection.execute(persons.update().filter_by(id=device.person).values(choices=orjson.dumps(chosen).decode()))
    return chosen
