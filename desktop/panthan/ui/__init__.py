"""The window. Pages draw values and call verbs; no rule lives here."""
