"""Working the real window by what is written on it."""

from contextlib import contextmanager

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QTextBrowser,
    QWidget,
)

from panthan.ui.parts.dice.throw import ThrowView

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class User:
    def __init__(self, window, qtbot):
        self.window, self.qtbot, self.clicks = window, qtbot, 0

    @property
    def page(self):
        return self.window.shell.page

    @property
    def campaign(self):
        return self.window.workspace.campaign

    @property
    def front(self):
        """The dialog, if one is open."""
        return next((dialog for dialog in self.window.findChildren(QDialog)[::-1] if dialog.isVisible()), self.window)

    @property
    def focus(self):
        """Wherever keys would go."""
        return QApplication.activePopupWidget() or QApplication.focusWidget() or self.front

    @property
    def told(self):
        return self.window.toast.words.text() if self.window.toast.isVisible() else ""

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.front is self.window and not self.window.isActiveWindow():
            self.window.activateWindow()
            QApplication.processEvents()

    def wait_for_work(self):
        workspace = self.window.workspace
        self.qtbot.waitUntil(lambda: not (workspace.worker.busy or workspace.reckoner.busy), timeout=30_000)
        self.settle()

    def reads(self):
        labels = [label.text() for label in self.front.findChildren(QLabel) if label.isVisible()]
        labels += [view.row.words for view in self.front.findChildren(ThrowView) if view.isVisible()]
        return "\n".join(
            labels + [one.toPlainText() for one in self.front.findChildren(QTextBrowser) if one.isVisible()]
        )

    def follow(self, words, skipping=0):
        """Click the link with these words."""
        for reader in self.front.findChildren(QTextBrowser):
            cursor = reader.document().find(words)
            while reader.isVisible() and not cursor.isNull():
                if cursor.charFormat().isAnchor() and (skipping := skipping - 1) < 0:
                    cursor.setPosition(cursor.selectionStart() + 1)
                    reader.verticalScrollBar().setValue(
                        reader.verticalScrollBar().value() + reader.cursorRect(cursor).y()
                    )
                    return self.click_at(reader.viewport(), reader.cursorRect(cursor).center())
                cursor = reader.document().find(words, cursor)
        raise AssertionError(f"There is no link “{words}”.")

    def pick(self, words):
        """Click the line of the open menu that begins so."""
        menu = QApplication.activePopupWidget()
        action = next(action for action in menu.actions() if action.text().startswith(words))
        inner = next((inner for inner in menu.findChildren(QMenu) if inner.menuAction() is action), None)
        self.click_at(menu, menu.actionGeometry(action).center())
        if inner:
            self.qtbot.waitUntil(inner.isVisible)

    def keys(self, text):
        for letter in text:
            target = self.focus
            if letter == "\n":
                QTest.keyClick(target, Qt.Key.Key_Return)
            elif letter == "\t":
                QTest.keyClick(target, Qt.Key.Key_Tab)
            elif letter.isascii():
                QTest.keyClicks(target, letter)
            else:
                # QTest aborts on a letter that is not on an American keyboard.
                QApplication.sendEvent(target, QKeyEvent(QEvent.Type.KeyPress, 0, PLAIN, letter))
        self.settle()

    def buttons(self, text, within=None):
        shown = [button for button in (within or self.front).findChildren(QAbstractButton) if button.isVisible()]
        return [button for button in shown if text in (button.text().strip(), button.accessibleName())]

    def click(self, what, within=None):
        button = self.buttons(what, within)[0] if isinstance(what, str) else what
        assert button.isEnabled(), f"{what} is disabled: {button.toolTip()}"
        self.click_at(button, QPoint(10, button.height() // 2))

    def click_at(self, widget, point):
        self.clicks += 1
        QTest.mouseClick(widget, LEFT, PLAIN, point)
        self.settle()

    def double_click(self, text):
        """Through the window, as a mouse does it, so that the second click lands on whatever is there by then."""
        (button,) = self.buttons(text)
        QTest.mouseDClick(
            button.window().windowHandle(), LEFT, PLAIN, button.mapTo(button.window(), button.rect().center())
        )
        self.settle()

    def right_click(self, widget, point, then):
        """`then` is pressed in the menu, which runs an event loop of its own."""

        def answer():
            if menu := QApplication.activePopupWidget():
                QTest.keySequence(menu, QKeySequence(then))

        timer = QTimer(interval=5)
        timer.timeout.connect(answer)
        timer.start()
        window = widget.window()
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.RightButton, PLAIN, widget.mapTo(window, point))
        timer.stop()
        self.settle()

    def click_item(self, view, row):
        self.click_at(view.viewport(), view.visualRect(view.model().index(row, 0)).center())

    def open_card(self, row=0):
        self.click_item(self.page.ui.cards, row)

    def pip(self, key, number):
        row = self.page.ui.ratings.rows[key]
        self.click_at(row, row.pip_centre(number).toPoint())

    def field(self, name):
        return next(w for w in self.front.findChildren(QWidget) if w.accessibleName() == name and w.isVisible())

    def type(self, name, text):
        field = self.field(name)
        field.setFocus()
        field.selectAll()
        for letter in text:
            # QTest aborts on a letter that is not on an American keyboard.
            if letter.isascii():
                QTest.keyClicks(field, letter)
            else:
                QApplication.sendEvent(field, QKeyEvent(QEvent.Type.KeyPress, 0, PLAIN, letter))
        return field

    def press(self, keys):
        QTest.keySequence(self.focus, QKeySequence(keys))
        self.settle()

    def choose(self, menu, *path):
        for text in path:
            if isinstance(menu, QMenu):
                menu.aboutToShow.emit()
            action = next(action for action in menu.actions() if action.text().replace("&", "").split("\t")[0] == text)
            assert action.isEnabled() and action.isVisible()
            menu = next((inner for inner in menu.findChildren(QMenu) if inner.menuAction() is action), None)
        action.trigger()
        self.settle()

    def menu(self, *path):
        self.choose(self.window.menuBar(), *path)

    @contextmanager
    def naming(self, path):
        """Type `path` into the file dialog that opens inside the block."""
        answered = []

        def answer():
            if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog) and not answered:
                answered.append(dialog.findChild(QLineEdit, "fileNameEdit").text())
                self.clicks += 1
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
                dialog.accept()

        timer = QTimer(interval=5)
        timer.timeout.connect(answer)
        timer.start()
        yield answered
        timer.stop()
        assert answered, "No file dialog opened."
        self.settle()

    def drop(self, path, on=None):
        """`path` may be a list of several."""
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(one)) for one in (path if isinstance(path, list) else [path])])
        for kind in (QDragEnterEvent, QDropEvent):
            QApplication.sendEvent(on or self.window, kind(QPointF(5, 5), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
        self.wait_for_work()

    def leave(self):
        for dialog in self.window.findChildren(QDialog):
            dialog.close()
        self.window.close() or self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
