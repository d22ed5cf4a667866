"""The one place where the window says what happened, or why it did not."""

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QFrame, QHBoxLayout, QMainWindow, QPushButton

from panthan.ui.kit import choosing, plain, theme
from panthan.ui.kit.widgets.flow import empty
from panthan.ui.kit.widgets.free_room import controls_on, lowest_free
from panthan.ui.kit.workspace import Message

SHOWN_FOR = 8000
_MOST_LETTERS = 420
#: In milliseconds: how often it looks whether a control has come to lie under it.
_LOOKS_EVERY = 300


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
        self._buttons = QHBoxLayout()
        self._buttons.setSpacing(0)
        self._buttons.addStretch()
        self._buttons.addLayout(self._offers)
        self._buttons.addWidget(self._dismiss)
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.setContentsMargins(14, 7, 8, 7)
        self._box.addWidget(self.words, 1)
        self._box.addLayout(self._buttons)
        #: The page has made room for it at its foot.
        self._docked = False
        self._watch = QTimer(self, interval=_LOOKS_EVERY)
        self._watch.timeout.connect(self._keep_clear)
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
            self._watch.stop()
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
        # What cannot be dismissed must cover nothing at all.
        self._docked = self._standing is not None
        if not self._docked:
            self._window.setContentsMargins(0, 0, 0, 0)
            # The page may have only just been filled.
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._place()
        self._watch.start()
        # So does an offer of more than Undo: the GM may be busy with the players for a while.
        if message.refusal or len(message.offers) > 1:
            self._timer.stop()
        else:
            self._timer.start()
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.words, message.text))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A change of the window's margins comes as a resizing too.
        if isinstance(event, QResizeEvent) and event.size() != event.oldSize() and self.isVisible():
            self._place()
        return False

    def _keep_clear(self) -> None:
        if not (self._docked or self.underMouse()) and self._controls(self.geometry()):
            self._place()

    def _controls(self, area: QRect) -> list[QRect]:
        page = self._window.centralWidget()
        found = controls_on(page, page.pos(), page.geometry() & area) if page else ()
        return [one for one in found if not one.isEmpty()]

    def _place(self) -> None:
        """In the lower half of the window, as a line or else as a block. If neither is free, the page makes room."""
        window = self._window.rect()
        if not self._docked:
            controls = self._controls(lower_half := window.adjusted(0, window.height() // 2, 0, 0))
            blocks = (0, theme.em(30), theme.em(18))
            if free := {one: at for one in blocks if (at := lowest_free(self._shape(one), lower_half, controls))}:
                block = max(free, key=lambda one: free[one].bottom() - theme.em(2) * blocks.index(one))
                self._shape(block)
                self.setGeometry(free[block])
                return
        self._docked, size = True, self._shape(0)
        width, height = size.width(), size.height()
        self._window.setContentsMargins(0, 0, 0, height + 12)
        self.setGeometry((window.width() - width) // 2, window.height() - height - 6, width, height)

    def _shape(self, block: int) -> QSize:
        """With the buttons under the words, if a `block` of that width is wanted."""
        self._box.setDirection(QBoxLayout.Direction.TopToBottom if block else QBoxLayout.Direction.LeftToRight)
        words = max(map(self.words.fontMetrics().horizontalAdvance, self.words.text().split("\n")))
        buttons, trim = self._buttons.sizeHint().width(), 28
        width = max(min(block, words + trim), buttons + trim) if block else words + buttons + trim + theme.em(1)
        width = min(width, theme.em(70), self._window.width() - 40)
        return QSize(width, self.heightForWidth(width))
