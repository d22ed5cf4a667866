"""The command that prints."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from panthan import files
from panthan.cli.common import PATH, json_option, opened, report
from panthan.cli.loading import put_off
from panthan.errors import Refusal
from panthan.rules.words import count

if TYPE_CHECKING:
    from panthan.sheets.job import Job, Options

# Named here as well as in sheets.job, which would bring pydantic into every command. A test holds the two equal.
LAYOUT_NAMES = (
    "full",
    "classic",
    "large",
    "phone",
    "primer",
    "tents",
    "cards",
    "party",
    "pack",
    "blank",
    "form",
    "tonight",
    "screen",
    "effects",
    "conflict",
    "expedition",
    "chronicle",
    "handout",
    "map",
)


@click.command()
@click.argument("source", type=PATH)
@click.argument("who", nargs=-1)
@click.option("-o", "--output", type=PATH, required=True, help="The PDF to write.")
@click.option("--layout", type=click.Choice(LAYOUT_NAMES, case_sensitive=False), default="full", show_default=True)
@click.option("--black", is_flag=True, help="Ink-saving black.")
@click.option("--history", is_flag=True, help="Add each character's ledger to their sheet.")
@click.option("--back", is_flag=True, help="Add a second side: Special Effects, an Honor log, a mount and notes.")
@click.option("--duplex", is_flag=True, help="Add blank pages, so that no two players share a leaf.")
@click.option("--booklet", is_flag=True, help="Two pages to a side, in the order for folding.")
@click.option("--prop", type=click.Choice(["letter", "proclamation"], case_sensitive=False), help="Dress a handout.")
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), help="By default, the locale's.")
@click.option("--gm", is_flag=True, help="The GM's copy, with the GM's notes and all that is secret.")
@json_option
def sheet(
    source: Path, who: tuple[str, ...], output: Path, paper: str | None, as_json: bool, **choices: object
) -> None:
    """Print WHO, or the party, from a campaign, character file or sheet. For a handout or a map, WHO is its title."""
    # ReportLab imports it at once, and most sheets have no picture.
    put_off("PIL.Image")
    from panthan.sheets.job import Options, local_paper
    from panthan.sheets.printing import render

    options = Options.checked(paper=paper or local_paper(), prop=choices.pop("prop") or "", **choices)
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
    from panthan.print_jobs import from_campaign

    with opened(path) as campaign:
        return from_campaign(campaign, who, options)


def _from_file(path: Path, who: tuple[str, ...], options: "Options") -> "Job":
    from panthan.exchange.character_files import read_characters
    from panthan.model.identity import identify
    from panthan.model.standard_rules import standard_rules
    from panthan.sheets.job import LAYOUTS, job_of_file

    if LAYOUTS[options.layout].of_journal:
        raise Refusal(f"“{LAYOUTS[options.layout].title}” is printed from a campaign, and {path.name} is not one.")
    held = {character_view.character.id: character_view for character_view in read_characters(path, standard_rules())}
    for view in held.values():
        for words in view.unread:
            click.echo(f"{view.character.called}: {words} It is left out.", err=True)
    names = {key: character_view.character.name for key, character_view in held.items()}
    return job_of_file([held[identify(names, name)] for name in who] or list(held.values()), options)


COMMANDS = (sheet,)
