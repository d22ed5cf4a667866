"""A map as both windows draw it."""
