"""A roll as the Table and a player's own page both show it."""
