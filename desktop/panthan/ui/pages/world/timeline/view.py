"""The Timeline view of the World."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from panthan.campaign import days
from panthan.model.summary import Moment, Summary
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.world.timeline.forms.timeline import Ui_Timeline
from panthan.ui.pages.world.timeline.forms.timeline_bar import Ui_TimelineBar
from panthan.ui.pages.world.timeline.road import TODAY
from panthan.ui.pages.world.view import View
from panthan.ui.parts import actions
from panthan.ui.parts.days.event_dialog import EventDialog

_WHICH = {"": "All", "event": "Events", "session": "Sessions", "known": "Known", "secret": "Secret"}


class TimelineView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Timeline()
        ui.setupUi(self)
        self.bar, self._bar = QWidget(), Ui_TimelineBar()
        self._bar.setupUi(self.bar)
        #: The id of the one that it is narrowed to, and of the row that is chosen.
        self._only, self._chosen = "", TODAY.id
        # Rows have their places only once the view has its size.
        self._centring = QTimer(self, singleShot=True, interval=0)
        self._centring.timeout.connect(lambda: ui.road.turn_to(ui.road.currentIndex().row()))
        ui.span.bind(ui.road)
        ui.pane.bind(workspace)
        ui.who.bind(workspace, days.FOLLOWED)
        ui.who.picked.connect(self._narrow)
        ui.who.textEdited.connect(lambda typed: self._narrow(None) if self._only and not typed else None)
        ui.which.offer(_WHICH)
        ui.which.choose("")
        ui.which.keep_on_one_line()
        ui.which.picked.connect(self._show_anew)
        workspace.reserve(ui.which.chips["known"], ui.which.chips["secret"], ui.ways)
        ui.to_today.clicked.connect(lambda: ui.road.turn_to(ui.road.today_row))
        ui.road.chosen.connect(self._choose)
        ui.road.doubleClicked.connect(ui.pane.open)
        for key in ("Return", "Enter"):
            QShortcut(QKeySequence(key), ui.road, ui.pane.open, context=Qt.ShortcutContext.WidgetShortcut)
        for button in (self._bar.add, ui.event):
            button.clicked.connect(self._add)
        for button in (self._bar.calendar, ui.history):
            button.clicked.connect(partial(actions.edit_calendar, workspace))
        self._bar.passing.clicked.connect(partial(actions.let_days_pass, workspace))
        ui.explanation.setText(
            workspace.reserved(
                "Sessions and events line up here, past and to come. Let days pass, and see what falls due."
            )
            or "Sessions and events line up here, once they have days."
        )

    def enter(self, subject: str) -> None:
        super().enter(subject)
        if summary := self.reader.summary(subject):
            self._only, self._chosen = (subject, TODAY.id) if summary.kind in days.FOLLOWED else ("", subject)
            self.ui.who.choose(summary if self._only else None)
            self.ui.which.choose("")
        self._centring.start()

    def take_focus(self) -> None:
        (self.ui.road if self.ui.empty.isHidden() else self.ui.event).setFocus()

    def _narrow(self, summary: Summary | None) -> None:
        self._only = summary.id if summary else ""
        self._show_anew()

    def _show_anew(self) -> None:
        self.refresh()
        self._centring.start()

    def _moments(self) -> list[Moment]:
        which = self.ui.which.value
        moments = days.concerning(self.reader, self._only) if self._only else self.reader.moments()
        return [one for one in moments if which in ("", one.summary.kind, "secret" if one.summary.secret else "known")]

    def refresh(self) -> None:
        ui, bar = self.ui, self._bar
        if self._only and not self.reader.summary(self._only):
            self._only = ""
            ui.who.choose(None)
        used = bool(self.reader.calendar() or self.reader.moments())
        ui.empty.setVisible(not used)
        ui.full.setVisible(used)
        self.workspace.reserve(bar.calendar, bar.add, bar.passing, when=used)
        moments = self._moments()
        ui.road.show_moments(self.reader, moments, self._chosen)
        ui.span.refresh()
        narrowed = self._only or ui.which.value
        ui.nothing.setText("Nothing with a day fits that." if narrowed else "No event or session has a day yet.")
        ui.nothing.setVisible(not moments)
        self._choose(ui.road.key or TODAY.id)

    def _choose(self, key: str) -> None:
        self._chosen, road = key, self.ui.road
        self.ui.pane.show_moment(road.moments[road.keys.index(key)])

    def _add(self) -> None:
        only = self.reader.summary(self._only)
        dialog = EventDialog(self.workspace, body=self.workspace.campaign.catalogue.link_to(only).typed if only else "")
        dialog.saved.connect(self._show_added)
        dialog.open()

    def _show_added(self, event_id: str) -> None:
        if event_id in self.ui.road.keys:
            self._chosen = event_id
        else:
            self.enter(event_id)
        self._show_anew()
        self.take_focus()
