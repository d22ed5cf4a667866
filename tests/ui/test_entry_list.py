from itertools import pairwise

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QResizeEvent

from panthan.ui.kit.widgets.entry_list import Entry, EntryList


class Unannounced(QObject):
    def eventFilter(self, watched, event):
        return event.type() == QEvent.Type.Resize


def test_rows_are_measured_again_after_a_narrowing_that_qt_reports_as_no_change(qtbot):
    """As it does when a scroll bar comes in during the first layout."""
    qtbot.addWidget(rows := EntryList())
    rows.show_entries([Entry(str(number), "i " * (10 + number), "") for number in range(30)])
    with qtbot.waitExposed(rows):
        rows.show()
    qtbot.wait(20)
    view = rows.viewport()
    view.installEventFilter(Unannounced(rows))
    view.resize(view.width() // 2, view.height())
    rows.resizeEvent(QResizeEvent(view.size(), view.size()))
    areas = [rows.visualRect(rows.model().index(row)) for row in range(30)]
    assert all(upper.bottom() < lower.top() for upper, lower in pairwise(areas))
