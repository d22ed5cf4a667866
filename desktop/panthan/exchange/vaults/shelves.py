"""Where a vault's files lie: in a folder or in a zip. Nothing outside is opened, whatever its links or notes say."""

import os
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from panthan import files
from panthan.errors import Refusal
from panthan.exchange import archives
from panthan.rules.words import MEGABYTE

DEEPEST = 30
#: Of a zip, in megabytes.
MOST_PACKED, MOST_UNPACKED = 200, 500
_TOO_MANY = (
    f"It has more than {archives.MOST_FILES:,} files and folders, or is more than {DEEPEST} deep. Is it a vault?"
)


class LeadsOut(Refusal):
    """A file that is only a link to one elsewhere."""


class Shelf(Protocol):
    name: str
    #: With slashes. Hidden files are not among them.
    paths: Sequence[str]

    def read(self, path: str, megabytes: int) -> bytes: ...


def _is_hidden(name: str) -> bool:
    """By the system, or as Word's mark that a document is open."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


class Folder:
    def __init__(self, folder: Path, only: Sequence[Path] = ()) -> None:
        """All of it, or `only` some files that lie in it."""
        self._folder, self._only = folder, {path.name: path for path in only}
        self.name = folder.resolve().name
        self.paths: Sequence[str] = list(self._only) or self._walk()

    def _walk(self) -> list[str]:
        found: list[str] = []

        def fail(error: OSError) -> None:
            raise files.trouble("read", Path(error.filename or self._folder), error)

        for seen, (place, folders, names) in enumerate(os.walk(self._folder, onerror=fail)):
            folders[:] = sorted(name for name in folders if not _is_hidden(name))
            inner = Path(place).relative_to(self._folder)
            found += [(inner / name).as_posix() for name in sorted(names) if not _is_hidden(name)]
            if len(inner.parts) > DEEPEST or len(found) + seen > archives.MOST_FILES:
                raise Refusal(_TOO_MANY)
        return found

    def read(self, path: str, megabytes: int) -> bytes:
        try:
            file = self._only.get(path) or files.inside(self._folder, path)
        except Refusal as refusal:
            raise LeadsOut(*refusal.sentences) from refusal
        return files.read_whole(file, megabytes)


class Zip:
    """It is never unpacked to the disk."""

    def __init__(self, name: str, archive: zipfile.ZipFile) -> None:
        parts = _parts(archive, MOST_UNPACKED)
        # Notion wraps its export in a second zip, or in several.
        if parts and all(path.lower().endswith(".zip") for path in parts):
            wrapped = _parts(archive, MOST_PACKED).values()
            parts = {}
            for inner in wrapped:
                parts |= _parts(archives.opened(archives.read(*inner)), MOST_UNPACKED)
                _check(parts, MOST_UNPACKED)
        tops = {path.partition("/")[0] for path in parts}
        if len(tops) == 1 and all("/" in path for path in parts):
            # So that its notes are known again when they come as a folder.
            name, parts = tops.pop(), {path.partition("/")[2]: part for path, part in parts.items()}
        self.name, self._parts = name, parts
        self.paths: Sequence[str] = sorted(parts, key=lambda path: (path.split("/")[:-1], path))

    def read(self, path: str, megabytes: int) -> bytes:
        if path not in self._parts:
            raise Refusal(f"“{path[:200]}” was not found in the zip.")
        if self._parts[path][1].file_size > megabytes * MEGABYTE:
            raise Refusal(f"It is larger than {megabytes} MB, the most that Panthan reads of such a file.")
        return archives.read(*self._parts[path])


_Parts = dict[str, tuple[zipfile.ZipFile, zipfile.ZipInfo]]


def _parts(archive: zipfile.ZipFile, megabytes: int) -> _Parts:
    parts: _Parts = {}
    for part in archive.infolist():
        path = part.filename.replace("\\", "/")
        # macOS writes names in UTF-8 without saying so.
        with suppress(UnicodeError):
            path = path if part.flag_bits & 0x800 else path.encode("cp437").decode()
        steps = [step for step in path.split("/") if step not in ("", ".")]
        if steps and not path.endswith("/") and not any(map(_is_hidden, steps)):
            parts["/".join(steps)] = archive, part
    _check(parts, megabytes)
    return parts


def _check(parts: _Parts, megabytes: int) -> None:
    if len(parts) > archives.MOST_FILES or any(path.count("/") > DEEPEST + 1 for path in parts):
        raise Refusal(_TOO_MANY)
    if sum(part.file_size for _, part in parts.values()) > megabytes * MEGABYTE:
        raise Refusal(f"It unpacks to more than {megabytes} MB. Unpack it, and import one folder at a time.")
