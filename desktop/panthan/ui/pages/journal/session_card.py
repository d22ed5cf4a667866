"""What a session's entry has beyond its text: the date, the scenes played, who was there, their Honor, and the log."""

from PySide6.QtWidgets import QFrame, QWidget

from panthan.campaign import log, routes
from panthan.model.kinds.session import PLAYED
from panthan.model.session import Session, State
from panthan.rules.values import LONGEST_SENTENCE
from panthan.rules.words import day_words
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.journal.forms.session_card import Ui_SessionCard
from panthan.ui.parts import actions
from panthan.ui.parts.sessions.edit_dialog import SessionDialog
from panthan.ui.parts.text.following import anchor_to

_NEXT = {State.PLANNED: "Start session", State.OPEN: "End session…", State.FINISHED: "Award Honor…"}


class SessionCard(QFrame):
    _session: Session

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_SessionCard()
        self.ui.setupUi(self)

    def bind(self, workspace: Workspace) -> None:
        ui, self._workspace = self.ui, workspace
        ui.present.setFont(theme.font("lesser"))
        ui.log.placeholder = "Nothing was logged in this session."
        ui.edit.clicked.connect(lambda: SessionDialog(workspace, self._session, new=False).open())
        ui.proceed.clicked.connect(self._proceed)
        ui.deed.setMaxLength(LONGEST_SENTENCE)
        ui.deed.returnPressed.connect(self._add_deed)
        workspace.settling.connect(self._add_deed)
        ui.log.bind(workspace, lambda: routes.entry(self._session.id))
        workspace.reserve(ui.edit, ui.proceed, ui.deed)

    def show_session(self, session: Session) -> None:
        ui, workspace, markup, self._session = self.ui, self._workspace, Markup(), session
        campaign, lines = workspace.campaign, []
        awards = campaign.awards_of_session(session.id)
        for key in dict.fromkeys((*session.present, *awards)):
            if who := workspace.reader.summary(key):
                honor = f" +{awards[key]:,} Honor" if key in awards else ""
                lines.append(anchor_to(workspace, markup, who) + markup.quiet(honor))
        ui.caption.setText(f"{session.state.value} · {day_words(session.date) or 'no date'}")
        html = markup.lines(lines or [markup.quiet("Nobody is recorded as being there.")], 1)
        played = (workspace.reader.summary(scene.id) for scene in workspace.reader.parts(session.id, PLAYED))
        if scenes := [anchor_to(workspace, markup, scene) for scene in played if scene]:
            html = markup.lines([markup.quiet("Played: ") + " · ".join(scenes)], 5) + html
        ui.present.show_html(html, markup)
        ui.proceed.setText(_NEXT[session.state])
        ui.log.show_lines(workspace.reader.log(session.id), whole=True)

    def _proceed(self) -> None:
        planned = self._session.state is State.PLANNED
        (actions.start_session if planned else actions.end_session)(self._workspace, self._session)

    def _add_deed(self) -> None:
        if text := self.ui.deed.text().strip():
            self.ui.deed.clear()
            if not self._workspace.attempt(log.add_deed, self._session, text):
                self.ui.deed.setText(text)
