"""Taking characters into a campaign, as one undo step."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from panthan.campaign import places
from panthan.campaign.building import free_colour
from panthan.campaign.ledger import new_line
from panthan.errors import Refusal
from panthan.model.character import Character
from panthan.model.dossier import Dossier
from panthan.rules import creation
from panthan.rules.advancement import ratings_past_the_cap
from panthan.rules.ledger import Kind
from panthan.rules.ruleset import Ruleset
from panthan.rules.words import caseless, count, listed
from panthan.store import backups
from panthan.store.campaign_file import Campaign


@dataclass
class Imported:
    added: list[Character] = field(default_factory=list)
    skipped: list[Character] = field(default_factory=list)
    #: Sentences on what was skipped, and on what the GM should know.
    remarks: list[str] = field(default_factory=list)


def import_characters(campaign: Campaign, dossiers: Sequence[Dossier], *, dry_run: bool = False) -> Imported:
    """Characters match by id. One that the campaign holds already is left as it is."""
    report = Imported()
    if not dry_run:
        backups.take(campaign.path, "before import")
    with campaign.change() as change:
        heading, names = campaign.heading(), set(map(caseless, campaign.names().values()))
        for dossier in dossiers:
            character = dossier.character
            held = campaign.find_character(character.id) or next(
                (c for c in report.added if c.id == character.id), None
            )
            if held and not held.binned:
                report.skipped.append(held)
                report.remarks.append(f"{held.called} is here already, and was left unchanged.")
                continue
            if held:
                character = held.but(binned=False)
                report.remarks.append(f"{held.called} had been deleted, and is back as they were then.")
            else:
                character = _adopted(campaign, dossier)
                if caseless(character.name) in names:
                    report.remarks.append(f"{heading.name} has another {character.called}. They are two characters.")
                report.remarks += _remarks(character, dossier.rules if heading.personal else heading.rules)
            report.added.append(character)
            if not dry_run:
                if dossier.portrait:
                    change.keep_picture(dossier.portrait)
                change.save_character(character, held)
        what = report.added[0].called if len(report.added) == 1 else count(len(report.added), "character")
        change.call(f"Import {what}", places.PARTY)
    return report


def _adopted(campaign: Campaign, dossier: Dossier) -> Character:
    heading, character = campaign.heading(), dossier.character
    rules = dossier.rules if heading.personal else heading.rules
    if missing := _foreign(character, dossier.rules, rules):
        raise Refusal(f"{character.called} was built under other house rules. This campaign has no {listed(missing)}.")
    for line in character.ledger:
        if owner := campaign.owner_of_line(line.id):
            raise Refusal(
                f"{character.called} has the ledger of {campaign.names().get(owner) or 'a deleted character'}, "
                "under another id. To bring in a copy, remove “ledger” from the file."
            )
    if character.finished and not character.ledger and not character.npc and rules.creation.starting_honor:
        character = character.with_line(new_line(character, None, Kind.START, rules.creation.starting_honor))
    clashes = character.colour in campaign.colours_in_use()
    return character.but(
        own_rules=rules if heading.personal else None, colour=free_colour(campaign) if clashes else character.colour
    )


def _foreign(character: Character, theirs: Ruleset, ours: Ruleset) -> list[str]:
    builds = [build for build in (character.build, character.draft) if build]
    keys = {key for build in builds for key in build.ratings} | character.skill_notes.keys()
    keys |= {line.rating for line in character.ledger if line.rating}
    jobs = {build.occupation for build in builds if build.occupation} - ours.occupation_by_key.keys()
    ratings = [theirs.rating_names[key] for key in keys - ours.rating_names.keys()]
    return sorted([*ratings, *(theirs.occupation_by_key[key].name for key in jobs)])


def _remarks(character: Character, rules: Ruleset) -> list[str]:
    if not character.finished:
        return [f"{character.called} is an unfinished draft."]
    standing = character.standing(rules)
    remarks = [f"{character.called}: {problem}" for problem in standing.problems]
    if character.built_under != rules:
        here = [problem.sentence for problem in creation.problems(character.live_build, rules, npc=character.npc)]
        here += [f"{rules.rating_names[k]} is past the cap." for k in ratings_past_the_cap(standing, npc=character.npc)]
        verdict = f" By this campaign’s: {' '.join(here)}" if here else ""
        remarks.append(f"{character.called} was built under other house rules.{verdict}")
    return remarks
