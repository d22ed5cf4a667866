"""Where a change shows, so that Undo can turn to that page. These are stored in the history."""

PARTY = "party"
SESSIONS = "sessions"


def character(character_id: str) -> str:
    return f"character/{character_id}"


def builder(character_id: str) -> str:
    return f"builder/{character_id}"
