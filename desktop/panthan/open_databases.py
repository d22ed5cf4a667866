"""The files that SQLite has open in this process.

Closing any other descriptor of such a file drops every lock that the process holds on it, and two writers can then
corrupt it (sqlite.org/howtocorrupt.html, 2.2). So `files` asks here before it opens anything.
"""

import threading
from collections import Counter
from pathlib import Path

#: Held while a file is being read by other means, so that no thread connects to it meanwhile.
lock = threading.RLock()
#: By device and inode, since one file can have many names.
_connections: Counter[tuple[int, int]] = Counter()


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        seen = path.stat()
    except (OSError, ValueError):
        return None
    return seen.st_dev, seen.st_ino


def has(path: Path) -> bool:
    identity = _identity(path)
    return identity is not None and _connections[identity] > 0


class Claim:
    """Made before SQLite opens a file, and released after it has closed it."""

    def __init__(self, path: Path) -> None:
        with lock:
            self._identity = _identity(path)
            if self._identity:
                _connections[self._identity] += 1

    def release(self) -> None:
        with lock:
            if self._identity:
                _connections[self._identity] -= 1
            self._identity = None

    __del__ = release
