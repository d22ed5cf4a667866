"""The Expedition page, and its simulator."""
