"""The licences of all that a bundle holds, as one text."""

import os
import platform
import re
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from bootstrap import PACKAGING

QT = """Qt {version} and PySide6 are used, unchanged, under the GNU Lesser General Public License, version 3.
They are separate files, which you may replace with your own build.
Their source is at https://download.qt.io/official_releases/, under qt/ and QtForPython/.
The work of others that is in them is listed at https://doc.qt.io/qt-6/licenses-used-in-qt.html.

Qt brings ICU, and PDFium with AGG, FreeType, Little CMS and OpenJPEG. Python brings bzip2, Expat, libffi and OpenSSL.
This software is based in part on the work of the FreeType Team and of the Independent JPEG Group."""


def _python() -> tuple[str, str]:
    home = Path(sys.base_prefix)
    for path in (Path(os.__file__).with_name("LICENSE.txt"), home / "LICENSE.txt", home / "LICENSE_PYTHON.txt"):
        if path.exists():
            return f"Python {platform.python_version()}", path.read_text(encoding="utf-8")
    raise SystemExit(f"The Python in {home} lacks the text of its licence, which a package must carry.")


def _libraries() -> Iterator[tuple[str, str]]:
    for name in re.findall(r"(?m)^([\w-]+)==", (PACKAGING / "requirements.txt").read_text(encoding="utf-8")):
        package = metadata.distribution(name)
        licence = " ".join(package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or ())
        texts = [
            file.read_text(encoding="utf-8")
            for file in package.files or ()
            if re.search(r"(?i)\.dist-info/.*(licen[cs]e|copying)", file.as_posix())
        ]
        yield f"{name} {package.version}: {licence[:200]}", "\n\n".join(texts)


def notices() -> str:
    parts = [
        ("Qt", QT.format(version=metadata.version("PySide6_Essentials"))),
        _python(),
        *_libraries(),
        *((path.stem, path.read_text(encoding="utf-8")) for path in sorted((PACKAGING / "licences").iterdir())),
    ]
    return "\n\n".join(f"{'=' * 70}\n{title}\n\n{text}" for title, text in parts)
