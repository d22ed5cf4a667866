import re
import sys

import pytest

import installer
from bootstrap import PACKAGING
from notices import notices


def test_the_menu_entry_claims_campaigns_alone():
    entry = (PACKAGING / "panthan.desktop").read_text(encoding="utf-8")
    assert re.findall("(?m)^MimeType=(.*)", entry) == ["application/x-panthan;"]


def test_the_notices_cover_what_comes_inside_qt_and_python():
    titles = set(re.findall(r"={70}\n(\w+)", text := notices()))
    assert {"Qt", "Python", "PDFium", "ICU", "OpenSSL", "libffi", "reportlab"} <= titles and "download.qt.io" in text


def test_nsis_is_found_where_it_installs_itself_or_else_asked_for(tmp_path, monkeypatch):
    for name in ("PATH", "PROGRAMFILES", "PROGRAMFILES(X86)"):
        monkeypatch.setenv(name, str(tmp_path))
    with pytest.raises(SystemExit, match="Missing NSIS"):
        installer.makensis()
    program = tmp_path / "NSIS" / ("makensis.exe" if sys.platform == "win32" else "makensis")
    program.parent.mkdir()
    program.touch(0o755)
    assert program.samefile(installer.makensis())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows needs no Wine.")
def test_what_the_work_under_wine_lacks_is_named(tmp_path, monkeypatch):
    from wine import preparing, running

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(preparing.platform, "machine", lambda: "x86_64")
    with pytest.raises(SystemExit, match=r"cannot go on without .*nsis"):
        preparing.prepare_debian()
    with pytest.raises(SystemExit, match="Missing micromamba"):
        preparing.prepare_wine(running.Wine(tmp_path, ""))
