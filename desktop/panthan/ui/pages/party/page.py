"""The Party page: everyone at a glance."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, Qt

from panthan.campaign import routes
from panthan.campaign.ledger import current_session
from panthan.model.character import Character
from panthan.model.kinds.item import PARTY
from panthan.model.session import State
from panthan.rules.party import MOST_COMPARED, best_at, honor_curve, short_names
from panthan.sheets.job import LAYOUTS
from panthan.ui.kit import theme
from panthan.ui.kit.page import Page
from panthan.ui.kit.widgets.grid import Cell, Column
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.party.chart import Series
from panthan.ui.pages.party.forms.party import Ui_Party
from panthan.ui.parts import actions


class PartyPage(Page):
    watches = ("campaign", "characters", "ledger", "sessions", "summaries", "entries", "games")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_Party()
        ui.setupUi(self)
        for button in (ui.new_character, ui.first_character):
            button.clicked.connect(lambda: actions.new_character(workspace))
        ui.import_character.clicked.connect(lambda: actions.choose_and_import(workspace))
        for button in (ui.invite, ui.first_invite):
            button.clicked.connect(self._invite)
        ui.pack.clicked.connect(lambda: workspace.go(routes.printing("pack")))
        ui.pack.setToolTip(LAYOUTS["pack"].about)
        ui.end_session.setToolTip("Say who was there, and award their Honor")
        ui.start_session.clicked.connect(lambda: actions.start_session(workspace))
        ui.end_session.clicked.connect(lambda: actions.end_session(workspace))
        ui.session.clicked.connect(lambda: workspace.go(routes.NEXT_SESSION))
        ui.cards.opened.connect(lambda key: workspace.go(routes.character(key)))
        ui.best.clicked.connect(self._roll)
        ui.best.activated.connect(self._roll)
        ui.best.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._checks: list[list[str]] = []
        ui.belongings.bind(workspace)
        ui.groups.picked.connect(self.refresh)
        if workspace.personal:
            ui.title.setText("My characters")
            ui.empty_text.setText("The characters that you build are kept here, and saved as you go.")
            for control in (ui.session, ui.invite, ui.first_invite, ui.pack, ui.start_session, ui.end_session):
                control.hide()
        else:
            ui.empty_text.setText(
                "Build the player characters here, or invite your players to make their own.\n"
                "Drop what they send back on this window."
            )

    def take_focus(self) -> None:
        (self.ui.first_character if self.ui.cards.isHidden() else self.ui.cards).setFocus()

    def _invite(self) -> None:
        from panthan.ui.pages.party.inviting import invite_players

        invite_players(self.workspace)

    def refresh(self) -> None:
        ui, party = self.ui, self.reader.party(MOST_COMPARED)
        players = partial(self.reader.listed, ["player"], order="age")
        groups = {
            "Party": players(states=("", "draft")),
            "Retired and dead": players(states=("retired", "dead")),
            # A campaign has its NPCs in the Cast.
            "NPCs": list(self.campaign.names("npc")) if self.workspace.personal else [],
        }
        offered = {title: f"{title} · {len(ids)}" for title, ids in groups.items() if ids or title == "Party"}
        group = ui.groups.value if ui.groups.value in offered else "Party"
        ui.groups.offer(offered)
        ui.groups.choose(group)
        ui.groups.setVisible(len(offered) > 1)
        overview = group == "Party" and bool(party) and not self.workspace.personal
        ui.cards.show_cards(self.reader, groups[group], fills_page=not overview)
        ui.cards.setVisible(bool(groups[group]))
        ui.empty.setVisible(not groups[group])
        ui.overview.setVisible(overview)
        ui.belongings.setVisible(overview)
        if not self.workspace.personal:
            ui.invite.setVisible(ui.empty.isHidden())
            ui.pack.setVisible(bool(party))
            self._show_session(has_party=bool(party))
        if overview:
            ui.belongings.show_holder(PARTY, "The party’s things")
            self._show_overview(party)

    def _show_session(self, *, has_party: bool) -> None:
        ui, session = self.ui, current_session(self.campaign)
        is_open = session is not None and session.state is State.OPEN
        if session is None:
            ui.session.setText("No sessions yet")
        else:
            ui.session.setText(f"Session {session.number} is open" if is_open else f"After session {session.number}")
        self.workspace.reserve(ui.start_session, when=not is_open)
        self.workspace.reserve(ui.end_session, when=is_open or has_party)
        theme.mark(ui.start_session, "role", "primary" if has_party else "")
        theme.mark(ui.end_session, "role", "primary" if is_open else "")

    def _show_overview(self, party: Sequence[Character]) -> None:
        rules, names = self.campaign.rules(), short_names([character.called for character in party])
        last = session.number if (session := self.campaign.last_session(State.FINISHED)) else 0
        curves = [honor_curve(who.ledger, last) for who in party]
        self.ui.chart.show_series(
            [Series(name, c.colour, curve) for name, c, curve in zip(names, party, curves, strict=True)]
        )
        standings = [character.standing(rules) for character in party]
        rows, self._checks = [], []
        for skill in rules.skills:
            if any(standing.rating(skill.key) for standing in standings):
                marked = zip(standings, best_at(standings, skill.key), strict=True)
                cells = [
                    Cell(str(one.pool(skill.key)), f"{one.explain_pool(skill.key)}\nClick to roll.", best)
                    for one, best in marked
                ]
                rows.append([Cell(skill.name, "Click to roll it for the whole party."), *cells])
                self._checks.append([routes.check(who, skill.key) for who in ("party", *(c.id for c in party))])
        self.ui.best.show_cells([Column(""), *(Column(name, centred=True, stretches=True) for name in names)], rows)

    def _roll(self, cell: QModelIndex) -> None:
        self.workspace.go(self._checks[cell.row()][cell.column()])
