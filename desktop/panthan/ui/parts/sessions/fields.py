"""The number, date and title of a session, which both of its dialogs ask for."""

import datetime
from typing import TYPE_CHECKING

from PySide6.QtCore import QDate

from panthan.model.session import Session
from panthan.rules.values import LONGEST_NAME
from panthan.ui.kit import plain

if TYPE_CHECKING:
    from panthan.ui.parts.sessions.forms.end_session import Ui_EndSession
    from panthan.ui.parts.sessions.forms.session_dialog import Ui_SessionDialog

_NO_DATE = QDate(1999, 12, 31)


def show_session(ui: "Ui_EndSession | Ui_SessionDialog", session: Session) -> None:
    ui.number.setValue(session.number)
    ui.date.setDisplayFormat(plain.DATE_FORMAT)
    if session.date:
        ui.date.setDate(QDate(session.date.year, session.date.month, session.date.day))
    else:
        # The earliest date stands for none.
        ui.date.setMinimumDate(_NO_DATE)
        ui.date.setSpecialValueText("No date")
        ui.date.setDate(_NO_DATE)
    ui.title.setMaxLength(LONGEST_NAME)
    ui.title.setText(session.title)


def entered_session(ui: "Ui_EndSession | Ui_SessionDialog", session: Session) -> Session:
    day = ui.date.date()
    date = None if day == _NO_DATE and not session.date else datetime.date(day.year(), day.month(), day.day())
    return session.but(number=ui.number.value(), date=date, title=ui.title.text())
