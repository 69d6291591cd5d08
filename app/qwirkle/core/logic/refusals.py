"""The HTTP status of each kind of refusal, and the refusals that belong to no feature."""

from collections.abc import Callable
from typing import TypeVar

from qwirkle.rules.refusal import Reason, Rule

Kind = TypeVar("Kind", bound=type[Reason])

STATUS: dict[type[Reason], int] = {Rule: 409}


def status(number: int) -> Callable[[Kind], Kind]:
    def register(kind: Kind) -> Kind:
        STATUS[kind] = number
        return kind

    return register


@status(403)
class WrongOrigin(Reason):
    BAD_ORIGIN = "That request came from another site."


@status(404)
class NoRoute(Reason):
    NOT_FOUND = "There is nothing at that address."


@status(405)
class WrongMethod(Reason):
    METHOD_NOT_ALLOWED = "That address doesn't take that method."


@status(413)
class TooLarge(Reason):
    TOO_LARGE = "That is more than the {count} bytes that a message may have."


@status(422)
class Malformed(Reason):
    MALFORMED = "{detail}"
    BAD_NAME = "A name has 1 to 40 characters, and no control characters."
    BAD_TEXT = "A message has 1 to 500 characters, and no control characters."
    BAD_CALL = "A call's link begins with https://, has at most 1,000 characters, and holds no user name."
    HELLO_FIRST = "Start with a hello that holds your token."


@status(429)
class TooMany(Reason):
    TOO_FAST = "That is too much at once. Wait a moment."
    TOO_MANY_WRONG_CODES = "Too many wrong codes have been tried from your network. Wait a minute."
    TOO_MANY_WRONG_PASSWORDS = "Too many wrong passwords have been tried from your network. Wait a minute."
    TOO_MANY_ROOMS = "Too many rooms have been created from your network. Try again in {count} min."
    TOO_MANY_JOINS = "Too many people have joined from your network. Try again in {count} min."
    TOO_MUCH_STORED = "Too much has been saved from your network. Games under way go on. Try again in {count} min."
    TOO_MANY_SOCKETS = "This is open in too many other windows."


@status(500)
class Broken(Reason):
    INTERNAL_ERROR = "Something went wrong on the server. Whoever runs it will find more in its log."


@status(503)
class Unavailable(Reason):
    """The same request may be sent again."""

    DATABASE_UNAVAILABLE = "The server can't reach its database just now. Try again in a moment."
    DISK_FULL = "The server's disk is nearly full, so only moves are saved. Tell whoever runs it."
    ROOM_UNREADABLE = "This room's stored game can't be read. Tell whoever runs the server."
    SERVER_FULL = "The server has as many rooms open as it can hold. Try again later."
    SERVER_BUSY = "The server is busy. Try again in a moment."
