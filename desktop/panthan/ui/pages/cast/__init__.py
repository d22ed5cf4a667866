"""The Cast page: NPCs and creatures."""
