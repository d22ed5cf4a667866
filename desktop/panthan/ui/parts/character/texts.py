"""The card of aspects, description, gear, languages and the GM's notes."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QWidget

from panthan.model.character import Character
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import LONGEST_SENTENCE
from panthan.ui.kit import plain
from panthan.ui.kit.widgets.flow import chain_focus, empty
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.character.forms.texts import Ui_Texts
from panthan.ui.parts.text_binding import TextBinding


class TextsCard(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Texts()
        self.ui.setupUi(self)
        #: The one-line fields, which depend on the rules, by path.
        self.lines: dict[str, QLineEdit] = {}
        self._bindings: dict[str, TextBinding] = {}
        self._made_for: object = None

    def bind(self, workspace: Workspace) -> None:
        ui, self._workspace = self.ui, workspace
        editors = {"description": ui.description, "gear": ui.gear}
        if workspace.personal or not workspace.reserved("notes"):
            ui.tabs.setTabVisible(ui.tabs.indexOf(ui.gm_notes_tab), False)
        else:
            editors["gm_notes"] = ui.gm_notes
        self._editors = editors
        for editor in (ui.description, ui.gear, ui.gm_notes):
            editor.bind(workspace)
        self._bindings = {field: TextBinding(workspace, editor, field) for field, editor in editors.items()}

    def show_character(self, character: Character, rules: Ruleset) -> None:
        ui, noted = self.ui, [skill for skill in rules.skills if skill.note]
        if self._made_for != (rules.aspects, noted):
            self._made_for = rules.aspects, noted
            for field in self.lines:
                self._bindings.pop(field).release()
            self.lines = {}
            self._fill(ui.aspects, ui.aspects_tab, [(f"aspects.{a.key}", a.label, a.question) for a in rules.aspects])
            self._fill(ui.notes, ui.notes_tab, [(f"skill_notes.{s.key}", s.note, "Which languages?") for s in noted])
        shown, character = character, self._workspace.campaign.character(character.id)
        for field, binding in self._bindings.items():
            # Saving a text that is shown without its secrets would lose them.
            box, locked = self.lines.get(field) or self._editors[field], shown.text(field) != character.text(field)
            if locked or not box.isEnabled():
                plain.allow(box, "This text cannot be changed while secrets are hidden." if locked else None)
            binding.show(shown)
        for editor in self._editors.values():
            editor.match_theme()

    def _fill(self, grid: QGridLayout, tab: QWidget, fields: Sequence[tuple[str, str, str]]) -> None:
        empty(grid)
        grid.setHorizontalSpacing(12)
        for place, (field, title, hint) in enumerate(fields):
            editor = self.lines[field] = QLineEdit(placeholderText=hint, maxLength=LONGEST_SENTENCE)
            editor.setAccessibleName(title)
            editor.setAcceptDrops(False)
            self._bindings[field] = TextBinding(self._workspace, editor, field)
            row, side = divmod(place, 2)
            grid.addWidget(plain.label(title, "quiet"), row, 2 * side)
            grid.addWidget(editor, row, 2 * side + 1)
        chain_focus(tab, [self.lines[field] for field, _, _ in fields])
        self.ui.tabs.setTabVisible(self.ui.tabs.indexOf(tab), bool(fields))
