"""Print jobs as the window makes them."""

import sys
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QLocale

from panthan.campaign.printing import imprint
from panthan.model.character import Character
from panthan.sheets.job import Job, Options, local_paper, paper_for
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import settings


def usual_options() -> Options:
    """A plain sheet, on the paper and in the ink last chosen."""
    choices = settings.load().printing
    # A Mac program started from the Finder has no locale in its environment, but Qt knows it.
    local = paper_for(QLocale.system().name()) if sys.platform == "darwin" else local_paper()
    return Options(paper=choices.paper or local, black=choices.black)


def job_for(campaign: Campaign, characters: Sequence[Character], options: Options | None = None) -> Job:
    with campaign.database.snapshot():
        rules = campaign.rules(characters[0] if characters else None)
        return Job(
            tuple(map(campaign.character_view, characters)), rules, options or usual_options(), *imprint(campaign)
        )


def journal_job(campaign: Campaign, options: Options, entry_id: str) -> Job:
    """The chronicle, or one entry as a handout."""
    from panthan.campaign.entry_views import all_entry_views, entry_view

    with campaign.database.snapshot():
        if options.layout == "handout":
            return replace(job_for(campaign, [], options), entry_views=(entry_view(campaign, entry_id),))
        return replace(job_for(campaign, campaign.characters(), options), entry_views=all_entry_views(campaign))
