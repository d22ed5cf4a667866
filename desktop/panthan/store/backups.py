"""Backups: taking, finding and restoring them. Each function makes its own connection, so any thread may call it.

A campaign's folder is named after its file, its path and its id. So its backups are found both when the file cannot
be read and when it has moved, and two copies of one campaign never thin each other's.
"""

import datetime
import hashlib
import os
import re
from collections.abc import Collection, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from sqlalchemy import func, select

from panthan import files
from panthan.errors import FileTrouble, Refusal, Unreadable
from panthan.rules.words import MEGABYTE, count
from panthan.store import backup_folders, connecting, lineage, tables, thinning, version
from panthan.store.database import Database

Occasion = Literal["on closing", "during play", "before import", "before going back", "before upgrade", "by hand"]
_STAMP = "%Y-%m-%d %H.%M.%S.%f"
_FILE = re.compile(r"(\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d\.\d{6}) ([a-z ]+?)(?: \((\d{1,9})\))?\.panthan")
_FOLDER = re.compile(r"(?s)(.+) ([0-9a-f]{8})-([0-9a-f]{8})")


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime.datetime
    occasion: str
    #: The name of the campaign's file, without its ending.
    of: str
    #: Counts a campaign's backups as they are made, whatever the clock says. Those of release 1.0.0 all have 0.
    number: int
    size: int

    @property
    def stays(self) -> bool:
        """One from before an upgrade is the only way back to the older program, and one made by hand was wanted."""
        return self.occasion in ("before upgrade", "by hand")


@dataclass(frozen=True)
class Taken:
    path: Path
    #: Why the second folder did not get it.
    warning: str = ""


def is_backup(path: Path) -> bool:
    """Work done in one would be thinned away with it."""
    return bool(_FILE.fullmatch(path.name) and _FOLDER.fullmatch(path.absolute().parent.name))


def _path_key(path: Path) -> str:
    return hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:8]


def take(path: Path, occasion: Occasion, folders: tuple[Path, Path | None] | None = None) -> Taken:
    """Older backups are thinned only once the new one has been verified."""
    first, second = folders or (backup_folders.first(), backup_folders.second())
    connecting.check_is_ours(path)
    with connecting.explaining(path), closing(Database(path)) as database:
        campaign_id = database.value(select(tables.campaign.c.id)) or ""
        own = hashlib.sha256(str(campaign_id).encode()).hexdigest()[:8]
        shelf = f"{files.file_name(path.stem[:40], '')} {_path_key(path)}-{own}"
        earlier = [one for top in (first, second) if top for one in _of_campaigns(top, {own})]
        number = max((one.number for one in earlier), default=0) + 1
        copy = files.made_folder(first / shelf) / f"{datetime.datetime.now():{_STAMP}} {occasion} ({number}).panthan"
        connecting.copy_to(database.driver, copy, checked_as=path)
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
    with connecting.explaining(copy), closing(connecting.connect(copy)) as driver:
        connecting.copy_to(driver, again, checked_as=again)
    _thin(again)


def _thin(newest: Path) -> None:
    older = [one for one in _on_shelf(newest.parent) if not one.stays]
    kept = thinning.worth_keeping([one.made for one in older])
    _remove(one for one in older if one.made not in kept and one.path != newest)
    shelves = [_on_shelf(shelf) for shelf in _inside(newest.parent.parent)]
    excess = sum(one.size for shelf in shelves for one in shelf) - backup_folders.budget() * MEGABYTE
    spare = [{one: one.size for one in shelf[: -thinning.ALWAYS_KEPT] if not one.stays} for shelf in shelves]
    _remove(thinning.over_budget(spare, excess))


def _remove(backups: Iterable[Backup]) -> None:
    for one in backups:
        with suppress(OSError):
            one.path.unlink()


def room_taken() -> int:
    """By all campaigns' backups in the first folder, in bytes."""
    return sum(one.size for shelf in _inside(backup_folders.first()) for one in _on_shelf(shelf))


def _inside(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []


def _on_shelf(shelf: Path) -> list[Backup]:
    """In the order in which they were made."""
    if not (named := _FOLDER.fullmatch(shelf.name)):
        return []
    found = []
    for path in _inside(shelf):
        if parts := _FILE.fullmatch(path.name):
            with suppress(ValueError, OSError):
                made = datetime.datetime.fromisoformat(parts[1].replace(".", ":", 2))
                found.append(Backup(path, made, parts[2], named[1], int(parts[3] or 0), path.stat().st_size))
    return sorted(found, key=_order_made)


def _order_made(backup: Backup) -> tuple[int, datetime.datetime]:
    return backup.number, backup.made


def _shelves(top: Path) -> dict[Path, re.Match[str]]:
    return {shelf: parts for shelf in _inside(top) if (parts := _FOLDER.fullmatch(shelf.name))}


def _of_campaigns(top: Path, ids: Collection[str]) -> list[Backup]:
    return [one for shelf, parts in _shelves(top).items() if parts[3] in ids for one in _on_shelf(shelf)]


def listed(of: Path | None = None) -> list[Backup]:
    """The latest first: of the campaign at this path, wherever it was before, or else of all."""
    folders = dict.fromkeys(filter(None, (backup_folders.first(), backup_folders.second())))
    ids = {parts[3] for top in folders for parts in _shelves(top).values() if of is None or parts[2] == _path_key(of)}
    found = [one for top in folders for one in _of_campaigns(top, ids)]
    # Numbers order only one campaign's.
    return sorted(found, key=lambda one: _order_made(one) if len(ids) == 1 else (0, one.made), reverse=True)


def is_due(path: Path) -> bool:
    """Whether the file has been written since its last backup, by anyone."""
    return not (latest := listed(path)[:1]) or _last_mark(latest[0].path) != _last_mark(path)


def _last_mark(path: Path) -> str | None:
    with suppress(Refusal), connecting.explaining(path), closing(connecting.connect(path)) as driver:
        return lineage.last_mark(driver)
    return None


def contents(backup: Path, *, secrets: bool = True) -> str:
    """A few lines on what it holds, from columns that every schema has. It is only read."""
    connecting.check_is_ours(backup)
    people, entries, steps = tables.characters.c, tables.entries.c, tables.steps.c
    with closing(Database(backup)) as database:
        party = database.column(
            select(people.name).where(people.kind == "player", ~people.binned).order_by(people.position)
        )
        counted = {
            "NPC": select(func.count(people.id)).where(people.kind == "npc", ~people.binned),
            "session": select(func.count(tables.sessions.c.id)),
        }
        if database.pragma("table_info(entries)"):
            counted["Journal page"] = select(func.count(entries.id)).where(entries.kind != "session", ~entries.binned)
        names = ", ".join(filter(None, party[:12])) + ("…" if len(party) > 12 else "")
        lines = [
            *database.column(select(tables.campaign.c.name)),
            count(len(party), "player character") + (names and f": {names}"),
            " · ".join(count(database.value(query), noun) for noun, query in counted.items()),
        ]
        if secrets and (last := database.value(select(steps.label).where(~steps.undone).order_by(steps.id.desc()))):
            lines.append(f"Last step: {last}")
        if (database.value(select(tables.versions)) or "") > version.REVISION:
            lines.append("It is from a newer Panthan, which it takes to open it.")
        return "\n".join(lines)


def copy_verified(source: Path, path: Path) -> None:
    """Restore a backup, or make one in a place of the user's choosing. Nothing is ever overwritten."""
    connecting.check_is_ours(source)
    with connecting.explaining(source), closing(Database(source)) as database:
        if not database.value(select(tables.campaign.c.id)):
            raise Unreadable(source, f"{source.name} is damaged: there is no campaign in it.")
        connecting.copy_to(database.driver, path, new=True, checked_as=source)
