"""Money: one number for each character, and one for the party."""

from collections.abc import Sequence

from panthan.campaign import items, log, routes
from panthan.campaign.campaign_info import require_gm
from panthan.errors import Refusal
from panthan.model.gear import coin_of, money_words
from panthan.model.kinds.item import PARTY
from panthan.rules.items import MOST_MONEY, Money
from panthan.rules.values import Value
from panthan.rules.words import listed
from panthan.store import play
from panthan.store.campaign_file import Campaign

_PARTY_PURSE = "purse"


class _Purse(Value):
    amount: Money = 0


def purse_of(campaign: Campaign, holder: str) -> int:
    """`holder` is a character's id, or PARTY."""
    if holder == PARTY:
        return (play.game(campaign, _PARTY_PURSE, _Purse) or _Purse()).amount
    return campaign.character(holder).purse


def _add(campaign: Campaign, holder: str, amount: int) -> None:
    with campaign.change() as change:
        called, has = items.holder_for(campaign, holder).called, purse_of(campaign, holder)
        if has + amount < 0:
            raise Refusal(f"{called} has only {money_words(has, campaign.rules(campaign.find_character(holder)))}.")
        if has + amount > MOST_MONEY:
            raise Refusal(f"A purse holds at most {MOST_MONEY:,}.")
        if holder == PARTY:
            change.save_game(_PARTY_PURSE, _Purse(amount=has + amount))
        else:
            who = campaign.character(holder)
            change.save_character(who.with_field("purse", has + amount), who)


def _tell(campaign: Campaign, pattern: str, amount: int, holders: Sequence[str]) -> str:
    """`pattern` has {who} for the first of `holders`, {others} for the rest, and {money}."""
    who, *others = (items.holder_for(campaign, key) for key in holders)
    money = money_words(amount, campaign.rules(campaign.find_character(who.id)))
    words = pattern.format(who=who.called, others=listed(map(items.in_a_sentence, others)), money=money)
    if not campaign.info().personal and who.state != "draft":
        seen = any(one.kind in ("player", PARTY) for one in (who, *others))
        log.write_entry(
            campaign, kind="item", headline=words, about=[k for k in holders if k != PARTY], secret=not seen
        )
    return f"{words}."


def _check(amount: int) -> None:
    if amount < 1:
        raise Refusal("Say how much: 1 or more.")


def change_purse(campaign: Campaign, holder: str, amount: int) -> str:
    """Money from outside, or with a minus money spent. Returns what happened, as a sentence."""
    _check(abs(amount))
    with campaign.change() as change:
        _add(campaign, holder, amount)
        words = _tell(campaign, "{who} gains {money}" if amount > 0 else "{who} spends {money}", abs(amount), [holder])
        change.describe(words.removesuffix("."), items.route_of(items.holder_for(campaign, holder)))
        return words


def pay(campaign: Campaign, payer: str, takers: Sequence[str], amount: int) -> str:
    """In equal shares. What will not divide goes to the first of them, a coin each."""
    _check(amount)
    with campaign.change() as change:
        require_gm(campaign)
        if not takers or payer in takers:
            raise Refusal("There is nobody else to give it to.")
        _add(campaign, payer, -amount)
        share, over = divmod(amount, len(takers))
        for place, taker in enumerate(takers):
            _add(campaign, taker, share + 1 if place < over else share)
        giver = items.holder_for(campaign, payer)
        pattern = "{who} leaves {money} to {others}" if giver.state == "dead" else "{who} gives {money} to {others}"
        words = _tell(campaign, f"{pattern}, to share" if takers[1:] else pattern, amount, [payer, *takers])
        change.describe(f"Hand over {money_words(amount, campaign.rules())}", items.route_of(giver))
        return words


def name_coin(campaign: Campaign, coin: str) -> None:
    """It is part of the rules, and so reaches the players with their next sheets."""
    with campaign.change() as change:
        require_gm(campaign)
        info = campaign.info()
        if coin.strip() != coin_of(info.rules):
            change.save_info(info.id, info.name, info.rules.but(coin=coin))
            change.describe("Name the coin", routes.PARTY)
