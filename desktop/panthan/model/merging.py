"""Bringing two copies of one character together. An older copy takes nothing away."""

from dataclasses import replace

from panthan.model.character import ITEM, NOT_FIELDS, TEXT_FIELDS, Character, Status
from panthan.model.entry import MOST_TAGS
from panthan.model.findings import Findings, Side, excerpts
from panthan.model.gear import money_words
from panthan.model.issuing import Meeting
from panthan.model.ledger_merging import LedgerMerge, stand_ins, tombstone
from panthan.model.revisions import Age, Chain, age_of, caught_up, joined, revised
from panthan.rules.creation import Build, title_of
from panthan.rules.items import Thing
from panthan.rules.ruleset import Ruleset

_MOST_FIELDS = 500


def with_lines_of(ours: str, theirs: str) -> str:
    """Our text, and after it the lines of theirs that it lacks."""
    held = set(ours.split("\n"))
    return "\n".join([*([ours] if ours else []), *(line for line in theirs.split("\n") if line not in held)])


def build_words(build: Build | None, rules: Ruleset) -> str:
    ratings = (
        f"{name} {build.ratings[key]}" for key, name in rules.rating_names.items() if build and key in build.ratings
    )
    return ", ".join(filter(None, (title_of(build, rules) if build else "", *ratings)))


def _label(name: str, rules: Ruleset) -> str:
    if name.startswith(ITEM):
        return "An item"
    labels = (
        TEXT_FIELDS | {f"aspects.{aspect.key}": aspect.label for aspect in rules.aspects} | {"build": "Starting build"}
    )
    label = (labels | {f"skill_notes.{skill.key}": skill.note for skill in rules.skills}).get(name) or name
    return label[0].upper() + label[1:]


def merged(ours: Character, theirs: Character, rules: Ruleset, found: Findings, meeting: Meeting) -> Character:
    made_up, held = stand_ins(ours), {line.id for line in theirs.ledger}
    if made_up and theirs.finished and theirs.live_lines and held.isdisjoint(line.id for line in ours.ledger):
        # Their ledger is the true history of what a roster only summed up. The two must not be added together.
        words = (
            f"The whole ledger ({theirs.standing(rules).honor:,} Honor) and its build, in place of the roster’s figures"
        )
        if not (meeting.trusted or found.may_take(words)):
            theirs = theirs.but(build=ours.build, draft=ours.draft or theirs.draft)
            return merged_fields(ours, theirs, rules, found, meeting)
        ledger = [tombstone(line) if line in made_up else line for line in ours.ledger]
        marks = {**ours.revisions, "build": theirs.revisions.get("build", ())}
        ours = _taking(ours, theirs, "build").but(ledger=ledger, revisions=marks)
        meeting = replace(meeting, trusted=True)
    result = merged_fields(ours, theirs, rules, found, meeting)
    if not (ours.finished or theirs.finished) and ours.draft != theirs.draft:
        builds = (build_words(one.draft, rules) for one in (ours, theirs))
        if found.ask(f"{ours.id}/draft", "Draft", *builds) == "theirs":
            result = result.but(draft=theirs.draft)
    beginning = not ours.live_lines and not ours.finished
    return LedgerMerge(result, theirs, rules, found, meeting).merged(beginning=beginning)


def merged_fields(
    ours: Character, theirs: Character, rules: Ruleset, found: Findings, meeting: Meeting, *, typed: bool = False
) -> Character:
    """`typed` is for a roster or a note, which knows nothing of our edits: what it has not said before is taken."""
    result, mine, other = ours, ours.travelling, theirs.travelling
    for name in dict.fromkeys((*other, *mine, *list(theirs.revisions)[:_MOST_FIELDS])):
        marks, their_marks = ours.revisions.get(name, ()), theirs.revisions.get(name, ())
        needed = name in ("build", "gm_notes") or (name == "name" and ours.finished)
        if name in NOT_FIELDS or (needed and name not in other):
            continue
        if mine.get(name) == other.get(name):
            result = result if typed else _marked(result, name, caught_up(marks, their_marks))
            continue
        age = _typed_age(name, marks, their_marks) if typed else _age(name, ours, their_marks, meeting)
        if age == "older":
            continue
        if name == "gm_notes" and their_marks and their_marks[-1].startswith("="):
            # The GM's notes are only ever added to by a file that somebody typed.
            theirs, age = theirs.but(gm_notes=with_lines_of(ours.gm_notes, theirs.gm_notes)), "newer"
            if theirs.gm_notes == ours.gm_notes:
                continue
        label, (old, new) = _label(name, rules), _quoted(name, ours, theirs, rules)
        asked = not meeting.trusted and _needs_consent(name, ours, theirs)
        side: Side | None = found.verdict(f"{label}: {old} → {new}") if asked else "theirs"
        if side == "theirs" and age == "forked":
            side = found.ask(f"{ours.id}/{name}", label, old, new)
        # With both sides' marks, the matter is settled for the other copy too.
        if side == "theirs":
            result = _marked(_taking(result, theirs, name), name, joined(marks, their_marks))
            found.changes += [] if asked else [f"{label}: {old} → {new}"]
        elif side == "mine":
            result = _marked(result, name, revised(joined(marks, their_marks)))
            found.changes.append(f"{label}: stays {old}")
    return result.but(tags=list(dict.fromkeys((*ours.tags, *theirs.tags)))[:MOST_TAGS]) if theirs.tags else result


def _marked(character: Character, name: str, marks: Chain) -> Character:
    if marks == character.revisions.get(name, ()):
        return character
    return character.but(revisions={**character.revisions, name: marks})


def _age(name: str, ours: Character, their_marks: Chain, meeting: Meeting) -> Age:
    marks = ours.revisions.get(name, ())
    # The same version reads differently once a secret that it links to has been made known.
    if meeting.takes_back(marks) or (meeting.latest and (not marks or marks[-1] in their_marks)):
        return "newer"
    age = age_of(their_marks, marks)
    # No player has seen the marks of the GM's notes, so only a GM's own copy can have grown from ours.
    strangers_notes = name == "gm_notes" and bool(ours.gm_notes) and not (marks and marks[-1] in their_marks)
    return "forked" if age == "newer" and (strangers_notes or meeting.hands_back(their_marks)) else age


def _typed_age(name: str, marks: Chain, their_marks: Chain) -> Age:
    said = [mark for mark in marks if mark.startswith("=")]
    # A roster that goes back to an earlier value may be an old copy, or may mean it.
    if name != "gm_notes" and their_marks and their_marks[-1] in said[:-1]:
        return "forked"
    return "older" if age_of(their_marks, marks) == "older" else "newer"


def _things(name: str, *holders: Character) -> list[Thing | None]:
    things = (one.items.get(name.removeprefix(ITEM)) for one in holders)
    return [None if thing and thing.secret else thing for thing in things]


def _needs_consent(name: str, ours: Character, theirs: Character) -> bool:
    if name == "purse":
        return theirs.purse > ours.purse
    if name.startswith(ITEM):
        old, new = _things(name, ours, theirs)
        if not (old and new):
            # What they had and lost does not just come back.
            return new is not None and (name in ours.revisions or not new.ordinary)
        return (new.weapon, new.dice, new.skills) != (old.weapon, old.dice, old.skills) and not new.ordinary
    return name == "kind" or (name == "build" and ours.finished) or (name == "status" and ours.status is Status.DEAD)


def _quoted(name: str, ours: Character, theirs: Character, rules: Ruleset) -> tuple[str, str]:
    if name == "build":
        return build_words(ours.build, rules) or "a draft", build_words(theirs.build, rules) or "a draft"
    if name == "purse":
        return money_words(ours.purse, rules), money_words(theirs.purse, rules)
    if name.startswith(ITEM):
        old, new = _things(name, ours, theirs)
        labels = old.label(rules) if old else "not held", new.label(rules) if new else "not held"
        if old and new and labels[0] == labels[1]:
            before, after = excerpts(old.text, new.text)
            return f"{labels[0]}, {before}", f"{labels[1]}, {after}"
        return labels
    if name == "portrait":
        return "a picture" if ours.portrait else "none", "a new picture" if theirs.portrait else "none"
    return excerpts(ours.text(name), theirs.text(name))


def _taking(ours: Character, theirs: Character, name: str) -> Character:
    if name == "build":
        return ours.but(build=theirs.build, built_under=theirs.built_under, draft=ours.draft if ours.finished else None)
    if name.startswith(ITEM):
        key, (old, new) = name.removeprefix(ITEM), _things(name, ours, theirs)
        items = {**ours.items, key: new.but(gm_notes=old.gm_notes) if old and new else new}
        return ours.but(items={key: thing for key, thing in items.items() if thing})
    if name in ("portrait", "purse"):
        return ours.but(**{name: getattr(theirs, name)})
    return ours.with_text(name, theirs.text(name))
