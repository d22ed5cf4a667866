"""Items: making them, changing them, and handing them over."""

from panthan.campaign import journal, log, routes
from panthan.campaign.campaign_info import require_gm
from panthan.campaign.characters import editing
from panthan.campaign.linking import keeping_links
from panthan.errors import Refusal, Stale
from panthan.model import gear
from panthan.model.holding import THE_PARTY, entry_of, holder_of, thing_of
from panthan.model.identity import identify, new_id
from panthan.model.kinds.item import PARTY
from panthan.model.summary import Summary
from panthan.rules.items import Thing
from panthan.rules.words import caseless, fold, listed
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience


def holder_for(campaign: Campaign, holder: str) -> Summary:
    """`holder` is the id of a character or a place, or PARTY."""
    if holder == PARTY:
        require_gm(campaign)
        return THE_PARTY
    summary = campaign.catalogue.summary(holder)
    if summary is None or summary.binned:
        raise Refusal("That is no longer in this campaign.")
    if not (summary.is_character or summary.kind == "place"):
        raise Refusal(f"{summary.called} cannot hold anything. A character, a place or the party can.")
    return summary


def find_holder(campaign: Campaign, typed: str) -> str:
    """By name or id. A character comes before a place of the same name."""
    people = campaign.names()
    if not any(fold(typed) == fold(name) for name in people.values()):
        if fold(typed) in (PARTY, fold(THE_PARTY.title)):
            return PARTY
        places = titles_of(campaign, "place")
        if typed in places or any(fold(typed) == fold(title) for title in places.values()):
            return identify(places, typed, "place")
    return identify(people, typed)


def titles_of(campaign: Campaign, kind: str) -> dict[str, str]:
    summaries = map(campaign.catalogue.summary, campaign.catalogue.listed([kind], secrets=True, order="age"))
    return {one.id: one.title for one in summaries if one}


def held_by(campaign: Campaign, holder: str) -> dict[str, Thing]:
    return campaign.seen_by(Audience.GM).held_by(holder)


def route_of(holder: Summary) -> str:
    if holder.id == PARTY:
        return routes.PARTY
    return routes.builder(holder.id) if holder.state == "draft" else routes.of(holder)


def in_a_sentence(holder: Summary) -> str:
    return "the party" if holder.id == PARTY else holder.called


def _find(campaign: Campaign, item_id: str) -> tuple[Thing, str]:
    """With its holder. In "My characters" an item is no entry, and is only on its holder."""
    entry = campaign.find_entry(item_id)
    if entry and entry.kind == "item" and not entry.binned:
        return thing_of(entry), holder_of(entry)
    for who in campaign.characters() if campaign.info().personal else ():
        if item_id in who.items:
            return who.items[item_id], who.id
    raise Refusal("That item is no longer in this campaign.")


def _put(campaign: Campaign, item_id: str, thing: Thing, holder: str) -> None:
    if not thing.name:
        raise Refusal("An item needs a name.")
    with campaign.change() as change:
        if campaign.info().personal:
            who = campaign.character(holder)
            change.save_character(who.with_item(item_id, thing), who)
        else:
            was = campaign.find_entry(item_id)
            change.save_entry(entry_of(item_id, thing, holder, was), new=was is None)


def add_item(campaign: Campaign, holder: str, thing: Thing) -> str:
    """More of what they have already joins that. What a secret holder gets is secret too. Returns its id."""
    with campaign.change() as change:
        taker = holder_for(campaign, holder)
        thing = thing.but(secret=thing.secret or taker.secret)
        key = _join(campaign, thing, holder)
        change.describe(f"Add {thing.called}", route_of(taker))
        return key


def _join(campaign: Campaign, thing: Thing, holder: str) -> str:
    same = ((key, one) for key, one in held_by(campaign, holder).items() if one.is_like(thing))
    key, had = next(same, (new_id(), None))
    _put(campaign, key, thing.but(quantity=thing.quantity + had.quantity) if had else thing, holder)
    return key


def change_item(campaign: Campaign, item_id: str, seen: Thing, wanted: Thing, *, held: str = "") -> None:
    """`seen` is what the editing started from. `held` is the holder, on whose page it was done."""
    with campaign.change() as change:
        was, holder = _on(campaign, item_id, held)
        changes = {name: value for name, value in wanted if value != getattr(seen, name)}
        if any(getattr(was, name) != getattr(seen, name) for name in changes):
            raise Stale(f"{was.name} has been changed elsewhere in the meantime. Look at it again.")
        thing = was.but(**changes)
        with keeping_links(campaign, *([was.name, thing.name] if thing.name != was.name else [])):
            _put(campaign, item_id, thing, holder)
        change.describe(f"Change {was.name}", route_of(holder_for(campaign, held)) if held else routes.entry(item_id))


def _on(campaign: Campaign, item_id: str, held: str) -> tuple[Thing, str]:
    """Two of a player's characters can both have one item, until the GM's next sheet arrives."""
    who = campaign.find_character(held)
    return (who.items[item_id], held) if who and item_id in who.items else _find(campaign, item_id)


def delete_item(campaign: Campaign, holder: str, item_id: str) -> None:
    """In a campaign it goes to the bin."""
    with campaign.change() as change:
        thing, _ = _on(campaign, item_id, holder)
        if campaign.info().personal:
            with editing(campaign, holder) as edit:
                edit.save(edit.character.with_item(item_id, None), "")
        else:
            journal.delete_entry(campaign, item_id)
        change.describe(f"Delete {thing.name}", route_of(holder_for(campaign, holder)))


def give(campaign: Campaign, item_id: str, to: str, number: int | None = None, *, route: str = "") -> tuple[str, str]:
    """All of it, or `number` of it. `to` is a holder, or empty for nobody.

    Returns what happened, as a sentence, and the id of what was given.
    """
    with campaign.change() as change:
        require_gm(campaign)
        thing, holder = _find(campaign, item_id)
        taker, giver = holder_for(campaign, to) if to else None, _living(campaign, holder)
        if to == (giver.id if giver else ""):
            raise Refusal(f"{taker.called if taker else 'Nobody'} has {thing.name} already.")
        if number is not None and not 1 <= number <= thing.quantity:
            raise Refusal(f"You can give 1 to {thing.quantity:,} of {thing.name}, and not {number:,}.")
        given = thing.but(quantity=number or thing.quantity)
        if given == thing:
            _put(campaign, item_id, thing, to)
        else:
            _put(campaign, item_id, thing.but(quantity=thing.quantity - given.quantity), holder)
            item_id = _join(campaign, given, to)
        words = _tell(campaign, item_id, given, giver, taker)
        label = f"Give {given.called} to {in_a_sentence(taker)}" if taker else f"Take away {given.called}"
        change.describe(label, route or routes.entry(item_id))
        return words, item_id


def _living(campaign: Campaign, holder: str) -> Summary | None:
    return THE_PARTY if holder == PARTY else campaign.seen_by(Audience.GM).summary(holder)


def _tell(campaign: Campaign, item_id: str, thing: Thing, giver: Summary | None, taker: Summary | None) -> str:
    """The line is kept from players while the item is secret, or whoever it is about. A secret giver is veiled."""
    subject, source = taker or giver, giver if taker else None
    assert subject
    if subject.kind == "place":
        pattern = "{item} is left at {who}" if taker else "{item} is gone from {who}"
    else:
        pattern = "{who} gets {item}" if taker else "{who} no longer has {item}"
    if source and subject.kind != "place":
        pattern += " from {source}"
    item = Summary(item_id, "item", thing.name)

    def sentence(linked: bool) -> str:
        def name(one: Summary) -> str:
            if one.id == PARTY:
                return one.called if one is subject else in_a_sentence(one)
            return campaign.catalogue.link_to(one).typed if linked and one.title else one.called

        called = name(item) + thing.called.removeprefix(thing.name)
        return pattern.format(item=called, who=name(subject), source=source and name(source))

    # What passes among NPCs and places happens out of the players' sight.
    seen = any(one and one.kind in ("player", PARTY) for one in (giver, taker))
    about = [key for key in (item_id, subject.id) if key != PARTY]
    log.write_entry(campaign, kind="item", headline=sentence(True), about=about, secret=not seen)
    return f"{sentence(False)}."


def give_by_name(campaign: Campaign, to: str, name: str, number: int | None = None) -> str:
    """Hands over the item of that name or id, making it if there is none. Returns what happened, as a sentence."""
    with campaign.change() as change:
        taker, personal = holder_for(campaign, to), campaign.info().personal
        if not name.strip():
            raise Refusal("An item needs a name.")
        own = held_by(campaign, to)
        titles = {key: one.name for key, one in own.items()} if personal else titles_of(campaign, "item")
        named = [key for key, title in titles.items() if name == key or caseless(title) == caseless(name.strip())]
        others = [key for key in named if key not in own]
        had = next((own[key] for key in named if key in own), None)
        if had and number is None:
            return f"{taker.called} has {had.name} already."
        if others:
            return give(campaign, _one_of(campaign, others, name), to, number)[0]
        rules = campaign.rules(campaign.find_character(to))
        thing = (had or gear.thing_called(name.strip(), rules)).but(quantity=1 if number is None else number)
        key = add_item(campaign, to, thing)
        words = f"{taker.called} gets {thing.called}." if personal else _tell(campaign, key, thing, None, taker)
        change.describe(f"Give {thing.called} to {in_a_sentence(taker)}", route_of(taker))
        return words


def _one_of(campaign: Campaign, namesakes: list[str], name: str) -> str:
    """One that no character holds comes first."""
    holders = {key: _living(campaign, _find(campaign, key)[1]) for key in namesakes}
    free = [key for key, holder in holders.items() if not (holder and holder.is_character)]
    if free or len(namesakes) == 1:
        return (free or namesakes)[0]
    whose = [f"{key} ({holder.called})" for key, holder in holders.items() if holder][:10]
    raise Refusal(f"More than one item is called “{name}”. Use an id instead: {listed(whose, 'or')}.")
