"""Persons who may be one, by their names."""

import re
from collections import defaultdict
from collections.abc import Mapping

from qwirkle.core.logic.texts import look_of

_NUMBER = re.compile(r" ?\(?(?<!\d)\d{1,2}\)?$")


def namesakes(names: Mapping[str, str]) -> list[list[str]]:
    """Groups of ids. "Gran 2" goes with "Gran", but "Player 2" doesn't go with "Player 1"."""
    looks = {person: look for person, name in names.items() if (look := look_of(name))}
    taken, groups = set(looks.values()), defaultdict(list)
    for person, look in looks.items():
        bare = _NUMBER.sub("", look)
        groups[bare if bare in taken else look].append(person)
    return [group for group in groups.values() if len(group) > 1]
