"""Adding an event, or changing one."""

from PySide6.QtCore import Signal

from panthan.campaign import days
from panthan.errors import Refusal
from panthan.model.entry import Entry
from panthan.model.kinds.event import day_of
from panthan.rules.values import LONGEST_NAME
from panthan.ui.kit import theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.days.forms.event import Ui_Event
from panthan.ui.parts.dialog import VerbDialog


class EventDialog(VerbDialog):
    #: With the event's id.
    saved = Signal(str)

    def __init__(self, workspace: Workspace, entry: Entry | None = None, *, body: str = "") -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Event()
        ui.setupUi(self)
        self._entry, self._calendar = entry, days.calendar_of(workspace.reader)
        title, action = ("Change the event", "Save") if entry else ("Add an event", "Add")
        self.wire(title, action, ui.heading, ui.buttons, ui.refusal)
        #: Until the GM says, what is still to come is secret.
        self._secrecy_said = entry is not None
        ui.secret.clicked.connect(self._say_secrecy)
        ui.secret.setChecked(bool(entry and entry.secret))
        ui.title.setMaxLength(LONGEST_NAME)
        ui.title.setText(entry.title if entry else "")
        ui.body.bind(workspace, markdown=True)
        ui.body.setPlainText(entry.body if entry else body)
        ui.day.textChanged.connect(self._read_day)
        day = day_of(entry.details) if entry else None
        ui.day.setText(self._calendar.words(self._calendar.today if day is None else day))
        ui.title.setFocus()
        self.resize(theme.em(40), theme.em(22))

    def _say_secrecy(self) -> None:
        self._secrecy_said = True

    def _read_day(self, typed: str) -> None:
        try:
            day = self._calendar.read(typed)
        except Refusal:
            self.ui.reading.setText("Such as “in 3 days” or “10 days ago”")
            return
        self.ui.reading.setText(self._calendar.in_full(day))
        if not self._secrecy_said:
            self.ui.secret.setChecked(day > self._calendar.today)

    def act(self) -> None:
        ui, call = self.ui, self.workspace.call
        title, day, secret = ui.title.text().strip(), self._calendar.read(ui.day.text()), ui.secret.isChecked()
        if self._entry:
            call(days.change_event, self._entry, title, day, secret=secret, body=ui.body.toPlainText())
        event = self._entry or call(days.new_event, title, day, secret=secret, body=ui.body.toPlainText())
        self.saved.emit(event.id)
