"""What the window remembers between runs. A missing or broken settings file costs only the settings."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ConfigDict

from panthan import files, locations
from panthan.errors import Refusal
from panthan.rules.values import Value
from panthan.sheets.job import Paper
from panthan.ui.theme import Choice

MOST_RECENT = 8


class Settings(Value):
    # A later release may have left more.
    model_config = ConfigDict(extra="ignore")

    theme: Choice = "system"
    #: None follows the locale.
    paper: Paper | None = None
    #: Campaign files, the latest first.
    recent: tuple[str, ...] = ()
    #: Where the user last saved or opened something.
    folder: str = ""
    geometry: str = ""


def _path() -> Path:
    return locations.user_folder() / "settings.json"


def load() -> Settings:
    try:
        return Settings.model_validate_json(files.read_whole(_path(), 1))
    except (Refusal, ValueError):
        return Settings()


def remember(**changes: Any) -> None:
    """Read afresh and write at once, so that two windows do not undo each other's choices."""
    settings = load()
    with suppress(OSError, Refusal, ValueError):
        if (changed := settings.but(**changes)) != settings:
            _path().parent.mkdir(parents=True, exist_ok=True)
            files.write_whole(_path(), changed.model_dump_json(indent=2).encode())


def remember_campaign(path: Path) -> None:
    remember(recent=tuple(dict.fromkeys((str(path), *load().recent)))[:MOST_RECENT])
