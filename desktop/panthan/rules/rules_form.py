"""The rules as flat rows of words and numbers, which is how a form edits them, and back again."""

import re
from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from panthan.errors import Refusal
from panthan.rules.house_rules import NUMBERS
from panthan.rules.ruleset import About, Ruleset
from panthan.rules.words import fold, match, signed

Row = dict[str, Any]


def rows_of(rules: Ruleset, about: About = attrgetter("about")) -> dict[str, list[Row]]:
    """Each has a "name". What can be retired has "in_play", and occupations and modifiers have their lists as text."""
    document, names = rules.model_dump(mode="json"), rules.rating_names
    lists: dict[str, list[Row]] = {
        name: document[name]
        for name in ("attributes", "skills", "occupations", "modifiers", "awards", "renown", "effects")
    }
    lists |= {name: document["rolling"][name] for name in ("difficulties", "ranges")}
    for row in (*lists["skills"], *lists["occupations"], *lists["effects"]):
        row["in_play"] = not row.pop("retired")
    for row, thing in zip((*lists["skills"], *lists["occupations"]), (*rules.skills, *rules.occupations), strict=True):
        row["about"] = about(thing)
    for row in lists["occupations"]:
        row["name"] = " / ".join(row.pop("titles"))
        row["requires"] = ", ".join(" or ".join(names[key] for key in group) for group in row["requires"])
    for row in lists["modifiers"]:
        row["dice"] = ", ".join(map(signed, row["dice"]))
    return lists


def rules_from(
    old: Ruleset, lists: dict[str, list[Row]], numbers: dict[str, Any], about: About = attrgetter("about")
) -> Ruleset:
    """`numbers` is by path, such as "creation.skills". New rows get keys here."""
    document = old.model_dump(mode="json")
    lists = {name: [dict(row) for row in rows] for name, rows in lists.items()}
    _give_keys([*lists["attributes"], *lists["skills"]])
    for name in ("occupations", "modifiers", "effects"):
        _give_keys(lists[name])
    for row in (*lists["skills"], *lists["occupations"], *lists["effects"]):
        row["retired"] = not row.pop("in_play")
    for name, known in (("skills", old.skill_by_key), ("occupations", old.occupation_by_key)):
        for row in lists[name]:
            # Standard words that were only shown do not become a house rule.
            if (thing := known.get(row["key"])) and row.get("about") == about(thing):
                row["about"] = thing.about
    # A skill that was renamed on the same form still answers to its old name.
    skills = {skill.name: skill.key for skill in old.skills} | {row["name"]: row["key"] for row in lists["skills"]}
    unedited = {row["key"]: row["requires"] for row in rows_of(old)["occupations"]}
    for row in lists["occupations"]:
        row["titles"] = [title.strip() for title in row.pop("name").split(" / ")]
        if row["requires"] == unedited.get(row["key"]):
            row["requires"] = old.occupation_by_key[row["key"]].requires
        else:
            groups = (re.split(r"(?i)\s+or\s+", part) for part in re.split("[,;]", row["requires"]) if part.strip())
            row["requires"] = [[match(name.strip(), skills, "a skill") for name in group] for group in groups]
    for row in lists["modifiers"]:
        row["dice"], row["meaning"] = _dice(row["name"], row["dice"]), row["meaning"] or row["name"]
    for name, rows in lists.items():
        ordered = sorted(rows, key=lambda row: row.get("at", 0))
        (document["rolling"] if name in document["rolling"] else document)[name] = ordered
    for path, value in numbers.items():
        section, _, name = path.rpartition(".")
        (document[section] if section else document)[name] = value
    try:
        return Ruleset.checked(**document)
    except Refusal as refusal:
        words = str(refusal)
        for path, label in NUMBERS.items():
            words = words.replace(f"“{path.replace('.', ' > ')}”", f"“{label}”")
        raise Refusal(words) from refusal


def _give_keys(rows: list[Row]) -> None:
    taken = {row["key"] for row in rows if row.get("key")}
    for row in rows:
        if not row.get("key"):
            stem = re.sub("^[^a-z]+|[^a-z0-9]", "", fold(row["name"]))[:50] or "new"
            row["key"] = next(key for key in _variants(stem, len(rows)) if key not in taken)
            taken.add(row["key"])


def _variants(stem: str, most: int) -> Iterable[str]:
    return (stem, *(f"{stem}_{number}" for number in range(2, most + 2)))


def _dice(name: str, typed: str) -> list[int]:
    parts = typed.replace("−", "-").replace("–", "-").replace(",", " ").split()
    if not parts or not all(re.fullmatch(r"[-+]?0*[1-9]\d?", part) for part in parts):
        raise Refusal(f"The dice of {name} should be numbers such as “+1” or “-1, -2”.")
    return [int(part) for part in parts]
