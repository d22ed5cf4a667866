"""Offering names while one is typed."""

from collections.abc import Collection

from PySide6.QtCore import QModelIndex, QRect, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from panthan.errors import Refusal
from panthan.model.summary import Summary
from panthan.rules.words import plainly
from panthan.ui.kit import theme
from panthan.ui.kit.workspace import Workspace

_MOST = 8
#: An editor that ignores these while the list shows leaves them to the list.
POPUP_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Escape)


class Suggestions(QCompleter):
    #: With the Summary.
    taken = Signal(object)

    def __init__(self, editor: QWidget, workspace: Workspace, kinds: Collection[str] = ()) -> None:
        super().__init__(editor, completionMode=QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._workspace, self.kinds = workspace, kinds
        self._lines = QStringListModel(self)
        self.summaries: list[Summary] = []
        self.setModel(self._lines)
        self.setMaxVisibleItems(_MOST)
        # Wrapping round passes through no row at all, where Enter takes nothing.
        self.setWrapAround(False)
        self.setWidget(editor)
        self.activated[QModelIndex].connect(self._take)  # type: ignore[index]

    @property
    def showing(self) -> bool:
        return bool(self.summaries and (popup := self.popup()) and popup.isVisible())

    def offer(self, typed: str, at: QRect) -> None:
        workspace, popup = self._workspace, self.popup()
        assert popup
        self.summaries = workspace.reader.by_name(typed, _MOST, self.kinds)
        self._lines.setStringList([f"{summary.called}  ·  {summary.about}" for summary in self.summaries])
        if self.summaries:
            theme.mark(popup, "role", "popup")
            at.setWidth(min(theme.em(36), max(at.width(), popup.sizeHintForColumn(0) + theme.em(2))))
            self.complete(at)
            popup.setCurrentIndex(self.completionModel().index(0, 0))
        else:
            popup.hide()

    def withdraw(self) -> None:
        if self.summaries and (popup := self.popup()):
            popup.hide()

    def _take(self, index: QModelIndex) -> None:
        if index.isValid():
            self.taken.emit(self.summaries[index.row()])


class RecordBox(QLineEdit):
    """Choosing one character or entry out of thousands, by typing part of the name."""

    picked = Signal(object)

    def bind(self, workspace: Workspace, kinds: Collection[str]) -> None:
        self._workspace, self.suggestions = workspace, Suggestions(self, workspace, kinds)
        self._summary: Summary | None = None
        self.textEdited.connect(lambda typed: self.suggestions.offer(typed, self.rect()))
        self.suggestions.taken.connect(self.choose)
        self.suggestions.taken.connect(self.picked)

    def choose(self, summary: Summary | None) -> None:
        """Of a band it takes the first."""
        self._summary = summary and summary._replace(members=())
        self.setText(self._summary.called if self._summary else "")

    def summary(self) -> Summary:
        """The one picked, or the only one whose name fits what is typed."""
        typed, workspace = self.text().strip(), self._workspace
        if self._summary and self._summary.called == typed:
            return self._summary
        found = workspace.reader.by_name(typed, _MOST, self.suggestions.kinds, banded=False)
        found = [summary for summary in found if plainly(summary.title) == plainly(typed)] or found
        if typed and len(found) == 1:
            return found[0]
        self.setFocus()
        if not typed:
            raise Refusal(f"“{self.accessibleName()}” is empty. Type a name there.")
        raise Refusal(f"Several fit “{typed}”. Pick one from the list." if found else f"Nothing is called “{typed}”.")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if not self.text():
            self.suggestions.offer("", self.rect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.suggestions.showing and event.key() in POPUP_KEYS:
            event.ignore()
        elif event.key() == Qt.Key.Key_Down:
            self.suggestions.offer("" if self._summary else self.text(), self.rect())
        else:
            super().keyPressEvent(event)
