"""Bringing two copies of one character together. Nothing is taken from ours merely because theirs lacks it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from panthan.model.character import TEXT_FIELDS, Character
from panthan.model.entry import MOST_TAGS
from panthan.model.identity import REMEMBERED_REVISIONS, revised
from panthan.rules import honor
from panthan.rules.advancement import ratings_past_the_cap
from panthan.rules.creation import Build, title_of
from panthan.rules.ledger import Kind, Line, describe, in_order, when
from panthan.rules.ruleset import Ruleset

Side = Literal["mine", "theirs"]
#: The first mark of a ledger line that was made up to account for a roster's figures.
STAND_IN = "=roster"
_SHOWN = 160


@dataclass(frozen=True)
class Question:
    key: str
    about: str
    mine: str
    theirs: str


@dataclass(frozen=True)
class Answers:
    #: Take the Honor, grants and the like that this campaign has not seen.
    consent: bool = False
    #: By a question's key.
    sides: Mapping[str, Side] = field(default_factory=dict)
    #: The answer to any other question.
    prefer: Side | None = None


@dataclass
class Findings:
    """What a preview says of one character or entry."""

    answers: Answers
    changes: list[str] = field(default_factory=list)
    #: What needs consent, whether or not it has been given.
    awards: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def side(self, key: str) -> Side | None:
        return self.answers.sides.get(key, self.answers.prefer)

    def ask(self, key: str, about: str, mine: str, theirs: str) -> Side | None:
        self.questions.append(Question(key, about, mine, theirs))
        return self.side(key)

    def may_take(self, award: str) -> bool:
        self.awards.append(award)
        return self.answers.consent


def excerpts(old: str, new: str) -> tuple[str, str]:
    """Each from a little before where they first differ."""
    start = next((at for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]), None)
    start = max(0, (min(len(old), len(new)) if start is None else start) - 40) * (max(len(old), len(new)) > _SHOWN)

    def cut(text: str) -> str:
        words = "…" * bool(start) + " ".join(text[start : start + _SHOWN].split()) + "…" * (len(text) > start + _SHOWN)
        return f"“{words}”" if text else "nothing"

    return cut(old), cut(new)


def with_lines_of(ours: str, theirs: str) -> str:
    """Our text, and after it the lines of theirs that it lacks."""
    held = set(ours.split("\n"))
    return "\n".join([*[ours] * bool(ours), *(line for line in theirs.split("\n") if line not in held)])


def _build_words(build: Build | None, rules: Ruleset) -> str:
    ratings = (
        f"{name} {build.ratings[key]}" for key, name in rules.rating_names.items() if build and key in build.ratings
    )
    return ", ".join(filter(None, (title_of(build, rules) if build else "", *ratings)))


def _age(ours: tuple[str, ...], theirs: tuple[str, ...]) -> Literal["older", "newer", "forked"]:
    """Of theirs. The same counts as older."""
    if not theirs or theirs[-1] in ours:
        return "older"
    # What came in from a file that was edited by hand gives way to that file's next edit.
    own = [mark for mark in ours if not mark.startswith("=")]
    return "newer" if not own or own[-1] in theirs or ours[-1] in theirs else "forked"


def _joined(first: tuple[str, ...], last: tuple[str, ...]) -> tuple[str, ...]:
    return (*(mark for mark in first if mark not in last), *last)[-REMEMBERED_REVISIONS:]


def _label(name: str, rules: Ruleset) -> str:
    labels = (
        TEXT_FIELDS | {f"aspects.{aspect.key}": aspect.label for aspect in rules.aspects} | {"build": "Starting build"}
    )
    label = (labels | {f"skill_notes.{skill.key}": skill.note for skill in rules.skills}).get(name) or name
    return label[0].upper() + label[1:]


def merged(ours: Character, theirs: Character, rules: Ruleset, found: Findings, *, trusted: bool) -> Character:
    """`trusted` is for a player taking in the GM's copy, which needs no consent."""
    held = {line.id for line in theirs.ledger}
    stand_ins = [line for line in ours.ledger if line.revisions[:1] == (STAND_IN,) and not line.removed]
    if stand_ins and theirs.finished and held and held.isdisjoint(line.id for line in ours.ledger):
        # Their ledger is the true history of what a roster only summed up. The two must not be added together.
        words = (
            f"The whole ledger ({theirs.standing(rules).honor:,} Honor) and its build, in place of the roster’s figures"
        )
        if not (trusted or found.may_take(words)):
            return merged_fields(ours, theirs.but(build=ours.build, draft=ours.draft or theirs.draft), rules, found)
        ledger = [_struck(line) if line in stand_ins else line for line in ours.ledger]
        marks = {**ours.revisions, "build": theirs.revisions.get("build", ())}
        ours, trusted = _taking(ours, theirs, "build").but(ledger=ledger, revisions=marks), True
    result = merged_fields(ours, theirs, rules, found, trusted=trusted)
    if not (ours.finished or theirs.finished) and ours.draft != theirs.draft:
        builds = (_build_words(one.draft, rules) for one in (ours, theirs))
        result = (
            result.but(draft=theirs.draft) if found.ask(f"{ours.id}/draft", "Draft", *builds) == "theirs" else result
        )
    return _merged_ledger(
        result, theirs, rules, found, trusted=trusted, beginning=not ours.ledger and not ours.finished
    )


def merged_fields(
    ours: Character, theirs: Character, rules: Ruleset, found: Findings, *, trusted: bool = False, typed: bool = False
) -> Character:
    """`typed` is for a roster or a note, which knows nothing of our edits: what it has not said before is taken."""
    result, mine, other = ours, ours.travelling, theirs.travelling
    for name in dict.fromkeys((*other, *mine)):
        marks, their_marks = ours.revisions.get(name, ()), theirs.revisions.get(name, ())
        needed = name in ("build", "gm_notes") or (name == "name" and ours.finished)
        if mine.get(name) == other.get(name) or (needed and name not in other):
            continue
        age, said = _age(marks, their_marks), [mark for mark in marks if mark.startswith("=")]
        # A roster that goes back to an earlier value may be an old copy, or may mean it.
        again = typed and name != "gm_notes" and bool(their_marks) and their_marks[-1] in said[:-1]
        if age == "older" and not again:
            continue
        label, joined = _label(name, rules), _joined(marks, their_marks)
        if name == "gm_notes" and their_marks[-1].startswith("="):
            # The GM's notes are only ever added to by a file that somebody typed.
            theirs, age = theirs.but(gm_notes=with_lines_of(ours.gm_notes, theirs.gm_notes)), "newer"
            if theirs.gm_notes == ours.gm_notes:
                continue
        if name == "build":
            old, new = (_build_words(one.build, rules) or "a draft" for one in (ours, theirs))
        elif name == "portrait":
            old, new = "a picture" if ours.portrait else "none", "a new picture" if theirs.portrait else "none"
        else:
            old, new = excerpts(ours.text(name), theirs.text(name))
        guarded = not trusted and (name == "kind" or (name == "build" and ours.finished))
        if guarded and not found.may_take(f"{label}: {old} → {new}"):
            continue
        side = found.ask(f"{ours.id}/{name}", label, old, new) if again or (age == "forked" and not typed) else "theirs"
        if side == "theirs":
            result = _taking(result, theirs, name)
            found.changes += [f"{label}: {old} → {new}"] * (not guarded)
        found.changes += [f"{label}: stays {old}"] * (side == "mine")
        if side:
            # With both sides' marks, the question is settled for the other copy too.
            result = result.but(revisions={**result.revisions, name: joined if side == "theirs" else revised(joined)})
    return result.but(tags=list(dict.fromkeys((*ours.tags, *theirs.tags)))[:MOST_TAGS]) if theirs.tags else result


def _taking(ours: Character, theirs: Character, name: str) -> Character:
    if name == "build":
        return ours.but(build=theirs.build, built_under=theirs.built_under, draft=ours.draft if ours.finished else None)
    return ours.but(portrait=theirs.portrait) if name == "portrait" else ours.with_text(name, theirs.text(name))


def _line_words(line: Line, rules: Ruleset) -> str:
    words = f"{describe(line, rules)} {when(line)}" + (f" ({line.reason[:_SHOWN]})" if line.reason else "")
    return f"Removed: {words}" if line.removed else words


def _struck(line: Line) -> Line:
    return line.but(removed=True, reason="", revisions=revised(line.revisions))


def _merged_ledger(
    ours: Character, theirs: Character, rules: Ruleset, found: Findings, *, trusted: bool, beginning: bool
) -> Character:
    lines, advances = {line.id: line for line in ours.ledger}, []
    for line in in_order(theirs.ledger):
        held, words = lines.get(line.id), _line_words(line, rules)
        if held and held.but(revisions=line.revisions) == line:
            continue
        by_hand = held is not None and held.revisions == line.revisions
        age = "newer" if held is None or by_hand else _age(held.revisions, line.revisions)
        if age == "older" or (held and held.removed and line.removed):
            continue
        if held is None and line.removed:
            lines[line.id] = line
            continue
        own = line.kind is Kind.ADVANCE and (held is None or held.kind is Kind.ADVANCE)
        usual = beginning and (line.kind, line.amount) == (Kind.START, rules.creation.starting_honor)
        words = f"{_line_words(held, rules)} → {words}" if held and not line.removed else words
        if not (trusted or own or usual or found.may_take(words)):
            continue
        if held:
            marks = revised(held.revisions) if by_hand else _joined(held.revisions, line.revisions)
            sides = (_line_words(one, rules) for one in (held, line))
            side = found.ask(f"{ours.id}/{line.id}", "A line of the ledger", *sides) if age == "forked" else "theirs"
            if side != "theirs":
                lines[line.id] = held.but(revisions=revised(marks)) if side else held
                continue
            line = line.but(revisions=marks)
        if own and not line.removed:
            advances.append((line, words))
        else:
            lines[line.id] = line
            found.changes += [words] * (trusted or own or usual)
    result = ours.but(ledger=tuple(lines.values()))
    for line, words in advances:
        result = _with_advance(result, line, words, rules, found, trusted=trusted)
    return result


def _with_advance(
    ours: Character, line: Line, words: str, rules: Ruleset, found: Findings, *, trusted: bool
) -> Character:
    track, before = honor.track_of(line.rating, rules), ours.standing(rules)
    spent = [x for x in before.lines if x.mark and x.id != line.id and honor.track_of(x.rating, rules) == track]
    if rival := next((other for other in spent if other.mark == line.mark), None):
        about, sides = f"The {track} advance at {line.mark:,} Honor", (describe(one, rules) for one in (rival, line))
        if rival.rating == line.rating:
            # Either will do, so long as both copies choose the same one.
            side: Side | None = "mine" if rival.id < line.id else "theirs"
        else:
            side = found.ask(f"{ours.id}/{line.id}", about, *sides)
        if side != "theirs":
            return ours.with_line(_struck(line)) if side else ours
    result = (ours.with_line(_struck(rival)) if rival else ours).with_line(line)
    after = result.standing(rules)
    earned = len(after.spent[track]) <= max(after.earned(track), len(before.spent[track]))
    if trusted or (earned and not ratings_past_the_cap(after, before, npc=ours.npc)):
        found.changes += [words] * (not rival or rival.rating != line.rating)
        return result
    return result if found.may_take(f"{words}, {'past the cap' if earned else 'not earned here'}") else ours
