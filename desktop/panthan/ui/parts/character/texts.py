"""The card of aspects, description, gear, languages and the GM's notes."""

from collections.abc import Mapping, Sequence
from functools import partial
from textwrap import shorten

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QWidget

from panthan.model.character import Character
from panthan.rules.ruleset import Ruleset
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.flow import chain_focus, empty
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.character.answer_edit import AnswerEdit
from panthan.ui.parts.character.forms.texts import Ui_Texts
from panthan.ui.parts.text.prose_card import ProseCard
from panthan.ui.parts.text.secret_names import SecretNames
from panthan.ui.parts.text_binding import TextBinding

_LOCKED = "This text cannot be changed while secrets are hidden."


class TextsCard(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Texts()
        self.ui.setupUi(self)
        #: The one-sentence fields, which depend on the rules, by path.
        self.lines: dict[str, AnswerEdit] = {}
        self._dice: dict[str, QPushButton] = {}
        #: Who is showing, the field of theirs that was last given a suggestion, and those that have been seen.
        self._whose, self._asking, self._suggested = "", "", set[str]()
        self._bindings: dict[str, TextBinding] = {}
        self._made_for: object = None
        self._secret_names = SecretNames()
        self.ui.column.addWidget(self._secret_names)
        self.ui.tabs.tabBar().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The wheel scrolls the page, and does not turn the tabs that pass under it."""
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
        return event.type() == QEvent.Type.Wheel

    def bind(self, workspace: Workspace) -> None:
        ui, self._workspace = self.ui, workspace
        self._has_notes = not workspace.personal and bool(workspace.reserved("notes"))
        ui.tabs.setTabVisible(ui.tabs.indexOf(ui.gm_notes_tab), self._has_notes)
        self._secret_names.bind(workspace)
        ui.gear.bind(workspace)
        ui.belongings.bind(workspace)
        self._bindings = {"gear": TextBinding(workspace, ui.gear, "gear")}
        for field, card in (("description", ui.description), ("gm_notes", ui.gm_notes)):
            card.bind(workspace, field)
            card.drop_frame()
            card.ui.enlarge.clicked.connect(workspace.refresh)
        ui.tabs.currentChanged.connect(self._leave_text)

    def put_notes_beside(self, beside: bool) -> None:
        """Beside the description, so that both are read at once, or else in a tab of their own."""
        ui, beside = self.ui, beside and self._has_notes
        if beside != (ui.beside.indexOf(ui.gm_notes) >= 0):
            (ui.beside if beside else ui.apart).addWidget(ui.gm_notes, 1)
            ui.beside.setStretch(0, 1)
            for card in (ui.description, ui.gm_notes):
                card.place_tools(by_caption=not beside)
            theme.mark(ui.gm_notes, "role", "card" if beside else "")
            theme.mark(ui.gm_notes, "tone", "secret")
            ui.gm_notes.ui.column.setContentsMargins(*((10, 3, 10, 6) if beside else (0, 4, 0, 0)))
            ui.tabs.setTabVisible(ui.tabs.indexOf(ui.gm_notes_tab), self._has_notes and not beside)
            ui.tabs.setTabText(
                ui.tabs.indexOf(ui.description_tab), "Description and notes" if beside else "Description"
            )

    @property
    def enlarged(self) -> bool:
        """Whether a text has asked for the whole page."""
        return any(card.ui.enlarge.isChecked() for card in (self.ui.description, self.ui.gm_notes))

    @property
    def being_edited(self) -> ProseCard | None:
        cards = sorted((self.ui.description, self.ui.gm_notes), key=lambda card: not card.ui.editor.hasFocus())
        return next((card for card in cards if card.editing and card.isVisible()), None)

    def _leave_text(self) -> None:
        for card in (self.ui.description, self.ui.gm_notes):
            if card.ui.enlarge.isChecked():
                card.ui.enlarge.click()

    def show_character(self, character: Character, rules: Ruleset) -> None:
        ui, noted = self.ui, [skill for skill in rules.skills if skill.note]
        if self._made_for != (rules.aspects, noted):
            self._made_for = rules.aspects, noted
            for field in self.lines:
                self._bindings.pop(field).release()
            self.lines, self._dice = {}, {}
            self._fill(ui.aspects, ui.aspects_tab, [(f"aspects.{a.key}", a.label, a.question) for a in rules.aspects])
            self._fill(ui.notes, ui.notes_tab, [(f"skill_notes.{s.key}", s.note, "Which languages?") for s in noted])
        self._secret_names.show_record(character)
        ui.belongings.show_holder(character.id)
        ui.tabs.setTabText(
            ui.tabs.indexOf(ui.gear_tab), f"Gear · {len(character.items)}" if character.items else "Gear"
        )
        shown, character = character, self._workspace.campaign.character(character.id)
        # Saving a text that is shown without its secrets would lose them.
        locked = {field: _LOCKED for field, text in character.text_fields.items() if shown.text(field) != text}
        for field, binding in self._bindings.items():
            box = self.lines.get(field, ui.gear)
            if field in locked or not box.isEnabled():
                plain.allow(box, locked.get(field))
            binding.show(shown)
        self._show_dice(shown, locked)
        ui.gear.match_theme()
        together = ui.beside.indexOf(ui.gm_notes) >= 0
        for card, other in ((ui.description, ui.gm_notes), (ui.gm_notes, ui.description)):
            card.setVisible(not (together and other.ui.enlarge.isChecked()))
        hint = "Looks, history, manner: whatever should be on the sheet."
        ui.description.show_record(
            shown, "Description · secret" if shown.secret else "Description · public", hint, locked.get("description")
        )
        ui.gm_notes.show_record(shown, "GM’s notes · only for you", "What only you know.")

    def _fill(self, grid: QGridLayout, tab: QWidget, fields: Sequence[tuple[str, str, str]]) -> None:
        empty(grid)
        grid.setHorizontalSpacing(6)
        grid.setVerticalSpacing(2)
        stops: list[QWidget] = []
        for row, (field, title, hint) in enumerate(fields):
            editor = self.lines[field] = AnswerEdit(hint)
            editor.setAccessibleName(title)
            self._bindings[field] = TextBinding(self._workspace, editor, field)
            grid.addWidget(plain.label(title, "quiet"), row, 0)
            grid.addWidget(editor, row, 1)
            stops.append(editor)
            if grid is self.ui.aspects:
                die = self._dice[field] = plain.button("Suggest", "die")
                die.setAccessibleName(f"Suggest: {title}")
                die.clicked.connect(partial(self._suggest, field))
                grid.addWidget(die, row, 2)
                stops.append(die)
        chain_focus(tab, stops)
        self.ui.tabs.setTabVisible(self.ui.tabs.indexOf(tab), bool(fields))

    def _show_dice(self, character: Character, locked: Mapping[str, str]) -> None:
        """On a finished character's page, only beside an answer that is still open."""
        if character.id != self._whose:
            self._whose, self._asking, self._suggested = character.id, "", set()
        look = theme.current(), theme.em()
        for field, die in self._dice.items():
            text = character.text(field)
            die.setVisible(bool(character.draft) or not text or field == self._asking)
            plain.allow(die, locked.get(field), "Suggest another answer" if text else "Suggest an answer")
            if die.property("look") != str(look):
                die.setProperty("look", str(look))
                die.setIcon(theme.icon("table", "accent"))
                die.setIconSize(QSize(theme.em(1.4), theme.em(1.4)))

    def _suggest(self, field: str) -> None:
        from panthan.campaign.inspiring import suggest_aspect

        workspace, key = self._workspace, field.partition(".")[2]
        workspace.settling.emit()
        was, self._asking = self.lines[field].text(), field
        if workspace.attempt(suggest_aspect, self._whose, key, workspace.dice, self._suggested):
            if was and was not in self._suggested:
                workspace.say_done(f"The suggestion replaces “{shorten(was, 60, placeholder='…')}”.")
            self._suggested |= {was, self.lines[field].text()}
