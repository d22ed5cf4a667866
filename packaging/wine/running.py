"""A Wine of the project's own, on a screen of its own, for as long as one command lasts."""

import fcntl
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bootstrap import ROOT

PROGRAMS = Path("/usr/lib/wine")


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class Wine:
    folder: Path
    display: str

    @property
    def python(self) -> Path:
        return self.folder / "python" / "python.exe"

    @property
    def drive(self) -> Path:
        return self.folder / "prefix" / "drive_c"

    def environment(self, **more: str) -> dict[str, str]:
        return {
            **{name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PANTHAN", "WINE"))},
            "DISPLAY": self.display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            # No offer to fetch .NET or a browser, nothing in the desktop's own menus, and our stand-in for mscms.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;mscms=n",
            **more,
        }

    def start(self, *command: str | Path, folder: Path = ROOT, **variables: str) -> "subprocess.Popen[str]":
        # Under Wine, Python cannot start unless its output is a pipe.
        return subprocess.Popen(
            [PROGRAMS / "wine64", *command],
            cwd=folder,
            env=self.environment(**variables),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def output(self, *command: str | Path, folder: Path = ROOT) -> str:
        """What a program says. It must succeed."""
        process = self.start(*command, folder=folder)
        said, _ = process.communicate()
        if process.returncode:
            raise SystemExit(f"{said}Under Wine, this ended with {process.returncode}: {' '.join(map(str, command))}")
        return said

    def run_python(self, *arguments: str) -> int:
        """Run Windows' Python on this checkout, and pass on what it says as it comes."""
        process = self.start(
            self.python,
            *arguments,
            PYTHONPATH=on_windows(ROOT / "desktop"),
            # conda keeps SQLite, libffi and OpenSSL here.
            WINEPATH=on_windows(self.python.parent / "Library" / "bin"),
            # Wine drops variables that begin with QT_, and passes this one on without its WINE.
            WINEQT_QPA_FONTDIR=on_windows(self.folder / "fonts"),
        )
        assert process.stdout
        sys.stdout.flush()
        while said := os.read(process.stdout.fileno(), 4096):
            os.write(sys.stdout.fileno(), said)
        return process.wait()


@contextmanager
def _screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1440x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            if not (number := server.stdout and server.stdout.readline().strip()):
                raise SystemExit("Xvfb, which gives Wine a screen, did not start.")
            yield f":{number}"
        finally:
            server.terminate()


@contextmanager
def running(folder: Path) -> Iterator[Wine]:
    assert sys.platform == "linux"
    (folder / "prefix").mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock, _screen() as display:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise SystemExit(f"Another command is using {folder}. Wait, or name another in PANTHAN_WINE.") from None
        wine = Wine(folder, display)

        def quietly(program: str, *arguments: str) -> None:
            nowhere = subprocess.DEVNULL
            command = [str(PROGRAMS / program), *arguments]
            subprocess.call(command, env=wine.environment(), stdin=nowhere, stdout=nowhere, stderr=nowhere)

        try:
            # Wine's services start with the first program, and would hold its pipe open for ever.
            quietly("wineserver", "--persistent")
            quietly("wine64", "winecfg", "-v", "win10")
            yield wine
        finally:
            quietly("wineserver", "--kill")
