"""What a character's page has in My characters, where there is no GM and no Table: dice, tallies, news and notes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from panthan.campaign import character_events
from panthan.campaign.characters import PRIVATE_NOTES
from panthan.model.character import Character
from panthan.rules.standing import Standing
from panthan.rules.words import count
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.flow import chain_focus
from panthan.ui.kit.widgets.scrolling import scrolling
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.character.award_dialog import AwardDialog
from panthan.ui.pages.character.forms.character import Ui_CharacterPage
from panthan.ui.pages.character.roll_card import RollCard
from panthan.ui.parts.character.news import NewsCard
from panthan.ui.parts.effect_dialog import PointDialog
from panthan.ui.parts.text_binding import TextBinding

_TAKING_WHAT_IS_LEFT = QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored


class Playing(QObject):
    def __init__(self, workspace: Workspace, ui: Ui_CharacterPage, page: QWidget) -> None:
        super().__init__(page)
        self._workspace, self._ui, self._page = workspace, ui, page
        self.dice = RollCard(workspace)
        self.dice.wanted.connect(self._bring_up_dice)
        self.dice.ui.notices.offered.connect(self._bring_up_notices, Qt.ConnectionType.QueuedConnection)
        self.roll_tab = scrolling(self.dice)
        self.roll_tab.setSizePolicy(*_TAKING_WHAT_IS_LEFT)
        self.roll_tab.setMinimumWidth(theme.em(17.2))
        ui.side.insertTab(0, self.roll_tab, "Roll")
        self.news = NewsCard()
        self.news.setSizePolicy(*_TAKING_WHAT_IS_LEFT)
        self.news.setViewportMargins(0, 8, 0, 0)
        ui.side.insertTab(1, self.news, "News")
        self._add_notes()
        # The header's room goes to what happens in play.
        ui.ledger_column.insertWidget(0, ui.as_of)
        QWidget.setTabOrder(ui.side, ui.as_of)
        ui.award.clicked.connect(lambda: AwardDialog(workspace, self._who).open())
        for button, fill in ((ui.wounds, self._fill_wounds), (ui.points, self._fill_points)):
            button.setMenu(menu := QMenu(button, toolTipsVisible=True))
            menu.aboutToShow.connect(partial(fill, menu))

    def _add_notes(self) -> None:
        tab, hint = (
            QWidget(),
            "Suspicions, plans, names to remember. They are never printed or sent.",
        )
        self.notes = QPlainTextEdit(placeholderText=hint, tabChangesFocus=True)
        self.notes.setAccessibleName("Private notes")
        self.notes.setAcceptDrops(False)
        self.notes.setSizePolicy(*_TAKING_WHAT_IS_LEFT)
        self._binding = TextBinding(self._workspace, self.notes, PRIVATE_NOTES)
        column = QVBoxLayout(tab)
        column.setContentsMargins(0, 8, 0, 0)
        column.addWidget(self.notes)
        tabs = self._ui.texts.ui.tabs
        tabs.addTab(tab, "Private notes")
        chain_focus(tabs.tabBar(), [self.notes])
        tabs.currentChanged.connect(self._focus_notes)

    def _focus_notes(self) -> None:
        """A click on a tab leaves the focus where it was, and on Roll the first space typed would throw the dice."""
        if self.notes.isVisible() and not self._ui.texts.ui.tabs.tabBar().hasFocus():
            self.notes.setFocus()

    def show_notes(self, character: Character) -> None:
        self._who = character
        self._binding.show(character)

    def show_character(self, character: Character, standing: Standing, why_not: str | None) -> None:
        self.show_notes(character)
        self._standing = standing
        self.dice.show_character(character, why_not)
        self.news.show_character(character)
        self._ui.side.setTabVisible(self._ui.side.indexOf(self.news), character.news is not None)
        for button in (self._ui.award, self._ui.wounds, self._ui.points):
            plain.allow(button, why_not)

    def _bring_up_dice(self) -> None:
        self._ui.side.setCurrentWidget(self.roll_tab)
        self.dice.ui.roll.setFocus()
        # In a narrow window the dice lie below the ratings.
        QTimer.singleShot(0, self, partial(self._scroll_to, self.dice.team, self.dice.ui.roll))

    def _bring_up_notices(self) -> None:
        # One that is left from an earlier visit must not move the page.
        if (focused := self._page.focusWidget()) and self.dice.isAncestorOf(focused):
            QTimer.singleShot(0, self, partial(self._scroll_to, self.dice.ui.notices))

    def _scroll_to(self, *widgets: QWidget) -> None:
        for widget in widgets:
            holder = widget.parentWidget()
            while holder:
                if isinstance(holder, QScrollArea):
                    holder.ensureWidgetVisible(widget, 0, 8)
                holder = holder.parentWidget()

    def _fill_wounds(self, menu: QMenu) -> None:
        has = self._standing.wounds
        menu.clear()
        for number in (1, 2, 3):
            menu.addAction(f"Take {count(number, 'wound')}", partial(self._wound, number))
        menu.addSeparator()
        _offer(menu, "Clear 1 wound", partial(self._wound, -1), "" if has else "You have no wounds.")
        if has > 1:
            menu.addAction(f"Clear all {has}", partial(self._wound, -has))

    def _wound(self, amount: int) -> None:
        if self._workspace.attempt(character_events.change_wounds, self._who.id, amount):
            has = self._standing.wounds
            self._workspace.say_done(f"{self._who.called} has {count(has, 'wound') if has else 'no wounds'}.")

    def _fill_points(self, menu: QMenu) -> None:
        menu.clear()
        menu.addAction("Note a Storyteller point earned", self._earn_point)
        none = "" if self._standing.storyteller_points else "You have no Storyteller point."
        _offer(menu, "Spend one on a Special Effect…", self._spend_point, none)

    def _earn_point(self) -> None:
        if self._workspace.attempt(character_events.give_points, self._who.id):
            points = count(self._standing.storyteller_points, "Storyteller point")
            self._workspace.say_done(f"{self._who.called} has {points}.")

    def _spend_point(self) -> None:
        PointDialog(self._workspace, spending=True, chosen=self._who.id).open()


def _offer(menu: QMenu, words: str, act: Callable[[], None], why_not: str) -> None:
    action = menu.addAction(words, act)
    action.setEnabled(not why_not)
    action.setToolTip(why_not)
