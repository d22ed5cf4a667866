"""What can be asked for from more than one place: a menu, a button, a drop. Each loads its code when asked."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from panthan.campaign import routes
from panthan.errors import Refusal
from panthan.model.optional_games import Game
from panthan.model.session import Session
from panthan.progress import Progress
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import choosing
from panthan.ui.kit.keyboard import is_typing, wait_to_be_read
from panthan.ui.kit.workspace import Workspace


def new_character(workspace: Workspace, *, npc: bool = False) -> None:
    from panthan.campaign import building

    def begin(campaign: Campaign) -> None:
        spare = None if npc else building.untouched_draft(campaign)
        workspace.go(routes.builder((spare or building.new_character(campaign, npc=npc)).id))

    workspace.attempt(begin)


def make_player(workspace: Workspace, character_id: str) -> None:
    from panthan.campaign import cast

    def promote(campaign: Campaign) -> None:
        character = cast.make_player(campaign, character_id)
        workspace.go(routes.character(character_id))
        mend = "" if character.finished else ", once the build is legal"
        workspace.say_done(f"{character.called} is a player character{mend}.")

    workspace.attempt(promote)


def toggle_game(workspace: Workspace, game: Game) -> None:
    from panthan.campaign.campaign_info import show_game

    hidden = game in workspace.reader.hidden_games
    if workspace.attempt(show_game, game, hidden) and not hidden:
        workspace.say_done(f"The {game.capitalize()} is hidden. Campaign > Optional games brings it back.")


def new_entry(workspace: Workspace, kind: str) -> None:
    from panthan.campaign import journal

    workspace.attempt(lambda campaign: workspace.go(routes.entry(journal.new_entry(campaign, kind).id)))


def new_adventure(workspace: Workspace) -> None:
    from panthan.campaign import adventures

    workspace.attempt(lambda campaign: workspace.go(routes.entry(adventures.new_adventure(campaign).id)))


def add_starter(workspace: Workspace) -> None:
    from panthan.campaign import sample

    workspace.attempt(lambda campaign: workspace.go(routes.scene(sample.add_starter(campaign))))


def plan_session(workspace: Workspace) -> None:
    from panthan.campaign import sessions
    from panthan.ui.parts.sessions.edit_dialog import SessionDialog

    workspace.attempt(lambda campaign: SessionDialog(workspace, sessions.blank_session(campaign), new=True).open())


def start_session(workspace: Workspace, session: Session | None = None, *, absent: str = "") -> None:
    from panthan.campaign import log, sessions
    from panthan.ui.parts.sessions.start_dialog import StartSessionDialog

    def ask(campaign: Campaign) -> None:
        if still_open := log.open_session(campaign):
            raise Refusal(f"Session {still_open.number} is still open. End it first.")
        StartSessionDialog(workspace, session or sessions.session_in_hand(campaign), absent).open()

    workspace.attempt(ask)


def end_session(workspace: Workspace, session: Session | None = None) -> None:
    from panthan.campaign import sessions
    from panthan.ui.parts.sessions.end_dialog import EndSessionDialog

    workspace.attempt(
        lambda campaign: EndSessionDialog(workspace, session or sessions.session_in_hand(campaign)).open()
    )


def choose_and_import(workspace: Workspace) -> None:
    if paths := choosing.to_open(workspace.window, "Import", choosing.IMPORTS, several=True):
        import_files(workspace, paths)


def import_folder(workspace: Workspace) -> None:
    if folder := choosing.to_folder(workspace.window, "Import a folder of notes"):
        import_files(workspace, [folder])


def import_files(
    workspace: Workspace,
    paths: Sequence[Path],
    *,
    npc: bool = False,
    why: str = "",
    instead: Sequence[tuple[str, Callable[[], object]]] = (),
) -> None:
    """`why` says how they came to this file, and `instead` offers another."""
    from panthan.exchange.rules_files import is_events_file
    from panthan.exchange.sources import PartlyRead, Sources, is_rules_file, read_sources
    from panthan.ui.parts.exchange.import_dialog import ImportDialog

    def read(progress: Progress) -> Sources:
        try:
            return read_sources(paths, rules, npc=npc, progress=progress)
        except Refusal as refusal:
            if isinstance(refusal, PartlyRead):
                others = refusal.others
                words = "Import the other file" if len(others) == 1 else f"Import the other {len(others):,} files"
                offers.append((words, lambda: import_files(workspace, others, npc=npc, why=why, instead=instead)))
            if not (npc or workspace.personal):
                # NPCs are free of the rules of creation. If those are all that is wrong, there is a way out.
                with suppress(Refusal):
                    read_sources(paths, rules, npc=True, progress=progress)
                    offers.append(("Import as NPCs", lambda: import_files(workspace, paths, npc=True)))
            raise

    def preview(sources: Sources) -> None:
        workspace.settling.emit()
        dialog = ImportDialog(workspace, sources, npc=npc)
        dialog.explain(why, instead)
        if is_typing():
            wait_to_be_read(dialog)
        dialog.open()

    offers: list[tuple[str, Callable[[], object]]] = []
    rules = workspace.campaign.rules()
    if len(paths) == 1 and is_events_file(paths[0]):
        from panthan.ui.parts.exchange.rules_import import import_events

        import_events(workspace, paths[0])
    elif len(paths) == 1 and is_rules_file(paths[0]):
        from panthan.ui.parts.exchange.rules_import import import_rules

        # A player has been sent them by their GM, to build with.
        offers += [("Build a character", lambda: new_character(workspace))] if workspace.personal else []
        import_rules(workspace, paths[0], *offers)
    else:
        workspace.worker.with_progress(
            "Reading…", read, preview, lambda fault: workspace.refuse(fault, *offers, *instead)
        )


def import_pasted(workspace: Workspace) -> None:
    from PySide6.QtWidgets import QApplication

    from panthan.exchange.sources import read_pasted
    from panthan.ui.parts.exchange.import_dialog import ImportDialog

    text = QApplication.clipboard().text()
    workspace.attempt(lambda campaign: ImportDialog(workspace, read_pasted(text, campaign.rules())).open())


def make_known(workspace: Workspace) -> None:
    from panthan.ui.parts.make_known import MakeKnownDialog

    workspace.attempt(lambda _campaign: MakeKnownDialog(workspace).open())


def export(workspace: Workspace) -> None:
    from panthan.ui.parts.exchange.export_dialog import ExportDialog

    ExportDialog(workspace).open()


def save_for_sending(workspace: Workspace) -> None:
    from panthan.ui.parts.printing import saving

    saving.save_for_sending(workspace)


def give_item(workspace: Workspace) -> None:
    from panthan.ui.parts.items.giving import ask_what_to_give

    ask_what_to_give(workspace)


def let_days_pass(workspace: Workspace) -> None:
    from panthan.ui.parts.days.passing_dialog import PassingDialog

    PassingDialog(workspace).open()


def add_event(workspace: Workspace) -> None:
    from panthan.ui.parts.days.event_dialog import EventDialog

    def tell(event_id: str) -> None:
        workspace.say_done("It is on the Timeline.", ("Show it", lambda: workspace.go(routes.timeline(event_id))))

    dialog = EventDialog(workspace)
    dialog.saved.connect(tell)
    dialog.open()


def edit_calendar(workspace: Workspace) -> None:
    from panthan.ui.parts.days.calendar_dialog import CalendarDialog

    CalendarDialog(workspace).open()
