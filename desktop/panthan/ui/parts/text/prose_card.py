"""One text of an entry or a character: read as a page, and edited with a click."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QKeySequence, QMouseEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QWidget

from panthan.campaign import journal
from panthan.campaign.texts import text_verb
from panthan.model.character import Character
from panthan.model.entry import Entry
from panthan.model.markdown.tree import with_tick_turned
from panthan.model.portrait import LONGEST_ILLUSTRATION
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import plain, theme
from panthan.ui.kit.keyboard import EditorKeys
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.portrait import choose_picture, prepare_picture
from panthan.ui.parts.text.following import markup_for
from panthan.ui.parts.text.forms.prose import Ui_Prose
from panthan.ui.parts.text.link_edit import before, units
from panthan.ui.parts.text_binding import TextBinding

_EXAMPLE_FOES = "four city guards"


class ProseCard(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Prose()
        self.ui.setupUi(self)
        self._record: Character | Entry | None = None
        self._tools: dict[str, QPushButton] = {}
        self._icons_for = ""
        #: By id, how far it had been read.
        self._read_to: dict[str, int] = {}
        self.editing = self._editable = False
        #: Where a text is read aloud from, a stray click should not turn it into its source.
        self.edits_on_click = True
        #: In place of the usual.
        self.markup: Callable[[], Markup] | None = None
        self._drawn = Markup()
        # Looking again waits until the click that changed something has been answered.
        self._looking = QTimer(self, singleShot=True, interval=60)
        self._looking.timeout.connect(self._look_again)

    def bind(self, workspace: Workspace, field: str) -> None:
        ui, editor, self._workspace, self._field = self.ui, self.ui.editor, workspace, field
        editor.bind(workspace, markdown=True)
        editor.setFont(theme.font("greater"))
        self._binding = TextBinding(workspace, editor, field)
        ui.reader.pictures = workspace.campaign.picture
        ui.reader.viewport().installEventFilter(self)
        ui.edit.clicked.connect(lambda: self.finish() if self.editing else self.edit())
        # A click on it leaves the caret in the editor.
        ui.enlarge.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        editor.finished.connect(self.finish)
        editor.offered.connect(self.take_picture)
        workspace.changed.connect(self._look_soon)
        workspace.reckoner.known.connect(self._look_soon)
        tools: tuple[tuple[str, str, str, Callable[[], object]], ...] = (
            ("bold", "Bold", "Ctrl+B", partial(editor.surround, "**")),
            ("italic", "Italic", "Ctrl+I", partial(editor.surround, "*")),
            ("highlight", "Highlight", "Ctrl+Shift+M", partial(editor.surround, "==")),
            ("heading", "Heading", "Ctrl+Shift+1", partial(editor.prefix, "## ")),
            ("bullets", "List", "Ctrl+Shift+8", partial(editor.prefix, "- ")),
            ("numbers", "Numbered list", "Ctrl+Shift+7", partial(editor.prefix, "1. ")),
            ("ticked", "Tick boxes", "Ctrl+Shift+6", partial(editor.prefix, "- [ ] ")),
            ("quote", "Read-aloud text", "Ctrl+Shift+9", partial(editor.prefix, "> ")),
            ("conflict", "Prepared fight", "Ctrl+Shift+5", self._begin_fight),
            ("link", "Link to a character or an entry", "Ctrl+L", editor.begin_link),
            ("picture", "Picture", "Ctrl+Shift+L", lambda: list(map(self.take_picture, choose_picture(self)))),
        )
        for icon, name, keys, act in tools:
            button = self._tools[icon] = plain.button("", "flat")
            button.setAccessibleName(name)
            button.setToolTip(f"{name} ({QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)})")
            button.setIconSize(QSize(theme.em(1.3), theme.em(1.3)))
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(lambda _checked=False, act=act: act())
        EditorKeys(editor, {keys: act for _, _, keys, act in tools})
        ui.tools.fill(self._tools.values())

    def _begin_fight(self) -> None:
        """Only in a scene."""
        if self.markup:
            cursor = self.ui.editor.textCursor()
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
            start = "\n\nFight: " if cursor.block().text().strip() else "Fight: "
            cursor.insertText(start + _EXAMPLE_FOES)
            cursor.movePosition(QTextCursor.MoveOperation.Left, QTextCursor.MoveMode.KeepAnchor, len(_EXAMPLE_FOES))
            self.ui.editor.setTextCursor(cursor)

    def _look_soon(self) -> None:
        if self._drawn.watches and not self._looking.isActive():
            self._looking.start()

    def _look_again(self) -> None:
        if self.isVisible() and not self.editing and self._drawn.is_outdated():
            self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._look_soon()

    def drop_frame(self) -> None:
        """For a place in another card, which is wide but low: the buttons go on the line of the caption."""
        theme.mark(self, "role", "")
        self.ui.column.setContentsMargins(0, 4, 0, 0)
        self.place_tools(by_caption=True)
        self.ui.modes.setMinimumHeight(theme.em(3.5))
        self.ui.modes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)

    def put_under(self, title: QWidget) -> None:
        """For a place in another card, under a title of that card's."""
        theme.mark(self, "role", "")
        self.ui.column.setContentsMargins(0, 0, 0, 0)
        self.ui.header.replaceWidget(self.ui.caption, title)
        self.ui.caption.hide()
        self.ui.enlarge.hide()

    def place_tools(self, *, by_caption: bool) -> None:
        ui = self.ui
        (ui.column if by_caption else ui.header).removeWidget(ui.tools)
        (ui.header if by_caption else ui.column).insertWidget(1, ui.tools, 2 if by_caption else 0)

    def show_record(self, record: Character | Entry, caption: str, hint: str, why_locked: str | None = None) -> None:
        """A player can edit a character's text, unless `why_locked` says why not, and never an entry's."""
        ui, other = self.ui, self._record is None or record.id != self._record.id
        if self._record and other:
            self._read_to[self._record.id] = ui.reader.verticalScrollBar().value()
        self._record = record
        if isinstance(record, Entry):
            self._workspace.reserve(ui.edit)
        self._editable = not (ui.edit.isHidden() or why_locked)
        self.editing = self.editing and self._editable and not other
        if other:
            ui.enlarge.setChecked(False)
        plain.allow(ui.edit, why_locked)
        ui.caption.setText(caption)
        ui.reader.placeholder = f"{hint}\nClick to write." if self._editable else "Nothing is written here yet."
        ui.editor.setPlaceholderText(f"{hint} Type [[ to link to anyone or anything.")
        for widget in (ui.reader, ui.editor):
            widget.setAccessibleName(caption)
        self._show()
        if other:
            ui.reader.rewind(self._read_to.get(record.id, 0))

    def _show(self) -> None:
        ui = self.ui
        assert self._record
        ui.edit.setText("Done" if self.editing else "Edit")
        ui.edit.setAccessibleName(f"{ui.edit.text()}: {ui.caption.text()}")
        ui.tools.setVisible(self.editing)
        self._tools["conflict"].setVisible(self.markup is not None)
        ui.modes.setCurrentWidget(ui.editor if self.editing else ui.reader)
        if self.editing:
            self._binding.show(self._record)
            ui.editor.match_theme()
            for icon, button in self._tools.items() if self._icons_for != theme.current() else ():
                button.setIcon(theme.icon(icon, "text"))
            self._icons_for = theme.current()
        else:
            record, public = self._record, self._field != "gm_notes"
            marking = public and not record.secret
            markup = self._drawn = (
                self.markup() if self.markup else markup_for(self._workspace, marking_secrets=marking)
            )
            tick = partial(self._tick, record) if self._editable else None
            ui.reader.show_html(markup.prose(record.text(self._field), record.id if public else "", tick), markup)

    def _tick(self, record: Character | Entry, line: int) -> None:
        seen = record.text(self._field)
        self._workspace.attempt(text_verb(record), record.id, self._field, with_tick_turned(seen, line), seen=seen)

    def edit(self, after: str = "") -> None:
        """The caret goes after these words if they can be found, and otherwise to the end."""
        editor, self.editing = self.ui.editor, True
        self._show()
        text, cursor = editor.toPlainText(), editor.textCursor()
        # Signs of markup may stand among the last words, or before the stop that ends them.
        tails = (words[-length:] for words in (after, after.rstrip(".,;:!? ")) for length in (60, 30, 15, 8, 4))
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if tail := next((tail for tail in tails if tail and tail in text), None):
            cursor.setPosition(units(text[: text.index(tail) + len(tail)]))
        editor.setTextCursor(cursor)
        editor.setFocus()

    def seek(self, heading: str) -> None:
        editor = self.ui.editor
        if not self.editing:
            self.ui.reader.scrollToAnchor(heading.casefold())
        elif not (found := editor.document().find(f"# {heading}")).isNull():
            found.clearSelection()
            editor.setTextCursor(found)
            editor.centerCursor()
            editor.setFocus()

    def finish(self) -> None:
        while not (unused := self.ui.editor.document().find("[[]]")).isNull():
            unused.removeSelectedText()
        self._binding.save()
        if self._binding not in self._workspace.unsaved:
            self.editing = False
            self.ui.edit.setFocus()
            self._show()

    def take_picture(self, source: Path | bytes) -> None:
        meant_for = self._record

        def insert(campaign: Campaign, picture: bytes) -> None:
            if meant_for and self._record and meant_for.id == self._record.id:
                address, reading = journal.keep_picture(campaign, picture), not self.editing
                if reading:
                    self.edit()
                self.ui.editor.insert_picture(address, source)
                (self.finish if reading else self._binding.save)()

        prepare_picture(
            self._workspace, source, LONGEST_ILLUSTRATION, lambda made: self._workspace.attempt(insert, made)
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click on the page, if it is on no link and selects nothing, begins editing there."""
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease and self._editable:
            reader, at = self.ui.reader, event.position().toPoint()
            plain_click = not (reader.anchorAt(at) or reader.textCursor().hasSelection())
            if event.button() == Qt.MouseButton.LeftButton and plain_click and (self.edits_on_click or reader.is_empty):
                self.edit(before(reader.cursorForPosition(at)))
        return False
