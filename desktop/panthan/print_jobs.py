"""What to print from a campaign, when it is asked for by name: by a command, or from Python."""

from collections.abc import Sequence
from dataclasses import replace

from panthan.campaign.characters import find_character
from panthan.campaign.entry_views import all_entry_views, entry_view
from panthan.campaign.printing import find_entry, imprint
from panthan.errors import Refusal
from panthan.sheets.job import Job, Options
from panthan.store.campaign_file import Campaign


def from_campaign(campaign: Campaign, who: Sequence[str], options: Options) -> Job:
    """`who` are characters, by name or id, and by default the party. For a handout they are entries."""
    with campaign.database.snapshot():
        job = Job((), campaign.rules(), options, *imprint(campaign))
        if options.layout == "handout":
            if not who:
                raise Refusal("Name the entry to print, by its title.")
            return replace(job, entry_views=tuple(entry_view(campaign, find_entry(campaign, title)) for title in who))
        if options.layout == "chronicle":
            job = replace(job, entry_views=all_entry_views(campaign))
        usual = campaign.characters if options.layout == "chronicle" else campaign.party
        characters = [find_character(campaign, name) for name in who] or usual()
        return replace(job, character_views=tuple(map(campaign.character_view, characters)))
