"""The rail, the top bar, and the page that is showing."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from panthan.campaign import routes
from panthan.errors import Refusal
from panthan.rules.asks import Order
from panthan.store.campaign_file import Notice
from panthan.ui.app.forms.shell import Ui_Shell
from panthan.ui.app.pages import PAGES, RAIL
from panthan.ui.app.rail import Rail
from panthan.ui.kit import plain, theme
from panthan.ui.kit.keyboard import KeySink, is_for_typing
from panthan.ui.kit.page import Page
from panthan.ui.kit.widgets.scrolling import scrolling
from panthan.ui.kit.workspace import Workspace

if TYPE_CHECKING:
    from panthan.ui.app.search import SearchResults
    from panthan.ui.parts.improvise.panel import ImprovisePanel

_MOST_REMEMBERED = 200


def _bookmark(route: str) -> str:
    """The Table is one place. What follows the slash is done on arrival, and is not to be done again by going back."""
    return routes.TABLE if route.startswith(routes.TABLE) else route


class Shell(QWidget):
    page: Page

    def __init__(self, workspace: Workspace, route: str = routes.PARTY) -> None:
        super().__init__()
        self.workspace = workspace
        self.route = ""
        ui = self.ui = Ui_Shell()
        ui.setupUi(self)
        # At Qt's usual size the first page would be laid out, and perhaps painted, for a narrow window.
        self.resize(workspace.window.size())
        self._pages: dict[str, tuple[Page, QScrollArea]] = {}
        self._no_page = QWidget()
        ui.pages.addWidget(self._no_page)
        self._icons_for = ""
        self.behind: list[str] = []
        self.ahead: list[str] = []
        self._in_journal = routes.NEXT_SESSION
        self.results: SearchResults | None = None
        self.improviser: ImprovisePanel | None = None
        self._always_shut = {
            stop.route for stop in RAIL if (stop.needs_gm and workspace.personal) or (stop.secret and not workspace.gm)
        }
        self.rail = Rail(ui, workspace, self._always_shut)
        self._sink = KeySink(self)
        self._sink.escaped.connect(workspace.focus_wanted)
        ui.undo.clicked.connect(workspace.undo)
        ui.players.clicked.connect(workspace.players_wanted)
        ui.redo.clicked.connect(workspace.redo)
        workspace.going.connect(self.go)
        workspace.retraced.connect(self._show_retraced)
        workspace.improvising.connect(self._improvise)
        workspace.ordered.connect(self._take_order)
        workspace.changed.connect(self._shut_pages)
        workspace.changed.connect(lambda notice: None if workspace.turning else self.refresh(notice))
        workspace.typing.connect(self._show_typing)
        workspace.disputed.connect(self._show_typing)
        workspace.outdated.connect(self.refresh)
        workspace.focus_wanted.connect(lambda: self.page.take_focus())
        ui.back.clicked.connect(self.go_back)
        ui.forward.clicked.connect(self.go_forward)
        ui.search.textEdited.connect(self.search, Qt.ConnectionType.SingleShotConnection)
        ui.day.bind(workspace)
        ui.hidden.setVisible(not workspace.gm)
        self._shut_pages()
        self.go(route)

    def _shut_pages(self) -> None:
        hidden = self.workspace.reader.hidden_games
        self.workspace.shut = self._always_shut.union(hidden)
        self.rail.leave_out(hidden)

    def go(self, route: str) -> None:
        self.workspace.settling.emit()
        if self.workspace.unsaved and not self.workspace.settle_for_closing(disputes_survive=True):
            # The user sees why their text is not saved. Asked again, the page lets them go.
            self.refresh()
            return
        if self.route and _bookmark(self._resolve(route)) != self._resolve(self.route):
            self.behind, self.ahead = [*self.behind[-_MOST_REMEMBERED:], self.route], []
        self._move(route)

    def _show_retraced(self, route: str) -> None:
        """If that is on the page in view, the focus stays where it is."""
        page, focused = self.page, self.window().focusWidget()
        if page.stays_for(route):
            self.refresh()
        else:
            self.go(route)
            if focused and page.isAncestorOf(focused) and focused.isVisible() and focused.isEnabled():
                focused.setFocus()

    def _take_order(self, order: Order) -> None:
        if self.workspace.personal and len(order.who) == 1 and order.ask.mode in ("check", "shot"):
            self.go(routes.character(order.who[0]))
            self.page.take_order(order)
            return
        if routes.TABLE in self.workspace.shut:
            self.workspace.refuse(Refusal("Dice are rolled at the Table, which cannot be opened just now."))
            return
        if self.route != routes.TABLE:
            self.go(routes.TABLE)
        self.page.take_order(order)

    def go_back(self) -> None:
        self._retrace(self.behind, self.ahead)

    def go_forward(self) -> None:
        self._retrace(self.ahead, self.behind)

    def _retrace(self, towards: list[str], away: list[str]) -> None:
        # What has been deleted since may resolve to the page that is showing.
        while towards and self._resolve(towards[-1]) == self.route:
            towards.pop()
        if towards:
            away.append(self.route)
        self._move(towards.pop() if towards else self.route)

    def _move(self, route: str) -> None:
        self.workspace.settling.emit()
        if route.partition("/")[0] != self.route.partition("/")[0]:
            self.workspace.leaving.emit()
        if self._resolve(route) == self.route:
            self.refresh()
        else:
            self._show(route)

    def search(self) -> None:
        from panthan.ui.app.search import SearchResults

        self.results = self.results or SearchResults(self, self.ui.search, self.workspace)
        if not self.ui.search.hasFocus():
            self.ui.search.setFocus()
            self.ui.search.selectAll()
        self.results.look()

    def _improvise(self, source: str) -> None:
        from panthan.ui.parts.improvise.panel import ImprovisePanel

        self.improviser = self.improviser or ImprovisePanel(self, self.ui.pages, self.workspace)
        self.improviser.ask(source)

    def refresh(self, notice: Notice | None = None) -> None:
        focused = self.window().focusWidget()
        self._show(self.route, notice)
        if is_for_typing(focused) and self.window().focusWidget() is not focused:
            # The field has gone from under the typist's hands, and Qt has passed the focus to whatever came next.
            self._sink.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc leaves a text field, so that the page's own keys work again."""
        if event.key() == Qt.Key.Key_Escape and is_for_typing(self.window().focusWidget()):
            self.page.take_focus()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_bars(self.route.partition("/")[0])
        self._show_steps()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in (Qt.MouseButton.BackButton, Qt.MouseButton.ForwardButton):
            (self.go_back if event.button() == Qt.MouseButton.BackButton else self.go_forward)()

    def _resolve(self, route: str) -> str:
        """The route as it is now: a character may have been finished, or may be gone."""
        kind, _, subject = route.partition("/")
        workspace = self.workspace
        if kind not in (routes.BUILDER, routes.CHARACTER):
            if kind not in PAGES or kind in workspace.shut:
                return routes.PARTY
            return self._in_journal if route == routes.JOURNAL else route
        character = workspace.campaign.find_character(subject)
        if character is None or workspace.reader.summary(subject) is None:
            return self._resolve(routes.CAST) if character and character.npc else routes.PARTY
        building = not character.finished or (kind == routes.BUILDER and character.draft is not None)
        return (routes.builder if building else routes.character)(subject)

    def _show(self, route: str, notice: Notice | None = None) -> None:
        route = self._resolve(route)
        kind, _, subject = route.partition("/")
        if kind not in self._pages:
            page = PAGES[kind].page_class()(self.workspace)
            self._pages[kind] = page, scrolling(page)
            self.ui.pages.addWidget(self._pages[kind][1])
        self.page, area = self._pages[kind]
        arriving, self.route = route != self.route, _bookmark(route)
        self.workspace.at_table = kind == routes.TABLE
        was_folded = self.rail.folded
        self._in_journal = route if kind == routes.JOURNAL else self._in_journal
        if arriving:
            # Outside the snapshot: arriving may call a verb, which needs a transaction of its own.
            self.page.enter(subject)
        with self.workspace.campaign.database.snapshot():
            if notice and not arriving:
                self.page.follow(notice)
            else:
                self.page.refresh()
            if arriving or not notice or notice.touches("campaign", "summaries"):
                self._show_bars(kind)
            if not notice or notice.touches("entries"):
                self.ui.day.refresh()
            self._show_steps()
        if arriving:
            if self.rail.folded != was_folded:
                # The room changes while no page is in it, so that neither is laid out for the other's width.
                self.ui.pages.setCurrentWidget(self._no_page)
                for holder in (self.ui.rail, self):
                    QApplication.sendEvent(holder, QEvent(QEvent.Type.LayoutRequest))
            self.ui.pages.setCurrentWidget(area)
            area.ensureVisible(0, 0)
            self.page.take_focus()
            self.workspace.shifted.emit()

    def _show_bars(self, kind: str) -> None:
        ui, campaign = self.ui, self.workspace.campaign
        narrow = self.width() < theme.em(84)
        self.rail.show_place(kind if kind in self.rail.buttons else self.page.home, folded=PAGES[kind].wide or narrow)
        for name, button, trail in (("back", ui.back, self.behind), ("forward", ui.forward, self.ahead)):
            plain.allow(button, None if trail else f"There is no page to go {name} to.", name.capitalize())
            if self._icons_for != theme.current():
                button.setIcon(theme.icon(name, "text"))
        self._icons_for = theme.current()
        ui.players.setVisible(PAGES[kind].played)
        ui.campaign_name.setText(self.workspace.reader.campaign_name)
        ui.saved.setToolTip(plain.tip(f"Every change is saved at once, in {campaign.path}"))

    def _show_steps(self) -> None:
        ui, (undo, redo) = self.ui, self.workspace.steps()
        has_room = self.width() > theme.em(80)
        ui.undo.setText(plain.on_button(f"↶ Undo {undo.label}", 44) if undo and has_room else "↶ Undo")
        plain.allow(ui.undo, None if undo else "There is nothing to undo.", f"Undo {undo.label}" if undo else "")
        ui.redo.setText("↷ Redo")
        plain.allow(ui.redo, None if redo else "There is nothing to redo.", f"Redo {redo.label}" if redo else "")

    def _show_typing(self) -> None:
        self.ui.saved.setText("Saved" if self.workspace.all_saved else "Not saved yet")
