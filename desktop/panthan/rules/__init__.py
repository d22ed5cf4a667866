"""The games: frozen values and pure functions."""
