"""The Table page: its panes, side by side."""

from panthan.rules.asks import Order
from panthan.store.campaign_file import Notice
from panthan.ui.kit.page import Page
from panthan.ui.kit.widgets.scrolling import scrolling
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table.dice_pane import DicePane
from panthan.ui.pages.table.forms.table import Ui_Table
from panthan.ui.pages.table.party_strip import PartyStrip


class TablePage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Table()
        ui.setupUi(self)
        self.dice = DicePane(workspace)
        ui.panes.insertWidget(0, scrolling(self.dice))
        ui.panes.setStretchFactor(0, 1)
        ui.log.bind(workspace)
        self.party = PartyStrip(workspace)
        ui.column.insertWidget(0, self.party)
        ui.column.setStretchFactor(ui.panes, 1)

    def take_focus(self) -> None:
        self.dice.take_focus()

    def take_order(self, order: Order) -> None:
        self.dice.take_order(order)

    def enter(self, subject: str) -> None:
        super().enter(subject)
        self.dice.enter(subject)

    def follow(self, notice: Notice) -> None:
        self.party.follow(notice)
        self.dice.follow(notice)
        self.ui.log.refresh()

    def refresh(self) -> None:
        self.party.refresh()
        self.dice.refresh()
        self.ui.log.refresh()
