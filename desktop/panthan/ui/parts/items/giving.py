"""“Give to…”, wherever an item shows."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QCompleter, QLineEdit, QMenu

from panthan.campaign import items, journal
from panthan.errors import Refusal
from panthan.model import gear
from panthan.model.holding import thing_of
from panthan.model.kinds.item import PARTY
from panthan.rules.items import Thing
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import plain
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.fields_dialog import FieldsDialog
from panthan.ui.parts.list_form import Field

MOST_OFFERED = 12


def takers(workspace: Workspace, but: str = "") -> dict[str, str]:
    """Those whom things are most often given to, by id: the heroes, and the party as a whole."""
    heroes = {who.id: who.called for who in workspace.reader.party(MOST_OFFERED)}
    return {key: name for key, name in (heroes | {PARTY: "The party"}).items() if key != but}


def offer_to_give(workspace: Workspace, item_id: str, at: QPoint | None = None) -> None:
    menu = QMenu(workspace.window)
    menu.aboutToHide.connect(menu.deleteLater)
    fill_with_takers(menu, workspace, item_id)
    menu.popup(at or QCursor.pos())


def fill_with_takers(menu: QMenu, workspace: Workspace, item_id: str, route: str = "") -> None:
    """`route` is the page that Undo turns to, if that is not the item's."""
    menu.clear()
    if (entry := workspace.reader.entry(item_id)) is None:
        return
    thing, holder = thing_of(entry), workspace.reader.holder(item_id)
    for key, name in takers(workspace, holder.id if holder else "").items():
        menu.addAction(plain.on_button(name), partial(workspace.attempt, hand_over, workspace, item_id, key, route))
    menu.addSeparator()
    menu.addAction("An NPC or a place…", partial(_ask, workspace, item_id, thing, thing.quantity, route))
    if thing.quantity > 1:
        menu.addAction("Only some of them…", partial(_ask, workspace, item_id, thing, 1, route))
    if holder:
        words = plain.on_button(f"Nobody: take it from {items.in_a_sentence(holder)}")
        menu.addAction(words, partial(workspace.attempt, hand_over, workspace, item_id, "", route))


def hand_over(
    campaign: Campaign, workspace: Workspace, item_id: str, to: str, route: str, number: int | None = None
) -> None:
    words, given = items.give(campaign, item_id, to, number, route=route)
    if to and campaign.entry(given).secret and items.holder_for(campaign, to).kind in ("player", PARTY):
        reveal = partial(workspace.attempt, journal.set_secret, given, False)
        workspace.say_done(f"{words} It is secret, so the players do not know.", ("Make it known", reveal))
    else:
        workspace.say_done(words)


def _ask(workspace: Workspace, item_id: str, thing: Thing, number: int, route: str) -> None:
    def use(values: Mapping[str, Any]) -> None:
        if not values["to"]:
            raise Refusal("Say who gets it: a character, a place or the party.")
        to = items.find_holder(workspace.campaign, values["to"])
        workspace.call(hand_over, workspace, item_id, to, route, values.get("number"))

    fields: list[tuple[Field, Any]] = [(Field("to", "Who gets it"), "")]
    fields += [(Field("number", f"How many, of {thing.quantity:,}", "number"), number)] if thing.quantity > 1 else []
    about = "Type the name of a character or a place, or “the party”."
    dialog = FieldsDialog(workspace, f"Give {thing.name[:40]}", fields, use, action="Give", about=about)
    names = ["The party", *workspace.campaign.names().values(), *items.titles_of(workspace.campaign, "place").values()]
    _open_offering(dialog, names)


def ask_what_to_give(workspace: Workspace) -> None:
    """Spoils, from any page."""

    def use(values: Mapping[str, Any]) -> None:
        workspace.say_done(workspace.call(items.give_by_name, values["to"], values["name"], values["number"]))

    fields = [
        (Field("name", "What"), ""),
        (Field("number", "How many", "number"), 1),
        (Field("to", "Who gets it", takers(workspace)), PARTY),
    ]
    about = "Name an item of the campaign, or a new one."
    dialog = FieldsDialog(workspace, "Give an item", fields, use, action="Give", about=about)
    stock = (thing.name for thing in gear.stock(workspace.reader.rules()))
    _open_offering(dialog, sorted({*items.titles_of(workspace.campaign, "item").values(), *stock}))


def _open_offering(dialog: FieldsDialog, names: list[str]) -> None:
    completer = QCompleter(names, dialog, caseSensitivity=Qt.CaseSensitivity.CaseInsensitive)
    completer.setFilterMode(Qt.MatchFlag.MatchContains)
    dialog.findChildren(QLineEdit)[0].setCompleter(completer)
    dialog.open()
