"""Making an item, or changing one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter

from panthan.campaign import items
from panthan.errors import Refusal
from panthan.model import gear
from panthan.rules.items import Thing
from panthan.rules.values import LONGEST_NAME
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.chips import chip
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.dialog import VerbDialog
from panthan.ui.parts.items.forms.item import Ui_Item


class ItemDialog(VerbDialog):
    def __init__(self, workspace: Workspace, holder: str, item_id: str = "", thing: Thing | None = None) -> None:
        """`holder` is whose page it is opened from, and is empty on the item's own."""
        super().__init__(workspace)
        ui = self.ui = Ui_Item()
        ui.setupUi(self)
        self._holder, self._id, self._seen = holder, item_id, thing
        self._rules = rules = self.campaign.rules(self.campaign.find_character(holder))
        offered = (skill for skill in rules.skills if not skill.retired or (thing and skill.key in thing.skills))
        self._skills = {skill.key: chip(skill.name) for skill in offered}
        ui.skills.fill(self._skills.values())
        ui.text.bind(workspace)
        ui.name.setMaxLength(LONGEST_NAME)
        workspace.reserve(ui.secret, when=not workspace.personal)
        self.wire(
            "Change the item" if thing else "A new item", "Save" if thing else "Add", ui.heading, ui.buttons, ui.refusal
        )
        self._show(thing or Thing(name=""))
        if thing is None:
            self._offer_stock()
        for button in self._skills.values():
            button.clicked.connect(self._give_it_dice)
        ui.weapon.clicked.connect(self._arm)
        ui.name.setFocus()
        self.resize(theme.em(50), theme.em(29))

    def _offer_stock(self) -> None:
        stock = {thing.name: thing for thing in gear.stock(self._rules)}
        completer = QCompleter(list(stock), self, caseSensitivity=Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.activated.connect(
            lambda name: self._show(
                stock[name].but(quantity=self.ui.quantity.value(), secret=self.ui.secret.isChecked())
            )
        )
        self.ui.name.setCompleter(completer)

    def _show(self, thing: Thing) -> None:
        ui = self.ui
        ui.name.setText(thing.name)
        ui.text.setPlainText(thing.text)
        ui.quantity.setValue(thing.quantity)
        ui.dice.setValue(thing.dice)
        ui.weapon.setChecked(thing.weapon)
        ui.secret.setChecked(thing.secret)
        for key, button in self._skills.items():
            button.setChecked(key in thing.skills)
        #: As the field gives it back, which is not always as it was put in.
        self._text = ui.text.toPlainText()

    @property
    def _chosen(self) -> tuple[str, ...]:
        return tuple(key for key, button in self._skills.items() if button.isChecked())

    def _give_it_dice(self) -> None:
        if self._chosen and not self.ui.dice.value():
            self.ui.dice.setValue(1)

    def _arm(self, on: bool) -> None:
        """A normal weapon, unless they have said otherwise."""
        usual = next((skill.key for skill in self._rules.live_skills if skill.combat), None)
        if on and usual and not self._chosen:
            self._skills[usual].setChecked(True)
        if on:
            self._give_it_dice()

    def act(self) -> None:
        ui, seen = self.ui, self._seen
        thing = (seen or Thing(name="")).but(
            name=ui.name.text(),
            text=seen.text if seen and ui.text.toPlainText() == self._text else ui.text.toPlainText(),
            quantity=ui.quantity.value(),
            weapon=ui.weapon.isChecked(),
            dice=ui.dice.value(),
            skills=seen.skills if seen and set(seen.skills) == set(self._chosen) else self._chosen,
            secret=ui.secret.isChecked(),
        )
        if thing.dice and not thing.skills:
            raise Refusal("Choose the skills that its dice are added to, or set its dice to 0.")
        if seen:
            self.workspace.call(items.change_item, self._id, seen, thing, held=self._holder)
        else:
            self.workspace.call(items.add_item, self._holder, thing)
