"""What the commands share: their usual arguments, and their two ways of reporting."""

import codecs
import json
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from panthan.progress import Progress, unwatched

if TYPE_CHECKING:
    from panthan.exchange.typed_text import Decoder
    from panthan.store.campaign_file import Campaign

# Whether a path exists or can be read is for the program to say, as a refusal and not as wrong usage.
PATH = click.Path(path_type=Path, readable=False)
campaign_argument = click.argument("file", type=PATH)
json_option = click.option("--json", "as_json", is_flag=True, help="Report as JSON.")


def _codec(_context: click.Context, _option: click.Parameter, name: str | None) -> str:
    if name is None:
        return ""
    try:
        # This also turns away the codecs that are not for text, such as "hex".
        "".encode(name)
    except (LookupError, ValueError) as error:
        raise click.BadParameter(f"“{name}” is not an encoding. Some usual ones: cp1252, cp1250, mac-roman.") from error
    return codecs.lookup(name).name


encoding_option = click.option(
    "--encoding", metavar="NAME", callback=_codec, help="Of text that is not in Unicode, such as cp1250. Else guessed."
)


def encoding_notes(decoder: "Decoder") -> list[str]:
    guessed = decoder.readings and not decoder.encoding
    hint = ["The encoding is a guess. If those words look wrong, name it with --encoding."] if guessed else []
    return [*decoder.remarks, *hint]


def opened(path: Path) -> "Campaign":
    from panthan.store.opening import open_campaign

    return open_campaign(path)


@contextmanager
def progress_shown(doing: str) -> Iterator[Progress]:
    """On a terminal, once the work has taken half a second."""
    due, shown = time.monotonic() + 0.5, False

    def show(done: int, total: int) -> None:
        nonlocal due, shown
        if time.monotonic() > due:
            due, shown = time.monotonic() + 0.1, True
            click.echo(f"\r{doing}… {done / max(total, done, 1):.0%}", nl=False, err=True)

    try:
        yield show if sys.stderr.isatty() else unwatched
    finally:
        if shown:
            click.echo("\r" + " " * (len(doing) + 6) + "\r", nl=False, err=True)


def report(as_json: bool, data: object, lines: Iterable[str]) -> None:
    click.echo(json.dumps(data, ensure_ascii=False, indent=2) if as_json else "\n".join(lines))
