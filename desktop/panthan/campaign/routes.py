"""Where a change shows, so that Undo can turn to that page. These are stored in the history."""

from panthan.model.summary import Summary

PARTY = "party"
BUILDER = "builder"
CHARACTER = "character"
JOURNAL = "journal"
NEXT_SESSION = "journal/next"
CAST = "cast"
CONFLICT = "conflict"
EXPEDITION = "expedition"
HISTORY = "history"
PRINT = "print"
RULES = "rules"
TABLE = "table"
SCENE = "scene"
WORLD = "world"
TIMELINE = "world/timeline"
MELEE = "table/melee"


def character(character_id: str) -> str:
    return f"{CHARACTER}/{character_id}"


def builder(character_id: str) -> str:
    return f"{BUILDER}/{character_id}"


def entry(entry_id: str) -> str:
    return f"{JOURNAL}/{entry_id}"


def of(summary: Summary) -> str:
    if summary.members:
        return f"{CAST}/{summary.id}"
    if summary.kind == "map":
        return world_map(summary.id)
    if summary.kind == "calendar":
        return TIMELINE
    return (character if summary.is_character else entry)(summary.id)


def printing(what: str) -> str:
    """The Print page, set up for "pack", "chronicle", the "changed" sheets, or one character's or entry's id."""
    return f"{PRINT}/{what}"


def conflict(conflict_id: str) -> str:
    return f"{CONFLICT}/{conflict_id}"


def table(mode: str) -> str:
    return f"{TABLE}/{mode}"


def scene(entry_id: str) -> str:
    """The Table, showing this scene, the next one of this adventure, or this session's preparation."""
    return f"{table(SCENE)}/{entry_id}"


def check(who: str, key: str) -> str:
    """The Table, set up for a check of one rating. `who` is a character's id, or "party"."""
    return f"{table('check')}/{who}/{key}"


def opponent(character_id: str) -> str:
    """The Table, with this character facing whoever is in the contest."""
    return f"{table('contest')}/{character_id}"


def world_map(subject: str) -> str:
    """A map, or whatever has a pin on one."""
    return f"{WORLD}/map/{subject}"


def ties(centre_id: str) -> str:
    return f"{WORLD}/ties/{centre_id}"


def timeline(subject: str) -> str:
    """At an event or a session, or narrowed to a person, a place or a faction."""
    return f"{TIMELINE}/{subject}"


def expedition(start_id: str, goal_id: str, map_id: str) -> str:
    """The Expedition page, ready to set out from one place on a map for another."""
    return f"{EXPEDITION}/{start_id}/{goal_id}/{map_id}"
