"""What the builder and a character's page share."""
