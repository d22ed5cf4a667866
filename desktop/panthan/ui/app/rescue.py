"""What the window does when its file cannot be written, has been replaced, or is in doubt."""

import datetime
from collections.abc import Callable
from functools import partial

from panthan import files, locations
from panthan.errors import FileTrouble, Refusal, Replaced, Unreadable
from panthan.store import backups
from panthan.store.campaign_file import Campaign
from panthan.store.opening import open_campaign
from panthan.ui.kit import choosing, settings
from panthan.ui.kit.workspace import Workspace

#: Opens another campaign in the window.
Switch = Callable[[Callable[[], Campaign]], Workspace | None]


def go_on_elsewhere(workspace: Workspace) -> None:
    """Whatever was typed and could not be saved goes into the copy."""
    name, title = f"{workspace.campaign.info().name} copy", "Save a copy, and go on in it"
    if path := choosing.to_save(workspace.window, title, name, ".panthan", choosing.CAMPAIGNS, replaces=False):
        try:
            workspace.campaign.go_on_in_copy(path)
        except Refusal as refusal:
            workspace.refuse(refusal)
        else:
            settings.remember_campaign(workspace.campaign.path)
            workspace.settling.emit()
            workspace.say(f"You are now working in {path}. Nothing was lost.")


def move_aside(campaign: Campaign) -> None:
    """Go on in a copy beside the file, or failing that in the data folder."""
    name = f"{campaign.path.stem[:60]} (this computer, {datetime.datetime.now():%Y-%m-%d %H.%M})"
    try:
        campaign.go_on_in_copy(files.free_path(campaign.path.parent, name, ".panthan"))
    except Unreadable:
        raise
    except FileTrouble:
        campaign.go_on_in_copy(files.free_path(files.made_folder(locations.user_folder()), name, ".panthan"))
    settings.remember_campaign(campaign.path)


def keep_both(workspace: Workspace, switch: Switch) -> None:
    """Ours goes beside the one that arrived, and the work goes on in ours, so that nothing on the screen shifts."""
    theirs, window = workspace.campaign.path, workspace.window
    try:
        # This call was queued, and an earlier one may have settled it.
        workspace.campaign.guard.check()
        return
    except Replaced:
        pass
    except Refusal:
        return
    try:
        move_aside(workspace.campaign)
    except Unreadable:
        raise
    except FileTrouble as trouble:
        workspace.stop_watching()
        why = f"{theirs.name} was replaced by another version, and yours could not be put beside it."
        workspace.refuse(Refusal(why, str(trouble)), ("Save a copy…", partial(go_on_elsewhere, workspace)))
        return
    workspace.settling.emit()
    ours = workspace.campaign.path
    try:
        backups.contents(theirs)
    except Refusal:
        spoilt = f"Something damaged {theirs.name} while it was open. It has been left as it is."
        choosing.tell(window, f"{spoilt}\nNothing is lost. You are now working in a sound copy: {ours}")
        return
    other: Callable[[], object] = partial(switch, partial(open_campaign, theirs))
    choosing.tell(
        window,
        f"{theirs.name} was replaced while it was open, most likely by a sync service. Both versions are kept.\n"
        f"You are now working in yours: {ours.name if ours.parent == theirs.parent else ours}\n"
        f"The one that arrived is still called {theirs.name}.",
        ("Open the one that arrived", other),
        close="Stay in mine",
    )


def check_and_rebuild(workspace: Workspace) -> None:
    from panthan.store import integrity

    def mend(campaign: Campaign) -> None:
        with workspace.patiently("Checking the campaign…") as progress:
            integrity.rebuild(campaign, progress)
        workspace.refresh()
        workspace.say(f"{campaign.path.name} is sound. Its lists, links and search have been rebuilt.")

    workspace.attempt(mend)
