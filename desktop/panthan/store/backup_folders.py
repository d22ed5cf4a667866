"""Where backups go, and how much room they may take. Commands and upgrades read these as well as the window."""

import os
from pathlib import Path

from panthan import files, locations
from panthan.errors import Refusal

USUAL_MEGABYTES, LEAST_MEGABYTES, MOST_MEGABYTES = 500, 1, 1_000_000
_SECOND, _BUDGET = "second backup folder.txt", "backup budget.txt"


def _chosen(name: str) -> str:
    try:
        return os.fsdecode(files.read_whole(locations.user_folder() / name, 1)).strip("\0\r\n")
    except (Refusal, ValueError):
        return ""


def _choose(name: str, choice: str) -> None:
    files.write_whole(files.made_folder(locations.user_folder()) / name, os.fsencode(choice))


def first() -> Path:
    return locations.user_folder() / "Backups"


def second() -> Path | None:
    named = _chosen(_SECOND)
    return Path(named) if "\0" not in named and Path(named).is_absolute() else None


def choose_second(folder: Path | None) -> None:
    _choose(_SECOND, str(folder.absolute()) if folder else "")


def budget() -> int:
    """In megabytes, for each folder."""
    typed = _chosen(_BUDGET)[:20].strip()
    return min(max(int(typed), LEAST_MEGABYTES), MOST_MEGABYTES) if typed.isdecimal() else USUAL_MEGABYTES


def choose_budget(megabytes: int) -> None:
    if not LEAST_MEGABYTES <= megabytes <= MOST_MEGABYTES:
        raise Refusal(f"The budget for backups goes from {LEAST_MEGABYTES} to {MOST_MEGABYTES:,} MB.")
    _choose(_BUDGET, str(megabytes))
