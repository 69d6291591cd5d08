"""A person's look: an animal and a colour."""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, TypeVar, get_args

from typing_extensions import TypedDict

from qwirkle.core.logic.schema import documented
from qwirkle.core.logic.texts import look_of

# Whoever was stored without a look has the one that their name picks from these. So their number and order stay.
Animal = Literal["fox", "frog", "owl", "pig", "panda", "lion", "rabbit", "penguin", "cat", "elephant", "dog", "crab"]
Colour = Literal["sky", "rose", "lime", "lilac", "peach", "mint", "sand", "slate"]
ANIMALS: tuple[Animal, ...] = get_args(Animal)
COLOURS: tuple[Colour, ...] = get_args(Colour)

T = TypeVar("T")


@documented
class Look(TypedDict):
    animal: Animal | Literal["robot"]
    """Only a bot is a robot."""
    colour: Colour


class ChosenLook(TypedDict):
    animal: Animal
    colour: Colour


def as_worn(chosen: ChosenLook) -> Look:
    return {"animal": chosen["animal"], "colour": chosen["colour"]}


def first_look(name: str, company: Iterable[Look] = ()) -> Look:
    """The animal and the colour that are rarest in that company. Among those, the name decides."""
    number, others = zlib.crc32(look_of(name).encode()), list(company)
    return {
        "animal": _rarest(ANIMALS, number, Counter(other["animal"] for other in others)),
        "colour": _rarest(COLOURS, number // len(ANIMALS), Counter(other["colour"] for other in others)),
    }


def _rarest(choices: Sequence[T], start: int, worn: Counter[str]) -> T:
    in_turn = (choices[(start + step) % len(choices)] for step in range(len(choices)))
    return min(in_turn, key=lambda choice: worn[str(choice)])


def told_apart(looks: Sequence[Look]) -> list[Look]:
    """For one table, the earliest first. Whoever wears an earlier one's colour borrows one that nobody there has."""
    worn, shown = Counter[str](look["colour"] for look in looks), list[Look]()
    for look in looks:
        colour = look["colour"]
        if any(earlier["colour"] == colour for earlier in shown):
            colour = _rarest(COLOURS, COLOURS.index(colour), worn)
            worn[colour] += 1
        shown.append({"animal": look["animal"], "colour": colour})
    return shown
