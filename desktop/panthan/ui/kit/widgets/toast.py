"""The one place where the window says what happened, or why it did not."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QComboBox, QFrame, QHBoxLayout, QLineEdit, QMainWindow, QPushButton

from panthan.ui.kit import choosing, plain, theme
from panthan.ui.kit.widgets.flow import empty
from panthan.ui.kit.workspace import Message

SHOWN_FOR = 8000
_MOST_LETTERS = 420
#: In pixels.
_SMALLEST_CONTROL = 22


def _button(words: str) -> QPushButton:
    button = plain.button(words)
    # A click leaves the caret where it is.
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


class Toast(QFrame):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.setProperty("role", "toast")
        self.words = plain.label("", wrap=True)
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._offers = QHBoxLayout()
        self._standing: Message | None = None
        self._shown: Message | None = None
        self._dismiss = _button("✕")
        self._dismiss.setAccessibleName("Dismiss")
        self._dismiss.clicked.connect(self.dismiss)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 7, 8, 7)
        row.addWidget(self.words, 1)
        row.addLayout(self._offers)
        row.addWidget(self._dismiss)
        self._timer = QTimer(self, singleShot=True, interval=SHOWN_FOR)
        self._timer.timeout.connect(self.dismiss)
        window.installEventFilter(self)
        self.hide()

    def stand(self, message: Message | None) -> None:
        """A question that cannot be dismissed. It comes back after anything else that is said, until it is None."""
        self._standing = message
        self.dismiss()

    def dismiss(self) -> None:
        if self._standing is None:
            self._shown = None
            self._window.setContentsMargins(0, 0, 0, 0)
            self.hide()
        elif self._shown is not self._standing:
            self._show(self._standing)

    def tell(self, message: Message) -> None:
        """A refusal stays until it is dismissed or something else happens."""
        if len(message.text) > _MOST_LETTERS or message.text.count("\n") > 2:
            self.dismiss()
            choosing.tell(self._window, message.text, *message.offers)
        else:
            self._show(message)

    def _show(self, message: Message) -> None:
        self._shown = message
        self._dismiss.setVisible(message is not self._standing)
        self.words.setText(message.text)
        theme.mark(self, "tone", "bad" if message.refusal else "")
        empty(self._offers)
        for words, action in message.offers:
            offer = _button(words)
            offer.clicked.connect(self.dismiss)
            offer.clicked.connect(lambda _checked=False, action=action: action())
            self._offers.addWidget(offer)
            offer.show()
        self.show()
        self.raise_()
        self._place()
        # So does an offer of more than Undo: the GM may be busy with the players for a while.
        if message.refusal or len(message.offers) > 1:
            self._timer.stop()
        else:
            self._timer.start()
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.words, message.text))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self._place()
        return False

    def _place(self) -> None:
        longest = max(map(self.words.fontMetrics().horizontalAdvance, self.words.text().split("\n")))
        around = self._offers.sizeHint().width() + theme.em(2) + 64
        width = min(longest + around, theme.em(60), self._window.width() - 40)
        height = self.heightForWidth(width)
        # What cannot be dismissed must cover nothing, so the page makes room for it.
        below, room = (6, height + 12) if self._standing else (22, 0)
        self._window.setContentsMargins(0, 0, 0, room)
        usual = QRect((self._window.width() - width) // 2, self._window.height() - height - below, width, height)
        self.setGeometry(usual if self._standing else self._clear_of_controls(usual))

    def _clear_of_controls(self, usual: QRect) -> QRect:
        """The nearest place that covers none, if there is one."""
        aside = usual.x() - 12
        places = (usual.translated(x, -y) for y in range(-14, usual.y() - 60, 16) for x in (0, aside, -aside))
        return next((place for place in (usual, *places) if not self._covers_a_control(place)), usual)

    def _covers_a_control(self, place: QRect) -> bool:
        if not (page := self._window.centralWidget()):
            return False
        area = place.translated(-page.pos())
        across = (*range(area.left(), area.right(), _SMALLEST_CONTROL), area.right())
        down = (*range(area.top(), area.bottom(), _SMALLEST_CONTROL), area.bottom())
        return any(
            isinstance(page.childAt(x, y), QAbstractButton | QLineEdit | QComboBox) for y in down for x in across
        )
