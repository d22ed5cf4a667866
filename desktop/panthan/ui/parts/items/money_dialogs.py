"""Changing a purse, and sharing out all that somebody had."""

from collections.abc import Mapping
from typing import Any

from panthan.campaign import items, outfitting, purses
from panthan.model.character import Character
from panthan.model.gear import coin_of, line_of, money_words
from panthan.model.kinds.item import PARTY
from panthan.rules.items import in_order
from panthan.store.campaign_file import Campaign
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.fields_dialog import FieldsDialog
from panthan.ui.parts.items.giving import takers
from panthan.ui.parts.list_form import Field

_ADD, _SPEND, _SHARE, _STAYS = "add", "spend", "share", ""


def _heirs(workspace: Workspace, choice: str, giver: str) -> list[str]:
    if choice == _SHARE:
        return [key for key in workspace.campaign.names("player", ready=True) if key != giver]
    return [choice] if choice else []


def ask_for_money(workspace: Workspace, holder: str) -> None:
    def change(campaign: Campaign, what: str, amount: int) -> None:
        if what in (_ADD, _SPEND):
            words = purses.change_purse(campaign, holder, amount if what == _ADD else -amount)
        else:
            words = purses.pay(campaign, holder, _heirs(workspace, what, holder), amount)
        workspace.say_done(words)

    def use(values: Mapping[str, Any]) -> None:
        workspace.call(change, values["what"], values["amount"])

    campaign, choices = workspace.campaign, {_ADD: "Add it to the purse", _SPEND: "Spend it"}
    if not workspace.personal:
        choices |= {key: f"Give it to {name}" for key, name in takers(workspace, holder).items()}
        choices |= {PARTY: "Put it in the party’s purse"} if PARTY in choices else {}
        choices |= {_SHARE: "Share it among the heroes"} if len(_heirs(workspace, _SHARE, holder)) > 1 else {}
    has = money_words(purses.purse_of(campaign, holder), campaign.rules(campaign.find_character(holder)))
    about = f"{items.holder_for(campaign, holder).called} has {has}."
    fields = [(Field("amount", "How much", "number"), 0), (Field("what", "Then", choices), _ADD)]
    FieldsDialog(workspace, "The purse", fields, use, action="Save", about=about).open()


def ask_for_coin(workspace: Workspace) -> None:
    def use(values: Mapping[str, Any]) -> None:
        workspace.call(purses.name_coin, values["coin"])

    fields = [(Field("coin", "Money is counted in"), coin_of(workspace.campaign.rules()))]
    about = "As it reads after a number: “12 crowns”. Every purse in the campaign uses it."
    FieldsDialog(workspace, "The coin", fields, use, action="Save", about=about).open()


def has_things(who: Character) -> bool:
    return bool(who.items or who.purse)


def ask_to_share_out(workspace: Workspace, character_id: str) -> None:
    who, rules = workspace.reader.character(character_id), workspace.reader.rules()
    if not (who and has_things(who)):
        workspace.say("There is nothing to share out.")
        return

    def use(values: Mapping[str, Any]) -> None:
        given = {key: to for key, to in values.items() if to and key in who.items}
        workspace.call(outfitting.share_out, who.id, given, _heirs(workspace, values.get("purse", _STAYS), who.id))
        workspace.say_done(f"Shared out the things of {who.called}.")

    choices = takers(workspace, who.id) | {_STAYS: "Leave it"}
    # What the players do not know of is not found unless the GM says so.
    fields = [
        (Field(key, line_of(thing.but(name=thing.name[:40]), rules), choices), _STAYS if thing.secret else PARTY)
        for key, thing in in_order(who.items).items()
    ]
    if who.purse:
        evenly = {_SHARE: "Equal shares"} if _heirs(workspace, _SHARE, who.id) else {}
        fields.append((Field("purse", money_words(who.purse, rules), evenly | choices), PARTY))
    title, about = f"The things of {who.called[:40]}", "Choose who gets each. It is one step to undo."
    FieldsDialog(workspace, title, fields, use, action="Share out", about=about).open()
