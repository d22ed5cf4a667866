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


def step_focus(ring: Sequence[QWidget], forward: bool) -> bool:
    """Tab, kept among a few widgets."""
    at = next((place for place, widget in enumerate(ring) if widget.hasFocus()), None)
    if at is not None:
        ring[at].window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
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
    """Outside dialogs, Qt's buttons answer only to Space.

    It watches the button and not the window, which an Enter reaches after it has done its work somewhere else.
    """

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent) or event.key() not in ENTER:
            return False
        if isinstance(watched, QPushButton) and not event.isAutoRepeat():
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


@cache
def _enter_presses() -> _EnterPresses:
    return _EnterPresses(theme.application())


def _focus_moved(_old: QWidget | None, new: QWidget | None) -> None:
    if new is None:
        return
    # Qt sets this on a window at the first Tab, and never takes it off again.
    tabbing, window = Qt.WidgetAttribute.WA_KeyboardFocusChange, new.window()
    if QApplication.mouseButtons():
        window.setAttribute(tabbing, False)
    if window.testAttribute(tabbing) != bool(new.property("keyboard")):
        theme.mark(new, "keyboard", window.testAttribute(tabbing))
    if isinstance(new, QPushButton) and not isinstance(window, QDialog):
        new.installEventFilter(_enter_presses())


@cache
def watch_keyboard_focus() -> None:
    """From now on Enter presses the focused button, and the focus shows only to those who move it by keyboard.

    The focused widget has the property "keyboard" when the Tab key, not a click, was used last.
    """
    theme.application().focusChanged.connect(_focus_moved)
