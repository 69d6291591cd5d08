"""Telling a person whose page is closed: what is owed, when it is due, its words, and the way to a push service."""
