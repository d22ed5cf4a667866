"""Planning the import of characters who are given by today's ratings, as in a roster."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from panthan.campaign.ledger import current_session, new_line, with_advance
from panthan.errors import Refusal
from panthan.exchange.copy_plans import remarks_on
from panthan.exchange.plan import Item
from panthan.exchange.planning import Planner
from panthan.exchange.rows import Row
from panthan.model.character import ROSTER, Character
from panthan.model.findings import Findings
from panthan.model.identity import id_from
from panthan.model.issuing import Meeting
from panthan.model.ledger_merging import STAND_IN
from panthan.model.merging import merged_fields
from panthan.model.relinking import relinked
from panthan.model.revisions import MEANT_SECRET, typed_mark
from panthan.model.session import Session
from panthan.rules.advancement import why_no_advance
from panthan.rules.creation import title_of
from panthan.rules.ledger import Kind, describe
from panthan.rules.ruleset import Ruleset
from panthan.rules.veterans import starting_build
from panthan.rules.words import caseless, listed, signed

_REASON = "As in the roster"
#: Among a row's numbers, the mark of the whole note that it is from.
_NOTE = "Note"


def match_rows(planner: Planner, rows: Sequence[Row]) -> list[tuple[str, str]]:
    """For each row, the id that it has or gets, and its key if that came from its name alone."""
    twins, matches = Counter[str](), []
    for row in rows:
        # The same row always gets the same id, even if its character has been renamed since.
        twins[
            content := ascii((sorted(row.texts.items()), sorted(row.ratings.items()), row.honor, row.occupation))
        ] += 1
        matches.append((row.id or id_from(f"{twins[content]}{content}"), ""))
    planner.look_up(key for key, _ in matches)
    claimed, namesakes, waiting = (
        Counter(key for key, _ in matches),
        defaultdict[str, list[str]](list),
        defaultdict(list),
    )
    only_npcs = bool(rows) and all(row.npc for row in rows)
    for key, name in planner.campaign.names("npc" if only_npcs else None).items():
        namesakes[caseless(name)] += [key] if key not in claimed else []
    for index, (row, (key, _)) in enumerate(zip(rows, matches, strict=True)):
        if claimed[key] > 1:
            raise Refusal(f"{row.where}: Another row has the same id. Clear the id of the one that is a copy.")
        if not row.id and namesakes[caseless(row.name)] and not planner.held(key):
            waiting[caseless(row.name)].append(index)
            matches[index] = key, key
    for name, indexes in waiting.items():
        indexes = [index for index in indexes if matches[index][0] not in planner.plan.choices.apart]
        if indexes and len(namesakes[name]) > 1:
            row = rows[indexes[0]]
            raise Refusal(
                f"{row.where}: The campaign has {len(namesakes[name])} characters called {row.name}. "
                "Rename one, or start from an exported roster, which has their ids."
            )
        for index, key in zip(indexes, namesakes[name], strict=False):
            matches[index] = key, matches[index][1]
    return matches


def plan_row(planner: Planner, row: Row, key: str, namesake: str) -> None:
    planner.tick()
    held = planner.held(key)
    if not isinstance(held, Character | None):
        raise Refusal(f"{row.where}: That is the id of the entry {held.title}.")
    if held and row.mark and _numbers(row)[_NOTE] in held.revisions.get(ROSTER, ()):
        planner.item_for(held)
        return
    rules, row = planner.campaign.rules(held), row.edited() if held else row
    theirs = row.as_draft(key, rules, own_rules=rules if planner.info.personal and not held else None)
    theirs = theirs.marked_as_typed(name for name in theirs.travelling if name in row.texts or name == "portrait")
    item = planner.item_for(held or planner.coloured(theirs))
    item.namesake = namesake
    if namesake and held:
        item.found.remarks.append(f"Taken for the {'NPC' if held.npc else 'player character'} of this name.")
    planner.plan.pictures += [row.portrait] if row.portrait else []
    assert isinstance(item.record, Character)
    if held:
        item.record = _updated(planner, item, item.record, theirs, row, rules)
    else:
        item.record, item.is_a_row = _noting(_veteran(item.record, row, rules, item.found), row), True
    if item.fate != "skipped":
        item.found.remarks += [*row.remarks, *remarks_on(item.record, rules)]


def _numbers(row: Row) -> dict[str, str]:
    given = {**row.ratings, "Honor": row.honor, "Occupation": row.occupation, _NOTE: row.mark or None}
    return {key: typed_mark((key, value)) for key, value in given.items() if value is not None}


def _noting(character: Character, row: Row) -> Character:
    meant = [MEANT_SECRET] if row.mark and row.meant_secret and character.npc else []
    return character.with_revisions({ROSTER: (*_numbers(row).values(), *meant)})


def _veteran(character: Character, row: Row, rules: Ruleset, found: Findings) -> Character:
    """A draft with the ratings as typed becomes a starting build and a ledger, if it can."""
    today, had_lines = character.live_build, bool(character.live_lines)
    if not had_lines and (honor := row.honor if row.honor is not None or row.npc else rules.creation.starting_honor):
        character = character.with_line(new_line(character, None, Kind.START, honor))
    build = today if character.npc else starting_build(today, rules)
    if build is None or not character.name or any(line.rating for line in character.live_lines):
        return character
    finished, granted = character.but(build=build, draft=None, built_under=rules), []
    character = finished if character.build == build else finished.revise("build")
    for key, rating in (one for one in today.ratings.items() if one not in build.ratings.items()):
        character = _advanced(character, key, rating, rules, None)
        if more := rating - character.standing(rules).rating(key):
            character = character.with_line(new_line(character, None, Kind.GRANT, more, rating=key, reason=_REASON))
            granted.append(f"{rules.rating_names[key]} {signed(more)}")
    if not had_lines:
        lines = (x if x.removed else x.model_copy(update={"revisions": (STAND_IN,)}) for x in character.ledger)
        character = character.model_copy(update={"ledger": tuple(lines)})
    if granted:
        found.remarks.append(f"{listed(granted)} is more than creation and Honor allow, and is recorded as a grant.")
    return character


def _advanced(character: Character, key: str, rating: int, rules: Ruleset, session: Session | None) -> Character:
    while (now := character.standing(rules)).rating(key) < rating and not why_no_advance(now, key, npc=character.npc):
        character = with_advance(character, rules, session, key)
    return character


def _updated(planner: Planner, item: Item, ours: Character, theirs: Character, row: Row, rules: Ruleset) -> Character:
    found = item.found
    theirs = relinked(theirs, ours, planner.campaign.catalogue.veils(ours.text_fields.values()))
    for name, text in ours.text_fields.items():
        if theirs.text(name) == text.strip():
            theirs = theirs.with_text(name, text)
    theirs = theirs.but(name=ours.name) if caseless(theirs.name) == caseless(ours.name) else theirs
    result = merged_fields(ours, theirs, rules, found, Meeting(), typed=True)
    if theirs.secret and ours.npc and not ours.secret:
        result = result.but(secret=True)
        found.changes.append("Made secret")
    news = [key for key, mark in _numbers(row).items() if mark not in ours.revisions.get(ROSTER, ())]
    before, asked = result, len(found.awards)
    result = _with_numbers(result, row, news, rules, found, current_session(planner.campaign))
    settled = found.answers.consent or len(found.awards) == asked
    return _noting(result, row) if settled and (result != before or row.mark) else result


def _with_numbers(
    ours: Character, row: Row, news: list[str], rules: Ruleset, found: Findings, session: Session | None
) -> Character:
    def with_award(kind: Kind, amount: int, words: str, **details: object) -> Character:
        taken = amount and found.may_take(words)
        return ours.with_line(new_line(ours, session, kind, amount, reason=_REASON, **details)) if taken else ours

    if row.honor is not None and "Honor" in news:
        now = ours.standing(rules).honor
        ours = with_award(Kind.ADJUSTMENT, row.honor - now, f"Honor: {now:,} → {row.honor:,}")
    build = ours.live_build
    if row.occupation and "Occupation" in news and row.occupation[0] != build.occupation:
        words = f"Occupation: {title_of(build, rules) or 'none'} → {row.occupation[1]}"
        if not ours.finished or found.may_take(words):
            build = build.but(occupation=row.occupation[0], title=row.occupation[1])
            ours = ours.with_field("build", build) if ours.finished else ours.but(draft=build)
            found.changes += [words] if not ours.finished else []
    for key, rating in ((key, rating) for key, rating in row.ratings.items() if key in news):
        now, name, lines = ours.standing(rules).rating(key), rules.rating_names[key], len(ours.ledger)
        if rating == now:
            continue
        if not ours.finished:
            ours = ours.but(
                draft=ours.live_build.rated(key, max(0, ours.live_build.ratings.get(key, 0) + rating - now))
            )
            found.changes.append(f"{name}: {now} → {rating}")
            continue
        if not rules.floor(key) <= rating <= rules.cap(ours.npc):
            raise Refusal(f"{row.where}: {name} goes from {rules.floor(key)} to {rules.cap(ours.npc)}, not {rating}.")
        ours = ours if ours.npc else _advanced(ours, key, rating, rules, session)
        found.changes += [describe(line, rules) for line in ours.ledger[lines:]]
        now = ours.standing(rules).rating(key)
        ours = with_award(Kind.GRANT, rating - now, f"{name}: {now} → {rating}, as a grant", rating=key)
    return _veteran(ours, row, rules, found) if not ours.finished and found.changes else ours
