"""Letting a campaign out as files. Secrets stay in unless the GM's copy is asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from panthan import files
from panthan.errors import Refusal
from panthan.exchange import spreadsheets
from panthan.exchange.vaults.writing import VaultWriter
from panthan.model.character import Character
from panthan.model.character_file import dump
from panthan.model.kinds.adventure import SCENES
from panthan.model.kinds.clock import Clock
from panthan.model.kinds.item import PARTY, Item
from panthan.model.kinds.map import PINS, Map
from panthan.model.kinds.scene import Stage
from panthan.model.links import links_in
from panthan.model.markdown.tree import unticked
from panthan.model.views import EntryView
from panthan.progress import Progress, unwatched
from panthan.rules.words import count, listed
from panthan.store.campaign_file import Campaign
from panthan.store.news import with_news
from panthan.store.reader import Audience

_STAYING = ("player", "session", "adventure", "scene")


def export(
    campaign: Campaign,
    chosen: Sequence[Character],
    kind: str,
    path: Path,
    *,
    gm: bool,
    progress: Progress = unwatched,
) -> str:
    """`kind` is json, csv, ledger, xlsx or markdown. With nobody `chosen`, it is everyone. Returns what went out."""
    reader = campaign.seen_by(Audience.GM if gm else Audience.PLAYERS)
    with reader.snapshot():
        everyone, character_views = chosen or campaign.characters(), []
        for done, character in enumerate(everyone):
            progress(done, len(everyone))
            if view := reader.character_view(character):
                character_views.append(view)
            elif chosen:
                raise Refusal(f"{character.called} is secret, and goes only into the GM’s copy.")
        went = count(len(character_views), "character")
        if kind == "markdown":
            entry_views = [] if chosen else reader.entry_views(pictures=False)

            def contents() -> Iterator[tuple[str, bytes]]:
                writer = VaultWriter(reader, character_views, entry_views)
                for done, file in enumerate(writer.contents()):
                    progress(done, max(done + 1, len(character_views) + len(entry_views)))
                    yield file

            files.write_folder(path, contents())
            return f"{went} and {count(len(entry_views), 'entry', 'entries')}"
        if kind == "json":
            content = dump(with_news(campaign, character_views), as_list=not chosen)
        elif kind == "ledger":
            content = spreadsheets.as_csv(spreadsheets.ledger(character_views))
        elif kind == "csv":
            content = spreadsheets.as_csv(spreadsheets.roster(character_views, campaign.rules(), gm=gm))
        else:
            tables = {
                "Roster": spreadsheets.roster(character_views, campaign.rules(), gm=gm),
                "Ledger": spreadsheets.ledger(character_views),
            }
            content = spreadsheets.as_workbook(tables)
    files.write_whole(path, content)
    return went


def export_adventure(campaign: Campaign, adventure_id: str, folder: Path) -> str:
    """The GM's vault of an adventure and what it links to, as if it had not been played. Returns what went out.

    Player characters and sessions belong to this table, and stay. What this table has found out, the next has not:
    once the adventure is begun, all of it goes as a secret.
    """
    reader = campaign.seen_by(Audience.GM)
    with reader.snapshot():
        own = [campaign.entry(adventure_id), *reader.parts(adventure_id, SCENES)]
        links = (link for entry in own for text in entry.text_fields.values() for link in links_in(text))
        linked = {one.id: one for one in map(reader.resolve, links) if one and one.kind not in _STAYING}
        begun = any(entry.details.state == Stage.PLAYED for entry in own)
        people = reader.character_views(campaign.character(key) for key, one in linked.items() if one.is_character)
        people = [replace(view, character=view.character.but(secret=True)) if begun else view for view in people]
        carried = (key for holder in linked for key in reader.held_by(holder))
        maps = (key for key, one in linked.items() if one.kind == "map")
        pinned = (bond.target.id for key in maps for bond in reader.bonds(key, PINS) if bond.target.kind == "place")
        keys = dict.fromkeys([*(entry.id for entry in own), *linked, *carried, *pinned])
        entries = [_unplayed(view, begun=begun) for key in keys if (view := reader.entry_view(key, pictures=False))]
        files.write_folder(folder, VaultWriter(reader, people, entries).contents())
    numbers = ((len(people), "NPC", "NPCs"), (len(entries) - len(own), "other entry", "other entries"))
    others = (count(number, one, many) for number, one, many in numbers if number)
    return listed([count(len(own) - 1, "scene"), *others])


def _unplayed(view: EntryView, *, begun: bool) -> EntryView:
    entry = view.entry.but(secret=view.entry.secret or begun)
    if isinstance(entry.details, Clock):
        entry = entry.but(details=entry.details.but(filled=0), secret=True)
    elif isinstance(entry.details, Item) and view.holder and view.holder.kind in ("player", PARTY):
        return replace(view, entry=entry.with_text("holder", ""), holder=None)
    elif isinstance(entry.details, Map):
        entry = entry.but(details=entry.details.but(trail=(), has_party=False))
    elif entry.kind in ("adventure", "scene"):
        entry = entry.but(details={}, secret=True, gm_notes=unticked(entry.gm_notes))
    return replace(view, entry=entry)
