"""Gathering the next session, for paper."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from panthan.campaign import adventures, clocks, days, prepared_conflicts, prepared_fights, sessions
from panthan.campaign.journal import HANDOUT
from panthan.campaign.places import partys_map
from panthan.errors import Refusal
from panthan.model.bands import band_name
from panthan.model.bestiary import bestiary, preview_of
from panthan.model.evening import Contender, Evening, Fight, Scene
from panthan.model.kinds.adventure import SCENES
from panthan.model.kinds.scene import Stage
from panthan.model.links import Link, links_in
from panthan.model.markdown.blocks import Block, as_typed, walk
from panthan.model.markdown.tree import read_prose
from panthan.model.session import State
from panthan.model.summary import Summary
from panthan.model.views import CharacterView, EntryView
from panthan.rules.melee.clash import Action
from panthan.rules.melee.muster import is_called
from panthan.rules.words import plainly
from panthan.store import play
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience, PlayersReader, Reader

_MOST_THREADS, _MOST_DEADLINES = 12, 6
#: Kinds that have a place of their own on the page.
_NOT_LORE = ("adventure", "scene", "session", "clock", "map")


def next_evening(campaign: Campaign, adventure_ids: Sequence[str] = ()) -> tuple[Evening, list[str]]:
    """With the ids of its maps: the party's, and those that the scenes link to."""
    reader, players = campaign.seen_by(Audience.GM), PlayersReader(campaign)
    coming, last = sessions.session_in_hand(campaign), campaign.last_session(State.FINISHED)
    session, calendar = reader.entry_view(coming.id), reader.calendar()
    prepared = _prepared(campaign, reader, session, adventure_ids)
    scenes = tuple((view.entry.title, tuple(_scenes(campaign, view))) for view in prepared)
    every = [scene for _, group in scenes for scene in group]
    links = [link for scene in every for link in links_in(scene.view.entry.gm_notes)]
    linked, loose = _targets(reader, links), {link.name for link in links if not reader.resolve(link)}
    foes = (one.character for scene in every for fight in scene.fights.values() for one in fight.contenders if one.foe)
    beasts = [one for one in bestiary() if any(is_called(name, one.name) for name in loose)]
    entries = [one for one in linked if not one.is_character]
    handouts = [one.id for one in entries if one.kind != "map" and HANDOUT in map(plainly, one.tags)]
    maps = list(filter(None, dict.fromkeys((partys_map(reader), *(one.id for one in entries if one.kind == "map")))))
    shown = ((players.map_view(key), players.entry_view(key)) for key in maps)
    running = ((reader.entry_view(entry.id), clock) for entry, clock in clocks.running(reader) if not clock.run_out)
    threads = reader.listed(["thread"], states=[""], order="age", descending=True)[:_MOST_THREADS]
    evening = Evening(
        title=session.entry.title if session else f"Session {coming.number}",
        today=calendar.words(calendar.today) if calendar else "",
        last_time=reader.entry_view(last.id) if last else None,
        scenes=scenes,
        people=tuple(_people(reader, [*(one.id for one in linked if one.kind == "npc"), *filter(None, foes)])),
        beasts=tuple(preview_of(one, reader.rules()) for one in beasts),
        lore=tuple(filter(None, (reader.entry_view(one.id) for one in entries if one.kind not in _NOT_LORE))),
        clocks=tuple((view, clock) for view, clock in running if view),
        deadlines=tuple(
            (days.day_in_words(reader, day), one.called + " (secret)" * one.secret)
            for day, one in days.deadlines(reader)[:_MOST_DEADLINES]
        ),
        threads=tuple(filter(None, map(reader.entry_view, threads))),
        handouts=tuple(filter(None, map(players.handed_out, handouts))),
        players_maps=tuple((chart, view) for chart, view in shown if chart and view),
    )
    return evening, maps


def _targets(reader: Reader, links: Sequence[Link]) -> list[Summary]:
    return list({one.id: one for one in map(reader.resolve, links) if one}.values())


def _prepared(campaign: Campaign, reader: Reader, session: EntryView | None, chosen: Sequence[str]) -> list[EntryView]:
    """The session's preparation, and the adventures: those chosen, or those that it links to, or the one in hand."""
    notes = session.entry.gm_notes if session else ""
    linked = [one.id for one in _targets(reader, list(links_in(notes))) if one.kind == "adventure"]
    keys = chosen or linked or [adventures.adventure_in_hand(campaign) or ""]
    return list(filter(None, (session if notes.strip() else None, *map(reader.entry_view, keys))))


def _scenes(campaign: Campaign, view: EntryView) -> Iterator[Scene]:
    """Its own text comes first, since it tells what the scenes take for granted."""
    if view.entry.gm_notes.strip():
        yield Scene("", view, _fights(campaign, view.entry.gm_notes))
    for number, scene in enumerate(view.parts.get(SCENES, ()), 1):
        if scene.details.state == Stage.WAITING:
            shown = EntryView(scene, enclosures=view.enclosures)
            yield Scene(f"{number}. {scene.title}", shown, _fights(campaign, scene.gm_notes), to_play=True)


def _fights(campaign: Campaign, text: str) -> dict[Block, Fight]:
    written = ((block, prepared_fights.fight_in(block)) for block in walk(read_prose(text)))
    fights = {b: (_conflict if f.conflict else _fight)(campaign, as_typed(f.foes)) for b, f in written if f}
    return {block: fight for block, fight in fights.items() if fight != Fight()}


def _conflict(campaign: Campaign, words: str) -> Fight:
    """A paragraph may begin with that word and prepare nothing."""
    with suppress(Refusal):
        if "conflict" not in play.hidden_games(campaign):
            return Fight(combatants=prepared_conflicts.prepared(campaign, words).combatants)
    return Fight()


def _fight(campaign: Campaign, foes: str) -> Fight:
    try:
        context = prepared_fights.prepared(campaign, foes)
    except Refusal as refusal:
        return Fight(trouble=str(refusal))
    contenders = []
    for one in context.melee.fighters:
        pool, key = context.pool_for(one, Action.FIGHT), one.roller.character
        contenders.append(Contender(context.names[one.id], one.foe, pool.dice, pool.spelt_out if key else "", key))
    return Fight(tuple(contenders))


def _people(reader: Reader, keys: Sequence[str]) -> Iterator[tuple[str, CharacterView]]:
    for first, *others in dict.fromkeys(reader.bands().get(key, (key,)) for key in keys):
        if (who := reader.character(first)) and (view := reader.character_view(who)):
            yield band_name(who.name, len(others) + 1) if others else who.called, view
