"""The Cast page: making NPCs, and finding them again."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTableView

from panthan.campaign import cast, routes
from panthan.rules.words import count
from panthan.store.search import has_a_number
from panthan.ui.kit.keyboard import ENTER
from panthan.ui.kit.page import Page
from panthan.ui.kit.widgets.grid import Lazy
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.cast import listing
from panthan.ui.pages.cast.bestiary_dialog import BestiaryDialog
from panthan.ui.pages.cast.forms.cast import Ui_Cast
from panthan.ui.parts import actions


class CastPage(Page):
    watches = ("campaign", "characters", "ledger", "summaries", "relations", "entries")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Cast()
        ui.setupUi(self)
        self._size = 0
        #: The ids that pass the filter, whether folded into a band or not.
        self.shown: Sequence[str] = ()
        self.rows: Sequence[listing.Row] = ()
        self._chosen: listing.Row | None = None
        #: The members of the bands that are unfolded.
        self._unfolded: set[str] = set()
        self._sorted_by, self._descending = "Name", False
        ui.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        ui.table.horizontalHeader().setSectionsClickable(True)
        ui.table.horizontalHeader().sectionClicked.connect(self._sort)
        ui.table.selectionModel().selectionChanged.connect(self._selected)
        ui.table.activated.connect(self._open)
        ui.table.clicked.connect(self._turn_band)
        ui.table.installEventFilter(self)
        ui.profile.ui.open.clicked.connect(self._open)
        ui.profile.ui.open.clicked.connect(self._turn_band)
        ui.filter.textChanged.connect(self._show_list)
        ui.tag.activated.connect(self._show_list)
        ui.people.activated.connect(self._show_maker)
        ui.number.valueChanged.connect(self._show_maker)
        for button in (ui.make, ui.make_first):
            button.clicked.connect(self._make)
        ui.by_hand.clicked.connect(lambda: actions.new_character(workspace, npc=True))
        ui.bestiary.clicked.connect(self._open_bestiary)
        ui.profile.bind(workspace)
        ui.profile.duplicated.connect(self._select)
        workspace.reserve(ui.maker, ui.by_hand, ui.bestiary, ui.make_first, ui.tag)

    def enter(self, subject: str) -> None:
        """The subject, if there is one, is a member of the band to select."""
        super().enter(subject)
        if subject:
            self.refresh()
            self._select(subject)

    def take_focus(self) -> None:
        (self.ui.table if self.subject else self.ui.filter if self._size else self.ui.make_first).setFocus()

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
        # Whoever types a number is after a member.
        bands = {} if has_a_number(ui.filter.text()) else self.reader.bands()
        rows = self.rows = listing.rows(shown, bands, self._unfolded)
        place = self._place_of_chosen()
        with QSignalBlocker(ui.table.selectionModel()):
            cells = Lazy(rows, partial(listing.cells, self.reader))
            ui.table.show_cells(listing.columns(self._sorted_by, self._descending), cells)
            ui.table.keep_selected(place)
        self._show_profile(None if place is None else rows[place])

    def _place_of_chosen(self) -> int | None:
        """Where a band has come apart or a member is folded away, the row that has them now."""
        if (chosen := self._chosen) is None:
            return None
        places = [place for place, row in enumerate(self.rows) if row.id == chosen.id or chosen.id in row.members]
        return places[0 if chosen.members else -1] if places else None

    def _show_profile(self, row: listing.Row | None) -> None:
        npc = self.reader.character(row.id) if row else None
        self.ui.profile.show_npc(npc, row.members if row else (), unfolded=bool(row and row.unfolded))

    def _turn_band(self) -> bool:
        """Unfold the selected band, or fold it. False if no band is selected."""
        row = self._selected_row()
        if not (row and row.members):
            return False
        self._unfolded = self._unfolded.difference(row.members) if row.unfolded else self._unfolded.union(row.members)
        self._chosen = row
        self._show_list()
        return True

    def _open(self) -> None:
        if (row := self._selected_row()) and not row.members:
            self.workspace.go(routes.character(row.id))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key()
        return pressed in (*ENTER, Qt.Key.Key_Space) and self._turn_band()

    def _sort(self, column: int) -> None:
        title = listing.TITLES[column]
        self._sorted_by, self._descending = (
            title,
            not self._descending if title == self._sorted_by else title == "Honor",
        )
        self._show_list()

    def _selected_row(self) -> listing.Row | None:
        return next((self.rows[index.row()] for index in self.ui.table.selectedIndexes()), None)

    def _selected(self) -> None:
        self._chosen = self._selected_row()
        # This may draw the list again.
        self.ui.profile.ui.tags.save()
        self._show_profile(self._selected_row())

    def _select(self, character_id: str) -> None:
        """Bring a newcomer or their band into view, even if the filter would hide them."""
        self._chosen = listing.Row(character_id, self.reader.bands().get(character_id, ()))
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
        dice = self.workspace.dice
        self.workspace.attempt(lambda campaign: self._select(cast.make_npcs(campaign, dice, **order)[0].id))

    def _open_bestiary(self) -> None:
        dialog = BestiaryDialog(self.workspace, self.ui.number.value())
        dialog.added.connect(self._select)
        dialog.open()
