"""The Table page: its panes, side by side."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QStackedWidget

from panthan.campaign import routes
from panthan.rules.asks import Order
from panthan.store import play
from panthan.store.campaign_file import Notice
from panthan.ui.kit import settings, theme
from panthan.ui.kit.keyboard import show_focus
from panthan.ui.kit.page import Page
from panthan.ui.kit.widgets.scrolling import scrolling
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table.dice_pane import CHIPS, MELEE, DicePane
from panthan.ui.pages.table.forms.table import Ui_Table
from panthan.ui.pages.table.party_strip import PartyStrip

if TYPE_CHECKING:
    from panthan.ui.pages.table.melee.pane import MeleePane

#: Of the scene, the dice and the log. They keep their shares as the window grows.
_USUAL_WIDTHS, _NARROW_WIDTHS = (460, 586, 234), (376, 376, 504)
#: In ems, of the window.
_NARROW = 84


class TablePage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Table()
        ui.setupUi(self)
        self.dice = DicePane(workspace)
        self.dice.melee_wanted.connect(partial(self._choose, MELEE))
        #: Made when it is first wanted.
        self.melee: MeleePane | None = None
        self._middle = QStackedWidget()
        self._middle.addWidget(scrolling(self.dice))
        ui.panes.insertWidget(1, self._middle)
        self._turn_to(melee=bool(play.games_under(self.campaign, routes.MELEE)))
        self._remembering = QTimer(self, singleShot=True, interval=500)
        self._remembering.timeout.connect(self._remember_widths)
        ui.panes.splitterMoved.connect(lambda: self._remembering.start())
        self._narrow: bool | None = None
        for pane in (ui.scene, ui.clocks, ui.deadlines, ui.log):
            pane.bind(workspace)
        self.party = PartyStrip(workspace)
        ui.column.insertWidget(0, self.party)
        ui.column.setStretchFactor(ui.panes, 1)
        self.party.ui.log.setProperty("role", "tool")
        self.party.ui.log.toggled.connect(lambda: self._show_panes() if self._narrow else None)
        QShortcut(QKeySequence("F6"), self, self._next_pane)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        # By the window's width, since the page's own cannot go below what three panes need.
        narrow = self.workspace.window.width() < theme.em(_NARROW)
        if narrow != self._narrow:
            self._narrow = narrow
            # A note that is being typed stays in view.
            self.party.ui.log.setChecked(self.ui.log.ui.note.hasFocus())
            self.party.ui.log.setVisible(narrow)
            self.ui.panes.insertWidget(0 if narrow else 2, self.ui.side)
            self._show_panes()

    def _show_panes(self) -> None:
        """A narrow window has the dice, and beside them either the scene or the log."""
        ui, with_log = self.ui, self.party.ui.log.isChecked()
        ui.scene.setVisible(not (self._narrow and with_log))
        ui.side.setVisible(with_log or not self._narrow)
        sizes = settings.load().table_panes
        usual = sizes if len(sizes) == len(_USUAL_WIDTHS) and min(sizes) > 0 else _USUAL_WIDTHS
        ui.panes.setSizes(_NARROW_WIDTHS if self._narrow else usual)

    def _remember_widths(self) -> None:
        if not self._narrow:
            settings.remember(table_panes=self.ui.panes.sizes())

    @property
    def _rolling(self) -> "DicePane | MeleePane":
        return self.melee if self.melee and self._middle.currentIndex() else self.dice

    def _turn_to(self, *, melee: bool) -> None:
        if melee and not self.melee:
            from panthan.ui.pages.table.melee.pane import MeleePane

            self.melee = MeleePane(self.workspace)
            self.melee.left.connect(self._choose)
            self._middle.addWidget(scrolling(self.melee))
        self._middle.setCurrentIndex(int(melee))

    def _choose(self, mode: str) -> None:
        self.enter(mode)
        self._rolling.refresh()
        self.take_focus()

    def _next_pane(self) -> None:
        """From the dice to the scene, on to a quick note, and back."""
        ui, focused = self.ui, self.focusWidget()
        show_focus(self)
        if ui.log.isAncestorOf(focused):
            self.take_focus()
        elif ui.scene.isAncestorOf(focused):
            self.party.ui.log.setChecked(True)
            ui.log.ui.note.setFocus()
        else:
            self.party.ui.log.setChecked(False)
            ui.scene.take_focus()

    def take_focus(self) -> None:
        self._rolling.take_focus()

    def take_order(self, order: Order) -> None:
        self._turn_to(melee=False)
        self.dice.take_order(order)

    def stays_for(self, route: str) -> bool:
        # A clue, a clock, a point and a new NPC are all made from here, and days pass.
        pages = (routes.JOURNAL, routes.CHARACTER, routes.CAST, routes.PARTY)
        return route.partition("/")[0] in pages or route.startswith(routes.TIMELINE)

    def enter(self, subject: str) -> None:
        super().enter(subject)
        what, _, entry_id = subject.partition("/")
        if what == routes.SCENE:
            self.party.ui.log.setChecked(False)
            self.ui.scene.enter(entry_id)
        elif what in CHIPS:
            self._turn_to(melee=what == MELEE)
            self.dice.enter(subject)

    def follow(self, notice: Notice) -> None:
        self.party.follow(notice)
        self._rolling.follow(notice)
        self.ui.scene.follow(notice)
        if notice.touches("entries"):
            self.ui.clocks.refresh()
            self.ui.deadlines.refresh()
        self.ui.log.refresh()

    def refresh(self) -> None:
        for pane in (self.party, self._rolling, self.ui.scene, self.ui.clocks, self.ui.deadlines, self.ui.log):
            pane.refresh()
