"""Saving what is typed: on a pause, on leaving the field, and before anything else happens."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

from panthan.campaign.characters import edit_text
from panthan.campaign.journal import edit_entry
from panthan.errors import Refusal, Stale
from panthan.model.character import Character
from panthan.model.entry import Entry
from panthan.model.identity import new_id
from panthan.store.campaign_file import Campaign
from panthan.ui import settings
from panthan.ui.workspace import Workspace

PAUSE = 600


class TextBinding(QObject):
    """Ties an editor to one text field of whichever character or entry is showing."""

    def __init__(self, workspace: Workspace, editor: QLineEdit | QPlainTextEdit, field: str) -> None:
        super().__init__(editor)
        self._workspace, self._editor, self._field = workspace, editor, field
        self._owner = ""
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
        workspace.abandoning.connect(self._close)

    def _close(self) -> None:
        self._abandon(settings.tell_later)

    def _abandon(self, tell: Callable[[str], None]) -> None:
        if self in self._workspace.unsaved and self._text().strip():
            from panthan.mishaps import keep_unsaved

            if path := keep_unsaved(self._text()):
                tell(f"The text that could not be saved is kept in {path}")
        self._workspace.mark_unsaved(self, False)

    def _text(self) -> str:
        return self._editor.text() if isinstance(self._editor, QLineEdit) else self._editor.toPlainText()

    def show(self, written: Character | Entry) -> None:
        stored = written.text(self._field)
        self._verb = edit_text if isinstance(written, Character) else edit_entry
        self._needed = self._field in ("name", "title") and (isinstance(written, Entry) or written.finished)
        if written.id != self._owner:
            self._abandon(self._workspace.say)
            self._owner, self._spell = written.id, new_id()
            self._put(stored)
        elif stored != self._seen and self not in self._workspace.unsaved:
            self._put(stored)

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
        self._pause.stop()
        workspace, text = self._workspace, self._text()
        if self._saving or self not in workspace.unsaved:
            return
        if self._needed and not text.strip():
            # Halfway through retyping a name, it is empty. Left empty, it goes back to what it was.
            if not self._editor.hasFocus():
                self._put(self._seen)
                workspace.mark_unsaved(self, False)
            return
        self._saving = True
        verb, owner = self._verb, self._owner

        def edit(campaign: Campaign, **more: str) -> str:
            return verb(campaign, owner, self._field, text, **more).text(self._field)

        try:
            self._seen = edit(workspace.campaign, seen=self._seen, typing=self._spell)
        except Stale as refusal:
            offers = ("Keep mine", partial(self._settle, edit)), ("Take theirs", partial(self._settle, None))
            workspace.refuse(refusal, *offers)
        except Refusal as refusal:
            workspace.refuse(refusal, ("Copy my text", lambda: QApplication.clipboard().setText(text)))
        else:
            workspace.mark_unsaved(self, False)
        finally:
            self._saving = False

    def _settle(self, mine: Callable[[Campaign], object] | None) -> None:
        self._workspace.mark_unsaved(self, False)
        if mine:
            self._workspace.attempt(mine)
        if written := self._workspace.campaign.written(self._owner):
            self._put(written.text(self._field))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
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
