"""One transaction, and what it has to tell open sockets once it is committed."""

from sqlalchemy import Connection


class Transaction:
    def __init__(self, connection: Connection, now: float) -> None:
        self.connection = connection
        self.now = now
        self.topics: set[str] = set()

    def tell(self, *topics: str) -> None:
        """That these have changed. A topic is the id of whatever a socket can follow."""
        self.topics.update(topics)
