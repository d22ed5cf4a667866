"""The command that prints."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from panthan import files
from panthan.cli.common import PATH, json_option, opened, report
from panthan.errors import Refusal
from panthan.rules.words import count

if TYPE_CHECKING:
    from panthan.sheets.job import Job, Options


@click.command()
@click.argument("source", type=PATH)
@click.argument("who", nargs=-1)
@click.option("-o", "--output", type=PATH, required=True, help="The PDF to write.")
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), help="By default, the locale's.")
@click.option("--gm", is_flag=True, help="The GM's copy, with the GM's notes and secret characters.")
@json_option
def sheet(source: Path, who: tuple[str, ...], output: Path, paper: str | None, gm: bool, as_json: bool) -> None:
    """Print WHO, or the party, from a campaign or a character file."""
    from panthan.sheets.job import Options, local_paper
    from panthan.sheets.printing import render

    options = Options.checked(paper=paper or local_paper(), gm=gm)
    job = (_from_campaign if files.is_campaign(source) else _from_file)(source, who, options)
    if output.exists() and output.samefile(source):
        raise Refusal(f"{output.name} is the file being printed, and is not written over. Pick another name.")
    printed = render(job)
    files.write_whole(output, printed.pdf)
    for warning in printed.warnings:
        click.echo(warning, err=True)
    data = {"path": str(output), "pages": printed.pages, "warnings": printed.warnings}
    report(as_json, data, [f"Wrote {output}: {count(printed.pages, 'page')}."])


def _from_campaign(path: Path, who: tuple[str, ...], options: "Options") -> "Job":
    from panthan.campaign.characters import find_character
    from panthan.campaign.printing import imprint
    from panthan.sheets.job import Job

    with opened(path) as campaign, campaign.database.transaction():
        characters = [find_character(campaign, name) for name in who] or campaign.party()
        return Job(tuple(map(campaign.dossier, characters)), campaign.rules(), options, *imprint(campaign))


def _from_file(path: Path, who: tuple[str, ...], options: "Options") -> "Job":
    from panthan.exchange.character_files import read_characters
    from panthan.model.identity import identify
    from panthan.model.standard_rules import standard_rules
    from panthan.sheets.job import Job

    held = {dossier.character.id: dossier for dossier in read_characters(path, standard_rules())}
    names = {key: dossier.character.name for key, dossier in held.items()}
    dossiers = tuple(held[identify(names, name)] for name in who) or tuple(held.values())
    return Job(dossiers, dossiers[0].rules, options)


COMMANDS = (sheet,)
