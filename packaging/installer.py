"""Packing the Windows program into its installer. NSIS does that alike on Windows and on Linux."""

import os
import shutil
import subprocess
from pathlib import Path

from bootstrap import PACKAGING
from panthan import __version__


def makensis() -> str:
    # NSIS's own installer leaves the PATH as it is.
    homes = [Path(folder, "NSIS") for name in ("PROGRAMFILES(X86)", "PROGRAMFILES") if (folder := os.environ.get(name))]
    if program := shutil.which("makensis", path=os.pathsep.join([*os.get_exec_path(), *map(str, homes)])):
        return program
    raise SystemExit("Missing NSIS, which makes the installer. This installs it:\n    winget install NSIS.NSIS")


def pack_installer(program: Path, pictures: Path, folder: Path) -> Path:
    package = folder / f"panthan-{__version__}-setup.exe"
    folder.mkdir(exist_ok=True)
    values = {"VERSION": __version__, "PROGRAM": program, "PICTURES": pictures, "PACKAGE": package}
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{name}={value}" for name, value in values.items())]
    if subprocess.call([makensis(), *options, PACKAGING / "panthan.nsi"]):
        raise SystemExit("NSIS could not make the installer. The lines above say why.")
    return package
