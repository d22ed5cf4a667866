"""The `panthan` command."""

import gc
import io
import os
import sys
from pathlib import Path
from typing import Any

import click

from panthan.cli import backups, campaigns, characters, dice, exchanging, expedition, honor, printing, rules
from panthan.cli.common import PATH
from panthan.cli.loading import without_pydantic_plugins
from panthan.cli.no_console import failures_shown
from panthan.errors import Refusal, Unreadable
from panthan.version import __version__


class _Panthan(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        # `panthan FILE` opens the window. A bare word is more likely a misspelt command.
        if len(args) == 1 and args[0] not in self.commands and (not args[0].isalnum() or Path(args[0]).is_file()):
            args = ["open", *args]
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            click.echo("\n".join([str(refusal), *_way_out(refusal)]), err=True)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except Exception as error:
            from panthan.error_log import log_bug

            details, log = log_bug(error)
            where = f"The details are in {log}." if log else details
            click.echo(f"Panthan met a fault of its own. No change was left half made. {where}", err=True)
        ctx.exit(1)


def _way_out(refusal: Refusal) -> list[str]:
    if not isinstance(refusal, Unreadable):
        return []
    from panthan.store import backups

    offer = 'There is a backup from {0.made:%Y-%m-%d %H:%M}: panthan restore "{0.path}" -o NEW_FILE'
    return [offer.format(one) for one in backups.listed(refusal.path)[:1]]


@click.group(cls=_Panthan, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="Panthan")
@click.pass_context
def panthan(context: click.Context) -> None:
    """A character builder and campaign manager for Prince Valiant on Mars.

    With no command, or with only a FILE, it opens the window. FILE is a campaign. WHO is a character's name or id.
    """
    if context.invoked_subcommand is None:
        context.invoke(open_window)


@panthan.command("open", hidden=True)
@click.argument("file", type=PATH, required=False)
def open_window(file: Path | None) -> None:
    # Start-up makes many objects and no garbage. `run` switches the collector on again.
    gc.disable()
    from panthan.ui.app.application import run

    sys.exit(run(file))


for _module in (backups, campaigns, characters, dice, exchanging, expedition, honor, printing, rules):
    for _command in _module.COMMANDS:
        panthan.add_command(_command)


def main() -> None:
    without_pydantic_plugins()
    # Loading makes many objects and no garbage.
    gc.set_threshold(500_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Names come in every script, and a pipe on Windows would otherwise get the local code page.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        with failures_shown():
            # On Windows, Click would take "Korad [2].panthan" for a pattern, and "~" or "$PATH" in a text for a name.
            panthan(prog_name="panthan", windows_expand_args=False)
    except SystemExit as end:
        # Every file is closed by now. Python would take a tenth of a short command's time to free its memory.
        # Qt and its threads are left to end in their own way.
        if end.code == 0 and "PySide6" not in sys.modules:
            # This flushes what was written, where there is a console.
            click.echo(nl=False)
            os._exit(0)
        gc.freeze()
        raise
