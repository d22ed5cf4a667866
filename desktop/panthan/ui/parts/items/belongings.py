"""What a character, a place or the party has: a chip for each item, the purse, and the ways to add more."""

from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from panthan.campaign import items, outfitting, purses, routes
from panthan.model import gear
from panthan.model.character import Character, Status
from panthan.model.kinds.item import PARTY
from panthan.model.links import flattened
from panthan.rules.items import MOST_HELD, Thing
from panthan.rules.words import listed
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.items import giving, money_dialogs

#: How many are shown until all are asked for.
_AT_FIRST = 12
_LONGEST_TIP = 400


class Belongings(FlowBox):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.chips: dict[str, QPushButton] = {}
        self._things: dict[str, Thing] = {}
        self._holder, self._all = "", False
        self._who: Character | None = None
        self._shown: object = None
        self._caption = plain.label("", "quiet")
        self.add, self.purse = self._opener("Add an item"), plain.button("", "chip")
        self.more, self.itemise = plain.button("", "chip"), plain.button("Turn the lines below into items", "chip")
        self.share = plain.button("Share out…", "chip")
        self.fill(self._others)

    @property
    def _others(self) -> list[QWidget]:
        return [self._caption, self.more, self.purse, self.add, self.itemise, self.share]

    def _opener(self, words: str) -> QPushButton:
        button = plain.button(words, "chip")
        button.setProperty("opens", True)
        button.setMenu(QMenu(button))
        return button

    def bind(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.add.menu().aboutToShow.connect(self._fill_additions)
        self.purse.clicked.connect(lambda: money_dialogs.ask_for_money(workspace, self._holder))
        self.share.clicked.connect(lambda: money_dialogs.ask_to_share_out(workspace, self._holder))
        self.itemise.clicked.connect(lambda: workspace.attempt(self._itemise))
        self.itemise.setToolTip("Weapons then count in rolls, and things can change hands")
        self.more.clicked.connect(self._show_all)

    def show_holder(self, holder: str, caption: str = "") -> None:
        workspace = self._workspace
        self._all = self._all and holder == self._holder
        self._holder, self._things = holder, workspace.reader.held_by(holder)
        who = self._who = workspace.reader.character(holder)
        rules, money = workspace.reader.rules(who), None
        if who or holder == PARTY:
            money = purses.purse_of(workspace.campaign, holder)
        gone = who is not None and who.status is not Status.ACTIVE and money_dialogs.has_things(who)
        shown = holder, caption, self._things, money, rules.digest, self._all, gone, bool(who and who.gear.strip())
        if shown == self._shown:
            return
        self._shown = shown
        keys = list(self._things)[: MOST_HELD if self._all else _AT_FIRST]
        if keys != list(self.chips):
            self.chips = {key: self.chips.get(key) or self._chip(key) for key in keys}
            self.fill([self._caption, *self.chips.values(), *self._others[1:]])
        for key, button in self.chips.items():
            thing = self._things[key]
            button.setText(plain.on_button(gear.line_of(thing, rules), 48))
            button.setToolTip(
                plain.tip(f"{gear.line_of(thing, rules)}\n{flattened(thing.text[:_LONGEST_TIP])}".strip())
            )
        self._caption.setText(caption)
        self._caption.setVisible(bool(caption))
        self._caption.setMinimumHeight(self.add.sizeHint().height())
        self.more.setText(f"{len(self._things) - len(keys):,} more")
        self.more.setVisible(len(keys) < len(self._things) and not self._all)
        self.purse.setText(plain.on_button(f"Purse: {gear.money_words(money or 0, rules)}"))
        self.purse.setVisible(money is not None)
        workspace.reserve(self.add)
        locked = "A purse cannot be changed while secrets are hidden." if self.add.isHidden() else None
        plain.allow(self.purse, locked, "Add, spend or hand over money")
        workspace.reserve(self.itemise, when=bool(who and who.gear.strip()))
        workspace.reserve(self.share, when=gone and not workspace.personal)

    @property
    def _route(self) -> str:
        return items.route_of(items.holder_for(self._workspace.campaign, self._holder))

    def _show_all(self) -> None:
        self._all = True
        self._workspace.refresh()

    def _chip(self, item_id: str) -> QPushButton:
        button = self._opener("")
        theme.mark(button, "tone", "held")
        button.menu().aboutToShow.connect(partial(self._fill_menu, button.menu(), item_id))
        return button

    def _fill_menu(self, menu: QMenu, item_id: str) -> None:
        workspace, holder = self._workspace, self._holder
        workspace.settling.emit()
        _clear(menu)
        if (thing := workspace.reader.held_by(holder).get(item_id)) is None:
            return
        if not workspace.personal:
            give = menu.addMenu("Give to…")
            giving.fill_with_takers(give, workspace, item_id, self._route)
            workspace.reserve(give.menuAction())
        workspace.reserve(menu.addAction("Change…", lambda: self._edit(holder, item_id, thing)))
        if thing.quantity > 1:
            fewer = thing.but(quantity=thing.quantity - 1)
            use_one = partial(workspace.attempt, items.change_item, item_id, thing, fewer, held=holder)
            workspace.reserve(menu.addAction("Use one up", use_one))
        if not workspace.personal:
            menu.addAction("Open it in the Journal", partial(workspace.go, routes.entry(item_id)))
        workspace.reserve(menu.addAction("Delete", partial(self._delete, holder, item_id, thing)))

    def _edit(self, holder: str, item_id: str = "", thing: Thing | None = None) -> None:
        # Its editor brings all of Markdown, which the first page does not need.
        from panthan.ui.parts.items.item_dialog import ItemDialog

        ItemDialog(self._workspace, holder, item_id, thing).open()

    def _delete(self, holder: str, item_id: str, thing: Thing) -> None:
        if self._workspace.attempt(items.delete_item, holder, item_id):
            self._workspace.say_done(f"Deleted {thing.called}.")

    def _fill_additions(self) -> None:
        workspace, menu, holder, who = self._workspace, self.add.menu(), self._holder, self._who
        rules = workspace.reader.rules(who)
        _clear(menu)
        menu.addAction("A new item…", lambda: self._edit(holder))
        if who and (kit := outfitting.kit_of(who, rules)) and not outfitting.has_kit(who, rules):
            words = f"The kit: {listed(thing.name.lower() for thing in kit)}"
            menu.addAction(plain.on_button(words, 90), partial(workspace.attempt, outfitting.take_kit, who.id))
        stock = gear.stock(rules)
        for title, weapons in (("Weapons", True), ("Other gear", False)):
            if things := [thing for thing in stock if thing.weapon == weapons]:
                inner = menu.addMenu(title)
                inner.setToolTipsVisible(True)
                for thing in things:
                    adding = partial(workspace.attempt, items.add_item, holder, thing)
                    inner.addAction(plain.on_button(thing.label(rules)), adding).setToolTip(plain.tip(thing.text))
        if not workspace.personal and holder != PARTY and (common := workspace.reader.held_by(PARTY)):
            inner = menu.addMenu("From the party’s things")
            for key, thing in list(common.items())[:MOST_HELD]:
                giving_it = partial(workspace.attempt, giving.hand_over, workspace, key, holder, self._route)
                inner.addAction(plain.on_button(gear.line_of(thing, rules)), giving_it)
        if holder == PARTY:
            menu.addSeparator()
            menu.addAction("Name the coin…", partial(money_dialogs.ask_for_coin, workspace))

    def _itemise(self, campaign: Campaign) -> None:
        self._workspace.say_done(outfitting.itemise_gear(campaign, self._holder))


def _clear(menu: QMenu) -> None:
    menu.clear()
    for inner in menu.findChildren(QMenu):
        inner.deleteLater()
