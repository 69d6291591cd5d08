"""What even an owner can't do."""

from qwirkle.core.logic.refusals import status
from qwirkle.rules.refusal import Reason


@status(409)
class Impossible(Reason):
    NO_SUCH_MERGE = "That has been undone already."
    NO_BACKUP = "{detail}"
