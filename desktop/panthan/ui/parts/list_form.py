"""A form for one of the rules' lists: a row of fields for each thing in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QSpinBox, QVBoxLayout, QWidget

from panthan.rules.rules_form import Row
from panthan.rules.values import LONGEST_SENTENCE, MOST_HONOR
from panthan.rules.words import with_article
from panthan.ui.kit import plain
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.widgets.number_box import NumberBox
from panthan.ui.kit.widgets.picker import Picker


@dataclass(frozen=True)
class Field:
    name: str
    title: str
    #: A mapping is a choice among its keys.
    kind: Literal["text", "number", "switch"] | Mapping[str, str] = "text"
    stretch: int = 0


def editor_for(field: Field, value: Any) -> QWidget:
    if isinstance(field.kind, Mapping):
        picker = Picker()
        picker.setMinimumContentsLength(12)
        picker.offer(field.kind, value)
        return picker
    if field.kind == "switch":
        switch = QCheckBox(field.title if field.name == "in_play" else "")
        switch.setChecked(value)
        return switch
    if field.kind == "number":
        # The rules say what is too large, in words. A tight limit here would swallow digits.
        return NumberBox(MOST_HONOR, value)
    editor = QLineEdit(value, maxLength=LONGEST_SENTENCE)
    editor.setCursorPosition(0)
    return editor


def value_of(editor: QWidget) -> Any:
    if isinstance(editor, Picker):
        return editor.value
    if isinstance(editor, QCheckBox):
        return editor.isChecked()
    if isinstance(editor, QSpinBox):
        return editor.value()
    assert isinstance(editor, QLineEdit)
    return editor.text().strip()


class ListForm(QWidget):
    def __init__(self, noun: str, about: str, fields: Sequence[Field], rows: Sequence[Row], blank: Row) -> None:
        """Rows keep whatever they hold beyond `fields`. `blank` is what a new one starts as."""
        super().__init__()
        self._noun, self._fields = noun, fields
        self._rows: list[tuple[Row, list[QWidget]]] = []
        self._grid = QGridLayout()
        for column, field in enumerate(fields):
            self._grid.addWidget(plain.label("" if field.kind == "switch" else field.title, "quiet"), 0, column)
            self._grid.setColumnStretch(column, field.stretch)
        self._add = plain.button(f"Add {with_article(noun).lower()}")
        self._add.clicked.connect(lambda: self._append(dict(blank), new=True))
        box = QVBoxLayout(self)
        box.addWidget(plain.label(about, "quiet", wrap=True))
        box.addLayout(self._grid)
        box.addWidget(self._add, 0, Qt.AlignmentFlag.AlignLeft)
        box.addStretch()
        for row in rows:
            self._append(row, new=False)

    def _append(self, row: Row, *, new: bool) -> None:
        editors = [editor_for(field, row[field.name]) for field in self._fields]
        previous = self._rows[-1][1][-1] if self._rows else self
        self._rows.append((row, editors))
        for column, (field, editor) in enumerate(zip(self._fields, editors, strict=True)):
            editor.setAccessibleName(f"{field.title}, {self._noun} {len(self._rows)}")
            self._grid.addWidget(editor, len(self._rows), column)
        chain_focus(previous, [*editors, self._add])
        if new:
            editors[0].setFocus()

    def rows(self) -> list[Row]:
        """As edited. A row whose name is empty is left out, unless it has a key, and so cannot be."""
        edited = [
            row | {field.name: value_of(editor) for field, editor in zip(self._fields, editors, strict=True)}
            for row, editors in self._rows
        ]
        return [row for row in edited if row["name"] or (row.get("key") and "in_play" in row)]
