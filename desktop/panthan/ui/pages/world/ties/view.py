"""The Ties view of the World: the picture around somebody, and a card about them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from panthan.campaign import routes
from panthan.errors import Refusal
from panthan.model.relation import Bond
from panthan.model.summary import CHARACTER_KINDS, Summary, tied_kinds
from panthan.model.web import MOST_PEOPLE, Web
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.world.ties import drawing
from panthan.ui.pages.world.ties.forms.bar import Ui_Bar
from panthan.ui.pages.world.ties.forms.ties import Ui_Ties
from panthan.ui.pages.world.ties.layout import Layout
from panthan.ui.pages.world.view import View
from panthan.ui.parts.text.connections import TieDialog, remove_tie, tie_lines

_REACHES = {"1": "1 step", "2": "2 steps", str(MOST_PEOPLE): "All"}
_MOST_ELSEWHERE = 12
_CARD = 20


class TiesView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        ui, bar = self.ui, self.controls = Ui_Ties(), Ui_Bar()
        ui.setupUi(self)
        self.bar = QWidget()
        bar.setupUi(self.bar)
        self.centre: Summary | None = None
        self._width_wanted: Callable[[float], float] = lambda _height: 0
        bar.reach.offer(_REACHES)
        bar.reach.keep_on_one_line()
        bar.reach.choose("2")
        bar.reach.picked.connect(workspace.refresh)
        bar.find.bind(workspace, tied_kinds())
        bar.find.picked.connect(self._centre_on)
        bar.find.returnPressed.connect(lambda: workspace.attempt(lambda _: self._centre_on(bar.find.summary())))
        bar.open.clicked.connect(lambda: self.centre and workspace.go(routes.of(self.centre)))
        bar.add.clicked.connect(lambda: self._add(self.centre))
        ui.first.clicked.connect(lambda: self._add(None))
        ui.to_party.clicked.connect(lambda: workspace.go(routes.PARTY))
        ui.card.setFixedWidth(theme.em(_CARD))
        ui.details.setFont(theme.font())
        ui.emblem.setPixmap(theme.icon("party", "accent").pixmap(theme.em(5)))
        workspace.reserve(ui.first)
        ui.canvas.reader, ui.canvas.editable = self.reader, not ui.first.isHidden()
        ui.canvas.centred.connect(self._centre_on)
        ui.canvas.joined.connect(self._add)
        ui.canvas.opened.connect(self._change)
        ui.canvas.removed.connect(self._remove)
        ui.canvas.asked_about.connect(self._offer)
        ui.canvas.hint = "Click someone to put them in the centre." + workspace.reserved(
            " Drag from one to another to tie them, and click a tie to change it."
        )
        ui.hint.setText(ui.canvas.hint)

    def enter(self, subject: str) -> None:
        super().enter(subject)
        self.centre = None
        self.controls.find.choose(None)

    def refresh(self) -> None:
        ui, bar, web = self.ui, self.controls, Web(self.reader.ties())
        # Whoever came to be in the centre stays there, though another gains more ties.
        wanted = self.reader.summary(self.centre.id if self.centre else self.subject)
        centre = self.centre = wanted if wanted and wanted.kind in tied_kinds() else next(iter(web.hubs()), None)
        ui.stack.setCurrentWidget(ui.full if centre else ui.empty)
        for control in (bar.find, bar.reach, bar.open):
            control.setVisible(centre is not None)
        self.workspace.reserve(bar.add, when=centre is not None)
        if centre is None:
            anyone = bool(self.reader.listed(CHARACTER_KINDS))
            self.workspace.reserve(ui.first, when=anyone)
            self.workspace.reserve(ui.to_party, when=not anyone)
            return
        layout = Layout(*web.around(centre, int(bar.reach.value)), drawing.measure, theme.em())
        self._width_wanted = layout.width_wanted
        self._fold_card()
        ui.canvas.show_layout(layout)
        plain.allow(bar.open, None, f"Open {centre.called}")
        self._show_card(centre, web)

    def _show_card(self, centre: Summary, web: Web) -> None:
        ui, markup = self.ui, Markup()
        ui.name.setText(centre.called)
        ui.about.setText(centre.about)
        lines = tie_lines(self.workspace, markup, centre, partial(self._anchor, markup), self._route)
        html = markup.caption("Ties") + markup.lines(lines or [markup.quiet("None.")], gap=6)
        if others := web.hubs(apart_from=centre.id)[:_MOST_ELSEWHERE]:
            html += markup.lines(["&nbsp;"], gap=0) + markup.caption("Other circles")
            html += markup.lines([" · ".join(self._anchor(markup, other) for other in others)])
        ui.details.show_html(html, markup)

    def _anchor(self, markup: Markup, who: Summary) -> str:
        return markup.anchor(who.called, partial(self._centre_on, who))

    def _fold_card(self) -> None:
        """It gives its room to a picture that needs it."""
        self.ui.card.setVisible(self._width_wanted(self.height() - 10) + theme.em(_CARD + 2) <= self.width())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fold_card()

    def take_focus(self) -> None:
        ui = self.ui
        (ui.canvas if self.centre else ui.to_party if ui.first.isHidden() else ui.first).setFocus()

    @property
    def _route(self) -> str:
        return routes.ties(self.centre.id if self.centre else "")

    def _centre_on(self, who: Summary) -> None:
        self.controls.find.choose(None)
        if not self.centre or who.id != self.centre.id:
            self.workspace.go(routes.ties(who.id))
        self.take_focus()

    def _add(self, one: Summary | None, other: Summary | None = None) -> None:
        if one and other and not (one.is_character or other.is_character):
            self.workspace.refuse(
                Refusal(f"A tie needs a character, and neither {one.called} nor {other.called} is one.")
            )
        else:
            TieDialog(self.workspace, one, other=other, route=self._route).open()

    def _change(self, bond: Bond) -> None:
        TieDialog(self.workspace, None, bond, route=self._route).open()

    def _remove(self, bond: Bond) -> None:
        remove_tie(self.workspace, bond, self._route)

    def _offer(self, what: Summary | Bond, at: QPoint) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        if isinstance(what, Bond):
            menu.addAction("Change the tie…", partial(self._change, what))
            menu.addAction("Remove the tie", partial(self._remove, what))
            self.workspace.reserve(*menu.actions())
        else:
            menu.addAction("Put in the centre", partial(self._centre_on, what))
            menu.addAction(plain.on_button(f"Open {what.called}"), partial(self.workspace.go, routes.of(what)))
            self.workspace.reserve(menu.addAction("Add a tie…", partial(self._add, what, None)))
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(at)
