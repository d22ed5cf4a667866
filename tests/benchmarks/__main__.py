import compileall
import importlib
import os
import platform
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.measuring import ROOT

NAMES = (
    "start",
    "clicks",
    "scale",
    "release",
    "sheets",
    "odds",
    "importing",
    "melee",
    "maps",
    "conflict",
    "expedition",
    "soak",
    "space",
    "monkey",
    "hard",
)


def main(names):
    if unknown := set(names) - set(NAMES):
        return f"There is no benchmark called {', '.join(unknown)}. There are: {', '.join(NAMES)}."
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    sys.path.insert(0, str(ROOT / "packaging"))
    os.environ["QT_LOGGING_RULES"] = "default.warning=false"
    # Without bytecode, start-up doubles. An installed program has it.
    compileall.compile_dir(ROOT / "desktop", quiet=1)
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print("\n| Work | Measured | Target | |\n|---|---|---|---|")
    missed = 0
    for name in names or NAMES:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["PANTHAN_HOME"] = str(Path(folder) / "home")
            for figure in importlib.import_module(f"tests.benchmarks.{name}").measure(Path(folder)):
                verdict = {True: "met", False: "MISSED", None: ""}[figure.met]
                print(f"| {figure.work} | {figure.measured} | {figure.target} | {verdict} |", flush=True)
                missed += figure.met is False
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
