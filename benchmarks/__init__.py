"""Measurements on loopback. They read /proc, so they need Linux."""
