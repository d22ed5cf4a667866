"""The Conflict page."""
