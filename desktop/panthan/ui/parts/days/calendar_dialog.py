"""Saying what day it is, and naming the months and the years."""

from contextlib import suppress

from PySide6.QtWidgets import QPlainTextEdit

from panthan.campaign import days
from panthan.errors import Refusal
from panthan.model.kinds.calendar import Calendar
from panthan.rules.values import LONGEST_NAME
from panthan.ui.kit import plain, theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.days.forms.calendar import Ui_Calendar
from panthan.ui.parts.dialog import VerbDialog


def _lines(editor: QPlainTextEdit) -> list[str]:
    return [line.strip() for line in editor.toPlainText().splitlines() if line.strip()]


class CalendarDialog(VerbDialog):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Calendar()
        ui.setupUi(self)
        was = self._was = days.calendar_of(workspace.reader)
        action = "Save" if workspace.reader.calendar() else "Start counting"
        self.wire("The calendar", action, ui.heading, ui.buttons, ui.refusal)
        ui.today.setText(was.words(was.today))
        ui.months.setPlainText("\n".join(was.months))
        ui.years.setPlainText("\n".join(was.years))
        ui.first_year.setValue(was.first_year)
        ui.era.setMaxLength(LONGEST_NAME)
        ui.era.setText(was.era)
        for control in (ui.today, ui.months, ui.years, ui.first_year, ui.era):
            control.textChanged.connect(self._foresee)
        self._foresee()
        ui.today.setFocus()
        ui.today.selectAll()
        self.resize(theme.em(42), theme.em(26))

    def _typed(self) -> Calendar:
        ui, was = self.ui, self._was
        calendar = was.but(
            months=_lines(ui.months),
            years=_lines(ui.years),
            first_year=ui.first_year.value(),
            era=ui.era.text().strip(),
        )
        # Left as it was, it is in the words of the old months, and means the same day under the new.
        return (
            calendar if ui.today.text() == was.words(was.today) else calendar.but(today=calendar.read(ui.today.text()))
        )

    def _foresee(self) -> None:
        ui = self.ui
        for control in (ui.years, ui.first_year, ui.era):
            plain.allow(control, None if ui.months.toPlainText().strip() else "Without months there are no years.")
        ui.reading.setText("")
        with suppress(Refusal):
            calendar = self._typed()
            if calendar.months:
                ui.reading.setText(f"{calendar.words(calendar.today)} · day {calendar.today:,}")

    def act(self) -> None:
        self.workspace.call(days.set_calendar, **dict(self._typed()))
