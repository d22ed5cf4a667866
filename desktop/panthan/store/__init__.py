"""The campaign file: one SQLite database, and one door for changing it."""
