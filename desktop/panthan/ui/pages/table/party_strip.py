"""The party across the top of the Table: who is here, their best dice, their points and their wounds."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from panthan.campaign import log, sessions
from panthan.rules.party import MOST_COMPARED, short_names
from panthan.store.campaign_file import Notice
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.flow import chain_focus, empty
from panthan.ui.kit.widgets.pictures import pixmap_of
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table import seat_menu
from panthan.ui.pages.table.forms.party_strip import Ui_PartyStrip
from panthan.ui.pages.table.seat import Seat
from panthan.ui.parts import actions
from panthan.ui.parts.effect_dialog import PointDialog


class PartyStrip(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        ui = self.ui = Ui_PartyStrip()
        ui.setupUi(self)
        self._workspace = workspace
        self.seats: dict[str, Seat] = {}
        #: The names of those who have no seat, by id.
        self._others: dict[str, str] = {}
        self.setMinimumHeight(theme.em(3.6))
        ui.new_character.clicked.connect(lambda: actions.new_character(workspace))
        ui.points.clicked.connect(lambda: PointDialog(workspace, spending=False).open())
        ui.start.clicked.connect(lambda: actions.start_session(workspace))
        ui.end.clicked.connect(lambda: actions.end_session(workspace))
        ui.others.clicked.connect(self._list_others)
        for button in (ui.others, ui.log, ui.points, ui.start, ui.end):
            # A click leaves Space to the dice.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def follow(self, notice: Notice) -> None:
        """A roll is not among the things that it draws."""
        absences = notice.changed is not None and sessions.ABSENCES in notice.changed.get("games", ())
        if absences or notice.touches("characters", "ledger", "sessions", "campaign"):
            self.refresh()

    def refresh(self) -> None:
        ui, workspace, reader = self.ui, self._workspace, self._workspace.reader
        party, here = reader.party(), {who.id for who in sessions.here(workspace.campaign)}
        if len(party) > MOST_COMPARED:
            party.sort(key=lambda who: who.id not in here)
        seated = party[:MOST_COMPARED]
        self._others = {who.id: who.called for who in party[MOST_COMPARED:]}
        self._set_seats([who.id for who in seated])
        for who, short_name in zip(seated, short_names([who.called for who in seated]), strict=True):
            standing, picture = who.standing(reader.rules(who)), pixmap_of(reader, who.portrait)
            self.seats[who.id].show_character(who, standing, short_name, picture, here=who.id in here)
        ui.nobody.setVisible(not party)
        ui.others.setText(f"+{len(self._others)}")
        ui.others.setVisible(bool(self._others))
        is_open = log.open_session(workspace.campaign) is not None
        workspace.reserve(ui.new_character, when=not party)
        workspace.reserve(ui.points, when=bool(party))
        workspace.reserve(ui.start, when=not is_open)
        workspace.reserve(ui.end, when=is_open)

    def _set_seats(self, ids: list[str]) -> None:
        if ids != list(self.seats):
            self.seats = {key: self.seats.get(key) or self._new_seat(key) for key in ids}
            empty(self.ui.seats, sparing=self.seats.values())
            for seat in self.seats.values():
                self.ui.seats.addWidget(seat)
            ui = self.ui
            chain_focus(ui.nobody, [*self.seats.values(), ui.others, ui.log, ui.points, ui.start, ui.end])

    def _new_seat(self, character_id: str) -> Seat:
        seat = Seat()
        offer = partial(self._offer, character_id, seat)
        seat.clicked.connect(lambda: offer())
        seat.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        seat.customContextMenuRequested.connect(lambda: offer())
        return seat

    def _offer(self, character_id: str, under: QWidget) -> None:
        if who := self._workspace.reader.character(character_id):
            menu = self._new_menu()
            seat_menu.fill_menu(menu, self._workspace, who)
            menu.popup(under.mapToGlobal(under.rect().bottomLeft()))

    def _list_others(self) -> None:
        menu, button = self._new_menu(), self.ui.others
        for key, name in self._others.items():
            menu.addAction(plain.on_button(name), partial(self._offer, key, button))
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _new_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        return menu
