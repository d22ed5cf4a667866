"""What a GM reads just before play: the last recap, deadlines, open threads, and what each of the party is after."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from panthan.campaign import adventures, routes, sessions
from panthan.model.markdown.blocks import walk
from panthan.model.markdown.tree import read_prose
from panthan.model.session import Session, State
from panthan.rules.words import listed
from panthan.ui.kit import theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.journal.forms.next_session import Ui_NextSession
from panthan.ui.parts import actions
from panthan.ui.parts.days.coming import coming_lines
from panthan.ui.parts.text.following import anchor_to, markup_for

_MOST_THREADS = 12
_MOST_DEADLINES = 3
_MOST_CHARACTERS = 12


class NextSession(QWidget):
    _coming: Session

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_NextSession()
        self.ui.setupUi(self)

    def bind(self, workspace: Workspace) -> None:
        ui, self._workspace = self.ui, workspace
        ui.recap.pictures = workspace.campaign.picture
        ui.recap.placeholder = "Once a session has been played, its recap is here."
        ui.threads.placeholder = "No thread is open. Keep each loose end as a thread, and it is listed here."
        ui.party.placeholder = "There is no finished player character yet."
        # Its table is as wide as the card, give or take a pixel of rounding.
        ui.party.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        ui.prepare.clicked.connect(lambda: workspace.attempt(lambda _: self._prepare()))
        ui.proceed.clicked.connect(
            lambda: (actions.end_session if self._coming.state is State.OPEN else actions.start_session)(workspace)
        )
        ui.on_paper.clicked.connect(lambda: workspace.go(routes.printing("tonight")))
        workspace.reserve(ui.on_paper, ui.prepare, ui.proceed)

    def refresh(self) -> None:
        ui, workspace = self.ui, self._workspace
        coming = self._coming = sessions.session_in_hand(workspace.campaign)
        is_open, entry = coming.state is State.OPEN, workspace.reader.entry(coming.id)
        ui.title.setText(entry.title if entry else f"Session {coming.number}")
        self._in_hand = workspace.reader.summary(adventures.in_hand(workspace.campaign) or "")
        ui.prepare.setText("Prepare it")
        if self._in_hand:
            ui.prepare.setText("Read the preparation" if self._in_hand.kind == "session" else "Read the adventure")
        ui.proceed.setText("End session…" if is_open else f"Start session {coming.number}")
        self._show_recap()
        self._show_threads()
        self._show_party()

    def _prepare(self) -> None:
        campaign = self._workspace.campaign
        session = (
            self._in_hand or campaign.find_session(self._coming.id) or sessions.save_session(campaign, self._coming)
        )
        self._workspace.go(routes.entry(session.id))

    def _show_recap(self) -> None:
        workspace, markup, html = self._workspace, markup_for(self._workspace), ""
        # Its list is what happened, and no table to roll on.
        markup.roll = None
        last = workspace.campaign.last_session(State.FINISHED)
        summary = workspace.reader.summary(last.id) if last else None
        if last and summary and (entry_view := workspace.reader.entry_view(last.id, pictures=False)):
            html = markup.lines([f"<b>{anchor_to(workspace, markup, summary)}</b>"], 6)
            html += markup.prose(entry_view.entry.body, last.id) or markup.lines([markup.quiet("It has no recap yet.")])
            html += markup.lines(markup.quiet(f"• {deed.telling}") for deed in entry_view.untold_deeds[-8:])
        self.ui.recap.show_html(html, markup)

    def _show_threads(self) -> None:
        workspace, markup, lines = self._workspace, markup_for(self._workspace), []
        keys = workspace.reader.listed(["thread"], states=[""], order="age", descending=True)
        for key in keys[:_MOST_THREADS]:
            summary, entry = workspace.reader.summary(key), workspace.reader.entry(key)
            assert summary and entry
            words = next((b.words for b in walk(read_prose(entry.body[:600])) if b.kind == "paragraph"), "")
            words = words[:150].rpartition(" ")[0] + "…" if len(words) > 150 else words
            title = f"<b>{anchor_to(workspace, markup, summary)}</b>{markup.quiet(' · secret' * summary.secret)}"
            lines.append(title + (f"<br>{escape(words)}" if words else ""))
        if more := len(keys) - len(lines):
            lines.append(markup.quiet(f"And {more:,} older ones, under Threads."))
        coming = coming_lines(workspace, markup, _MOST_DEADLINES)
        self.ui.threads_caption.setText("Deadlines" if coming else "Open threads")
        between = markup.caption("Open threads") if coming and lines else ""
        self.ui.threads.show_html(markup.lines(coming, 9) + between + markup.lines(lines, 9), markup)

    def _show_party(self) -> None:
        workspace, markup, rows = self._workspace, markup_for(self._workspace), []
        labels = {aspect.key: aspect.label for aspect in workspace.campaign.rules().aspects}
        asked = [key for key in labels if key in ("want", "obstacle")]
        for who in workspace.reader.party(_MOST_CHARACTERS):
            standing, summary = who.standing(workspace.reader.rules(who)), workspace.reader.summary(who.id)
            assert summary
            answers = [read_prose(who.aspects.get(key, "")) for key in asked]
            waiting = f"<b>{listed(standing.waiting)} to spend</b>" if standing.waiting else ""
            rows.append(
                [
                    f"<b>{anchor_to(workspace, markup, summary)}</b>",
                    *(markup.spans(blocks[0].spans) if blocks else markup.quiet("Not written") for blocks in answers),
                    waiting or markup.quiet(f"{standing.progress[0]:,} Honor to go"),
                ]
            )
        head = [markup.caption(words) for words in ("The party", *(labels[key] for key in asked), "Advances")]
        self.ui.party.show_html(markup.table([head, *rows]) if rows else "", markup)
        self.ui.party.setMinimumHeight(theme.em(3 + 2.7 * min(5, max(2, len(rows)))))
