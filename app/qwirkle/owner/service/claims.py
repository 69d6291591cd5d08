"""Links that make an owner. Only a program that can write to the database gets one: no route makes them."""

from random import SystemRandom

from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.links import SignInLink, new_link
from qwirkle.identity.storage import links, persons


def owner_link(tx: Transaction) -> SignInLink:
    links.keep(tx, link := new_link("owner", SystemRandom(), tx.now), None)
    return link


def first_owner_link(tx: Transaction) -> SignInLink | None:
    """For the start to print, and so perhaps for a log. It ends as soon as the server has an owner."""
    if persons.owners(tx.connection):
        return None
    links.keep_for_first_owner(tx, link := new_link("owner", SystemRandom(), tx.now))
    return link
