"""Saving what is typed: on a pause, on leaving the field, and before anything else happens."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

from panthan.campaign.characters import edit_text
from panthan.campaign.texts import text_verb
from panthan.errors import Refusal, Stale
from panthan.model.character import Character
from panthan.model.entry import Entry
from panthan.model.identity import new_id
from panthan.ui.kit import settings
from panthan.ui.kit.disputes import Dispute, keep_in_a_file
from panthan.ui.kit.workspace import HeldText, Workspace

PAUSE = 600


class TextBinding(QObject):
    """Ties an editor to one text field of whichever character or entry is showing."""

    def __init__(self, workspace: Workspace, editor: QLineEdit | QPlainTextEdit, field: str) -> None:
        super().__init__(editor)
        self._workspace, self._editor, self._field = workspace, editor, field
        self._owner = self._name = ""
        self._verb: Callable[..., Character | Entry] = edit_text
        #: The text in the file when this editor last agreed with it.
        self._seen = ""
        self._needed = self._showing = self._saving = False
        self._spell = new_id()
        self._pause = QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(self.save)
        editor.textChanged.connect(self._typed)
        editor.installEventFilter(self)
        workspace.settling.connect(self.save)
        workspace.overtaken.connect(self._catch_up)
        workspace.abandoning.connect(self._close)

    def _close(self) -> None:
        self._abandon(settings.tell_later)

    def release(self) -> None:
        """The editor is about to be deleted."""
        self._abandon(self._workspace.say)

    def _abandon(self, tell: Callable[[str], None]) -> None:
        if self in self._workspace.unsaved:
            keep_in_a_file(self._text(), tell)
        self._workspace.mark_unsaved(self, False)

    @property
    def _dispute(self) -> HeldText | None:
        return self._workspace.disputes.get((self._owner, self._field))

    def _text(self) -> str:
        return self._editor.text() if isinstance(self._editor, QLineEdit) else self._editor.toPlainText()

    def show(self, record: Character | Entry) -> None:
        stored = record.text(self._field)
        self._verb = text_verb(record)
        self._needed = self._field in ("name", "title") and (isinstance(record, Entry) or record.finished)
        self._name = record.called if isinstance(record, Character) else record.title
        other = record.id != self._owner
        if other:
            self._abandon(self._workspace.say)
            self._owner, self._spell = record.id, new_id()
        wanted = self._dispute.text if self._dispute else stored
        if other or (wanted != self._seen and self not in self._workspace.unsaved):
            self._put(wanted)

    def _put(self, text: str) -> None:
        self._seen, self._showing, editor = text, True, self._editor
        if isinstance(editor, QLineEdit):
            caret = editor.cursorPosition() if editor.hasFocus() else 0
            editor.setText(text)
            editor.setCursorPosition(caret)
        else:
            caret, scrolled = editor.textCursor().position(), editor.verticalScrollBar().value()
            editor.setPlainText(text)
            if editor.hasFocus():
                cursor = editor.textCursor()
                cursor.setPosition(min(caret, editor.document().characterCount() - 1))
                editor.setTextCursor(cursor)
                editor.verticalScrollBar().setValue(scrolled)
        self._showing = False

    def _typed(self) -> None:
        if not self._showing:
            self._workspace.mark_unsaved(self, True)
            self._pause.start()

    def save(self) -> None:
        if self._saving or self not in self._workspace.unsaved:
            return
        self._pause.stop()
        workspace, text = self._workspace, self._text()
        if self._needed and not text.strip():
            # Halfway through retyping a name, it is empty. Left empty, it goes back to what it was.
            if not self._editor.hasFocus():
                self._put(self._seen)
                workspace.mark_unsaved(self, False)
            return
        if self._dispute or self._owner_is_gone():
            self._hold(text)
            return
        self._saving = True
        try:
            saved = self._verb(workspace.campaign, self._owner, self._field, text, seen=self._seen, typing=self._spell)
        except Stale as refusal:
            self._hold(text, str(refusal))
        except Refusal as refusal:
            workspace.refuse(refusal, ("Copy my text", lambda: QApplication.clipboard().setText(text)))
        else:
            self._seen = saved.text(self._field)
            workspace.mark_unsaved(self, False)
        finally:
            self._saving = False

    def _owner_is_gone(self) -> bool:
        try:
            record = self._workspace.campaign.record(self._owner)
        except Refusal:
            # Saving will say what is wrong with the file.
            return False
        return record is None or record.binned

    def _hold(self, text: str, changed: str = "") -> None:
        """Hand the text to a dispute. `changed` says what was changed elsewhere; without it the owner was deleted."""
        self._seen = text
        self._workspace.mark_unsaved(self, False)
        if self._dispute:
            self._dispute.text = text
        else:
            why = changed or f"{self._name} was deleted elsewhere while you typed."
            dispute = Dispute(self._workspace, self._owner, self._field, self._name, text, self._verb)
            dispute.open(why, deleted=not changed)

    def _catch_up(self) -> None:
        self.save()
        if self._owner and self._editor.hasFocus() and self._owner_is_gone():
            self._hold(self._text())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            # A field that is hidden or disabled loses the focus while its page is drawn, when nothing can be written.
            if self._editor.isVisible() and self._editor.isEnabled():
                self.save()
            self._spell = new_id()
        elif event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # Once the field has nothing of its own to undo, the key goes to the campaign's history.
            history = self._editor if isinstance(self._editor, QLineEdit) else self._editor.document()
            keys = QKeySequence.StandardKey
            return (event.matches(keys.Undo) and not history.isUndoAvailable()) or (
                event.matches(keys.Redo) and not history.isRedoAvailable()
            )
        return False
