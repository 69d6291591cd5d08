"""Tables and queries, the same for SQLite and Postgres."""
