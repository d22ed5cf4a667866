"""What play does to a character: improvements, wounds and Storyteller points. Each goes in the ledger and the log."""

from collections.abc import Sequence
from typing import Any

from panthan.campaign import log, routes
from panthan.campaign.characters import Editing, editing
from panthan.campaign.ledger import require_finished, write_line
from panthan.errors import Refusal
from panthan.model.log import Throw
from panthan.rules.advancement import why_no_improvement
from panthan.rules.dice import Roll, dice_words
from panthan.rules.ledger import Kind
from panthan.rules.words import count, listed
from panthan.store.campaign_file import Campaign


def roll_improvement(campaign: Campaign, character_id: str, key: str, roll: Roll) -> bool:
    """Record an improvement roll, wherever it was made. True if the skill rose."""
    with editing(campaign, character_id) as edit:
        who, name = edit.character, edit.rules.rating_names[key]
        require_finished(who)
        standing = who.standing(edit.rules)
        if reason := why_no_improvement(standing, key, npc=who.npc):
            raise Refusal(reason)
        if roll.dice != standing.rating(key):
            raise Refusal(f"An improvement roll for {name} is the skill’s {dice_words(standing.rating(key))} alone.")
        if roll.complete:
            write_line(campaign, edit, "Improve", Kind.IMPROVEMENT, 1, rating=key, dice=roll.faces)
        result = f"{roll.hits} of {roll.dice} succeed"
        _tell(
            campaign,
            edit,
            kind="improvement",
            headline=f"{who.called} improves {name} to {roll.dice + 1}"
            if roll.complete
            else f"{who.called}’s {name} stays at {roll.dice}",
            detail=f"Improvement roll: {' '.join(map(str, roll.faces)) or result}",
            highlight=roll.complete,
            throws=[Throw(name=who.called, colour=who.colour, roll=roll, result=result)],
        )
        edit.change.describe(f"Roll to improve {name}", routes.character(who.id))
        return roll.complete


def change_wounds(campaign: Campaign, character_id: str, amount: int, reason: str = "") -> None:
    """Add wounds, or clear some with a negative `amount`."""
    with editing(campaign, character_id) as edit:
        who, wounds = edit.character, count(abs(amount), "wound")
        if (has := who.standing(edit.rules).wounds) + amount < 0:
            raise Refusal(f"{who.called} has {count(has, 'wound')}.")
        write_line(campaign, edit, f"{'Give' if amount > 0 else 'Clear'} {wounds}", Kind.WOUND, amount, reason=reason)
        headline = f"{who.called} {'takes' if amount > 0 else 'recovers from'} {wounds}"
        _tell(campaign, edit, kind="wound", headline=headline, detail=reason)


def give_points(campaign: Campaign, character_id: str, amount: int = 1, reason: str = "") -> None:
    with editing(campaign, character_id) as edit:
        who, points = edit.character, count(abs(amount), "Storyteller point")
        if (has := who.standing(edit.rules).storyteller_points) + amount < 0:
            raise Refusal(f"{who.called} has {count(has, 'Storyteller point')}.")
        write_line(
            campaign, edit, f"{'Give' if amount > 0 else 'Take'} {points}", Kind.STORYTELLER, amount, reason=reason
        )
        headline = f"{who.called} {'earns' if amount > 0 else 'loses'} {points}"
        _tell(campaign, edit, kind="point", headline=headline, detail=reason, highlight=amount > 0)


def give_point_to_each(campaign: Campaign, character_ids: Sequence[str], reason: str = "") -> None:
    """One step, and one line of the log."""
    people = [campaign.character(key) for key in dict.fromkeys(character_ids)]
    if not people:
        raise Refusal("Choose who earns a point.")
    if len(people) == 1:
        return give_points(campaign, people[0].id, 1, reason)
    with campaign.change() as change:
        for who in people:
            with editing(campaign, who.id) as edit:
                write_line(campaign, edit, "Give a Storyteller point", Kind.STORYTELLER, 1, reason=reason)
        headline = f"{listed(who.called for who in people)} each earn a Storyteller point"
        about = [who.id for who in people]
        log.write_entry(campaign, kind="point", headline=headline, detail=reason, highlight=True, about=about)
        change.describe(f"Give {count(len(people), 'Storyteller point')}", routes.TABLE)


def spend_point(campaign: Campaign, character_id: str, effect_key: str, story: str = "") -> None:
    with editing(campaign, character_id) as edit:
        who = edit.character
        effect = next((effect for effect in edit.rules.live_effects if effect.key == effect_key), None)
        if effect is None:
            raise Refusal("Choose one of this campaign’s Special Effects.")
        if not who.standing(edit.rules).storyteller_points:
            raise Refusal(f"{who.called} has no Storyteller point left, so there is no effect.")
        left = write_line(
            campaign, edit, effect.name, Kind.STORYTELLER, -1, effect=effect.key, reason=story
        ).storyteller_points
        detail = "\n".join(filter(None, (story.strip(), f"1 Storyteller point spent, {left} left")))
        _tell(campaign, edit, kind="effect", headline=f"{who.called}: {effect.name}", detail=detail, highlight=True)


def _tell(campaign: Campaign, edit: Editing, **fields: Any) -> None:
    if not campaign.info().personal:
        log.write_entry(campaign, about=[edit.character.id], **fields)
