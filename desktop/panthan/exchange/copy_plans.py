"""Planning the import of character files and sheets. They match by id, never by name."""

from collections.abc import Sequence

from panthan.campaign.ledger import new_line
from panthan.errors import Refusal
from panthan.exchange.planning import Planner
from panthan.model.character import Character
from panthan.model.dossier import Dossier
from panthan.model.merging import merged
from panthan.rules import creation, house_rules
from panthan.rules.advancement import ratings_past_the_cap
from panthan.rules.ledger import Kind
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import caseless, listed


def plan_copies(planner: Planner, dossiers: Sequence[Dossier]) -> None:
    heading, names = planner.heading, set(map(caseless, planner.campaign.names().values()))
    owners: dict[str, Character] = {}
    for dossier in dossiers:
        planner.tick()
        theirs, held = dossier.character, planner.held(dossier.character.id)
        if not isinstance(held, Character | None):
            raise Refusal(f"{theirs.called} has the id of the entry {held.title}. Remove “id” from the file.")
        rules = heading.rules
        if heading.personal:
            rules = house_rules.succeeding(held.own_rules, dossier.rules) if held and held.own_rules else dossier.rules
        if missing := _foreign(theirs, dossier.rules, rules):
            raise Refusal(f"{theirs.called} was built under other house rules. This campaign has no {listed(missing)}.")
        _check_lines(planner, theirs, owners)
        item = planner.item_for(held or _adopted(planner, theirs, rules))
        assert isinstance(item.written, Character)
        if held:
            ours = item.written
            item.written = merged(ours, theirs, rules, item.found, trusted=heading.personal)
            if heading.personal and item.written != ours and ours.own_rules != rules:
                item.written = item.written.but(own_rules=rules)
                item.found.changes.append("The house rules, as in this file")
        elif caseless(theirs.name) in names:
            item.found.remarks.append(f"{heading.name} has another {theirs.called}. They are two characters.")
        if dossier.portrait and item.written.portrait == theirs.portrait:
            planner.plan.pictures.append(dossier.portrait)
        if item.fate != "skipped" or item.found.awards:
            item.found.remarks += [x for x in remarks_on(item.written, rules) if x not in item.found.remarks]


def _check_lines(planner: Planner, theirs: Character, owners: dict[str, Character]) -> None:
    for line in theirs.ledger:
        held = planner.campaign.owner_of_line(line.id)
        owner = planner.campaign.find_character(held) if held else owners.setdefault(line.id, theirs)
        if owner and owner.id != theirs.id:
            raise Refusal(
                f"{theirs.called} has the ledger of {owner.called}, under another id. "
                "To bring in a copy, remove “ledger” from the file."
            )


def _adopted(planner: Planner, character: Character, rules: Ruleset) -> Character:
    if character.finished and not character.ledger and not character.npc and rules.creation.starting_honor:
        character = character.with_line(new_line(character, None, Kind.START, rules.creation.starting_honor))
    return planner.coloured(character.but(own_rules=rules if planner.heading.personal else None))


def _foreign(character: Character, theirs: Ruleset, ours: Ruleset) -> list[str]:
    builds = [build for build in (character.build, character.draft) if build]
    keys = {key for build in builds for key in build.ratings} | character.skill_notes.keys()
    keys |= {line.rating for line in character.ledger if line.rating}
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
