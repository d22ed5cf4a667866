"""Starting a session: who is here, and what happened last time."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox

from panthan.campaign import routes, sessions
from panthan.model.exhibit import Exhibit
from panthan.model.session import Session
from panthan.model.views import EntryView
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.sessions.forms.start_session import Ui_StartSession


class StartSessionDialog(VerbDialog):
    def __init__(self, workspace: Workspace, session: Session, absent: str = "") -> None:
        """`absent` is the id of someone who is known not to have come."""
        super().__init__(workspace)
        self._session = session
        ui = self.ui = Ui_StartSession()
        ui.setupUi(self)
        self.wire(f"Start session {session.number}", "Start", ui.heading, ui.buttons, ui.refusal)
        away = {absent, *sessions.absent_from(self.campaign, session)}
        self._here = {who.id: QCheckBox(plain.on_button(who.called, 28)) for who in workspace.reader.party()}
        for key, box in self._here.items():
            box.setChecked(key not in away)
        ui.party.fill(self._here.values())
        ui.party_card.setVisible(bool(self._here))
        before = sessions.session_before(self.campaign, session)
        last_time = workspace.reader.entry_view(before.id, pictures=False) if before else None
        if last_time:
            self._show_recap(last_time)
        ui.recap_card.setVisible(last_time is not None)
        self.ok.setFocus()
        wanted = QSize(theme.em(48), theme.em(36) if last_time else 0)
        self.resize(wanted.boundedTo(workspace.window.size() - QSize(40, 40)))

    def _show_recap(self, last_time: EntryView) -> None:
        # Its links are not followed: that would turn the page behind the dialog.
        ui, entry, markup = self.ui, last_time.entry, Markup(fetch=self.workspace.reader.embedded)
        ui.recap_caption.setText(f"Last time · {entry.title}")
        deeds = (deed.telling + (" (secret)" if deed.secret else "") for deed in last_time.untold_deeds[-12:])
        ui.recap.pictures = self.campaign.picture
        ui.recap.placeholder = "It has no recap. You can write one in the Journal."
        ui.recap.show_html(markup.prose(entry.body) + markup.lines(markup.quiet(f"• {deed}") for deed in deeds), markup)
        ui.exhibit.clicked.connect(partial(self.workspace.exhibit, Exhibit(entry=entry.id)))
        why_not = "That session is secret." if last_time.secret else None if entry.body else "It has no recap."
        plain.allow(ui.exhibit, why_not, "Put the recap in the players’ window")

    def act(self) -> None:
        absent = [key for key, box in self._here.items() if not box.isChecked()]
        started = self.workspace.call(sessions.start_session, self._session, absent)
        offers = [("Go to the Table", partial(self.workspace.go, routes.TABLE))]
        self.workspace.say_done(f"Session {started.number} is open.", *([] if self.workspace.at_table else offers))
