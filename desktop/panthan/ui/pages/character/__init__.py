"""A character's page, and what the builder shares with it."""
