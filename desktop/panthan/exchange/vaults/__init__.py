"""Folders of notes, on the way in and on the way out."""
