"""Letting a campaign out as files. Secrets stay in unless the GM's copy is asked for."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from panthan import files
from panthan.campaign.entry_views import all_entry_views
from panthan.errors import Refusal
from panthan.exchange import spreadsheets
from panthan.exchange.vault_writing import VaultWriter
from panthan.model.character import Character
from panthan.model.character_file import dump
from panthan.model.views import entries_for_players, for_players
from panthan.progress import Progress, unwatched
from panthan.rules.words import count
from panthan.store.campaign_file import Campaign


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
    with campaign.database.snapshot():
        everyone, character_views = chosen or campaign.characters(), []
        for done, character in enumerate(everyone):
            progress(done, len(everyone))
            character_views.append(campaign.character_view(character))
        if not gm and (secret := next((who for who in chosen if who.secret), None)):
            raise Refusal(f"{secret.called} is secret, and goes only into the GM’s copy.")
        character_views = character_views if gm else for_players(character_views)
        went = count(len(character_views), "character")
        if kind == "markdown":
            whole = () if chosen else all_entry_views(campaign, pictures=False)
            entry_views = list(whole) if gm else entries_for_players(whole)

            def contents() -> Iterator[tuple[str, bytes]]:
                writer = VaultWriter(character_views, entry_views, campaign.catalogue.resolve, campaign.picture)
                for done, file in enumerate(writer.contents()):
                    progress(done, max(done + 1, len(character_views) + len(entry_views)))
                    yield file

            files.write_folder(path, contents())
            return f"{went} and {count(len(entry_views), 'entry', 'entries')}"
        if kind == "json":
            content = dump(character_views, as_list=not chosen)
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
