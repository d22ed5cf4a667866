"""Names for files and folders in the making, and clearing those that a killed Panthan left behind."""

import os
import platform
import re
import shutil
import time
import zlib
from contextlib import suppress
from pathlib import Path

_NAME = re.compile(r"\.panthan-[0-9a-f]{12}(?:-(?P<computer>[0-9a-f]{8})-(?P<process>\d{1,9}))?\.part(?:-journal)?")
#: Seconds after which one is given up although its maker cannot be asked after.
_ABANDONED_AFTER = 3600


def _computer() -> str:
    return f"{zlib.crc32(os.fsencode(platform.node())):08x}"


def new_in(folder: Path) -> Path:
    clear_abandoned(folder)
    return folder / f".panthan-{os.urandom(6).hex()}-{_computer()}-{os.getpid()}.part"


def clear_abandoned(folder: Path) -> None:
    with suppress(OSError, ValueError):
        for path in list(folder.glob(".panthan-*")):
            if (name := _NAME.fullmatch(path.name)) and _is_abandoned(path, name):
                remove(path)


def _is_abandoned(path: Path, name: re.Match[str]) -> bool:
    # On Windows, os.kill has no harmless signal.
    if os.name == "posix" and name["computer"] == _computer():
        try:
            os.kill(int(name["process"]), 0)
        except OSError:
            return True
    return time.time() - path.lstat().st_mtime > _ABANDONED_AFTER


def remove(scratch: Path) -> None:
    with suppress(OSError):
        if scratch.is_dir():
            shutil.rmtree(scratch)
        else:
            scratch.unlink()
