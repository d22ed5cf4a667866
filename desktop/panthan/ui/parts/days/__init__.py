"""Time in the world: its dialogs, and what several pages show of it."""
