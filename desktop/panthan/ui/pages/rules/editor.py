"""The forms that change a campaign's rules. Nothing is applied until its consequences have been shown."""

from dataclasses import replace
from operator import attrgetter

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFormLayout, QWidget

from panthan.campaign.house_rules import propose_rules
from panthan.model.standard_rules import about
from panthan.rules import rules_form
from panthan.rules.house_rules import NUMBERS
from panthan.rules.rules_form import Row
from panthan.rules.ruleset import Ruleset
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.scrolling import scrolling
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.rules.forms.rules_editor import Ui_RulesEditor
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.list_form import Field, ListForm, editor_for, value_of
from panthan.ui.parts.rules_review import ReviewDialog

_NAME, _IN_PLAY = Field("name", "Name", stretch=2), Field("in_play", "In play", "switch")
_ABOUT = Field("about", "What it is", stretch=4)
_KEPT = "What is taken out of play stays with those who have it."
_CLEAR = "Clear a name to remove its row."


def _lists(rules: Ruleset) -> dict[str, tuple[str, str, list[Field], Row]]:
    """By the name of each list: the word for one of it, a hint, its fields, and a new row."""
    attribute = Field("attribute", "Attribute", {a.key: a.name for a in rules.attributes})
    combat = Field("combat", "Used in", {"": "No fight", "melee": "Melee", "ranged": "Shooting"})
    people = Field("people", "People", {one.key: one.name for one in rules.peoples})
    applies = Field(
        "applies", "Offered in", {"always": "Any roll", "combat": "Any fight", "melee": "Melee", "ranged": "Shooting"}
    )
    meaning, live = Field("meaning", "Meaning", stretch=4), {"name": "", "in_play": True}
    steps = {"awards": "award", "renown": "degree", "difficulties": "difficulty", "ranges": "range"}
    return {
        "skills": (
            "skill",
            _KEPT,
            [_NAME, attribute, combat, _ABOUT, _IN_PLAY],
            live | {"attribute": rules.attributes[0].key, "combat": "", "about": ""},
        ),
        "occupations": (
            "occupation",
            f"Put commas between required skills, and “or” where either will do. {_KEPT}",
            [_NAME, people, Field("requires", "Requires", stretch=3), _ABOUT, _IN_PLAY],
            live | {"people": rules.peoples[0].key, "requires": "", "about": ""},
        ),
        "modifiers": (
            "modifier",
            f"Several strengths go between commas. {_CLEAR}",
            [_NAME, meaning, Field("dice", "Dice", stretch=1), applies],
            {"name": "", "meaning": "", "dice": "+1", "applies": "always"},
        ),
        **{
            name: (
                noun,
                _CLEAR,
                [_NAME, Field("at", "Honor" if name in ("awards", "renown") else "Successes", "number")],
                {"name": "", "at": 1},
            )
            for name, noun in steps.items()
        },
        "effects": (
            "effect",
            "Take one out of play for a young table, say.",
            [_NAME, meaning, _IN_PLAY],
            live | {"meaning": ""},
        ),
    }


class RulesEditor(VerbDialog):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_RulesEditor()
        ui.setupUi(self)
        self.wire("House rules", "See whom it affects…", ui.heading, ui.buttons, ui.refusal)
        rules = self._rules = self.campaign.rules()
        self._rows = rules_form.rows_of(rules, about)
        self._numbers = {
            path: editor_for(Field(path, title, "switch" if isinstance(value, bool) else "number"), value)
            for path, title in NUMBERS.items()
            for value in [attrgetter(path)(rules)]
        }
        self._attributes = [editor_for(_NAME, attribute.name) for attribute in rules.attributes]
        page = QWidget()
        form = QFormLayout(page, fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        titled = [(title, self._numbers[path]) for path, title in NUMBERS.items()]
        titled += [(f"Name of attribute {number}", editor) for number, editor in enumerate(self._attributes, 1)]
        for title, editor in titled:
            editor.setAccessibleName(title)
            form.addRow(plain.label(title), editor)
        ui.tabs.addTab(scrolling(page), "Numbers")
        self._forms = {}
        for name, (noun, hint, fields, blank) in _lists(rules).items():
            self._forms[name] = ListForm(noun, hint, fields, self._rows[name], blank)
            ui.tabs.addTab(scrolling(self._forms[name]), name.capitalize())
        self._untouched, self._warned = self._entered(), False
        self.resize(QSize(theme.em(68), theme.em(54)).boundedTo(workspace.window.size() - QSize(40, 40)))

    def _entered(self) -> tuple[dict[str, list[Row]], dict[str, object]]:
        lists = {name: form.rows() for name, form in self._forms.items()}
        named = zip(self._rows["attributes"], self._attributes, strict=True)
        lists["attributes"] = [row | {"name": value_of(editor)} for row, editor in named]
        return lists, {path: value_of(editor) for path, editor in self._numbers.items()}

    def reject(self) -> None:
        """These edits are in no history, so one slip of Escape must not lose them."""
        if self._warned or self._entered() == self._untouched:
            super().reject()
        else:
            self._warned = True
            self.ui.refusal.setText("Your changes have not been applied. Cancel once more to throw them away.")
            self.ui.refusal.show()

    def act(self) -> None:
        self._warned = False
        rules = rules_form.rules_from(self._rules, *self._entered(), about)
        # Against the rules that this form began with, so that a change made elsewhere meanwhile is not overwritten.
        review = ReviewDialog(
            self.workspace, replace(propose_rules(self.campaign, rules, self.workspace.reader), old=self._rules), self
        )
        review.accepted.connect(lambda: self.done(self.DialogCode.Accepted))
        review.open()

    def accept(self) -> None:
        """The forms stay open behind the review, for the GM to come back to."""
        self.try_to_act()
