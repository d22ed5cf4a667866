"""Set Panthan up in a virtual environment of its own, then run, test or measure it.

    python3 packaging/bootstrap.py run [ARGUMENTS]   open the program; the arguments go to `panthan`
    python3 packaging/bootstrap.py test [ARGUMENTS]  ruff, mypy, import-linter, pytest; the arguments go to pytest
    python3 packaging/bootstrap.py bench [NAMES]     the benchmarks
    python3 packaging/bootstrap.py bundle            build a package for this system, in dist/
    python3 packaging/bootstrap.py windows           on Debian, build the Windows installer and try it under Wine
    python3 packaging/bootstrap.py windows test      run pytest under Wine; further arguments go to it
    python3 packaging/bootstrap.py forms             compile the Qt Designer files in forms/
    python3 packaging/bootstrap.py pictures          retake the pictures in docs/pictures

This script runs before anything is installed, so it uses the standard library alone.
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGING = ROOT / "packaging"
VENV = ROOT / ".venv"
OLDEST_PYTHON = (3, 11)

# Shared library -> the Debian and Ubuntu package that has it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
# The tests print Arabic, Hebrew, Devanagari and CJK, which come from the system's fonts.
TEST_FONTS = {"NotoSansArabic-Regular.ttf": "fonts-noto-core", "wqy-microhei.ttc": "fonts-wqy-microhei"}


def say(words: str) -> None:
    # Standard output belongs to the program: `run list FILE --json` must give nothing but JSON.
    print(words, file=sys.stderr, flush=True)


def python_of(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(command: list[str], failure: str) -> None:
    if subprocess.call(command, stdout=sys.stderr) != 0:
        raise SystemExit(failure)


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_system_packages(packages: list[str], purpose: str) -> None:
    """Install Debian packages as root, or offer to through sudo. Anything less is a warning, not the end."""
    if not packages:
        return
    say(f"Missing {purpose}: {', '.join(packages)}.")
    if not shutil.which("apt-get"):
        say("Those are Debian's names for them. Install your system's equivalents if the next step fails.")
        return
    is_root = sys.platform != "win32" and os.geteuid() == 0
    prefix = [] if is_root else ["sudo"]
    update = [*prefix, "apt-get", "update", "-qq"]
    install = [*prefix, "apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    say(f"This installs them:\n    {shlex.join(update)} && {shlex.join(install)}")
    if not is_root:
        if not (shutil.which("sudo") and sys.stdin.isatty()):
            return
        say("Run it now? [Y/n]")
        if sys.stdin.readline().strip().lower() not in ("", "y", "yes"):
            return
    # One unreachable package source fails the update, and the install may work all the same.
    subprocess.call(update, stdout=sys.stderr)
    set_up(install, "The packages could not be installed. The lines above say why.")


def prepare_linux(developing: bool) -> None:
    missing = [package for library, package in QT_LIBRARIES.items() if not loads(library)]
    if importlib.util.find_spec("ensurepip") is None and not python_of(VENV).exists():
        missing.append("python{}.{}-venv".format(*sys.version_info))
    install_system_packages(missing, "system libraries that Panthan needs")
    if developing:
        fonts = Path("/usr/share/fonts")
        absent = [package for name, package in TEST_FONTS.items() if not any(fonts.rglob(name))]
        install_system_packages(absent, "fonts that the tests print with")


def install(venv: Path, requirements: Path, *, project: bool = False) -> None:
    """Bring `venv` up to a file of pinned versions. A stamp makes the second time free."""
    sources = [requirements, ROOT / "pyproject.toml"] if project else [requirements]
    wanted = hashlib.sha256(b"".join([str(ROOT).encode(), *(path.read_bytes() for path in sources)])).hexdigest()
    stamp = venv / f"{requirements.stem}.stamp"
    python = python_of(venv)
    if python.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    say(f"Installing {requirements.name}. This takes a minute or two, once.")
    if not (python.exists() and any(python.parent.glob("pip*"))):
        set_up([sys.executable, "-m", "venv", "--clear", str(venv)], f"Python could not make {venv}.")
    pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    failure = "The libraries could not be installed. Check the internet connection, then try again."
    set_up([*pip, "-r", str(requirements)], failure)
    if project:
        set_up([*pip, "--no-deps", "--editable", str(ROOT)], failure)
    stamp.write_text(wanted, encoding="utf-8")


def run_checks(python: str, arguments: list[str]) -> int:
    """Run every check, even after one has failed, so that one run shows all that is wrong."""
    lint_imports = "from importlinter.cli import lint_imports_command as command; command(['--no-logo'])"
    checks = {
        "ruff": ["-m", "ruff", "check", "."],
        "ruff format": ["-m", "ruff", "format", "--check", "."],
        "mypy": ["-m", "mypy"],
        "import-linter": ["-c", lint_imports],
        "pytest": ["-m", "pytest", "-q", *(arguments or ["-n", "2"])],
    }
    failed = [name for name, check in checks.items() if subprocess.call([python, *check], cwd=ROOT) != 0]
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    tools = {
        "bench": ["-m", "tests.benchmarks"],
        "bundle": [str(PACKAGING / "bundle.py")],
        "forms": [str(PACKAGING / "compile_forms.py")],
        "pictures": [str(PACKAGING / "take_pictures.py")],
        "windows": [str(PACKAGING / "windows.py")],
    }
    if not arguments or arguments[0] not in ("run", "test", *tools):
        say(__doc__)
        return 2
    if sys.version_info < OLDEST_PYTHON:
        say("Panthan needs Python {}.{} or later, and this is {}.{}.".format(*OLDEST_PYTHON, *sys.version_info))
        return 1
    command, *rest = arguments
    if sys.platform == "linux":
        prepare_linux(developing=command not in ("run", "bundle", "windows"))
    install(VENV, PACKAGING / "requirements.txt", project=True)
    python = str(python_of(VENV))
    if command == "run":
        # -P keeps the user's current folder off the import path.
        return subprocess.call([python, "-P", "-m", "panthan", *rest])
    if command != "windows":
        install(VENV, PACKAGING / f"requirements-{'bundle' if command == 'bundle' else 'dev'}.txt")
    if command == "test":
        return run_checks(python, rest)
    return subprocess.call([python, *tools[command], *rest], cwd=ROOT)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
