"""Why the service can't do it now. The same request may be sent again."""

from qwirkle.rules.refusal import Reason


class Unavailable(Reason):
    DATABASE_UNAVAILABLE = "The server can't reach its database just now. Try again in a moment."
    ROOM_UNREADABLE = "This room's stored game can't be read. Tell whoever runs the server."
    SERVER_FULL = "The server has as many rooms open as it can hold. Try again later."
    SERVER_BUSY = "The server is busy. Try again in a moment."
