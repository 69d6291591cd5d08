"""What members have chosen for a circle's rounds. Stored as it stands here: a field may be added with a default."""

from dataclasses import dataclass

from qwirkle.rooms.logic.events import Configured
from qwirkle.rules.state import Ruleset, VariantName


@dataclass(frozen=True, slots=True)
class HouseRules:
    open_hands: bool = False
    free_opening: bool = False
    short_game: bool = False
    hints: bool = False
    turn_seconds: int | None = None

    def for_room(self, variant: VariantName) -> Configured:
        rules = Ruleset(variant, self.open_hands, self.free_opening, self.short_game)
        return Configured(rules, self.hints, self.turn_seconds)


@dataclass(frozen=True, slots=True)
class PlannedTable:
    players: tuple[int, ...]
    rules: HouseRules | None = None
    """Its own, in place of the circle's."""


@dataclass(frozen=True, slots=True)
class Plan:
    """What was changed by hand about the next round. Everyone else who is there is dealt around it."""

    at: float = 0
    by: int | None = None
    tables: tuple[PlannedTable, ...] = ()
    called: tuple[int, ...] = ()
    """Dealt in, though they are away or at another game."""
    out: tuple[int, ...] = ()
    """Not dealt in, though they are there."""
    mixes: int = 0
