"""Taking a right away ends every right that came from it."""

from collections.abc import Collection

from sqlalchemy import func, select

from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.model import HELD, Ended
from qwirkle.identity.storage import requests
from qwirkle.identity.storage.memberships import note_change, put, roster
from qwirkle.identity.storage.tables import credentials, ended_secrets, links, memberships
from qwirkle.identity.storage.tables import requests as request_rows

CREDENTIALS_CHANGED = "credentials"
SIGNED_OUT = Ended("signed_out")


def end_credentials(
    tx: Transaction, ids: Collection[str], how: Ended = SIGNED_OUT, keep_recovery: bool = False
) -> None:
    """With the tokens, seats and requests that came by them. Their links and push subscriptions cascade."""
    connection, these = tx.connection, credentials.c.id.in_(ids)
    makers = select(credentials.c.secret_hash, credentials.c.made_by).where(these)
    if not ids or not (hashes := {row.secret_hash: row.made_by for row in connection.execute(makers)}):
        return
    if keep_recovery:
        connection.execute(
            links.update().filter_by(kind="recovery").where(links.c.made_by.in_(ids)).values(made_by=None)
        )
    else:
        _end_links_of_unknown_maker(tx, ids)
    connection.execute(credentials.delete().where(these))
    ended = {"at": tx.now, "why": how.why, "ended_by": how.by}
    connection.execute(ended_secrets.insert(), [{"hash": each, "made_by": hashes[each], **ended} for each in hashes])
    requests.delete(tx, request_rows.c.secret_hash.in_(hashes), request_rows.c.outcome.is_(None))
    tokens = select(credentials.c.id).where(credentials.c.made_by.in_(ids), credentials.c.place.is_not(None))
    end_credentials(tx, connection.scalars(tokens).all(), how)
    end_seats_made_by(tx, ids, removed_by=how.by)
    tx.tell(CREDENTIALS_CHANGED, *ids)


def end_seats_made_by(
    tx: Transaction, ids: Collection[str], but_in: Collection[str] = (), removed_by: str | None = None
) -> None:
    seats = select(memberships.c.place, memberships.c.person).where(memberships.c.made_by.in_(ids))
    for place, person in tx.connection.execute(seats.where(memberships.c.place.not_in(but_in))).all():
        end_membership(tx, place, person, removed_by)


def _end_links_of_unknown_maker(tx: Transaction, ids: Collection[str]) -> None:
    """Version 1.1 didn't record which device made a recovery link, so it ends with any that could have."""
    devices = select(func.min(credentials.c.added_at)).where(credentials.c.id.in_(ids), credentials.c.place.is_(None))
    first_added = devices.where(credentials.c.person == links.c.person).scalar_subquery()
    tx.connection.execute(links.delete().filter_by(kind="recovery", made_by=None).where(links.c.made_at >= first_added))


def end_membership(tx: Transaction, place: str, person: str, removed_by: str | None = None) -> None:
    """With the person's tokens for that place. The row stays, so that they are known when they come back."""
    how = Ended("left") if removed_by is None else Ended("removed", removed_by)
    held = memberships.update().filter_by(place=place, person=person).where(memberships.c.state.in_(HELD))
    # A borrower never was that member, so no tally is theirs to come back to.
    tx.connection.execute(memberships.delete().filter_by(place=place, person=person, state="borrowed"))
    tx.connection.execute(held.values(state=how.why, ended_by=removed_by, made_by=None))
    end_tokens(tx, place, person, how)
    note_change(tx, place)
    tx.tell(person)


def end_tokens(tx: Transaction, place: str, person: str, how: Ended) -> None:
    end_credentials(
        tx, tx.connection.scalars(select(credentials.c.id).filter_by(person=person, place=place)).all(), how
    )


def replace_holders(tx: Transaction, place: str, member: int, but_for: str) -> None:
    """Their devices are said to be lost, so they open this place no more. It still counts as their own."""
    for person, held in roster(tx.connection, place).holders.items():
        if held.member != member or person == but_for:
            continue
        if held.state == "borrowed":
            end_membership(tx, place, person)
        else:
            put(tx, place, person, held._replace(state="replaced"), {"away": 0})
