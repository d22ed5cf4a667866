"""What the commands share: their usual arguments, and their two ways of reporting."""

import codecs
import json
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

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


def report(as_json: bool, data: object, lines: Iterable[str]) -> None:
    click.echo(json.dumps(data, ensure_ascii=False, indent=2) if as_json else "\n".join(lines))
