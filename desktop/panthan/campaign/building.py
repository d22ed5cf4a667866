"""Making a character, and reopening their creation."""

from collections import Counter
from collections.abc import Callable
from random import Random

from panthan.campaign import inspiring, outfitting, routes
from panthan.campaign.characters import Editing, delete_character, editing
from panthan.campaign.ledger import new_line
from panthan.errors import Refusal
from panthan.model.character import Character
from panthan.model.identity import new_id
from panthan.rules import creation, random_build
from panthan.rules.advancement import reassignments
from panthan.rules.creation import Build, Fix, Problem
from panthan.rules.ledger import Kind
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import replay
from panthan.store.campaign_file import Campaign

#: How many colours the themes have for telling characters apart.
COLOURS = 8


def free_colour(campaign: Campaign) -> int:
    used = Counter(colour % COLOURS for colour in campaign.colours_in_use())
    return min(range(COLOURS), key=used.__getitem__)


def new_character(campaign: Campaign, *, npc: bool = False) -> Character:
    with campaign.change() as change:
        rules = campaign.rules()
        character = Character(
            id=new_id(),
            kind="npc" if npc else "player",
            colour=free_colour(campaign),
            draft=creation.blank_build(rules),
            own_rules=rules if campaign.info().personal else None,
        )
        change.save_character(character)
        change.describe("New NPC" if npc else "New character", routes.builder(character.id))
        return character


def untouched_draft(campaign: Campaign) -> Character | None:
    """A player character that was begun and left without a single choice, and so is as good as a new one."""
    rules = campaign.rules()
    blank = creation.blank_build(rules)
    return next(
        (
            c
            for c in campaign.characters("player")
            if c.draft == blank and not c.revisions and c.own_rules in (None, rules)
        ),
        None,
    )


def still_to_do(character: Character, rules: Ruleset) -> list[Problem]:
    """All that stands between the draft and Finish."""
    draft = _draft_of(character)
    unnamed = [] if character.name else [Problem("Give them a name.", (Fix("At random", "name"),))]
    replayed = replay(draft, character.ledger, rules)
    today = character.standing(rules) if character.finished else None
    over = reassignments(replayed, today, npc=character.npc)
    return [*unnamed, *creation.problems(draft, rules, npc=character.npc), *over]


def set_rating(campaign: Campaign, character_id: str, key: str, rating: int) -> None:
    """Going over budget is allowed on the way; the to-do list shows it."""
    with editing(campaign, character_id) as edit:
        rules, old = edit.rules, _draft_of(edit.character).ratings.get(key, 0)
        name, least, most = rules.rating_names[key], rules.floor(key), rules.cap(edit.character.npc)
        if not least <= rating <= most:
            raise Refusal(f"{name} goes from {least} to {most}.")
        _redraft(edit, f"{'Raise' if rating > old else 'Lower'} {name}", lambda b: b.rated(key, rating))


def set_occupation(campaign: Campaign, character_id: str, title: str) -> None:
    with editing(campaign, character_id) as edit:
        occupation, title = edit.rules.find_occupation(title)
        who = edit.character
        # The kit follows the occupation, until they have been finished.
        swapping = not who.finished and outfitting.has_whole_kit(who, edit.rules)
        if swapping:
            outfitting.return_kit(campaign, who.id)
            edit.character = campaign.character(who.id)
        _redraft(edit, f"Choose {title}", lambda b: b.but(occupation=occupation.key, title=title))
        if swapping and outfitting.kit_of(edit.character, edit.rules):
            outfitting.take_kit(campaign, who.id)
            edit.change.describe(f"Choose {title}", routes.builder(who.id))


def apply_fix(campaign: Campaign, character_id: str, fix: Fix, dice: Random) -> None:
    with editing(campaign, character_id) as edit:
        if fix.step == "name":
            name = random_build.random_name(_draft_of(edit.character), edit.rules, dice, campaign.names().values())
            edit.save(edit.character.with_field("name", name), "Suggest a name", routes.builder(character_id))
            return
        npc, rules = edit.character.npc, edit.rules
        label = f"Add {rules.rating_names[fix.subject]}" if fix.step == "add" else "Mend the build"
        _redraft(edit, label, lambda build: random_build.apply_fix(build, fix, rules, dice, npc=npc))


def fill_at_random(campaign: Campaign, character_id: str, dice: Random) -> None:
    """Somebody new becomes a whole person. Whatever has been chosen or written stays."""
    with editing(campaign, character_id) as edit:
        label = "Fill the rest at random"
        _redraft(edit, label, lambda build: random_build.complete(build, edit.rules, dice))
        who = edit.character
        if not who.finished:
            edit.save(inspiring.rounded_out(who, edit.rules, dice, inspiring.said_of_party(campaign, who.id)), label)
        if not who.name:
            apply_fix(campaign, character_id, Fix("", "name"), dice)
        if not (who.finished or who.items or who.gear) and outfitting.kit_of(who, edit.rules):
            outfitting.take_kit(campaign, character_id)
        edit.change.describe(label, routes.builder(character_id))


def finish_character(campaign: Campaign, character_id: str) -> Character:
    """Make the draft the starting build. Finishing twice is finishing once."""
    with editing(campaign, character_id) as edit:
        character, rules = edit.character, edit.rules
        if character.draft is None:
            return character
        if problems := still_to_do(character, rules):
            raise Refusal(*(problem.sentence for problem in problems))
        if not character.finished and not character.live_lines and rules.creation.starting_honor:
            character = character.with_line(new_line(character, None, Kind.START, rules.creation.starting_honor))
        character = character.with_field("build", character.draft).but(draft=None, built_under=rules)
        return edit.save(character, f"Finish {character.name}")


def reopen_creation(campaign: Campaign, character_id: str) -> None:
    with editing(campaign, character_id) as edit:
        character = edit.character.but(draft=edit.character.draft or edit.character.build)
        edit.save(character, f"Reopen the creation of {character.called}", routes.builder(character_id))


def discard_draft(campaign: Campaign, character_id: str) -> None:
    """Close reopened creation, keeping the old build."""
    with editing(campaign, character_id) as edit:
        if not edit.character.finished:
            raise Refusal(f"{edit.character.called} has no earlier build to go back to.")
        edit.save(edit.character.but(draft=None), "Keep the old build", routes.builder(character_id))


def delete_draft(campaign: Campaign, character_id: str) -> None:
    """Their kit is not left lying in the Journal."""
    with editing(campaign, character_id) as edit:
        if not edit.character.finished and outfitting.has_whole_kit(edit.character, edit.rules):
            outfitting.return_kit(campaign, character_id)
        delete_character(campaign, character_id)


def _draft_of(character: Character) -> Build:
    if character.draft is None:
        raise Refusal(f"{character.called} is finished. Reopen creation to change the starting build.")
    return character.draft


def _redraft(edit: Editing, label: str, alter: Callable[[Build], Build]) -> None:
    edit.save(edit.character.but(draft=alter(_draft_of(edit.character))), label, routes.builder(edit.character.id))
