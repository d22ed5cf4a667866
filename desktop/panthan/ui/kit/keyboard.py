"""Where keys go. A key does one thing, and one that was meant for a text never presses anything."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QTextBrowser,
    QWidget,
)

from panthan.ui.kit import theme

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def is_text(event: QKeyEvent) -> bool:
    # Never ask for "any modifier but" with ~. On Windows PySide's answer to that has none of them.
    return bool(event.text()) and not event.modifiers() & _COMMAND


def is_for_typing(widget: QWidget | None) -> bool:
    return isinstance(widget, QLineEdit | QPlainTextEdit | KeySink)


def is_typing() -> bool:
    return is_for_typing(QApplication.focusWidget())


def _is_tabbing(window: QWidget) -> bool:
    """A dialog begins as its owner is, and what is done in it stays there."""
    known, owner = window.property("tabbing"), window.parentWidget()
    return _is_tabbing(owner.window()) if known is None and owner else bool(known)


def hide_focus(window: QWidget) -> None:
    """The mouse has been pressed, which need not move the focus."""
    window.setProperty("tabbing", False)
    window.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange, False)
    if (focused := window.focusWidget()) and focused.property("keyboard"):
        theme.mark(focused, "keyboard", False)


def show_focus(widget: QWidget) -> None:
    """Another key than Tab is about to move the focus. From now on it is ringed, until the mouse is used."""
    widget.window().setProperty("tabbing", True)


def step_focus(ring: Sequence[QWidget], forward: bool) -> bool:
    """Tab, kept among a few widgets."""
    at = next((place for place, widget in enumerate(ring) if widget.hasFocus()), None)
    if at is not None:
        show_focus(ring[at])
        ring[(at + (1 if forward else -1)) % len(ring)].setFocus()
    return at is not None


class KeySink(QWidget):
    """Holds the focus when it has been taken from someone who may still be typing. Their keys then do nothing."""

    escaped = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setGeometry(0, 0, 0, 0)
        self.setAccessibleName("Press Tab to go on")

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(is_text(event))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()


def wait_to_be_read(dialog: QDialog) -> None:
    """For a dialog that opens at a moment that the user did not choose: no key answers it before Tab or a click."""
    sink = KeySink(dialog)
    # To a typist Esc means "I have finished this text", so it only brings them to the buttons.
    sink.escaped.connect(sink.focusNextChild if is_typing() else dialog.close)
    sink.show()
    sink.setFocus()


class _EnterPresses(QObject):
    """Qt's buttons answer only to Space, unless they are a dialog's own.

    It watches the button and not the window, which an Enter reaches after it has done its work somewhere else.
    """

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent) or event.key() not in ENTER:
            return False
        if not isinstance(watched, QPushButton):
            return False
        # In a dialog it otherwise goes on to the default button.
        if isinstance(watched.window(), QDialog) and (watched.isChecked() or not watched.property("keyboard")):
            return False
        if not event.isAutoRepeat():
            watched.click()
        return True


class _OnlyNumbers(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        return event.text().isalpha() or event.key() == Qt.Key.Key_Space


def let_space_press(button: QAbstractButton, pane: QWidget) -> None:
    """While `pane` shows, unless the Tab key has brought the focus to something that Space works."""

    def press() -> None:
        focused = pane.window().focusWidget()
        if isinstance(focused, QComboBox) and focused.property("keyboard"):
            focused.showPopup()
        elif isinstance(focused, QAbstractButton) and focused.property("keyboard"):
            focused.click()
        elif isinstance(focused, QTextBrowser) and focused.property("keyboard") and focused.textCursor().hasSelection():
            QApplication.sendEvent(focused, QKeyEvent(QEvent.Type.KeyPress, ENTER[0], Qt.KeyboardModifier.NoModifier))
        else:
            button.click()

    QShortcut(Qt.Key.Key_Space, pane, press, autoRepeat=False)


def leave_letters_to_shortcuts(boxes: Iterable[QAbstractSpinBox]) -> None:
    """A number has no use for a letter or a space, but its box would swallow them."""
    for box in boxes:
        box.installEventFilter(_OnlyNumbers(box))


class EditorKeys(QObject):
    """An editor's own shortcuts, which come before the menus'.

    Where digits need Shift, as in France, Qt would take Ctrl+Shift+1 for a menu's Ctrl+1.
    """

    def __init__(self, editor: QWidget, acts: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(editor)
        self._acts = {QKeySequence(keys)[0].toCombined(): act for keys, act in acts.items()}  # type: ignore[index]
        editor.installEventFilter(self)
        # Where Shift makes a sign of the digit, only Qt knows which key it was.
        for keys, act in acts.items():
            QShortcut(QKeySequence(keys), editor, act, context=Qt.ShortcutContext.WidgetShortcut)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not (act := self._acts.get(event.keyCombination().toCombined())):
            return False
        if event.type() == QEvent.Type.KeyPress:
            act()
        event.accept()
        return True


class _NothingToUndo(QObject):
    """An empty field that has nothing of its own to take back leaves those keys to the campaign's history."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        keys = QKeySequence.StandardKey
        if not isinstance(watched, QLineEdit) or watched.text():
            return False
        return (event.matches(keys.Undo) and not watched.isUndoAvailable()) or (
            event.matches(keys.Redo) and not watched.isRedoAvailable()
        )


@cache
def _nothing_to_undo() -> _NothingToUndo:
    return _NothingToUndo(theme.application())


@cache
def _enter_presses() -> _EnterPresses:
    return _EnterPresses(theme.application())


def _focus_moved(_old: QWidget | None, new: QWidget | None) -> None:
    if new is None:
        return
    # Qt sets this on a window at a Tab, and forgets it at the next move. So the answer is kept as a property.
    window = new.window()
    tabbed = window.testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    tabbing = not QApplication.mouseButtons() and (tabbed or _is_tabbing(window))
    window.setProperty("tabbing", tabbing)
    if tabbing != bool(new.property("keyboard")):
        theme.mark(new, "keyboard", tabbing)
    if isinstance(new, QPushButton) and not new.autoDefault():
        new.installEventFilter(_enter_presses())
    if isinstance(new, QLineEdit) and not isinstance(window, QDialog):
        new.installEventFilter(_nothing_to_undo())


@cache
def watch_keyboard_focus() -> None:
    """From now on Enter presses the focused button, and the focus shows only to those who move it by keyboard.

    The focused widget has the property "keyboard" when the Tab key, not a click, was used last.
    """
    theme.application().focusChanged.connect(_focus_moved)
