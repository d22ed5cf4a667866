"""Letting a campaign out as files. Secrets stay in unless the GM's copy is asked for."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from panthan import files
from panthan.campaign.articles import all_articles
from panthan.errors import Refusal
from panthan.exchange import spreadsheets
from panthan.exchange.vault_writing import VaultWriter
from panthan.model.character import Character
from panthan.model.character_file import dump
from panthan.model.dossier import articles_for_players, for_players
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
        everyone, dossiers = chosen or campaign.characters(), []
        for done, character in enumerate(everyone):
            progress(done, len(everyone))
            dossiers.append(campaign.dossier(character))
        if not gm and (secret := next((who for who in chosen if who.secret), None)):
            raise Refusal(f"{secret.called} is secret, and goes only into the GM’s copy.")
        dossiers = dossiers if gm else for_players(dossiers)
        went = count(len(dossiers), "character")
        if kind == "markdown":
            whole = () if chosen else all_articles(campaign, pictures=False)
            articles = list(whole) if gm else articles_for_players(whole)

            def contents() -> Iterator[tuple[str, bytes]]:
                writer = VaultWriter(dossiers, articles, campaign.catalogue.resolve, campaign.picture)
                for done, file in enumerate(writer.contents()):
                    progress(done, max(done + 1, len(dossiers) + len(articles)))
                    yield file

            files.write_folder(path, contents())
            return f"{went} and {count(len(articles), 'entry', 'entries')}"
        if kind == "json":
            content = dump(dossiers, as_list=not chosen)
        elif kind == "ledger":
            content = spreadsheets.as_csv(spreadsheets.ledger(dossiers))
        elif kind == "csv":
            content = spreadsheets.as_csv(spreadsheets.roster(dossiers, campaign.rules(), gm=gm))
        else:
            tables = {
                "Roster": spreadsheets.roster(dossiers, campaign.rules(), gm=gm),
                "Ledger": spreadsheets.ledger(dossiers),
            }
            content = spreadsheets.as_workbook(tables)
    files.write_whole(path, content)
    return went
