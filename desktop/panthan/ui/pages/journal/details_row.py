"""The controls for whatever details an entry's kind declares."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QWidget

from panthan.campaign import journal
from panthan.model.entry import Entry
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.text_binding import TextBinding


class DetailsRow(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        #: By kind and field. Each is made when it is first needed.
        self.controls: dict[tuple[str, str], QCheckBox | QLineEdit] = {}
        self._bindings: dict[tuple[str, str], TextBinding] = {}
        self._id = ""

    def bind(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def show_entry(self, entry: Entry) -> None:
        self._id = entry.id
        for field, value in entry.details:
            declared = type(entry.details).model_fields.get(field)
            if declared and declared.title and isinstance(value, bool | str):
                key = entry.kind, field
                control = self.controls.get(key) or self._add(key, declared.title, switch=isinstance(value, bool))
                if isinstance(control, QCheckBox):
                    control.setChecked(bool(value))
                else:
                    self._bindings[key].show(entry)
        for (kind, _), control in self.controls.items():
            control.setVisible(kind == entry.kind)

    def _add(self, key: tuple[str, str], title: str, *, switch: bool) -> QCheckBox | QLineEdit:
        control = self.controls[key] = QCheckBox(title) if switch else QLineEdit(placeholderText=title)
        if isinstance(control, QCheckBox):
            control.clicked.connect(partial(self._switch, key[1], control))
        else:
            control.setAccessibleName(title)
            self._bindings[key] = TextBinding(self._workspace, control, key[1])
        self._row.addWidget(control)
        chain_focus(self, self.controls.values())
        return control

    def _switch(self, field: str, box: QCheckBox, *_checked: bool) -> None:
        self._workspace.attempt(journal.switch_detail, self._id, field, box.isChecked())
