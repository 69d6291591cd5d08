"""Why the server turns a request away before any room sees it."""

from qwirkle.rules.refusal import Reason


class Malformed(Reason):
    MALFORMED = "{detail}"
    BAD_NAME = "A name has 1 to 40 characters, and no control characters."
    BAD_TEXT = "A message has 1 to 500 characters, and no control characters."
    HELLO_FIRST = "Start with a hello that holds your token."


class Barred(Reason):
    PASSWORD_NEEDED = "This server asks for a password to create a room."
    WRONG_PASSWORD = "That is not this server's password."
    BAD_ORIGIN = "That request came from another site."


class TooLarge(Reason):
    TOO_LARGE = "That is more than the {count} bytes that a message may have."


class TooMany(Reason):
    TOO_FAST = "That is too much at once. Wait a moment."
    TOO_MANY_WRONG_CODES = "Too many wrong codes have been tried from your network. Wait a minute."
    TOO_MANY_WRONG_PASSWORDS = "Too many wrong passwords have been tried from your network. Wait a minute."
    TOO_MANY_ROOMS = "Too many rooms have been created from your network. Try again in {count} min."
    TOO_MANY_JOINS = "Too many people have joined from your network. Try again in {count} min."
    TOO_MANY_SOCKETS = "This seat is open in too many other windows."


class NoRoute(Reason):
    NOT_FOUND = "There is nothing at that address."


class WrongMethod(Reason):
    METHOD_NOT_ALLOWED = "That address doesn't take that method."


class Broken(Reason):
    INTERNAL_ERROR = "Something went wrong on the server. Whoever runs it will find more in its log."
