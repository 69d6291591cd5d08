"""Writes anew the cards that an earlier release stored, one room at a time and without keeping it in memory."""

import asyncio
from contextlib import suppress

from qwirkle.core.storage.database import Database
from qwirkle.core.storage.transaction import Transaction
from qwirkle.rooms.logic.state import empty_room
from qwirkle.rooms.service.loader import Loader
from qwirkle.rooms.storage.appending import keep_card
from qwirkle.rooms.storage.listing import old_cards
from qwirkle.rooms.storage.loading import Known, Latest, Unreadable

BREATH_SECONDS = 0.01


async def renew_cards(database: Database, loader: Loader) -> None:
    for code, changed_at in await database.read(old_cards, database.clock()):
        with suppress(Unreadable):
            if latest := await loader.latest(Known(empty_room(code))):
                await database.transact(_renew, latest, changed_at)
        await asyncio.sleep(BREATH_SECONDS)


def _renew(tx: Transaction, latest: Latest, changed_at: float) -> None:
    keep_card(tx.connection, latest.room, changed_at)
    tx.tell(*latest.roster.holders)
