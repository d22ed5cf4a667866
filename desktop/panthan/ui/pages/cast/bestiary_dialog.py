"""Looking through the beasts and stock foes, and adding some to the cast."""

from PySide6.QtCore import Signal

from panthan.campaign import cast
from panthan.model.bestiary import bestiary, preview_of
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.labels import Badge
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.cast.forms.bestiary import Ui_Bestiary
from panthan.ui.parts.dialog import VerbDialog


class BestiaryDialog(VerbDialog):
    #: With the id of the first.
    added = Signal(str)

    def __init__(self, workspace: Workspace, number: int) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Bestiary()
        ui.setupUi(self)
        self.wire("Bestiary", "Add", ui.heading, ui.buttons, ui.refusal)
        self._stock = {stock.name: stock for stock in bestiary()}
        self._previews = {stock.name: preview_of(stock, workspace.reader.rules()) for stock in bestiary()}
        self._chosen = bestiary()[0].name
        ui.stock.verticalHeader().setDefaultSectionSize(theme.em(3.1))
        ui.stock.show_rows(list(self._stock), lambda name: (name, self._previews[name].about), self._chosen)
        ui.stock.chosen.connect(self._show)
        ui.stock.doubleClicked.connect(self.accept)
        ui.description.setFont(theme.font("greater"))
        ui.number.setValue(number)
        ui.number.valueChanged.connect(lambda: self._show(self._chosen))
        self._show(self._chosen)
        self.resize(theme.em(52), min(theme.em(44), workspace.window.height() - theme.em(3)))
        ui.stock.setFocus()

    def _show(self, name: str) -> None:
        ui, self._chosen, preview = self.ui, name, self._previews[name]
        ui.avatar.show_face(name, self._stock[name].colour)
        ui.name.setText(name)
        ui.about.setText(preview.about)
        ui.description.setText(preview.description)
        badges = []
        for key, dice in preview.pools:
            badges.append(Badge(text=f"{preview.standing.rules.rating_names[key]} {dice}d"))
            badges[-1].setToolTip(plain.tip(preview.standing.explain_pool(key)))
        ui.pools.fill(badges)
        number = ui.number.value()
        self.ok.setText("Add to the Cast" if number == 1 else f"Add a band of {number}")

    def act(self) -> None:
        made = self.workspace.call(cast.add_stock, self._stock[self._chosen], self.ui.number.value())
        self.added.emit(made[0].id)
