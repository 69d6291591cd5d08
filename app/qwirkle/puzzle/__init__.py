"""A puzzle a day: one position, the same for everyone, with an answer that can be proved."""
