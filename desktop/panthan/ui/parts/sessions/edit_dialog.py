"""Planning a session, or changing one."""

from panthan.campaign import routes
from panthan.campaign.sessions import here, save_session
from panthan.model.session import Session, State
from panthan.ui.kit.widgets.chips import chip
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.sessions.fields import entered_session, show_session
from panthan.ui.parts.sessions.forms.session_dialog import Ui_SessionDialog


class SessionDialog(VerbDialog):
    def __init__(self, workspace: Workspace, session: Session, *, new: bool) -> None:
        super().__init__(workspace)
        self._session, self._new = session, new
        ui = self.ui = Ui_SessionDialog()
        ui.setupUi(self)
        title = "Plan a session" if new else f"Session {session.number}"
        self.wire(title, "Add" if new else "Save", ui.heading, ui.buttons, ui.refusal)
        show_session(ui, session)
        ui.state.offer({state: state.value.capitalize() for state in State})
        ui.state.choose(session.state)
        there = {*session.present, *(who.id for who in here(self.campaign) if session.state is State.OPEN)}
        self._present = {
            character.id: chip(character.called, checked=character.id in there)
            for character in self.campaign.characters("player")
            if character.in_party or character.id in session.present
        }
        ui.present.fill(self._present.values())
        ui.fields.setRowVisible(ui.present, bool(self._present))
        ui.title.setFocus()

    def act(self) -> None:
        unlisted = [key for key in self._session.present if key not in self._present]
        present = [*(key for key, button in self._present.items() if button.isChecked()), *unlisted]
        session = entered_session(self.ui, self._session).but(state=self.ui.state.value, present=present)
        # With nobody ticked, a session that is not open yet says nothing of who comes.
        absent = self._present.keys() - present if self._session.state is State.OPEN else set()
        self.workspace.call(save_session, session, seen=None if self._new else self._session, absent=absent)
        self.workspace.go(routes.entry(session.id))
