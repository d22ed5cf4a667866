"""The campaign that the monkey is given, and what is done to it behind the page's back."""

from contextlib import suppress

from PIL import Image

from panthan.campaign import characters, conflicts, expeditions, house_rules, journal, rolling, sessions
from panthan.campaign.sample import create_sample
from panthan.errors import Refusal
from panthan.model.kinds import standing_alone
from panthan.rules.conflict.state import FOES, PARTY, Layer
from panthan.rules.dice import throw
from panthan.rules.roll_state import new_state


def prepare(folder, dice):
    """The sample, most often with a contest, a Conflict and an Expedition under way. Returns its path."""
    (files := folder / "files").mkdir()
    Image.new("RGB", (60, 40), "teal").save(files / "picture.png")
    (files / "note.md").write_text("# The well\n\nDug by [[Nobody]].\n", encoding="utf-8")
    (files / "roster.csv").write_text("Name,Brawn\nTul,3\n", encoding="utf-8")
    with create_sample(folder / "Monkey.panthan") as campaign:
        for begin in (_begin_session, _begin_contest, _begin_conflict, _begin_expedition):
            if dice.random() < 0.8:
                begin(campaign, dice)
        return campaign.path


def _begin_session(campaign, _dice):
    sessions.start_session(campaign)


def _begin_contest(campaign, dice):
    rules = campaign.rules()
    state = new_state("contest", rules, dice.choice(campaign.party()).id).but(to_the_finish=True)
    rolling.roll(campaign, state, lambda _side, pool: throw(pool, rules, dice), seen=None)


def _begin_conflict(campaign, dice):
    party = [character.id for character in campaign.party(2)]
    conflict = conflicts.add_characters(campaign, conflicts.new_conflict(campaign), party, PARTY)
    conflict = conflicts.add_typed(campaign, conflict, "2 Goons", FOES)
    for layer in list(Layer)[1 : dice.randint(1, len(Layer))]:
        conflict = conflicts.rearrange(campaign, conflict, layer=layer)
    conflicts.begin(campaign, conflict, conflict.fight.combatants[0].id)


def _begin_expedition(campaign, dice):
    expeditions.set_out(campaign, dice.randrange(1000), hero=dice.choice(campaign.party()).id)


def change_rules(campaign, dice, _place):
    """Add a modifier, a skill or an aspect, or take one away."""
    rules, number = campaign.rules(), dice.randrange(1000)
    named = {"key": f"house{number}", "name": f"House {number}"}
    changes = [
        {"modifiers": (*rules.modifiers, *(first.but(**named) for first in rules.modifiers[:1]))},
        {"modifiers": rules.modifiers[1:]},
        {"skills": (*rules.skills, rules.skills[0].but(**named, also=()))},
        {"skills": tuple(skill.but(retired=dice.random() < 0.1) for skill in rules.skills)},
        {"aspects": rules.aspects[1:]},
    ]
    with suppress(ValueError):
        rules = rules.but(**dice.choice(changes))
    house_rules.change_rules(campaign, house_rules.propose_rules(campaign, rules))


def _pick(ids, dice, place):
    """The one that is showing, if any is."""
    if not ids:
        raise Refusal("None is left.")
    return next((key for key in ids if key in place), dice.choice(ids))


def _entries(campaign):
    return list(campaign.catalogue.listed([kind.key for kind in standing_alone()], secrets=True))


def delete_character(campaign, dice, place):
    characters.delete_character(campaign, _pick(list(campaign.names()), dice, place))


def delete_entry(campaign, dice, place):
    journal.delete_entry(campaign, _pick(_entries(campaign), dice, place))


def rewrite_entry(campaign, dice, place):
    journal.edit_entry(campaign, _pick(_entries(campaign), dice, place), "body", f"Theirs, {dice.randrange(1000)}")


def undo(campaign, _dice, _place):
    campaign.undo()


MEDDLINGS = (change_rules, change_rules, delete_character, delete_entry, rewrite_entry, undo)
