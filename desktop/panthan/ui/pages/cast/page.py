"""The Cast page: making NPCs, and finding them again."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QMenu, QTableView

from panthan.campaign import cast
from panthan.model.bestiary import Stock, bestiary
from panthan.model.character import Character
from panthan.rules.words import count
from panthan.store.campaign_file import Campaign
from panthan.ui.kit.page import Page
from panthan.ui.kit.widgets.grid import Lazy
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.cast import listing
from panthan.ui.pages.cast.forms.cast import Ui_Cast
from panthan.ui.parts import actions


class CastPage(Page):
    watches = ("campaign", "characters", "ledger", "summaries", "relations", "entries")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Cast()
        ui.setupUi(self)
        self._size = 0
        #: The ids in the list.
        self.shown: Sequence[str] = ()
        self._chosen: str | None = None
        self._sorted_by, self._descending = "Name", False
        ui.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        ui.table.horizontalHeader().setSectionsClickable(True)
        ui.table.horizontalHeader().sectionClicked.connect(self._sort)
        ui.table.selectionModel().selectionChanged.connect(self._selected)
        ui.table.activated.connect(ui.profile.ui.open.click)
        ui.filter.textChanged.connect(self._show_list)
        ui.tag.activated.connect(self._show_list)
        ui.people.activated.connect(self._show_maker)
        ui.number.valueChanged.connect(self._show_maker)
        for button in (ui.make, ui.make_first):
            button.clicked.connect(self._make)
        ui.by_hand.clicked.connect(lambda: actions.new_character(workspace, npc=True))
        stock = QMenu(self)
        for previous, entry in zip((None, *bestiary()), bestiary(), strict=False):
            if previous and previous.tag != entry.tag:
                stock.addSeparator()
            stock.addAction(entry.name, partial(self._add_stock, entry))
        ui.bestiary.setMenu(stock)
        ui.profile.bind(workspace)
        ui.profile.duplicated.connect(self._select)
        workspace.reserve(ui.maker, ui.by_hand, ui.bestiary, ui.make_first, ui.tag)

    def take_focus(self) -> None:
        (self.ui.filter if self._size else self.ui.make_first).setFocus()

    def refresh(self) -> None:
        ui = self.ui
        self._size = len(self.reader.listed(["npc"]))
        tags = {tag: tag for tag in self.reader.tags(["npc"])}
        ui.tag.offer({"": "Any tag", **tags}, ui.tag.value if ui.tag.value in tags else "")
        ui.empty.setVisible(not self._size)
        ui.body.setVisible(bool(self._size))
        self._show_maker()
        self._show_list()

    def _show_maker(self) -> None:
        ui, rules = self.ui, self.campaign.rules()
        people = ui.people.value or ""
        ui.people.offer(
            {
                "": "Any people",
                **{
                    one.key: one.name
                    for one in rules.peoples
                    if any(job.people == one.key for job in rules.live_occupations)
                },
            },
            people,
        )
        titles = {title: title for job in rules.live_occupations if people in ("", job.people) for title in job.titles}
        ui.occupation.offer(
            {"": "Any occupation", **titles}, ui.occupation.value if ui.occupation.value in titles else ""
        )
        ui.make.setText("Make an NPC" if ui.number.value() == 1 else f"Make a band of {ui.number.value()}")

    def _show_list(self) -> None:
        ui, order = self.ui, self._sorted_by.lower()
        shown = self.shown = self.reader.listed(
            ["npc"], typed=ui.filter.text(), tag=ui.tag.value, order=order, descending=self._descending
        )
        ui.count.setText(count(self._size, "NPC") if len(shown) == self._size else f"{len(shown):,} of {self._size:,}")
        row = shown.index(self._chosen) if self._chosen in shown else None
        with QSignalBlocker(ui.table.selectionModel()):
            cells = Lazy(shown, lambda key: listing.cells(self.reader.summary(key)))
            ui.table.show_cells(listing.columns(self._sorted_by, self._descending), cells)
            ui.table.keep_selected(row)
        ui.profile.show_npc(None if row is None else self.reader.character(shown[row]))

    def _sort(self, column: int) -> None:
        title = listing.TITLES[column]
        self._sorted_by, self._descending = (
            title,
            not self._descending if title == self._sorted_by else title == "Honor",
        )
        self._show_list()

    def _selected(self) -> None:
        chosen = next((self.shown[index.row()] for index in self.ui.table.selectedIndexes()), None)
        self.ui.profile.ui.tags.save()
        self._chosen = chosen
        self.ui.profile.show_npc(self.reader.character(chosen) if chosen else None)

    def _select(self, character_id: str) -> None:
        """Bring a newcomer into view, even if the filter would hide them."""
        self._chosen = character_id
        if character_id not in self.shown:
            self.ui.tag.setCurrentIndex(0)
            self.ui.filter.clear()
        self._show_list()
        self.ui.table.scrollTo(self.ui.table.currentIndex())

    def _make(self) -> None:
        ui = self.ui
        order = {
            "people": ui.people.value,
            "occupation": ui.occupation.value,
            "honor": ui.honor.value(),
            "number": ui.number.value(),
        }
        self._add(partial(cast.make_npcs, dice=self.workspace.dice, **order))

    def _add_stock(self, stock: Stock) -> None:
        self._add(partial(cast.add_stock, stock=stock, number=self.ui.number.value()))

    def _add(self, verb: Callable[[Campaign], list[Character]]) -> None:
        self.workspace.attempt(lambda campaign: self._select(verb(campaign)[0].id))
