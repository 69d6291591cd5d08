"""The truth about who somebody is. What a credential made names it in `made_by`, and ends with it."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from qwirkle.core.storage.tables import metadata, part_of, place_column

persons = Table(
    "persons",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("choices", Text),
    Column("version", Integer, nullable=False),  # Grows whenever their home changes.
    Column("owner", Integer, nullable=False, server_default="0"),
    Column("animal", Text),  # Without these two, they have the look that their name picks.
    Column("colour", Text),
    Index("persons_by_owner", "owner"),
)

credentials = Table(
    "credentials",
    metadata,
    Column("id", Text, primary_key=True),
    Column("secret_hash", Text, nullable=False),
    part_of("person", "persons.id", nullable=False),
    place_column(),  # The one room of a token. A device has none.
    Column("made_by", Text),  # A token ends with it. A device only remembers it.
    Column("link_hash", Text),  # Of the sign-in link that added it, to know a repeat.
    Column("label", Text, nullable=False),
    Column("added_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("moved_at", Double),  # When it last became another person's.
    Index("credentials_by_person", "person", "place"),
    Index("credentials_by_place", "place"),
    Index("credentials_by_maker", "made_by"),
    Index("credentials_by_move", "moved_at"),
)

ended_secrets = Table(
    "ended_secrets",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("why", Text, nullable=False, server_default="signed_out"),
    Column("ended_by", Text),
    Column("made_by", Text),
    Index("ended_secrets_by_time", "at"),
)

memberships = Table(
    "memberships",
    metadata,
    place_column(primary_key=True),
    part_of("person", "persons.id", primary_key=True),
    Column("member", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("ended_by", Text),
    Column("made_by", Text),
    # A room's line in the person's list of games.
    Column("away", Integer, nullable=False),
    Column("finished", Integer, nullable=False),
    Column("since", Double, nullable=False),
    Column("read", Integer, nullable=False),
    Column("seen", Text),
    Column("news", Text),
    Index("memberships_by_person", "person", "away", "finished", "since", "place"),
    Index("memberships_by_maker", "made_by"),
)

links = Table(
    "links",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    part_of("person", "persons.id"),  # None only in an owner's link.
    part_of("made_by", "credentials.id"),
    Column("made_at", Double, nullable=False),
    Column("expires_at", Double),
    Index("links_by_person", "person"),
    Index("links_by_maker", "made_by"),
)

requests = Table(
    "requests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("secret_hash", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("made_at", Double, nullable=False),
    place_column(),
    Column("member", Integer),
    part_of("person", "persons.id"),
    Column("watcher", Integer),
    Column("lost", Integer, nullable=False),
    Column("outcome", Text),
    Column("answered_by", Text),
    Column("borrower", Text),
    Column("merge", Text),
    part_of("made_by", "credentials.id"),
    Column("source", Text),  # A hash that is the same for one address, to tell a flood.
    Index("requests_by_place", "place"),
    Index("requests_by_secret", "secret_hash"),
)

switches = Table("switches", metadata, Column("name", Text, primary_key=True))
