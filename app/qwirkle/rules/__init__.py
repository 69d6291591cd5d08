"""The rules of both games: pure and immutable, with no I/O, clock or dice of their own."""
