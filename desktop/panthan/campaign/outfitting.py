"""Several items at once: an occupation's kit, the lines of a character's Gear, and the things of the dead."""

from collections.abc import Mapping, Sequence

from panthan.campaign import items, purses, routes
from panthan.campaign.characters import editing
from panthan.errors import Refusal, Stale
from panthan.model import gear
from panthan.model.character import Character
from panthan.model.holding import holder_of
from panthan.model.identity import new_id
from panthan.model.links import LINK, link_of
from panthan.rules.items import MOST_HELD, Thing
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import LONGEST_NAME
from panthan.rules.words import count
from panthan.store.campaign_file import Campaign


def kit_of(who: Character, rules: Ruleset) -> list[Thing]:
    return gear.kit_for(who.draft or who.live_build, rules)


def has_kit(who: Character, rules: Ruleset) -> bool:
    kit = {thing.name for thing in kit_of(who, rules)}
    return bool(kit) and kit <= {thing.name for thing in who.items.values()}


def has_whole_kit(who: Character, rules: Ruleset) -> bool:
    """Just as it was handed out."""
    held = [thing.but(secret=False) for thing in who.items.values()]
    return has_kit(who, rules) and all(thing in held for thing in kit_of(who, rules))


def take_kit(campaign: Campaign, character_id: str) -> None:
    """Whatever of it they lack."""
    with editing(campaign, character_id) as edit:
        who = edit.character
        if not (kit := kit_of(who, edit.rules)):
            raise Refusal("There is no kit for this occupation.")
        for thing in kit:
            if all(thing.name != held.name for held in who.items.values()):
                items.add_item(campaign, who.id, thing)
        edit.change.describe("Take the kit", page_of(who))


def return_kit(campaign: Campaign, character_id: str) -> None:
    """What has been changed since it was taken stays. The rest leaves nothing in the bin."""
    with editing(campaign, character_id) as edit:
        who, kit = edit.character, kit_of(edit.character, edit.rules)
        going = [key for key, thing in who.items.items() if thing.but(secret=False) in kit]
        if not going:
            raise Refusal("The things of the kit have been changed since. Delete them one by one, under Gear.")
        for key in going:
            items.delete_item(campaign, who.id, key)
            if (entry := campaign.find_entry(key)) and not who.finished:
                edit.change.delete_for_good(entry)
        edit.change.describe("Put the kit back", page_of(who))


def itemise_gear(campaign: Campaign, character_id: str) -> str:
    """Each line of their Gear becomes items or money. One that cannot stays. Returns what happened."""
    with editing(campaign, character_id) as edit:
        lines = [line for line in edit.character.gear.split("\n") if line.strip()]
        if len(edit.character.items) + len(lines) > MOST_HELD:
            raise Refusal(f"A character can hold at most {MOST_HELD} items, and this Gear has more lines than that.")
        plain = [line for line in lines if len(line) < LONGEST_NAME and not LINK.search(line)]
        kept = [line for line in lines if line not in plain and not _take_linked(campaign, character_id, line)]
        if kept == lines:
            raise Refusal(f"A line becomes an item only if it is under {LONGEST_NAME} letters, and has no link.")
        who = edit.character = campaign.character(character_id)
        for number, name in (piece for line in plain for piece in gear.pieces_of(line, edit.rules)):
            if gear.is_coin(name, edit.rules):
                who = who.with_field("purse", who.purse + number)
            else:
                thing = gear.thing_called(name[0].upper() + name[1:], edit.rules)
                who = who.with_item(new_id(), thing.but(quantity=number, secret=who.secret))
        edit.save(who.with_field("gear", "\n".join(kept)), "Turn Gear into items", page_of(who))
        left = f" Left as text: {count(len(kept), 'line')}." if kept else ""
        return f"{who.called} has {count(len(who.items), 'item')} now.{left}"


def _take_linked(campaign: Campaign, character_id: str, line: str) -> bool:
    """Whether the line is only a link to an item, which is theirs now."""
    link = LINK.fullmatch(line.strip().removeprefix("- "))
    summary = campaign.catalogue.resolve(link_of(link)) if link else None
    if summary is None or summary.kind != "item" or summary.binned:
        return False
    if not (holder := holder_of(campaign.entry(summary.id))):
        items.give(campaign, summary.id, character_id)
    return holder in ("", character_id)


def page_of(who: Character) -> str:
    return (routes.builder if who.draft else routes.character)(who.id)


def share_out(campaign: Campaign, character_id: str, takers: Mapping[str, str], heirs: Sequence[str]) -> None:
    """`takers` says who gets each item, by its id. `heirs` share the purse."""
    with editing(campaign, character_id) as edit:
        who = edit.character
        if not takers.keys() <= who.items.keys():
            raise Stale(f"The things of {who.called} have changed hands in the meantime. Look at them again.")
        if not takers and not (heirs and who.purse):
            raise Refusal("Choose who gets something.")
        for item_id, to in takers.items():
            items.give(campaign, item_id, to)
        if heirs and who.purse:
            purses.pay(campaign, who.id, heirs, who.purse)
        edit.change.describe(f"Share out the things of {who.called}", routes.character(who.id))
