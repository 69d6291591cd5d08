"""A family or a club: its members, its game nights and its standings. Pure: time and dice are handed in."""
