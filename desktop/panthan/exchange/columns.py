"""What a roster's headings mean."""

import re
from collections.abc import Sequence
from contextlib import suppress

from panthan.errors import Refusal
from panthan.exchange import cells
from panthan.model.identity import id_from
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import fold

EXTRA, LEFT_OUT = "extra", "left out"
#: By meaning: its title, and its other usual names.
_USUAL = {
    "name": ("Name", "character charactername charname pcname npcname fullname hero pc npc creature monster"),
    "player": ("Player", "playername playedby owner"),
    "occupation": ("Occupation", "class job profession career calling"),
    "honor": ("Honor", "honour xp exp experience fame honorpoints honourpoints totalhonor totalhonour totalxp"),
    "skills": ("Skills", "skill skilllist"),
    "description": ("Description", "notes note desc appearance bio background backstory about details"),
    "gear": ("Gear", "equipment inventory items possessions"),
    "gm_notes": (
        "GM’s notes",
        "gmnotes gmnote dmnotes dmsnotes gm gmonly secret secrets private privatenotes secretnotes",
    ),
    "tags": ("Tags", "tag"),
    "kind": ("Kind", "type"),
    "status": ("Status", ""),
    "secret": ("Hidden", ""),
    "id": ("Id", "uuid"),
    "fingerprint": ("Fingerprint", ""),
}
KINDS = {"player": "player", "pc": "player", "playercharacter": "player", "npc": "npc"}
STATUSES = {"active": "active", "alive": "active", "retired": "retired", "dead": "dead", "deceased": "dead"}


def meanings(rules: Ruleset) -> dict[str, str]:
    """All that a column can be, with its title."""
    return {
        EXTRA: "A line in the GM’s notes",
        LEFT_OUT: "Leave it out",
        **{meaning: title for meaning, (title, _) in _USUAL.items()},
        **{f"aspects.{aspect.key}": aspect.label for aspect in rules.aspects},
        **{f"skill_notes.{skill.key}": skill.note for skill in rules.skills if skill.note},
        **{f"ratings.{key}": name for key, name in rules.rating_names.items()},
    }


class Headings:
    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._known = {name: meaning for meaning, (_, names) in _USUAL.items() for name in names.split()}
        self._known |= {aspect.key: f"aspects.{aspect.key}" for aspect in rules.aspects}
        self._known |= {fold(name): f"ratings.{skill.key}" for skill in rules.skills for name in skill.also}
        self._known |= {fold(title): meaning for meaning, title in list(meanings(rules).items())[2:]}

    def plainly(self, heading: str) -> str:
        """By the heading alone. What stands in brackets is a remark, unless it says that the column is the GM's."""
        if len(heading) > 200:
            return EXTRA
        known = self._known
        if fold(heading) not in known and re.search(r"(?i)\b(gm|dm|secret|private|hidden)\b", heading):
            return EXTRA
        bare = fold(re.sub(r"\([^()]*\)", "", heading))
        return (
            known.get(fold(heading))
            or known.get(bare)
            or known.get(bare.removesuffix("s"))
            or known.get(f"{bare}s", EXTRA)
        )

    def score(self, row: Sequence[str]) -> int:
        """How much it looks like the row of headings."""
        found = {self.plainly(cell) for cell in row[:300] if cell} - {EXTRA}
        return len(found) + ("name" in found)

    def guess(self, heading: str, values: Sequence[str]) -> str:
        """The cells have a say too: a column "Lore" that is full of prose is no skill."""
        meaning, filled = self.plainly(heading), [value for value in values if not cells.is_blank(value)]
        if meaning == EXTRA and 0 < len(heading) < 60 and "(" not in heading:
            with suppress(Refusal):
                meaning = f"ratings.{self._rules.find_rating(heading)}"
        truths = bool(filled) and all(map(cells.is_truth, filled))
        if truths and fold(heading) in ("secret", "private", "npc"):
            return "kind" if fold(heading) == "npc" else "secret"
        fits = {
            "kind": all(fold(value) in KINDS for value in filled),
            "status": all(fold(value) in STATUSES for value in filled),
            "description": "(" not in heading,
            "gear": "(" not in heading,
            # Another tool's 1, 2, 3 would make one character of the first rows of any two rosters.
            "id": all(id_from(value) == value.lower() for value in filled),
        }
        prose = meaning.startswith("ratings.") and filled and all(" " in v and not v[0].isdigit() for v in filled)
        # Another game's Strength is no aspect.
        prose = prose or (meaning.startswith("aspects.") and filled and all(map(str.isdecimal, filled)))
        return meaning if fits.get(meaning, not prose) else EXTRA
