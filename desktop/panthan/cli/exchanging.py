"""Commands that import and export."""

import glob
import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from panthan.cli.common import PATH, campaign_argument, encoding_notes, encoding_option, json_option, opened, report
from panthan.errors import Refusal

if TYPE_CHECKING:
    from panthan.model.findings import Side


def _matches(path: Path) -> list[Path]:
    """Windows' shells leave *.pdf to the program. Brackets are part of many a name, and so are no pattern."""
    if os.path.lexists(path) or not {"*", "?"} & set(str(path)):
        return [path]
    pattern = str(path).replace("[", "[[]")
    if found := sorted(map(Path, glob.glob(pattern))):  # noqa: PTH207 - Path.glob takes no pattern from the root
        return found
    raise Refusal(f"No file matches {path}.")


@click.command("import")
@campaign_argument
@click.argument("paths", metavar="SOURCE...", type=PATH, nargs=-1, required=True)
@click.option("--npc", is_flag=True, help="Bring them in as NPCs, free of the creation budget.")
@click.option("--dry-run", is_flag=True, help="Say what would happen, and change nothing.")
@click.option("--accept-awards", "consent", is_flag=True, help="Also take Honor, grants and builds not seen here.")
@click.option("--decline-awards", "decline", is_flag=True, help="Turn those down, for the player's copy too.")
@click.option("--build-only", is_flag=True, help="Of a new player character, take the starting build and no ledger.")
@click.option(
    "--prefer", type=click.Choice(["mine", "theirs"]), help="Whose to keep, where both sides changed a thing."
)
@encoding_option
@json_option
def import_(
    file: Path,
    paths: tuple[Path, ...],
    npc: bool,
    dry_run: bool,
    consent: bool,
    decline: bool,
    build_only: bool,
    prefer: "Side | None",
    encoding: str,
    as_json: bool,
) -> None:
    """Bring in character files, sheets, filled forms, rosters and vaults, all of them or none."""
    from panthan.exchange.importing import plan_import
    from panthan.exchange.plan import Choices, Fate, carry_out
    from panthan.exchange.sources import read_sources

    if consent and decline:
        raise click.UsageError("Give --accept-awards or --decline-awards, not both.")
    paths = tuple(match for path in paths for match in _matches(path))
    with opened(file) as campaign:
        sources = read_sources(paths, campaign.rules(), npc=npc, encoding=encoding)
        afresh = frozenset(copy.character.id for copy in sources.copies if build_only)
        choices = Choices(consent=consent, decline=decline, prefer=prefer, npc=npc, build_only=afresh)
        plan = plan_import(campaign, sources, choices)
        questions = list(plan.open_questions())
        if questions and not dry_run:
            raise Refusal(*questions, "Choose with --prefer mine or --prefer theirs, or one by one in the window.")
        if not dry_run:
            carry_out(campaign, plan)
        columns = {roster.title: roster.understood(campaign.rules()) for roster in sources.rosters}
    notes = [*encoding_notes(sources.decoder), *plan.notes]
    data: dict[str, object] = {
        "notes": notes,
        "withheld": plan.withheld,
        "conflicts": questions,
        "columns": columns,
        "encodings": sources.decoder.encodings,
    }
    lines = [f"{title}: “{x}” is read as {y}." for title, read in columns.items() if dry_run for x, y in read.items()]
    unchanged = "{} is here already, and is unchanged."
    sentences: dict[Fate, tuple[str, str]] = {
        "added": ("Added {}.", "Would add {}."),
        "updated": ("Updated {}.", "Would update {}."),
        "skipped": (unchanged, unchanged),
    }
    for fate, (done, would) in sentences.items():
        listed = data[fate] = list[dict[str, object]]()
        for item in plan.having(fate):
            changes = [*item.found.changes, *(item.found.awards if consent else ())]
            changes += [f"Turned down: {award}" for award in item.found.awards if decline]
            listed.append({"id": item.record.id, "name": item.name, "kind": item.record.kind, "changes": changes})
            lines += [(would if dry_run else done).format(item.name), *(f"  {change}" for change in changes)]
    if plan.withheld:
        lines += ["Not taken without --accept-awards:", *(f"  {award}" for award in plan.withheld)]
    report(as_json, data, [*lines, *notes, *questions])


@click.command()
@campaign_argument
@click.argument("who", nargs=-1)
@click.option(
    "--format", "kind", type=click.Choice(["json", "csv", "xlsx", "markdown"], case_sensitive=False), required=True
)
@click.option("-o", "--output", type=PATH, required=True, help="The file to write, or for markdown a new folder.")
@click.option("--ledger", is_flag=True, help="As CSV, the ledger in place of the roster. XLSX has both.")
@click.option("--gm", is_flag=True, help="The GM's copy, with the GM's notes and all that is secret.")
@json_option
def export(file: Path, who: tuple[str, ...], kind: str, output: Path, ledger: bool, gm: bool, as_json: bool) -> None:
    """Write WHO, or everyone, as character files, a spreadsheet or a Markdown vault."""
    from panthan.campaign.characters import find_character
    from panthan.exchange.exporting import export

    if ledger and kind not in ("csv", "xlsx"):
        raise click.UsageError("--ledger goes with --format csv.")
    with opened(file) as campaign:
        chosen = {character.id: character for character in (find_character(campaign, name) for name in who)}
        went = export(campaign, list(chosen.values()), "ledger" if ledger and kind == "csv" else kind, output, gm=gm)
    report(as_json, {"path": str(output)}, [f"Wrote {output}: {went}."])


COMMANDS = (import_, export)
