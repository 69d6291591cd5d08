"""Seats, host, lobby, talk, clocks and take-backs: pure, like the rules. Time, dice and presence are handed in."""
