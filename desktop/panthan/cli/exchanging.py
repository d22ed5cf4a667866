"""Commands that import and export."""

import glob
import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from panthan.cli.common import (
    PATH,
    campaign_argument,
    encoding_notes,
    encoding_option,
    json_option,
    opened,
    progress_shown,
    report,
)
from panthan.errors import Refusal
from panthan.rules.words import day_words, listed

if TYPE_CHECKING:
    from panthan.model.findings import Side

_SKIP_BAD = "Mend that, or leave it out with --skip-bad."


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
@click.option("--secret", is_flag=True, help="Bring every new entry and NPC in as secret.")
@click.option("--skip-bad", is_flag=True, help="Leave out the rows, notes and files that cannot be read.")
@click.option("--dates", type=click.Choice(["day-first", "month-first"]), help="How to read a date such as 1/2/2026.")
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
    secret: bool,
    skip_bad: bool,
    dates: str | None,
    encoding: str,
    as_json: bool,
) -> None:
    """Bring in character files, sheets, filled forms, rosters, notes and vaults, as one undo step."""
    from panthan.exchange.importing import plan_import
    from panthan.exchange.plan import BadItems, Choices, Fate, carry_out
    from panthan.exchange.sources import PartlyRead, read_sources

    if consent and decline:
        raise click.UsageError("Give --accept-awards or --decline-awards, not both.")
    paths = tuple(match for path in paths for match in _matches(path))
    with opened(file) as campaign:
        read, unread = partial(read_sources, rules=campaign.rules(), npc=npc, encoding=encoding), tuple[str, ...]()
        try:
            sources = read(paths)
        except PartlyRead as refusal:
            if not skip_bad:
                raise Refusal(*refusal.sentences, _SKIP_BAD) from refusal
            sources, unread = read(refusal.others), refusal.sentences
        afresh = frozenset(copy.character.id for copy in sources.copies if build_only)
        choices = Choices(consent=consent, decline=decline, prefer=prefer, npc=npc, build_only=afresh)
        choices = replace(choices, secret=secret, skip_bad=skip_bad, day_first=dates == "day-first" if dates else None)
        try:
            with progress_shown("Comparing") as progress:
                plan = plan_import(campaign, sources, choices, progress)
        except BadItems as refusal:
            raise Refusal(*refusal.sentences, _SKIP_BAD) from refusal
        questions = list(plan.open_questions())
        if questions and not dry_run:
            raise Refusal(*questions, "Choose with --prefer mine or --prefer theirs, or one by one in the window.")
        if not dry_run:
            with progress_shown("Importing") as progress:
                carry_out(campaign, plan, progress)
        columns = {roster.title: roster.understood(campaign.rules()) for roster in sources.rosters}
    notes = [*encoding_notes(sources.decoder), *plan.notes]
    notes += [
        f"{name}: “{typed}” is either {listed(map(day_words, readings), 'or')}, so the session has no date. "
        "To give it one, import again with --dates day-first or --dates month-first."
        for name, (typed, readings) in plan.doubtful_dates
        if not dates
    ]
    left_out = [*unread, *plan.left_out]
    data: dict[str, object] = {
        "notes": notes,
        "left_out": left_out,
        "readable": [item.record.id for item in plan.changes if item.is_readable],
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
        items = data[fate] = list[dict[str, object]]()
        for item in plan.having(fate):
            changes = [*item.found.changes, *(item.found.awards if consent else ())]
            changes += [f"Turned down: {award}" for award in item.found.awards if decline]
            items.append({"id": item.record.id, "name": item.name, "kind": item.record.kind, "changes": changes})
            lines += [(would if dry_run else done).format(item.name), *(f"  {change}" for change in changes)]
    if plan.withheld:
        lines += ["Not taken without --accept-awards:", *(f"  {award}" for award in plan.withheld)]
    if left_out:
        lines += ["Left out, as they cannot be read:", *(f"  {sentence}" for sentence in left_out)]
    exposure = [plan.exposure] if plan.exposure and (dry_run or len(plan.changes) > 1) else []
    report(as_json, data, [*lines, *notes, *exposure, *questions])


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
