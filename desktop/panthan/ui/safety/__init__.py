"""Backups, the history and the bin, and what the window does when a file or the program fails."""
