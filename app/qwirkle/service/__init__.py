"""The one write path, the feed of changes, and what is due next."""
