"""Commands that make and restore backups."""

from pathlib import Path

import click

from panthan.cli.common import PATH, campaign_argument, json_option, report


@click.command()
@campaign_argument
@click.option("-o", "--output", type=PATH, help="A new file. By default it goes with the other backups.")
@click.option("--list", "listing", is_flag=True, help="List the campaign's backups, and make none.")
@json_option
def backup(file: Path, output: Path | None, listing: bool, as_json: bool) -> None:
    """Make a verified copy of a campaign."""
    from panthan.store import backups

    if listing:
        found = backups.listed(file)
        data = [{"path": str(one.path), "made": one.made.isoformat(), "occasion": one.occasion} for one in found]
        report(as_json, data, [str(one.path) for one in found] or [f"There is no backup of {file.name}."])
        return
    if output:
        backups.copy_verified(file, output)
    taken = backups.Taken(output) if output else backups.take(file, "by hand")
    if taken.warning:
        click.echo(taken.warning, err=True)
    report(as_json, {"path": str(taken.path)}, [f"Wrote {taken.path}."])


@click.command()
@click.argument("source", metavar="BACKUP", type=PATH)
@click.option("-o", "--output", type=PATH, required=True, help="The new campaign file.")
@json_option
def restore(source: Path, output: Path, as_json: bool) -> None:
    """Make a new campaign file from a backup. An existing file is never overwritten."""
    from panthan.store import backups

    backups.copy_verified(source, output)
    report(as_json, {"path": str(output)}, [f"Restored to {output}:", backups.contents(output)])


COMMANDS = (backup, restore)
