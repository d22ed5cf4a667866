"""Gathering the next session, for paper."""

from collections.abc import Iterator, Sequence

from panthan.campaign import adventures, clocks, days, prepared_fights, sessions
from panthan.campaign.journal import HANDOUT
from panthan.campaign.places import partys_map
from panthan.errors import Refusal
from panthan.model.bands import band_name
from panthan.model.bestiary import bestiary, preview_of
from panthan.model.evening import Contender, Evening, Fight, Scene
from panthan.model.kinds.adventure import SCENES
from panthan.model.kinds.scene import Stage
from panthan.model.links import Link, links_in
from panthan.model.session import State
from panthan.model.summary import Summary
from panthan.model.views import CharacterView, EntryView
from panthan.rules.melee.clash import Action
from panthan.rules.melee.muster import is_called
from panthan.rules.words import plainly
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience, PlayersReader, Reader

_MOST_THREADS, _MOST_DEADLINES = 12, 6
#: Kinds that have a place of their own on the page.
_NOT_LORE = ("adventure", "scene", "session", "clock", "map")


def next_evening(campaign: Campaign) -> tuple[Evening, list[str]]:
    """With the ids of its maps: the party's, and those that the scenes link to."""
    reader, coming = campaign.seen_by(Audience.GM), sessions.session_in_hand(campaign)
    scenes = {view.entry.title: tuple(_scenes(campaign, view)) for view in _prepared(campaign, reader)}
    links = [link for group in scenes.values() for scene in group for link in links_in(scene.view.entry.gm_notes)]
    linked = _targets(reader, links)
    handouts = [one for one in linked if not one.is_character and HANDOUT in map(plainly, one.tags)]
    lore = [one for one in linked if not (one.is_character or one.kind in _NOT_LORE)]
    loose = {link.name for link in links if not reader.resolve(link)}
    beasts = [one for one in bestiary() if any(is_called(name, one.name) for name in loose)]
    last, calendar = campaign.last_session(State.FINISHED), reader.calendar()
    threads = reader.listed(["thread"], states=[""], order="age", descending=True)[:_MOST_THREADS]
    evening = Evening(
        title=entry.title if (entry := reader.entry(coming.id)) else f"Session {coming.number}",
        today=calendar.words(calendar.today) if calendar else "",
        last_time=reader.entry_view(last.id) if last else None,
        scenes=scenes,
        people=tuple(_people(reader, [one for one in linked if one.kind == "npc"])),
        beasts=tuple(preview_of(one, reader.rules()) for one in beasts),
        lore=tuple(filter(None, (reader.entry_view(one.id) for one in lore))),
        clocks=tuple(pair for pair in clocks.running(reader) if not pair[1].run_out),
        deadlines=tuple(
            (days.day_in_words(reader, day), one.called) for day, one in days.deadlines(reader)[:_MOST_DEADLINES]
        ),
        threads=tuple(one.called for one in map(reader.summary, threads) if one),
        handouts=tuple(filter(None, (PlayersReader(campaign).handed_out(one.id) for one in handouts))),
    )
    maps = (partys_map(reader), *(one.id for one in linked if one.kind == "map"))
    return evening, list(filter(None, dict.fromkeys(maps)))


def _targets(reader: Reader, links: Sequence[Link]) -> list[Summary]:
    return list({one.id: one for one in map(reader.resolve, links) if one}.values())


def _prepared(campaign: Campaign, reader: Reader) -> list[EntryView]:
    """What the Table would open on. A session's preparation brings the adventures that it links to."""
    if not (first := reader.entry_view(adventures.in_hand(campaign) or "")):
        return []
    linked = _targets(reader, list(links_in(first.entry.gm_notes))) if first.session else []
    return [first, *filter(None, (reader.entry_view(one.id) for one in linked if one.kind == "adventure"))]


def _scenes(campaign: Campaign, view: EntryView) -> Iterator[Scene]:
    """Its own text comes first, since it tells what the scenes take for granted."""
    if view.entry.gm_notes.strip():
        yield Scene("", view, _fights(campaign, view.entry.gm_notes))
    for number, scene in enumerate(view.parts.get(SCENES, ()), 1):
        if scene.details.state == Stage.WAITING:
            shown = EntryView(scene, enclosures=view.enclosures)
            yield Scene(f"{number}. {scene.title}", shown, _fights(campaign, scene.gm_notes), to_play=True)


def _fights(campaign: Campaign, text: str) -> tuple[Fight, ...]:
    return tuple(_fight(campaign, foes) for foes in prepared_fights.foes_in(text))


def _fight(campaign: Campaign, foes: str) -> Fight:
    try:
        context = prepared_fights.prepared(campaign, foes)
    except Refusal as refusal:
        return Fight(trouble=str(refusal))
    pools = ((one, context.pool_for(one, Action.FIGHT)) for one in context.melee.fighters)
    return Fight(
        tuple(
            Contender(context.names[one.id], one.foe, pool.dice, pool.spelt_out if one.roller.character else "")
            for one, pool in pools
        )
    )


def _people(reader: Reader, linked: Sequence[Summary]) -> Iterator[tuple[str, CharacterView]]:
    for first, *others in dict.fromkeys(reader.bands().get(one.id, (one.id,)) for one in linked):
        if (who := reader.character(first)) and (view := reader.character_view(who)):
            yield band_name(who.name, len(others) + 1) if others else who.called, view
