"""Why a person's request is turned down."""

from qwirkle.rules.refusal import Reason


class Stranger(Reason):
    """The device's secret doesn't open this."""

    UNKNOWN_DEVICE = "This server doesn't know this device. It may be running on another database."
    SIGNED_OUT = "This device has been signed out."
    NOT_IN_ROOM = "You are not in this room."


class Unknown(Reason):
    BAD_CODE = "That code or link is wrong, has been used, or has run out."
    NO_SUCH_DEVICE = "That is not one of your devices."


class Clash(Reason):
    DEVICE_TAKEN = "That secret already belongs to a device. Make a new one."
    SAME_PERSON = "That code is your own."
    PLAYING_EACH_OTHER = "You both sit in one running game. Try again when it is over."
