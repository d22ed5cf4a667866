"""Compile the Qt Designer files in forms/, whose folders are those of desktop/panthan/ui/. A test fails on drift."""

import re
import subprocess
import sys
from pathlib import Path

import PySide6
from ruff import find_ruff_bin  # type: ignore[import-untyped]

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "forms"
UI = ROOT / "desktop" / "panthan" / "ui"
# What pyside6-uic runs. Both tools are started without a Python around them, which would take longer than they do.
UIC = Path(PySide6.__file__).parent / ("uic.exe" if sys.platform == "win32" else "Qt/libexec/uic")


def target_of(form: Path) -> Path:
    """Beside the code that uses it, so that it is on that code's floor."""
    return UI / form.parent.relative_to(SOURCES) / "forms" / f"{form.stem}.py"


def compiled(form: Path) -> str:
    uic = [str(UIC), "--generator=python", form.name]
    code = subprocess.run(uic, cwd=form.parent, check=True, capture_output=True, encoding="utf-8").stdout
    # The compiler's version would make every upgrade of Qt look like drift.
    code = re.sub(r"## Created by: .*\n", "", code)
    # With annotations, mypy knows each widget's type and catches a misspelt name.
    widget = re.search(r'<widget class="(\w+)"', form.read_text(encoding="utf-8"))
    assert widget
    code = re.sub(r"def (setupUi|retranslateUi)\(self, (\w+)\):", rf"def \1(self, \2: {widget[1]}) -> None:", code)
    # uic imports some thirty classes into every form, and PySide builds each one's enums on import, which is slow.
    prune = [find_ruff_bin(), "check", "--isolated", "--quiet", "--select=F401,I001", "--fix", "-"]
    code = subprocess.run(prune, input=code, check=True, capture_output=True, encoding="utf-8").stdout
    return code.rstrip() + "\n"


def main() -> None:
    for form in sorted(SOURCES.rglob("*.ui")):
        target_of(form).parent.mkdir(exist_ok=True)
        target_of(form).write_text(compiled(form), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
