"""On Debian, under Wine: make the Windows installer and try it, or with `test [ARGUMENTS]` run pytest."""

import os
import shutil
import signal
import sys
from pathlib import Path

import platformdirs

from bootstrap import PACKAGING, say
from bundle import BUILD, DIST, announce
from installer import pack_installer


def main(arguments: list[str]) -> int:
    if sys.platform != "linux":
        raise SystemExit("“windows” is for Linux. On Windows itself, “bundle” makes the installer and “test” tests.")
    if arguments[:1] not in ([], ["test"]):
        raise SystemExit(f"“windows” takes nothing, or “test” and pytest’s arguments. “{arguments[0]}” is neither.")
    from wine.preparing import prepare_debian, prepare_wine
    from wine.running import on_windows, running
    from wine.trial import try_installer

    # Wine and its screen are stopped on the way out, so an interruption must take that way too.
    for interruption in (signal.SIGINT, signal.SIGTERM):
        signal.signal(interruption, lambda number, _frame: sys.exit(128 + number))
    prepare_debian()
    folder = Path(os.environ.get("PANTHAN_WINE") or platformdirs.user_cache_path("panthan-wine")).resolve()
    with running(folder) as wine:
        prepare_wine(wine)
        if arguments:
            return wine.run_python("-m", "pytest", "-q", "-rsfE", *arguments[1:])
        say("Building the program for Windows. This takes some minutes.")
        work = BUILD / "windows"
        # A Windows program that is killed ends with 0 under Wine, and an earlier build must not pass for this one.
        shutil.rmtree(work / "program", ignore_errors=True)
        if failed := wine.run_python(*map(on_windows, (PACKAGING / "freeze.py", work, work / "program"))):
            return failed
        package = pack_installer(work / "program" / "panthan", work, DIST)
        announce(package)
        try_installer(wine, package)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
