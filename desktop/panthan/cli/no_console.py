"""Panthan.exe has no console, so the words of a failure go into Windows' own message box, which needs no Qt."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr

_ERROR_ICON = 0x10


def _show(words: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, words, "Panthan", _ERROR_ICON)


@contextmanager
def failures_shown() -> Iterator[None]:
    if sys.stderr is not None:
        yield
        return
    with redirect_stderr(io.StringIO()) as said:
        try:
            yield
        except SystemExit as end:
            if end.code and said.getvalue():
                _show(said.getvalue().strip())
            raise
