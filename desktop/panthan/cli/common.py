"""What the commands share: their usual arguments, and their two ways of reporting."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from panthan.store.campaign_file import Campaign

# Whether a path exists or can be read is for the program to say, as a refusal and not as wrong usage.
PATH = click.Path(path_type=Path, readable=False)
campaign_argument = click.argument("file", type=PATH)
json_option = click.option("--json", "as_json", is_flag=True, help="Report as JSON.")


def opened(path: Path) -> "Campaign":
    from panthan.store.opening import open_campaign

    return open_campaign(path)


def report(as_json: bool, data: object, lines: Iterable[str]) -> None:
    click.echo(json.dumps(data, ensure_ascii=False, indent=2) if as_json else "\n".join(lines))
