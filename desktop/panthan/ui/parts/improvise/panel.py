"""The panel that makes things up. It lies over the page, and stays there while its dice are rolled."""

from dataclasses import dataclass
from html import escape

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QColor, QKeyEvent
from PySide6.QtWidgets import QFrame, QGraphicsDropShadowEffect, QWidget
from shiboken6 import isValid

from panthan.campaign import improvising, routes
from panthan.campaign.improvising import Idea
from panthan.model.random_tables import SOURCES
from panthan.model.summary import Summary
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import plain, theme
from panthan.ui.kit.keyboard import ENTER, is_text, is_typing, show_focus
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.improvise.buttons import KEY
from panthan.ui.parts.improvise.forms.panel import Ui_Panel
from panthan.ui.parts.text.following import markup_for

_MOST_REMEMBERED = 50
_SKILLS_SHOWN = 3


@dataclass
class _Drawn:
    idea: Idea
    #: The id of what it has become.
    kept: str = ""


class ImprovisePanel(QFrame):
    def __init__(self, shell: QWidget, pages: QWidget, workspace: Workspace) -> None:
        super().__init__(shell)
        ui = self.ui = Ui_Panel()
        ui.setupUi(self)
        self._shell, self._pages, self._workspace = shell, pages, workspace
        self._drawn: list[_Drawn] = []
        self._at = 0
        self._came_from: QWidget | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setGraphicsEffect(
            QGraphicsDropShadowEffect(self, blurRadius=22, yOffset=4, xOffset=0, color=QColor(0, 0, 0, 90))
        )
        ui.sources.offer(SOURCES)
        ui.sources.picked.connect(lambda: self.draw(ui.sources.value))
        ui.dismiss.clicked.connect(self.put_away)
        ui.back.clicked.connect(self._step_back)
        ui.another.clicked.connect(self._another)
        ui.calling.activated.connect(lambda: self.draw(self.idea.source))
        ui.note.clicked.connect(self._note)
        ui.keep.clicked.connect(self._keep)
        ui.pools.bind(workspace)
        ui.text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        workspace.changed.connect(self._follow)
        for watched in (shell, pages):
            watched.installEventFilter(self)
        self.hide()

    @property
    def idea(self) -> Idea:
        return self._drawn[self._at].idea

    @property
    def _kept(self) -> Summary | None:
        """Undo may have taken it back."""
        return self._workspace.reader.summary(self._drawn[self._at].kept)

    @property
    def _has_keys(self) -> bool:
        focused = self.window().focusWidget()
        return self.isVisible() and focused is not None and self.isAncestorOf(focused)

    def ask(self, source: str) -> None:
        """With no source it is the key: somebody, or one more of whatever the GM is going through."""
        if not self._has_keys:
            self._came_from = self.window().focusWidget()
        if self.draw(source or (self.idea.source if self._has_keys else "someone")):
            self.setFocus()

    def draw(self, source: str) -> bool:
        def make_up(campaign: Campaign) -> None:
            titles = {title: title for job in campaign.rules().live_occupations for title in job.titles}
            calling = self.ui.calling.value if self.ui.calling.value in titles and self.isVisible() else ""
            self.ui.calling.offer({"": "Anyone", **titles}, calling)
            idea = improvising.make_up(campaign, source, workspace.dealer, workspace.dice, occupation=calling)
            self._drawn = [*self._drawn[-_MOST_REMEMBERED:], _Drawn(idea)]
            self._turn_to(len(self._drawn) - 1)

        workspace = self._workspace
        return workspace.attempt(make_up)

    def put_away(self) -> None:
        had_keys, back = self._has_keys, self._came_from
        if had_keys and back and isValid(back) and back.isVisible() and back.isEnabled():
            back.setFocus()
        elif had_keys:
            self._workspace.focus_wanted.emit()
        self.hide()

    def _another(self) -> None:
        if self._at < len(self._drawn) - 1:
            self._turn_to(self._at + 1)
        else:
            self.draw(self.idea.source)

    def _step_back(self) -> None:
        if self._at == 1:
            # The button is about to be disabled, and would pass the focus on.
            self.setFocus()
        self._turn_to(max(0, self._at - 1))

    def _turn_to(self, place: int) -> None:
        self._at = place
        self._show()
        self.ui.text.rewind()
        self.show()
        self._place()
        self.raise_()
        if QAccessible.isActive():
            words = f"{self.idea.title}. {self.idea.about}. {self.ui.text.toPlainText()}"
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, words))

    def _follow(self) -> None:
        if self.isVisible():
            self._show()

    def _show(self) -> None:
        ui, idea, kept = self.ui, self.idea, self._kept
        ui.sources.choose(idea.source)
        ui.title.setText(idea.title)
        ui.about.setText(f"{idea.about} · kept" if kept else idea.about)
        for widget in (ui.avatar, ui.pools, ui.calling):
            widget.setVisible(idea.npc is not None)
        if idea.npc:
            ui.avatar.show_face(idea.npc.name, idea.npc.colour, occupation=idea.npc.live_build.occupation)
            standing = idea.npc.standing(self._workspace.reader.rules())
            ui.pools.show_pools(standing, _SKILLS_SHOWN, kept.id if kept else None, idea.title)
        self._show_text()
        latest = self._at == len(self._drawn) - 1
        plain.allow(ui.back, None if self._at else "This is the first.", "The one before (←)")
        ui.another.setText("Another" if latest else "Next ›")
        ui.another.setToolTip(f"{KEY}, or →" if latest else "→")
        ui.keep.setText("Open" if kept else "Keep")
        becomes = "an entry of the Journal, secret" if not idea.npc else "a secret NPC" if idea.npc.secret else "an NPC"
        ui.keep.setToolTip("" if kept else plain.with_native_keys(f"As {becomes} (Ctrl+Enter)"))

    def _show_text(self) -> None:
        idea, markup = self.idea, markup_for(self._workspace)
        html = "".join(map(markup.prose, idea.told))
        if idea.secret:
            lead = "Wants" if idea.npc else "Only you"
            ink = theme.colour("warn_text").name()
            html += markup.aside(
                f'<span style="color: {ink}"><b>{lead}:</b> {escape(idea.secret)}</span>', "warn_edge", "warn"
            )
        self.ui.text.show_html(html, markup)

    def _keep(self) -> None:
        def keep(campaign: Campaign) -> None:
            drawn.kept = improvising.keep(campaign, drawn.idea)

        drawn, workspace = self._drawn[self._at], self._workspace
        if kept := self._kept:
            self.hide()
            workspace.go(routes.of(kept))
        elif workspace.attempt(keep) and (kept := self._kept):
            self._show()
            # "Open" has come under the pointer.
            workspace.shifted.emit()
            where = "Cast" if kept.is_character else "Journal"
            workspace.say_done(f"{kept.called} is in the {where}{', as a secret' if kept.secret else ''}.")

    def _note(self) -> None:
        if self._workspace.attempt(improvising.note, self.idea):
            self._workspace.shifted.emit()
            self._workspace.say_done("It is in the log, as a quick note.")

    def _place(self) -> None:
        """Over the foot of the Table's scene, clear of the buttons there, of the dice and of the log."""
        pages = self._pages
        width, height = min(theme.em(32), pages.width() - 20), min(theme.em(31), pages.height() - 20)
        self.resize(width, height)
        if layout := self.layout():
            layout.activate()
        # It keeps one size, so that its buttons stay under the pointer, unless the text needs more.
        lacking = self.ui.text.document().size().toSize().height() - self.ui.text.viewport().height()
        height = min(height + max(0, lacking), pages.height() - 20)
        top = max(10, pages.height() - height - theme.em(5.5))
        self.resize(width, height)
        self.move(pages.mapTo(self._shell, QPoint(12, top)))

    def event(self, event: QEvent) -> bool:
        """While it has the focus, keys that were meant for a text do not reach the page's shortcuts."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(is_text(event) or event.key() in ENTER)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.put_away()
        elif event.key() == Qt.Key.Key_Left:
            self._step_back()
        elif event.key() == Qt.Key.Key_Right:
            self._another()
        elif event.key() in ENTER and event.modifiers() & Qt.KeyboardModifier.ControlModifier and not self._kept:
            self._keep()

    def focusNextPrevChild(self, next: bool) -> bool:
        if not (next and self.hasFocus()):
            return super().focusNextPrevChild(next)
        show_focus(self)
        self.ui.keep.setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move) and watched is self._pages and self.isVisible():
            self._place()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and watched is self._shell:
            # An Esc that the page had no use for.
            closing = event.key() == Qt.Key.Key_Escape and self.isVisible() and not is_typing()
            if closing:
                self.put_away()
            return closing
        return False

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._follow()
