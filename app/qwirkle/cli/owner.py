"""`qwirkle owner`."""

import time

import typer

from qwirkle.cli.configuration import DatabaseOption, read_settings
from qwirkle.cli.people import opened


def owner(database: DatabaseOption = None) -> None:
    """Print a link that makes you the server's owner, or signs the owner in on another device."""
    from qwirkle.cli.greeting import show_owner_link, show_qr
    from qwirkle.core.service.site import address_beside_server
    from qwirkle.core.storage.announcements import announced
    from qwirkle.core.storage.transaction import Transaction
    from qwirkle.identity.storage import persons
    from qwirkle.owner.service.claims import owner_link

    settings = read_settings(database=database)
    with opened(settings) as connection:
        link = owner_link(Transaction(connection, time.time()))
        address, own = address_beside_server(connection, settings), announced(connection, "own")
        names = [persons.name_of(connection, each) for each in persons.owners(connection)]
    typer.echo("Whoever opens this link owns the server, so keep it to yourself. It works once, for 15 minutes.")
    if names:
        typer.echo(f"A new browser becomes {names[0] or 'the first owner'}. One that plays here stays who it is.")
    show_owner_link(link, address.root, own.root if own else address.root)
    if address.reach != "computer":
        show_qr(address.root + link.fragment)
