"""A dialog that is only labelled fields: a game's numbers, or a combatant's."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from PySide6.QtCore import QSize

from panthan.campaign import house_rules
from panthan.errors import Refusal
from panthan.rules.values import Value
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.forms.fields import Ui_Fields
from panthan.ui.parts.list_form import Field, editor_for, value_of


def _titled_fields(value: Value) -> list[tuple[Field, Any]]:
    """Those of its numbers and switches that have a title."""
    titles = {name: info.title for name, info in type(value).model_fields.items() if info.title}
    return [
        (Field(name, title, "switch" if isinstance(x := getattr(value, name), bool) else "number"), x)
        for name, title in titles.items()
    ]


class FieldsDialog(VerbDialog):
    def __init__(
        self,
        workspace: Workspace,
        title: str,
        fields: Sequence[tuple[Field, Any]],
        use: Callable[[Mapping[str, Any]], object],
        *,
        action: str = "Apply",
        about: str = "",
    ) -> None:
        """`use` gets the values by name, and calls the verb."""
        super().__init__(workspace)
        ui = self.ui = Ui_Fields()
        ui.setupUi(self)
        self._use, self._titles = use, {field.name: field.title for field, _ in fields}
        self._editors = {field.name: editor_for(field, value) for field, value in fields}
        across = 1 + (len(fields) > 8)
        down = -(-len(fields) // across)
        for place, (name, editor) in enumerate(self._editors.items()):
            editor.setAccessibleName(self._titles[name])
            column, row = divmod(place, down)
            ui.grid.addWidget(plain.label(self._titles[name]), row, 2 * column)
            ui.grid.addWidget(editor, row, 2 * column + 1)
            ui.grid.setColumnStretch(2 * column + 1, 1)
        chain_focus(ui.area, self._editors.values())
        self.wire(title, action, ui.heading, ui.buttons, ui.refusal)
        ui.about.setText(about)
        ui.about.setVisible(bool(about))
        next(iter(self._editors.values())).setFocus()
        wanted = ui.area_inside.sizeHint().expandedTo(QSize(theme.em(34), 0)) + QSize(60, theme.em(9 + 3 * bool(about)))
        self.resize(wanted.boundedTo(workspace.window.size() - QSize(40, 40)))

    def act(self) -> None:
        try:
            self._use({name: value_of(editor) for name, editor in self._editors.items()})
        except Refusal as refusal:
            words = str(refusal)
            for name, title in self._titles.items():
                words = words.replace(f"“{name.replace('.', ' > ')}”", f"“{title}”")
            raise (refusal if words == str(refusal) else Refusal(words)) from None


def edit_numbers(workspace: Workspace, part: Literal["conflict", "expedition"], numbers: Value, caveat: str) -> None:
    """`part` names both the rules and the page that they belong to."""

    def use(values: Mapping[str, Any]) -> None:
        workspace.call(house_rules.change_part, part, numbers.but(**values), part)

    title, about = f"The {part.capitalize()}’s numbers", f"These are part of the campaign’s rules. {caveat}"
    FieldsDialog(workspace, title, _titled_fields(numbers), use, about=about).open()
