"""Commands that make and restore backups, and give space back."""

from pathlib import Path

import click

from panthan.cli.common import PATH, campaign_argument, json_option, opened, report


@click.command()
@campaign_argument
@click.option("-o", "--output", type=PATH, help="A new file. By default it goes with the other backups.")
@click.option("--list", "listing", is_flag=True, help="List the campaign's backups, and make none.")
@click.option("--budget", type=int, metavar="MB", help="From now on, the room that all backups may take.")
@json_option
def backup(file: Path, output: Path | None, listing: bool, budget: int | None, as_json: bool) -> None:
    """Make a verified copy of a campaign."""
    from panthan.store import backup_folders, backups

    if budget is not None:
        backup_folders.choose_budget(budget)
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


@click.command()
@campaign_argument
@json_option
def compact(file: Path, as_json: bool) -> None:
    """Drop the pictures that nothing, not even Undo, can reach, and give the space back."""
    from panthan.rules.words import megabytes
    from panthan.store import space

    with opened(file) as campaign:
        sizes = space.compact(campaign)
    report(
        as_json, vars(sizes), [f"{file.name} took {megabytes(sizes.before)}, and now takes {megabytes(sizes.after)}."]
    )


COMMANDS = (backup, restore, compact)
