"""What the window remembers between runs. A missing or broken settings file costs only the settings."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field

from panthan import files, locations
from panthan.errors import Refusal
from panthan.rules.values import Value
from panthan.sheets.job import LayoutName, Paper
from panthan.ui.kit.theme import Choice, TextSize

MOST_RECENT = 8


class PrintChoices(Value):
    model_config = ConfigDict(extra="ignore")

    layout: LayoutName = "full"
    #: None follows the locale.
    paper: Paper | None = None
    black: bool = False
    back: bool = False
    history: bool = False
    duplex: bool = False
    changed_only: bool = False
    pencil_too: bool = False
    one_each: bool = False
    copies: int = Field(default=1, ge=1, le=99)


class Settings(Value):
    # A later release may have left more.
    model_config = ConfigDict(extra="ignore")

    theme: Choice = "system"
    text_size: TextSize = "usual"
    #: Remembered, so that closing the program and opening it again shows a player nothing.
    secrets_hidden: bool = False
    printing: PrintChoices = Field(default_factory=PrintChoices)
    #: By campaign and character: who is ticked for printing, where that is not just the party.
    ticks: dict[str, dict[str, bool]] = Field(default_factory=dict)
    #: Campaign files, the latest first.
    recent: tuple[str, ...] = ()
    #: Where the user last saved or opened something.
    folder: str = ""
    geometry: str = ""
    #: The widths of the Table's panes.
    table_panes: tuple[int, ...] = ()
    #: The ids of an open session, of what was being run in it, and of the scene in hand.
    table_place: tuple[str, str, str] = ("", "", "")
    #: The last roll at the Table was made with real dice.
    real_dice: bool = False
    odds_chart: bool = False
    #: What went wrong when there was no window left to say it in.
    untold: tuple[str, ...] = ()
    #: Of those, whether any is about backups.
    backups_troubled: bool = False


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


def tell_later(sentence: str, *, of_backups: bool = False) -> None:
    settings = load()
    remember(untold=(*settings.untold[-3:], sentence), backups_troubled=of_backups or settings.backups_troubled)


def take_untold() -> str:
    if untold := load().untold:
        remember(untold=(), backups_troubled=False)
    return "\n".join(untold)


def remember_campaign(path: Path) -> None:
    remember(recent=tuple(dict.fromkeys((str(path), *load().recent)))[:MOST_RECENT])
