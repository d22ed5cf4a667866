"""Backups: taking, finding and restoring them. Each function makes its own connection, so any thread may call it.

A campaign's folder is named after its file, its path and its id. So its backups are found both when the file cannot
be read and when it has moved, and two copies of one campaign never thin each other's.
"""

import datetime
import hashlib
import os
import re
import shutil
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from panthan import files, locations
from panthan.errors import FileTrouble, Refusal, Unreadable
from panthan.rules.words import count
from panthan.store import connecting, thinning, version

Occasion = Literal["on closing", "during play", "before import", "before going back", "before upgrade", "by hand"]
_STAMP = "%Y-%m-%d %H.%M.%S.%f"
_FILE = re.compile(r"(\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d\.\d{6}) ([a-z ]+)\.panthan")
_FOLDER = re.compile(r"(?s)(.+) ([0-9a-f]{8})-([0-9a-f]{8})")


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime.datetime
    occasion: str
    #: The name of the campaign's file, without its ending.
    of: str


@dataclass(frozen=True)
class Taken:
    path: Path
    #: Why the second folder did not get it.
    warning: str = ""


def first_folder() -> Path:
    return locations.user_folder() / "Backups"


def _choice_path() -> Path:
    # Not among the window's settings: commands and upgrades read it too.
    return locations.user_folder() / "second backup folder.txt"


def second_folder() -> Path | None:
    try:
        named = os.fsdecode(files.read_whole(_choice_path(), 1)).strip("\0\r\n")
    except (Refusal, ValueError):
        return None
    return Path(named) if "\0" not in named and Path(named).is_absolute() else None


def choose_second_folder(folder: Path | None) -> None:
    files.made_folder(locations.user_folder())
    files.write_whole(_choice_path(), os.fsencode(folder.absolute()) if folder else b"")


def is_backup(path: Path) -> bool:
    """Work done in one would be thinned away with it."""
    return bool(_FILE.fullmatch(path.name) and _FOLDER.fullmatch(path.absolute().parent.name))


def _path_key(path: Path) -> str:
    return hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:8]


def take(path: Path, occasion: Occasion, folders: tuple[Path, Path | None] | None = None) -> Taken:
    """Older backups are thinned only once the new one has been verified."""
    first, second = folders or (first_folder(), second_folder())
    connecting.check_header(path)
    with connecting.explaining(path), closing(connecting.connect(path)) as driver:
        (campaign_id,) = driver.execute("SELECT coalesce(max(id), '') FROM campaign").fetchone()
        own = hashlib.sha256(str(campaign_id).encode()).hexdigest()[:8]
        shelf = f"{files.file_name(path.stem[:40], '')} {_path_key(path)}-{own}"
        copy = files.made_folder(first / shelf) / f"{datetime.datetime.now():{_STAMP}} {occasion}.panthan"
        connecting.copy_to(driver, copy, checked_as=path)
    _thin(copy)
    try:
        if second and second != first:
            _copy_again(copy, second)
    except Refusal as refusal:
        return Taken(copy, f"The backup was made, but not in your second folder. {refusal}")
    return Taken(copy)


def _copy_again(copy: Path, folder: Path) -> None:
    # A missing folder is not made: it is most likely on a drive that is unplugged.
    if not files.is_folder(folder):
        raise FileTrouble(f"{folder} is not there.")
    again = files.made_folder(folder / copy.parent.name) / copy.name
    with files.replacing(again) as scratch:
        shutil.copyfile(copy, scratch)
        with connecting.explaining(again), closing(connecting.connect(scratch)) as driver:
            connecting.check_pages(driver, again, thoroughly=True)
    _thin(again)


def _thin(newest: Path) -> None:
    # One from before an upgrade is the only way back to the older program, and one made by hand was wanted.
    older = [one for one in _on_shelf(newest.parent) if one.occasion not in ("before upgrade", "by hand")]
    kept = thinning.worth_keeping(one.made for one in older)
    for one in older:
        if one.made not in kept and one.path != newest:
            with suppress(OSError):
                one.path.unlink()


def _inside(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []


def _on_shelf(shelf: Path) -> list[Backup]:
    found, named = [], _FOLDER.fullmatch(shelf.name)
    for path in _inside(shelf) if named else ():
        if named and (parts := _FILE.fullmatch(path.name)):
            with suppress(ValueError):
                found.append(Backup(path, datetime.datetime.fromisoformat(_iso(parts[1])), parts[2], named[1]))
    return found


def _iso(stamp: str) -> str:
    return stamp.replace(".", ":", 2)


def listed(of: Path | None = None) -> list[Backup]:
    """The latest first: of the campaign at this path, wherever it was before, or else of all."""
    folders = dict.fromkeys(filter(None, (first_folder(), second_folder())))
    shelves = {shelf: parts for top in folders for shelf in _inside(top) if (parts := _FOLDER.fullmatch(shelf.name))}
    ids = {parts[3] for parts in shelves.values() if of is None or parts[2] == _path_key(of)}
    found = [one for shelf, parts in shelves.items() if parts[3] in ids for one in _on_shelf(shelf)]
    return sorted(found, key=lambda one: one.made, reverse=True)


def is_due(path: Path) -> bool:
    """Whether the file has been written since its last backup, by anyone."""
    try:
        return all(one.path.stat().st_mtime_ns < path.stat().st_mtime_ns for one in listed(path)[:1])
    except OSError:
        return False


def contents(backup: Path, *, gm: bool = True) -> str:
    """A few lines on what it holds, whatever its schema. It is only read."""
    connecting.check_header(backup)
    with connecting.explaining(backup), closing(connecting.connect(backup)) as driver:

        def column(query: str) -> list[str]:
            return [str(value) for (value,) in driver.execute(query)]

        party = column("SELECT name FROM characters WHERE kind = 'player' AND NOT binned ORDER BY position")
        counted = {"NPC": "characters WHERE kind = 'npc' AND NOT binned", "session": "sessions"}
        if column("SELECT 1 FROM sqlite_master WHERE name = 'entries'"):
            counted["Journal page"] = "entries WHERE kind != 'session' AND NOT binned"
        numbers = [count(int(column(f"SELECT count(*) FROM {rest}")[0]), noun) for noun, rest in counted.items()]
        last = column("SELECT 'Last step: ' || label FROM steps WHERE NOT undone ORDER BY id DESC LIMIT 1")
        newer = max(column("SELECT version_num FROM alembic_version"), default="") > version.REVISION
        names = ", ".join(filter(None, party[:12])) + "…" * (len(party) > 12)
        lines = [*column("SELECT name FROM campaign"), count(len(party), "player character") + (names and f": {names}")]
        return "\n".join(
            [
                *lines,
                " · ".join(numbers),
                *last * gm,
                *["It is from a newer Panthan, which it takes to open it."] * newer,
            ]
        )


def copy_verified(source: Path, path: Path) -> None:
    """Restore a backup, or make one in a place of the user's choosing. Nothing is ever overwritten."""
    connecting.check_header(source)
    with connecting.explaining(source), closing(connecting.connect(source)) as driver:
        if not driver.execute("SELECT count(*) FROM campaign").fetchone()[0]:
            raise Unreadable(source, f"{source.name} is damaged: there is no campaign in it.")
        connecting.copy_to(driver, path, new=True, checked_as=source)
