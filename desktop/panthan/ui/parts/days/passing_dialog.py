"""Letting days pass: what will fall due, and whose wounds heal."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from panthan.campaign import days
from panthan.model.summary import Moment
from panthan.rules.words import count, listed
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.widgets.labels import ShortLabel
from panthan.ui.kit.widgets.number_box import NumberBox
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.days.forms.passing import Ui_Passing
from panthan.ui.parts.dialog import VerbDialog

_USUAL = (1, 3, 10, 30)
_MOST_LISTED = 12
_MOST_TOLD = 3


class _Due(QWidget):
    moment: Moment

    def __init__(self) -> None:
        super().__init__()
        self.day, self.title, self.known = plain.label("", "quiet"), ShortLabel(), QCheckBox("Make it known")
        self.title.setProperty("role", "strong")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.day)
        row.addWidget(self.title, 1)
        row.addWidget(self.known)


class PassingDialog(VerbDialog):
    def __init__(
        self,
        workspace: Workspace,
        number: int = 1,
        *,
        title: str = "Let days pass",
        about: str = "",
        verb: Callable[..., list[Moment]] = days.let_days_pass,
    ) -> None:
        """Another `verb`, such as a journey, takes what `days.let_days_pass` takes, and returns what fell due."""
        super().__init__(workspace)
        ui = self.ui = Ui_Passing()
        ui.setupUi(self)
        self._verb = verb
        self.wire(title, "", ui.heading, ui.buttons, ui.refusal)
        ui.about.setText(about)
        ui.about.setVisible(bool(about))
        self._due = [_Due() for _ in range(_MOST_LISTED)]
        for row in self._due:
            ui.due.addWidget(row)
        self._healing: dict[str, tuple[QCheckBox, NumberBox]] = {}
        for who, wounds in days.wounded(self.campaign):
            self._offer_healing(who.id, who.called, wounds)
        ui.wounds_caption.setVisible(bool(self._healing))
        ui.usual.offer({one: count(one, "day") for one in _USUAL})
        ui.usual.picked.connect(lambda: ui.number.setValue(ui.usual.value))
        boxes = [*(row.known for row in self._due), *(one for pair in self._healing.values() for one in pair)]
        chain_focus(ui.area, boxes)
        ui.number.setValue(number)
        ui.number.valueChanged.connect(self._foresee)
        self._foresee()
        ui.number.setFocus()
        ui.number.selectAll()
        wanted = QSize(theme.em(38), theme.em(23 + 2.6 * len(self._healing)))
        self.resize(wanted.boundedTo(workspace.window.size() - QSize(40, 40)))

    def _offer_healing(self, character_id: str, name: str, wounds: int) -> None:
        box, number = QCheckBox(plain.on_button(f"Heal {name}", 36)), NumberBox(wounds, wounds)
        number.setSuffix(f" of {count(wounds, 'wound')}")
        number.setAccessibleName(f"Wounds that {name} is rid of")
        number.valueChanged.connect(lambda healed: box.setChecked(healed > 0))
        for column, control in enumerate((box, number)):
            self.ui.wounds.addWidget(control, len(self._healing), column)
        self.ui.wounds.setColumnStretch(0, 1)
        self._healing[character_id] = box, number

    def _foresee(self) -> None:
        ui, reader, number = self.ui, self.workspace.reader, self.ui.number.value()
        calendar, due = days.calendar_of(reader), days.falling_due(reader, number)
        ui.usual.choose(number)
        ui.span.setText(f"From {calendar.words(calendar.today)} to {calendar.words(calendar.today + number)}")
        self.ok.setText(f"Let {count(number, 'day')} pass")
        for row, moment in zip(self._due, due, strict=False):
            row.moment = moment
            row.day.setText(calendar.words(moment.day, short=True))
            row.title.setText(moment.summary.called)
            row.known.setAccessibleName(f"Make {moment.summary.called} known")
            row.known.setVisible(moment.summary.secret)
        for place, row in enumerate(self._due):
            row.setVisible(place < len(due))
        words = [f"And {len(due) - _MOST_LISTED:,} more."] if len(due) > _MOST_LISTED else [] if due else ["Nothing."]
        if later := next((one for one in days.deadlines(reader) if one.day > calendar.today + number), None):
            words.append(f"“{later.summary.called}” will be {count(later.day - calendar.today - number, 'day')} off.")
        ui.beyond.setText(" ".join(words))
        ui.beyond.setVisible(bool(words))

    def act(self) -> None:
        workspace = self.workspace
        healed = {key: number.value() for key, (box, number) in self._healing.items() if box.isChecked()}
        known = [row.moment.summary.id for row in self._due if row.known.isVisible() and row.known.isChecked()]
        due = workspace.call(self._verb, self.ui.number.value(), healed=healed, made_known=known)
        names = [f"“{one.summary.called}”" for one in due[:_MOST_TOLD]]
        names += [f"{len(due) - _MOST_TOLD:,} more"] if len(due) > _MOST_TOLD else []
        now = days.day_in_words(workspace.reader, days.today(self.campaign))
        workspace.say_done(f"It is {now}." + (f" {listed(names)} fell due." if due else ""))
