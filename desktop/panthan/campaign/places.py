"""Where a change shows, so that Undo can turn to that page. These are stored in the history."""

PARTY = "party"
SESSIONS = "sessions"
PRINT = "print"


def character(character_id: str) -> str:
    return f"character/{character_id}"


def builder(character_id: str) -> str:
    return f"builder/{character_id}"


def printing(what: str) -> str:
    """The Print page, set up for "pack", for the "changed" sheets, or for one character's id."""
    return f"{PRINT}/{what}"
