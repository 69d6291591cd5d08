"""Why a secret, or a request about a person, is turned down."""

from qwirkle.core.logic.refusals import status
from qwirkle.rules.refusal import Reason


@status(401)
class Stranger(Reason):
    BAD_TOKEN = "That token doesn't open this room."
    UNKNOWN_DEVICE = "This server doesn't know this device. It may be running on another database."
    SIGNED_OUT = "This device has been signed out."
    NOT_IN_ROOM = "You are not in this room."
    REPLACED = "This device was reported lost, and another has taken its place here. Ask to be let in again."


@status(401)
class Removed(Reason):
    """That secret once opened this room. To a program it is wrong, like any other."""

    REMOVED = "{by} removed you from this room."

    @property
    def code(self) -> str:
        return Stranger.BAD_TOKEN.code

    @property
    def cause(self) -> str:
        return self.name.lower()


@status(403)
class Barred(Reason):
    NOT_OWNER = "Only the owner of this server can do that."
    INVITE_NEEDED = "This is a private server. Ask someone who plays here for an invite."
    PASSWORD_NEEDED = "This server asks for a password to create a room."
    WRONG_PASSWORD = "That is not this server's password."


@status(404)
class NotAMember(Reason):
    NOT_IN_CIRCLE = "You are not in this circle."


@status(404)
class Unknown(Reason):
    BAD_CODE = "That code or link is wrong, has been used, or has run out."
    NO_SUCH_DEVICE = "That is not one of your devices."
    NO_SUCH_PERSON = "That person is not known here."


@status(409)
class Clash(Reason):
    DEVICE_TAKEN = "That secret already belongs to a device. Make a new one."
    SAME_PERSON = "Those two are one person already."
    PLAYING_EACH_OTHER = "Both sit in one running game. Try again when it is over."
    LAST_OWNER = "The server needs an owner. Make somebody else one first."
