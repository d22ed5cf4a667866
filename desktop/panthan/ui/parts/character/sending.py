"""Telling a player what to send to their GM."""

from functools import partial

from panthan.print_jobs import job_for
from panthan.store.campaign_file import Campaign
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.printing.jobs import usual_options
from panthan.ui.parts.printing.saving import save_pdf


def say_worth_sending(workspace: Workspace, character_id: str, done: str) -> None:
    """`done` is what just happened. In a campaign the GM knows it already."""

    def save(campaign: Campaign) -> None:
        # Whatever was last printed, this is a sheet that has the character inside it.
        save_pdf(workspace, job_for(campaign, usual_options(), [campaign.character(character_id)]))

    if workspace.personal:
        words = f"{done} Send your GM the sheet as a PDF: the character is inside it."
        workspace.say_done(words, ("Save it for the GM…", partial(workspace.attempt, save)))
    else:
        workspace.say_done(done)
