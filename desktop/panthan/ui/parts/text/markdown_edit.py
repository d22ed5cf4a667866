"""The editor of a Markdown text: what its buttons do, lists that carry on, and pictures."""

import re
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor

from panthan.model.links import LINK
from panthan.ui.parts.portrait import picture_in
from panthan.ui.parts.text.link_edit import LinkEdit, before, units

_PREFIX = re.compile(r"(\s*)(#{1,6} |> |[-+*] (?:\[[ xX]\] )?|(\d{1,9})[.)] )?")
_KEEP = QTextCursor.MoveMode.KeepAnchor


class MarkdownEdit(LinkEdit):
    #: A picture's path or bytes, pasted or dropped.
    offered = Signal(object)
    finished = Signal()

    def surround(self, sign: str) -> None:
        """Make the selection or the word bold, italic or highlighted, or plain again."""
        cursor = self._around_links(self.textCursor())
        if not cursor.hasSelection():
            if cursor.block().text()[len(before(cursor)) :].startswith(sign) and before(cursor).count(sign) % 2:
                # A closing sign does not count after a space, so any spaces move outside.
                spaces, at = len(before(cursor)) - len(before(cursor).rstrip(" ")), cursor.position()
                cursor.setPosition(at - spaces)
                cursor.setPosition(at + len(sign), _KEEP)
                cursor.insertText(sign + " " * spaces)
                self.setTextCursor(cursor)
                return
            cursor.select(QTextCursor.SelectionType.WordUnderCursor)
        start, end, wider = cursor.selectionStart(), cursor.selectionEnd(), QTextCursor(cursor)
        wider.setPosition(max(0, start - 3))
        wider.setPosition(start, _KEEP)
        stars = len(wider.selectedText()) - len(wider.selectedText().rstrip(sign[0]))
        wider.setPosition(max(0, start - len(sign)))
        wider.setPosition(min(end + len(sign), self.document().characterCount() - 1), _KEEP)
        words = cursor.selectedText()
        if stars in (len(sign), 3) and wider.selectedText() == f"{sign}{words}{sign}":
            cursor, new, inset = wider, words, 0
        else:
            # Markdown wants the signs against the words, and does not carry them from one line to the next.
            new, inset = re.sub(r"\S(?:[^\u2029]*\S)?", rf"{sign}\g<0>{sign}", words) or sign * 2, len(sign)
        start = cursor.selectionStart()
        cursor.insertText(new)
        if new == f"{sign * bool(inset)}{words}{sign * bool(inset)}":
            cursor.setPosition(start + inset)
            cursor.setPosition(start + inset + units(words), _KEEP)
        self.setTextCursor(cursor)

    def _around_links(self, cursor: QTextCursor) -> QTextCursor:
        """Widened to the whole of any link that it ends in. A sign inside one would make it another name."""
        start, end = cursor.selectionStart(), cursor.selectionEnd()
        for block in map(self.document().findBlock, (start, end)):
            text = block.text()
            for found in LINK.finditer(text):
                left, right = (block.position() + units(text[:at]) for at in found.span())
                start, end = left if left < start < right else start, right if left < end < right else end
        cursor.setPosition(start)
        cursor.setPosition(end, _KEEP)
        return cursor

    def prefix(self, sign: str) -> None:
        """Make the selected lines headings, items or a quotation, or plain again."""
        cursor = self.textCursor()
        first, last = (
            self.document().findBlock(at).blockNumber() for at in (cursor.selectionStart(), cursor.selectionEnd())
        )
        cursor.beginEditBlock()
        for number in range(first, last + 1):
            block = self.document().findBlockByNumber(number)
            found, line = _PREFIX.match(block.text()), QTextCursor(block)
            assert found
            has = found[2] or " "
            same = bool(found[3]) if sign == "1. " else has[0] == sign[0] and ("[" in has) == ("[" in sign)
            line.setPosition(block.position() + found.end(1))
            line.setPosition(block.position() + found.end(), _KEEP)
            line.insertText("" if same else f"{number - first + 1}. " if sign == "1. " else sign)
        cursor.endEditBlock()

    def begin_link(self) -> None:
        cursor = self.textCursor()
        if not cursor.hasSelection() and before(cursor)[-1:].isalnum():
            cursor.movePosition(QTextCursor.MoveOperation.EndOfWord)
            cursor.movePosition(QTextCursor.MoveOperation.PreviousWord, _KEEP)
        cursor.insertText(f"[[{cursor.selectedText().strip()}]]")
        cursor.setPosition(cursor.position() - 2)
        self.setTextCursor(cursor)
        self.suggest()

    def insert_picture(self, address: str, source: Path | bytes) -> None:
        caption = re.sub(r"[\[\]*_\\`]+", " ", source.stem).strip() if isinstance(source, Path) else ""
        picture, typed = f"![{caption}]({address})", before(self.textCursor())
        if typed.lstrip().startswith("|"):
            # A line end would end the table's row.
            self.insertPlainText(picture)
        else:
            self.insertPlainText(f"\n{picture}\n" if typed else f"{picture}\n")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor = self.textCursor()
        found = _PREFIX.match(before(cursor))
        plain_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.modifiers()
        if self.suggestions.showing:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self.finished.emit()
        elif plain_enter and found and found[2] and found[2][0] != "#":
            if found[0] == cursor.block().text():
                # Enter on an empty item ends the list, which takes a blank line.
                cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, _KEEP)
                cursor.insertText("\n")
            else:
                sign = f"{int(found[3]) + 1}. " if found[3] else re.sub("[xX]", " ", found[2])
                cursor.insertText(f"\n{found[1]}{sign}")
            self.setTextCursor(cursor)
        else:
            super().keyPressEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasImage() or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        # A word processor puts a picture of the text beside the text itself.
        if (source.hasUrls() or not source.hasText()) and (picture := picture_in(source)):
            self.offered.emit(picture)
        else:
            super().insertFromMimeData(source)
