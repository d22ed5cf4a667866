"""The log of bugs, and the place of last resort for text that could not be saved."""

import datetime
import platform
import traceback
from contextlib import suppress
from pathlib import Path

from panthan import locations
from panthan.version import __version__

_MOST_BYTES = 2**20


def log_bug(error: BaseException) -> tuple[str, Path | None]:
    """The details, and the file that now holds them."""
    system = f"Panthan {__version__}, Python {platform.python_version()}, {platform.platform()}"
    details = f"{system}\n{''.join(traceback.format_exception(error))}"
    path = locations.user_folder() / "errors.log"
    with suppress(OSError):
        if path.stat().st_size > _MOST_BYTES:
            path.replace(path.with_suffix(".old.log"))
    return details, _append(path, details)


def keep_unsaved(text: str) -> Path | None:
    return _append(locations.user_folder() / "Unsaved text.txt", text)


def _append(path: Path, text: str) -> Path | None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"--- {datetime.datetime.now():%Y-%m-%d %H:%M:%S}\n{text}\n\n")
    except OSError:
        return None
    return path
