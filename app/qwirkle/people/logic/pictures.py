"""Two pictures that an asker and an approver can compare on the phone."""

import hashlib
from itertools import permutations

from qwirkle.identity.logic.looks import ANIMALS

_PAIRS = list(permutations(ANIMALS, 2))


def pictures_of(request_id: str) -> list[str]:
    return list(_PAIRS[int.from_bytes(hashlib.sha256(request_id.encode()).digest()) % len(_PAIRS)])
