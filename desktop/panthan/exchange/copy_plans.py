"""Planning the import of character files and sheets. They match by id, never by name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from panthan.campaign.awards import with_notes_counted_to
from panthan.campaign.ledger import new_line
from panthan.errors import Refusal
from panthan.exchange.character_files import ledger_faults
from panthan.exchange.item_claims import settle_claims
from panthan.exchange.plan import Item
from panthan.exchange.planning import Planner
from panthan.model import issuing
from panthan.model.character import RECEIVED, Character
from panthan.model.gear import money_words
from panthan.model.ledger_merging import tombstone
from panthan.model.merging import merged
from panthan.model.noted_lines import is_noted
from panthan.model.relinking import relinked
from panthan.model.session import State
from panthan.model.views import CharacterView
from panthan.rules import creation, house_rules
from panthan.rules.advancement import ratings_past_the_cap
from panthan.rules.ledger import Kind, Line
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import caseless, count, listed


def plan_copies(planner: Planner, character_views: Sequence[CharacterView]) -> None:
    info, names = planner.info, set(map(caseless, planner.campaign.names().values()))
    owners: dict[str, Character] = {}
    claims: dict[str, str] = {}
    for character_view in character_views:
        planner.tick()
        held = planner.held(character_view.character.id)
        if not isinstance(held, Character | None):
            called = character_view.character.called
            raise Refusal(f"{called} has the id of the entry {held.title}. Remove “id” from the file.")
        remarks = [f"{words} It is left out." for words in character_view.unread]
        theirs = _without_others_lines(planner, character_view.character, owners, remarks)
        item = planner.item_for(held or theirs)
        item.found.remarks += remarks
        if not info.personal:
            theirs = settle_claims(planner, item, theirs, claims, new=held is None)
        take_in = _to_the_player if info.personal else _to_the_gm
        record = item.record = take_in(planner, item, replace(character_view, character=theirs), new=held is None)
        if held is None and caseless(theirs.name) in names:
            item.found.remarks.append(f"{info.name} has another {theirs.called}. They are two characters.")
        if character_view.portrait and record.portrait == theirs.portrait:
            planner.plan.pictures.append(character_view.portrait)
        if item.fate != "skipped" or item.found.awards:
            remarks = remarks_on(record, planner.campaign.rules(record))
            item.found.remarks += [words for words in remarks if words not in item.found.remarks]


def _to_the_player(planner: Planner, item: Item, character_view: CharacterView, *, new: bool) -> Character:
    ours, theirs = item.record, character_view.character
    assert isinstance(ours, Character)
    if new:
        # "My characters" has no GM to keep a secret.
        theirs = theirs.but(items={key: one.but(gm_notes="") for key, one in theirs.items.items() if not one.secret})
        return issuing.noting_receipt(
            _adopted(planner, theirs, character_view.rules), None, theirs, character_view.issued
        )
    meeting, own, told = (
        issuing.at_the_players(ours, character_view.issued),
        planner.campaign.rules(ours),
        len(item.found.changes),
    )
    result = merged(ours, theirs, character_view.rules, item.found, meeting)
    # A sheet without a stamp is known to be the newer only by its other news.
    newer = meeting.latest or (not meeting.superseded and len(item.found.changes) > told)
    rules, others = (character_view.rules, own) if newer else (own, character_view.rules)
    with_both = house_rules.succeeding(others, rules)
    result = result.but(own_rules=with_both if _foreign(result, with_both, rules, ledger_too=True) else rules)
    if result.own_rules != own:
        item.found.changes.append("The house rules, as in this file")
    return issuing.noting_receipt(result, ours, theirs, character_view.issued)


def _to_the_gm(planner: Planner, item: Item, character_view: CharacterView, *, new: bool) -> Character:
    ours, theirs, rules = item.record, character_view.character, planner.info.rules
    assert isinstance(ours, Character)
    meeting = issuing.at_the_gms(theirs, planner.info.id)
    if missing := _foreign(theirs, character_view.rules, rules, ledger_too=False):
        raise Refusal(f"{theirs.called} was built under other house rules. This campaign has no {listed(missing)}.")
    theirs = theirs.but(revisions={name: marks for name, marks in theirs.revisions.items() if name != RECEIVED})
    if not new:
        texts = [*ours.text_fields.values(), *(f"{one.name}\n{one.text}" for one in ours.items.values())]
        theirs = relinked(theirs, ours, planner.campaign.catalogue.veils(texts))
        result = _with_notes_counted(planner, merged(ours, theirs, rules, item.found, meeting), ours)
        # Only a GM's own copy has secret items, and those that this campaign has never seen come in with it.
        unseen = {key: one for key, one in theirs.items.items() if one.secret and not planner.held(key)}
        taken = {key: one for key, one in unseen.items() if item.found.may_take(f"A secret item: {one.label(rules)}")}
        return result.but(items={**result.items, **taken}) if taken else result
    riches = [one.label(rules) for one in theirs.items.values() if not one.ordinary]
    if not theirs.npc and (riches := riches + ([money_words(theirs.purse, rules)] if theirs.purse else [])):
        item.found.remarks.append(f"Arrives with {listed(riches)}.")
    gains = [] if theirs.npc else [line for line in theirs.live_lines if not _is_the_usual_start(line, rules)]
    item.veteran = bool(gains)
    if gains and theirs.id in planner.plan.choices.build_only:
        item.found.remarks.append("Only the starting build is taken. Your next sheet tells the player’s copy so.")
        ledger = [tombstone(line) if line in gains else line for line in theirs.ledger]
        return _adopted(planner, theirs.but(ledger=ledger), rules)
    # Lines that break the rules are left to the merge, which asks for consent.
    faults = ledger_faults(theirs, character_view.rules)
    doubtful = {key for keys in faults.values() for key in keys}
    doubtful |= {line.id for line in theirs.live_lines if line.rating and line.rating not in rules.rating_names}
    ours = _adopted(planner, theirs, rules)
    if doubtful:
        ours = ours.but(ledger=[line for line in ours.ledger if line.id not in doubtful])
        ours = merged(ours, theirs, rules, item.found, issuing.Meeting())
    item.found.remarks += [*([_past_of(theirs, character_view.rules)] if gains else []), *faults]
    return ours


def _with_notes_counted(planner: Planner, character: Character, before: Character) -> Character:
    """An award that the GM has just taken from a player, for a session that is over, is that session's from now on."""
    held = {line.id for line in before.live_lines}
    for number in {line.session for line in character.live_lines if is_noted(line) and line.id not in held}:
        session = None if number is None else planner.campaign.session_numbered(number)
        if session and session.state is State.FINISHED:
            character = with_notes_counted_to(character, session)
    return character


def _is_the_usual_start(line: Line, rules: Ruleset) -> bool:
    return (line.kind, line.amount) == (Kind.START, rules.creation.starting_honor)


def _past_of(veteran: Character, rules: Ruleset) -> str:
    standing = veteran.standing(rules)
    kinds = Counter(line.kind for line in standing.lines)
    tallies = (
        (kinds[Kind.ADVANCE], "advance"),
        (kinds[Kind.GRANT], "grant"),
        (kinds[Kind.IMPROVEMENT], "improvement"),
        (standing.storyteller_points, "Storyteller point"),
    )
    gains = [f"{standing.honor:,} Honor", *(count(number, noun) for number, noun in tallies if number)]
    return f"Not a beginner: arrives with {listed(gains)}, none of it earned in this campaign."


def _without_others_lines(
    planner: Planner, theirs: Character, owners: dict[str, Character], remarks: list[str]
) -> Character:
    others: dict[str, Character] = {}
    for line in theirs.ledger:
        held = planner.campaign.owner_of_line(line.id)
        owner = planner.campaign.find_character(held) if held else owners.setdefault(line.id, theirs)
        if owner and owner.id != theirs.id:
            others[line.id] = owner
    if not others:
        return theirs
    called = next(iter(others.values())).called
    if len(others) == len(theirs.ledger) and not planner.held(theirs.id):
        raise Refusal(
            f"{theirs.called} has the ledger of {called}, under another id. "
            "To bring in a copy, remove “ledger” from the file."
        )
    remarks.append(f"Left out, as {called}’s: {count(len(others), 'line')} of the ledger.")
    return theirs.but(ledger=[line for line in theirs.ledger if line.id not in others])


def _adopted(planner: Planner, character: Character, rules: Ruleset) -> Character:
    if character.finished and not character.live_lines and not character.npc and rules.creation.starting_honor:
        character = character.with_line(new_line(character, None, Kind.START, rules.creation.starting_honor))
    return planner.coloured(character.but(own_rules=rules if planner.info.personal else None))


def _foreign(character: Character, theirs: Ruleset, ours: Ruleset, *, ledger_too: bool) -> list[str]:
    builds = [build for build in (character.build, character.draft) if build]
    keys = {key for build in builds for key in build.ratings} | character.skill_notes.keys()
    keys |= {line.rating for line in character.live_lines if line.rating and ledger_too}
    jobs = {build.occupation for build in builds if build.occupation} - ours.occupation_by_key.keys()
    ratings = [theirs.rating_names[key] for key in keys - ours.rating_names.keys()]
    return sorted([*ratings, *(theirs.occupation_by_key[key].name for key in jobs)])


def remarks_on(character: Character, rules: Ruleset) -> list[str]:
    if not character.finished:
        return [" ".join(["Comes in as a draft.", *character.problems(rules)])]
    standing = character.standing(rules)
    remarks = list(standing.problems)
    if character.built_under and not character.built_under.builds_like(rules):
        here = [problem.sentence for problem in creation.problems(character.live_build, rules, npc=character.npc)]
        here += [f"{rules.rating_names[k]} is past the cap." for k in ratings_past_the_cap(standing, npc=character.npc)]
        remarks.append("Built under other house rules." + (f" By this campaign’s: {' '.join(here)}" if here else ""))
    return remarks
