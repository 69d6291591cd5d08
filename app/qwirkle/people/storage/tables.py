from sqlalchemy import Column, Double, Index, Table, Text

from qwirkle.core.storage.tables import metadata, part_of

merges = Table(
    "merges",
    metadata,
    Column("id", Text, primary_key=True),
    part_of("person", "persons.id", nullable=False),  # The one who remains.
    Column("at", Double, nullable=False),
    Column("record", Text, nullable=False),
    Index("merges_by_person", "person"),
)
