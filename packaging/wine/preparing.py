"""Getting what the work under Wine needs: Debian's programs, and a Windows Python with the project's libraries."""

import platform
import shutil
import sys
from pathlib import Path

from bootstrap import PACKAGING, TEST_FONTS, install_system_packages, say, set_up
from wine import stand_ins
from wine.running import PROGRAMS, Wine

PYTHON = "3.11"
# Program -> the Debian package that has it.
_PROGRAMS = {
    str(PROGRAMS / "wine64"): "wine64",
    str(PROGRAMS / "wineserver"): "wine",
    "makensis": "nsis",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    f"{stand_ins.TOOLS}-ld": "binutils-mingw-w64-x86-64",
}
# The first is Latin.
_SCRIPTS = ("", "Bengali", "Devanagari", "Hebrew", "Tamil", "Thai")
_FONTS = {
    **TEST_FONTS,
    **dict.fromkeys(("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"), "fonts-dejavu-core"),
    **{f"NotoSans{script}-{face}.ttf": "fonts-noto-core" for script in _SCRIPTS for face in ("Regular", "Bold")},
}


def _font(name: str) -> Path | None:
    return next(Path("/usr/share/fonts").rglob(name), None)


def _missing_packages() -> list[str]:
    programs = {package for program, package in _PROGRAMS.items() if not shutil.which(program)}
    return sorted(programs | {package for name, package in _FONTS.items() if not _font(name)})


def prepare_debian() -> None:
    if platform.machine() != "x86_64":
        raise SystemExit(f"Wine needs an x86_64 computer to run Windows programs, and this is {platform.machine()}.")
    install_system_packages(_missing_packages(), "what builds and runs a Windows program")
    if missing := _missing_packages():
        raise SystemExit(f"This cannot go on without {', '.join(missing)}.")


def _fetch_for_windows(package: str, folder: Path) -> None:
    if not shutil.which("micromamba"):
        raise SystemExit(
            "Missing micromamba, which fetches Python for Windows from conda-forge. Debian does not have it: "
            "install it as the Mamba project’s manual says, put it on the PATH, and try again."
        )
    shutil.rmtree(folder, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", f"--root-prefix={folder.with_name('mamba')}"]
    source = ["--platform=win-64", "--override-channels", "--channel=conda-forge"]
    failure = f"{package} could not be fetched from conda-forge. Check the internet connection, then try again."
    set_up([*create, *source, f"--prefix={folder}", package], failure)


def _install_python(wine: Wine) -> None:
    """The second time is free, until a pin changes."""
    pins = sorted(PACKAGING.glob("requirements*.txt"))
    wanted = PYTHON.encode() + b"".join(path.read_bytes() for path in (*pins, Path(stand_ins.__file__)))
    stamp = wine.folder / "stamp"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    say(f"Installing Python for Windows and the libraries into {wine.folder}. This takes a minute or two, once.")
    stamp.unlink(missing_ok=True)
    _fetch_for_windows(f"python={PYTHON}", wine.python.parent)
    _fetch_for_windows(f"icu={stand_ins.ICU}", wine.folder / "icu")
    # micromamba puts pip where Linux would have it, and Wine cannot tell that lib/ from Windows' Lib/.
    shutil.rmtree(wine.python.with_name("lib"), ignore_errors=True)
    libraries = wine.python.with_name("Lib") / "site-packages"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    wheels = ["--platform=win_amd64", f"--python-version={PYTHON}", "--only-binary=:all:", f"--target={libraries}"]
    failure = "The libraries for Windows could not be installed. The lines above say why."
    set_up([*pip, *wheels, *(f"--requirement={path}" for path in pins)], failure)
    system = wine.drive / "windows" / "system32"
    stand_ins.install(system, wine.folder / "icu" / "Library" / "bin", libraries / "PySide6" / "Qt6Core.dll")
    stamp.write_bytes(wanted)


def prepare_wine(wine: Wine) -> None:
    _install_python(wine)
    # Without a screen, Qt for Windows has only the fonts of one folder, and passes over those that end in .ttc.
    (wine.folder / "fonts").mkdir(exist_ok=True)
    for font in filter(None, map(_font, _FONTS)):
        shutil.copy(font, wine.folder / "fonts" / f"{font.stem}.ttf")
