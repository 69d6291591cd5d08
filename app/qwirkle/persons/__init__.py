"""People across rooms and devices. Pure, like `rooms`: time and dice are handed in."""
