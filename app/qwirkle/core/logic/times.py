"""Who was there when, and when the server wasn't. Times are seconds since 1970."""

import math
from collections.abc import Mapping, Sequence

DAY = 24 * 3600

# When each member was last connected; ONLINE for those that are now.
Presence = Mapping[int, float]
ONLINE = math.inf
# From when to when no server was running, in order.
Outages = Sequence[tuple[float, float]]
