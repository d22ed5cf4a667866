"""The list of sessions: planned, open and finished."""

from PySide6.QtWidgets import QTableView

from panthan.campaign import sessions
from panthan.model.session import Session, State
from panthan.rules.honor import session_totals
from panthan.rules.party import short_names
from panthan.rules.words import day_words
from panthan.store import play
from panthan.ui import actions, plain
from panthan.ui.forms.sessions import Ui_Sessions
from panthan.ui.page import Page
from panthan.ui.sessions.edit_dialog import SessionDialog
from panthan.ui.table.log_card import as_entries
from panthan.ui.widgets.grid import Cell, Column
from panthan.ui.workspace import Workspace

_COLUMNS = (
    Column("Session", centred=True),
    Column("Date"),
    Column("State"),
    Column("Title", stretches=True),
    Column("Who was there, and their Honor", stretches=True),
)


class SessionsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Sessions()
        ui.setupUi(self)
        self._sessions: list[Session] = []
        ui.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        ui.table.selectionModel().selectionChanged.connect(self._show_buttons)
        ui.table.activated.connect(ui.edit.click)
        for button in (ui.plan, ui.plan_first):
            button.clicked.connect(
                lambda: SessionDialog(workspace, sessions.blank_session(self.campaign), new=True).open()
            )
        ui.start.clicked.connect(lambda: actions.start_session(workspace, self._to_start()))
        ui.end.clicked.connect(lambda: actions.end_session(workspace))
        ui.edit.clicked.connect(self._edit)
        ui.award.clicked.connect(lambda: actions.end_session(workspace, self._chosen()))
        ui.remove.clicked.connect(self._delete)

    def take_focus(self) -> None:
        (self.ui.table if self._sessions else self.ui.plan_first).setFocus()

    def _chosen(self) -> Session | None:
        return next((self._sessions[index.row()] for index in self.ui.table.selectedIndexes()), None)

    def _to_start(self) -> Session:
        chosen = self._chosen()
        return chosen if chosen and chosen.state is State.PLANNED else sessions.session_in_hand(self.campaign)

    def refresh(self) -> None:
        ui, chosen, players = self.ui, self._chosen(), self.campaign.characters("player")
        ui.table.clearSelection()
        self._sessions = self.campaign.sessions()[::-1]
        names = short_names([character.called for character in players])
        totals = [session_totals(character.ledger) for character in players]
        rows = []
        for session in self._sessions:
            amounts = [total[session.id, session.number] for total in totals]
            who = " · ".join(
                f"{name} {amount:,}" if amount else name
                for character, name, amount in zip(players, names, amounts, strict=True)
                if amount or character.id in session.present
            )
            state = Cell(session.state.value.capitalize(), best=session.state is State.OPEN)
            texts = (Cell(session.title, session.title), Cell(who, who))
            rows.append([Cell(str(session.number)), Cell(day_words(session.date)), state, *texts])
        ui.table.show_cells(_COLUMNS, rows)
        ui.table.keep_selected(
            next((row for row, one in enumerate(self._sessions) if chosen and one.id == chosen.id), None)
        )
        ui.empty.setVisible(not rows)
        ui.body.setVisible(bool(rows))
        self._show_buttons()

    def _show_buttons(self) -> None:
        ui, chosen, upcoming = self.ui, self._chosen(), self._to_start()
        for button in (ui.edit, ui.remove):
            plain.allow(button, None if chosen else "Select a session first.")
        finished = chosen is not None and chosen.state is State.FINISHED
        plain.allow(ui.award, None if finished else "Select a finished session first.", "A late award, or a top-up")
        ui.log_caption.setText(f"The log of session {chosen.number}" if chosen else "The log")
        ui.log.placeholder = "Nothing was logged in this session." if chosen else "Select a session to read its log."
        ui.log.show_entries(as_entries(reversed(play.entries_of(self.campaign, chosen.id))) if chosen else [])
        ui.log.viewport().update()
        ui.start.setText(f"Start session {upcoming.number}")
        ui.start.setVisible(all(session.state is not State.OPEN for session in self._sessions))

    def _edit(self) -> None:
        if session := self._chosen():
            SessionDialog(self.workspace, session, new=False).open()

    def _delete(self) -> None:
        if (session := self._chosen()) and self.workspace.attempt(sessions.delete_session, session):
            self.workspace.say_done(f"Deleted session {session.number}, with its log and any Honor awarded in it.")
