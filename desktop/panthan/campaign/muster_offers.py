"""Help while a list of fighters is typed: what it comes to, and names that would finish it."""

from collections import Counter

from panthan.campaign import melees, rollers
from panthan.campaign.melee_context import context_of
from panthan.model.bands import stem_of
from panthan.model.bestiary import bestiary
from panthan.model.summary import CHARACTER_KINDS
from panthan.rules.dice import dice_words
from panthan.rules.melee import muster
from panthan.rules.melee.state import Melee
from panthan.rules.words import likeness
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience

_MOST_OFFERED = 8


def reading(campaign: Campaign, melee: Melee, typed: str) -> str:
    """Such as "6 × City guard, 6 dice each". A Refusal says what cannot be read."""
    context = context_of(campaign, melees.with_named(campaign, melee, typed))
    newcomers = list(zip(context.melee.by_id, context.called, strict=True))[len(melee.fighters) :]
    alike = Counter((name, context.whole[key]) for key, name in newcomers)
    return " · ".join(
        f"{number} × {name}, {dice_words(dice)} each" if number > 1 else f"{name}, {dice_words(dice)}"
        for (name, dice), number in alike.items()
    )


def offers(campaign: Campaign, melee: Melee, typed: str) -> list[tuple[str, str]]:
    """Each name, with the whole list as it would be with that. With nothing typed: recent foes and the bestiary."""
    before, name = muster.unfinished(typed)
    reader, inside = campaign.seen_by(Audience.GM), {one.roller.character for one in melee.fighters}
    if name:
        people = reader.by_name(muster.singular(name), _MOST_OFFERED, CHARACTER_KINDS)
    else:
        people = [one for key in rollers.recent_foes(campaign) if (one := reader.summary(key))]
    found = [
        (one.called, stem_of(one.title) if one.members else campaign.catalogue.link_to(one).typed)
        for one in people
        if not one.state and one.id not in inside
    ]
    beasts = [
        (one.name, one.name) for one in bestiary() if not name or likeness(muster.singular(name).split(), one.name)
    ]
    return [(label, before + words) for label, words in (*found[:_MOST_OFFERED], *beasts)]
