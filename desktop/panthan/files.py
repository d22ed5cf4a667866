"""Reading and writing whole files without ever leaving half of one."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PureWindowsPath

from panthan import open_databases, scratch_files
from panthan.errors import FileTrouble

SQLITE_HEADER = b"SQLite format 3\0"
WINDOWS = os.name == "nt"
_NOT_IN_NAMES = set('<>:"|?*')


def trouble(doing: str, path: Path, error: OSError) -> FileTrouble:
    """The system's error as a sentence. `doing` is "read" or "written"."""
    if isinstance(error, FileNotFoundError):
        missing = f"The folder {path.parent}" if doing == "written" else str(path)
        return FileTrouble(f"{missing} does not exist.")
    # Windows says "access is denied" of a folder, and of a file that is in use.
    denied = WINDOWS and isinstance(error, PermissionError)
    if isinstance(error, IsADirectoryError) or (denied and is_folder(path) and _concerns(error, path)):
        return FileTrouble(f"{path} is a folder, not a file.")
    if denied and _concerns(error, path) and os.access(path, os.W_OK):
        return FileTrouble(f"{path} could not be {doing}. Another program seems to have it open: close it there first.")
    if WINDOWS and _NOT_IN_NAMES & set(path.name):
        return FileTrouble(f'“{path.name}” is not a name that Windows allows. Leave out < > : " | ? and *.')
    return FileTrouble(f"{path} could not be {doing}: {(error.strerror or str(error)).lower().rstrip('.')}.")


def _concerns(error: OSError, path: Path) -> bool:
    """Whether it was that file's opening or replacing that failed, and not the making of one beside it."""
    return str(error.filename2 or error.filename) == str(path)


def read_start(path: Path, length: int) -> bytes:
    try:
        if not (path.is_file() or path.is_dir()) and path.exists():
            # Reading a pipe or a device could wait for ever.
            raise FileTrouble(f"{path} is not an ordinary file.")
        with open_databases.lock:
            if open_databases.has(path):
                raise FileTrouble(f"{path.name} is a campaign, and is open. Choose another file.")
            with path.open("rb") as file:
                return file.read(length)
    except OSError as error:
        raise trouble("read", path, error) from error


def read_whole(path: Path, megabytes: int) -> bytes:
    content = read_start(path, megabytes * 2**20 + 1)
    if len(content) > megabytes * 2**20:
        raise FileTrouble(f"{path.name} is larger than {megabytes} MB, the most that Panthan reads of such a file.")
    return content


def inside(folder: Path, named: str) -> Path:
    """The file that another file names. It may not lead out of `folder`, by "..", by a link or otherwise."""
    relative = PureWindowsPath(named)
    try:
        # Checked before the disk is touched: on Windows, merely resolving \\host\share opens a connection.
        if relative.anchor or not (path := folder.joinpath(*relative.parts).resolve()).is_relative_to(folder.resolve()):
            raise FileTrouble(f"“{named[:200]}” must be a path inside this file’s own folder.")
        if path.is_file():
            return path
    except (OSError, ValueError, RuntimeError):
        pass
    raise FileTrouble(f"“{named[:200]}” was not found in this file’s folder.")


@contextmanager
def replacing(path: Path, *, new: bool = False) -> Iterator[Path]:
    """Yield a scratch path beside `path`, which takes its place only if the block succeeds. `new` never overwrites."""
    scratch = scratch_files.new_in(path.parent)
    try:
        scratch.touch(exist_ok=False)
        yield scratch
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        if new and os.path.lexists(path):
            raise FileExistsError
        _set_journal_aside(path)
        (_name_anew if new else Path.replace)(scratch, path)
        _flush_folder(path.parent)
    except FileExistsError as error:
        raise FileTrouble(f"{path} exists already, and is not written over. Pick another name.") from error
    except OSError as error:
        raise trouble("written", path, error) from error
    finally:
        scratch_files.remove(scratch)


def _name_anew(scratch: Path, path: Path) -> None:
    """Whole or not at all, and never over a file that has appeared in the meantime."""
    try:
        path.hardlink_to(scratch)
    except FileExistsError:
        raise
    except OSError:
        # Memory sticks have no links.
        scratch.rename(path)


def journal_of(path: Path) -> Path:
    """Where SQLite keeps what it takes to mend a write that was cut short."""
    return Path(f"{os.path.realpath(path)}-journal")


def _set_journal_aside(path: Path) -> None:
    """SQLite would play an earlier file's journal into the new one. That file may still need it, wherever it went."""
    if os.path.lexists(journal := Path(f"{path}-journal")):
        journal.rename(free_path(path.parent, f"{path.stem} set aside", f"{path.suffix}-journal"))


def _flush_folder(folder: Path) -> None:
    # The new name is not on disk until its folder is. Windows cannot open a folder, and has no need to.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def is_database(path: Path) -> bool:
    return open_databases.has(path) or read_start(path, len(SQLITE_HEADER)) == SQLITE_HEADER


def is_campaign(path: Path) -> bool:
    """Whether it is meant as one. A damaged campaign should be told as that, not as a poor character file."""
    return path.suffix == ".panthan" or is_database(path)


def write_whole(path: Path, content: bytes) -> None:
    """Write an export. A slip in the file name must never cost a campaign."""
    if os.path.isfile(path) and is_database(path):  # noqa: PTH113 - Path.is_file raises on an over-long name
        raise FileTrouble(f"{path.name} is a campaign or another database, and is not written over. Pick another name.")
    with replacing(path) as scratch:
        scratch.write_bytes(content)


def made_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise trouble("written", folder, error) from error
    return folder


def free_name(title: str, suffix: str, taken: set[str]) -> str:
    """A file name that is not among `taken` in any letter case, and from now on is."""
    names = (file_name(title, f" ({number}){suffix}" if number > 1 else suffix) for number in count(1))
    name = next(name for name in names if name.casefold() not in taken)
    taken.add(name.casefold())
    return name


def free_path(folder: Path, title: str, suffix: str) -> Path:
    try:
        return folder / free_name(title, suffix, {path.name.casefold() for path in folder.iterdir()})
    except OSError as error:
        raise trouble("read", folder, error) from error


def write_new(folder: Path, titled: Sequence[tuple[str, bytes]], suffix: str) -> list[Path]:
    """Write several files, all or none, under names that nothing in the folder has in any letter case."""
    written: list[Path] = []
    try:
        taken = {path.name.casefold() for path in folder.iterdir()}
        for title, content in titled:
            path = folder / free_name(title, suffix, taken)
            write_whole(path, content)
            written.append(path)
    except (OSError, FileTrouble) as error:
        for path in written:
            with suppress(OSError):
                path.unlink()
        raise (trouble("written", folder / "new", error) if isinstance(error, OSError) else error) from None
    return written


def file_name(title: str, suffix: str) -> str:
    """A name made from a user's words that every system accepts."""
    from pathvalidate import sanitize_filename

    stem = sanitize_filename(title, replacement_text="_", max_len=120).strip(". ")
    return (stem or "Unnamed") + suffix


def restored_in_place(path: Path, make: Callable[[Path], None]) -> Path:
    """Put what `make` writes at `path`. What was there is moved aside, whole and with its journal."""
    made = free_path(path.parent, f"{path.stem} restored", path.suffix)
    make(made)
    try:
        if path.exists():
            aside = free_path(path.parent, f"{path.stem} damaged", path.suffix)
            _set_journal_aside(aside)
            path.rename(aside)
            with suppress(FileNotFoundError):
                journal_of(path).rename(journal_of(aside))
        _set_journal_aside(path)
        return made.rename(path)
    except OSError as error:
        raise trouble("written", path, error) from error


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises on an over-long name, or one that may not be read


def write_folder(folder: Path, contents: Iterable[tuple[str, bytes]]) -> None:
    """Make a folder of files, whole or not at all. One that has anything in it is never written into."""
    scratch = scratch_files.new_in(folder.absolute().parent)
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise FileTrouble(f"{folder} exists already, and is not written over. Name a new or an empty folder.")
        scratch.mkdir()
        for name, content in contents:
            (scratch / name).parent.mkdir(exist_ok=True)
            (scratch / name).write_bytes(content)
        if folder.exists():
            for made in list(scratch.iterdir()):
                shutil.move(made, folder)
        else:
            scratch.rename(folder)
    except OSError as error:
        raise trouble("written", folder, error) from error
    finally:
        scratch_files.remove(scratch)
