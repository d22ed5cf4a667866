"""What can be asked for from more than one place: a menu, a button, a drop. Each loads its code when asked."""

from collections.abc import Sequence
from pathlib import Path

from panthan.campaign import places
from panthan.model.dossier import Dossier
from panthan.model.entry import EntryKind
from panthan.model.session import Session
from panthan.rules.words import count, listed
from panthan.store.campaign_file import Campaign
from panthan.ui import choosing
from panthan.ui.worker import Progress
from panthan.ui.workspace import Workspace


def new_character(workspace: Workspace, *, npc: bool = False) -> None:
    from panthan.campaign import building

    def begin(campaign: Campaign) -> None:
        spare = None if npc else building.untouched_draft(campaign)
        workspace.go(places.builder((spare or building.new_character(campaign, npc=npc)).id))

    workspace.attempt(begin)


def make_player(workspace: Workspace, character_id: str) -> None:
    from panthan.campaign import cast

    def promote(campaign: Campaign) -> None:
        character = cast.make_player(campaign, character_id)
        workspace.go(places.character(character_id))
        mend = "" if character.finished else ", once the build is legal"
        workspace.say_done(f"{character.called} is a player character{mend}.")

    workspace.attempt(promote)


def new_entry(workspace: Workspace, kind: EntryKind, title: str = "") -> None:
    from panthan.campaign import journal

    workspace.attempt(lambda campaign: workspace.go(places.entry(journal.new_entry(campaign, kind, title).id)))


def plan_session(workspace: Workspace) -> None:
    from panthan.campaign import sessions
    from panthan.ui.sessions.edit_dialog import SessionDialog

    workspace.attempt(lambda campaign: SessionDialog(workspace, sessions.blank_session(campaign), new=True).open())


def start_session(workspace: Workspace, session: Session | None = None) -> None:
    from panthan.campaign import sessions

    workspace.attempt(
        lambda campaign: workspace.say_done(f"Session {sessions.start_session(campaign, session).number} is open.")
    )


def end_session(workspace: Workspace, session: Session | None = None) -> None:
    from panthan.campaign import sessions
    from panthan.ui.sessions.end_dialog import EndSessionDialog

    workspace.attempt(
        lambda campaign: EndSessionDialog(workspace, session or sessions.session_in_hand(campaign)).open()
    )


def check_and_rebuild(workspace: Workspace) -> None:
    from panthan.ui.safety import rescue

    rescue.check_and_rebuild(workspace)


def choose_and_import(workspace: Workspace) -> None:
    if paths := choosing.to_open(workspace.window, "Import characters", choosing.CHARACTERS, several=True):
        import_files(workspace, paths)


def import_files(workspace: Workspace, paths: Sequence[Path]) -> None:
    from panthan.exchange.character_files import read_all
    from panthan.exchange.importing import import_characters

    def take_in(campaign: Campaign, dossiers: list[Dossier]) -> None:
        done = import_characters(campaign, dossiers)
        if not done.added:
            workspace.say("\n".join(done.remarks))
            return
        workspace.go(places.character(done.added[0].id) if len(done.added) == 1 else places.PARTY)
        names = listed(c.called for c in done.added) if len(done.added) <= 4 else count(len(done.added), "character")
        workspace.say_done("\n".join([f"Imported {names}.", *done.remarks]))

    def read(progress: Progress) -> list[Dossier]:
        dossiers = read_all(paths, rules)
        progress(1, 1)
        return dossiers

    rules = workspace.campaign.rules()
    workspace.worker.with_progress("Reading…", read, lambda found: workspace.attempt(take_in, found), workspace.refuse)
