"""Making things up at the table. Nothing is written until the GM keeps it."""

import textwrap
from dataclasses import dataclass
from random import Random

from panthan.campaign import cast, journal, log, routes
from panthan.campaign.building import COLOURS
from panthan.campaign.generating import random_character
from panthan.errors import Refusal
from panthan.model.character import Character
from panthan.model.links import flattened
from panthan.model.markdown.lists import items_in
from panthan.model.markdown.tree import read_prose
from panthan.model.random_tables import SOURCES, Dealer, our_tables
from panthan.store.campaign_file import Campaign

#: Most people have little, and now and then one has earned an advance or two.
_HONORS = (0, 0, 100, 100, 200, 300, 500, 800, 1200, 2000)


@dataclass(frozen=True)
class Idea:
    #: A key of SOURCES, or an entry's id.
    source: str
    title: str
    #: What it is, such as "Merchant · Red Martian".
    about: str
    #: What players may be told. Of a person, the look and the manner.
    told: tuple[str, ...] = ()
    #: For the GM alone. Of a person, the want.
    secret: str = ""
    #: Not saved.
    npc: Character | None = None


def make_up(campaign: Campaign, source: str, dealer: Dealer, dice: Random, *, occupation: str = "") -> Idea:
    tables = our_tables()
    titled = {"rumour": tables.rumours, "place": tables.places, "complication": tables.complications}
    if source in titled:
        line = dealer.draw(titled[source], dice)
        return Idea(source, line.title, SOURCES[source], (line.text,), line.secret)
    if source not in SOURCES:
        return _from_entry(campaign, source, dealer, dice)
    rules, honor = campaign.rules(), dice.choice(_HONORS)
    npc = random_character(rules, dice, campaign.names().values(), occupation=occupation, honor=honor, npc=True)
    npc = npc.but(colour=dice.randrange(COLOURS))
    about = " · ".join((npc.occupation(rules), npc.people(rules), *([f"{honor:,} Honor"] if honor else [])))
    if source == "name":
        return Idea(source, npc.name, about, npc=npc.but(secret=True))
    look, manner, want = (dealer.draw(table, dice) for table in (tables.looks, tables.manners, tables.wants))
    npc = npc.but(description=f"{look} {manner}", gm_notes=f"Wants: {want}")
    return Idea(source, npc.name, about, (look, manner), want, npc)


def _from_entry(campaign: Campaign, entry_id: str, dealer: Dealer, dice: Random) -> Idea:
    entry = campaign.entry(entry_id)
    items = items_in(read_prose(entry.body)) or items_in(read_prose(entry.gm_notes))
    if not items:
        raise Refusal(f"{entry.title} has no list to roll on. Give it two or more lines that begin with “- ”.")
    place = dealer.place_in(items, dice)
    return Idea(entry_id, entry.title, f"Line {place + 1:,} of {len(items):,}", (items[place],))


def keep(campaign: Campaign, idea: Idea) -> str:
    """The id of the NPC or the secret entry that it becomes. An open session's log says that someone was met."""
    with campaign.change() as change:
        if idea.npc:
            (npc,) = cast.add_copies(campaign, idea.npc, 1)
            kept, called, route = npc.id, npc.name, routes.CAST
            if log.open_session(campaign) and not npc.secret and (summary := campaign.catalogue.summary(kept)):
                log.add_note(campaign, f"Met {campaign.catalogue.link_to(summary).typed}, {summary.occupation}")
        else:
            text = "\n\n".join(idea.told)
            title = idea.title if idea.source in SOURCES else textwrap.shorten(flattened(text), 50, placeholder="…")
            kind = "place" if idea.source == "place" else "note"
            entry = journal.new_entry(campaign, kind, title.strip("…"), body=text, gm_notes=idea.secret, secret=True)
            kept, called, route = entry.id, entry.title, routes.entry(entry.id)
        change.describe(f"Keep {called}", route)
        return kept


def note(campaign: Campaign, idea: Idea) -> None:
    """A quick note can be marked for the chronicle later, so what is secret stays out of it."""
    log.add_note(campaign, f"{idea.title}: {' '.join(idea.told) or idea.about}")
