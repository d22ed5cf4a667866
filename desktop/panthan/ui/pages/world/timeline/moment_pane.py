"""Beside the timeline: the chosen event or session, or what lies ahead of today."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from panthan.campaign import days, journal, routes
from panthan.model.entry import Entry
from panthan.model.summary import Moment
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.world.timeline.forms.moment import Ui_Moment
from panthan.ui.pages.world.timeline.road import TODAY
from panthan.ui.parts.days.coming import coming_lines
from panthan.ui.parts.days.event_dialog import EventDialog
from panthan.ui.parts.days.passing_dialog import PassingDialog
from panthan.ui.parts.text.following import anchor_to, markup_for

_MOST_LISTED = 8


class MomentPane(QFrame):
    _entry: Entry | None = None

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Moment()
        self.ui.setupUi(self)

    def bind(self, workspace: Workspace) -> None:
        ui, self._workspace, self._days_off = self.ui, workspace, 0
        # One very long word must not widen the pane.
        for label in (ui.title, ui.about):
            label.setMinimumWidth(1)
        self.setMinimumWidth(theme.em(17))
        ui.text.setFont(theme.font())
        ui.text.pictures = workspace.reader.picture
        self._change = self._button("Change…", lambda entry: EventDialog(workspace, entry).open())
        self._open = self._button("Open in Journal", lambda entry: workspace.go(routes.entry(entry.id)))
        self._wait = self._button("Go to that day…", lambda _: PassingDialog(workspace, self._days_off).open())
        self._reveal = self._button("Make it known", lambda one: workspace.attempt(journal.set_secret, one.id, False))
        self._remove = self._button("Delete", self._delete)
        ui.buttons.fill((self._change, self._open, self._wait, self._reveal, self._remove))

    def _button(self, words: str, act: Callable[[Entry], object]) -> QPushButton:
        button = plain.button(words)
        button.clicked.connect(lambda: self._entry and act(self._entry))
        return button

    def open(self) -> None:
        """What Enter and a double click do."""
        if self._entry:
            (self._change if self._change.isVisible() else self._open).click()

    def _delete(self, entry: Entry) -> None:
        if self._workspace.attempt(journal.delete_entry, entry.id):
            self._workspace.say_done(f"“{entry.title}” is in the bin.")

    def show_moment(self, moment: Moment) -> None:
        ui, workspace, (day, summary) = self.ui, self._workspace, moment
        calendar, markup, was = days.calendar_of(workspace.reader), markup_for(workspace), self._entry
        entry = self._entry = None if summary is TODAY else workspace.reader.entry(summary.id)
        self._days_off, is_event = day - calendar.today, summary.kind == "event"
        ui.title.setText(summary.called if entry else calendar.words(day))
        theme.mark(ui.title, "tone", "" if theme.federo_spells(ui.title.text()) else "plain")
        ui.about.setText(f"{summary.about} · {calendar.in_full(day)}" if entry else "Today")
        ui.text.show_html(self._told(markup, entry) if entry else self._ahead(markup), markup)
        if (was and was.id) != (entry and entry.id):
            ui.text.rewind()
        ui.buttons.setVisible(entry is not None)
        workspace.reserve(self._change, self._remove, when=is_event)
        workspace.reserve(self._wait, when=self._days_off > 0)
        workspace.reserve(self._reveal, when=is_event and summary.secret)

    def _told(self, markup: Markup, entry: Entry) -> str:
        html = markup.prose(entry.body, entry.id)
        if entry.gm_notes:
            html += markup.aside(markup.caption("Only you") + markup.prose(entry.gm_notes), "warn_edge", "hover")
        return html or markup.quiet("Nothing is written of it yet.")

    def _ahead(self, markup: Markup) -> str:
        workspace, reader = self._workspace, self._workspace.reader
        coming = coming_lines(workspace, markup, _MOST_LISTED) or [markup.quiet("Nothing is due.")]
        html = markup.caption("Deadlines") + markup.lines(coming, 9)
        undated = days.undated(reader)
        if links := [anchor_to(workspace, markup, one) for one in map(reader.summary, undated[:_MOST_LISTED]) if one]:
            links += [markup.quiet(f"And {more:,} more.")] if (more := len(undated) - len(links)) else []
            html += markup.caption("With no day yet") + markup.lines(links)
        return html
