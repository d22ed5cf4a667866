"""Build the program into dist/, and pack it for this system: a .deb on Linux, and a zip elsewhere."""

import os
import platform
import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from bootstrap import PACKAGING, QT_LIBRARIES, ROOT
from panthan import __version__

BUILD, DIST = ROOT / "build", ROOT / "dist"
ICON = ROOT / "resources" / "icons" / "panthan.svg"
CONTROL = """Package: panthan
Version: {version}
Architecture: {architecture}
Maintainer: The Panthan project <panthan@localhost>
Installed-Size: {size}
Depends: {depends}
Recommends: fonts-noto-core
Section: games
Priority: optional
Description: character builder and campaign manager for Prince Valiant on Mars
 Build characters by the rules, run a campaign, and print sheets.
"""


def draw_icon() -> None:
    from PySide6.QtGui import QImageReader

    reader = QImageReader(str(ICON))
    reader.setScaledSize(reader.size() * (512 / reader.size().width()))
    if not reader.read().save(str(BUILD / "icon.png")):
        raise SystemExit("The icon could not be drawn.")


def gather_licences() -> None:
    parts = [f"Python {platform.python_version()}"]
    sources = [Path(os.__file__).with_name("LICENSE.txt"), Path(sys.base_prefix) / "LICENSE.txt"]
    parts += [path.read_text(encoding="utf-8") for path in sources if path.exists()][:1]
    for name in re.findall(r"(?m)^([\w-]+)==", (PACKAGING / "requirements.txt").read_text(encoding="utf-8")):
        package = metadata.distribution(name)
        licence = " ".join(package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or ())[
            :200
        ]
        texts = [
            file
            for file in package.files or ()
            if re.search(r"(?i)\.dist-info/.*(licen[cs]e|copying)", file.as_posix())
        ]
        parts += [
            f"{'=' * 70}\n{name} {package.version}: {licence}",
            *(file.read_text(encoding="utf-8") for file in texts),
        ]
    parts += [path.read_text(encoding="utf-8") for path in sorted((PACKAGING / "licences").iterdir())]
    (BUILD / "THIRD-PARTY.txt").write_text("\n\n".join(parts), encoding="utf-8")


def pack_deb() -> Path:
    tree, architecture = BUILD / "deb", subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(DIST / "panthan", tree / "opt" / "panthan", symlinks=True)
    shared = {
        PACKAGING / "panthan.desktop": "applications/panthan.desktop",
        PACKAGING / "panthan.xml": "mime/packages/panthan.xml",
        ICON: "icons/hicolor/scalable/apps/panthan.svg",
        BUILD / "icon.png": "icons/hicolor/512x512/apps/panthan.png",
        ROOT / "LICENSE": "doc/panthan/copyright",
    }
    for source, name in shared.items():
        (tree / "usr" / "share" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, tree / "usr" / "share" / name)
    for folder in ("usr/bin", "DEBIAN"):
        (tree / folder).mkdir()
    (tree / "usr" / "bin" / "panthan").symlink_to("/opt/panthan/panthan")
    # The last three bring the triggers that register the menu entry, the file type and the icon.
    depends = [f"libc6 (>= {platform.libc_ver()[1]})", "libstdc++6", *QT_LIBRARIES.values(), "libcups2"]
    depends += ["libwayland-cursor0", "libwayland-egl1"]
    depends += ["fonts-dejavu-core", "desktop-file-utils", "shared-mime-info", "hicolor-icon-theme"]
    size = sum(path.lstat().st_size for path in tree.rglob("*")) // 1024
    control = CONTROL.format(version=__version__, architecture=architecture, size=size, depends=", ".join(depends))
    (tree / "DEBIAN" / "control").write_text(control, encoding="utf-8")
    package = DIST / f"panthan_{__version__}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "--build", tree, package], check=True)
    return package


def pack_zip() -> Path:
    if sys.platform == "darwin":
        # Python's own zips would turn the links inside the application into copies.
        package = DIST / f"panthan-{__version__}-macos.zip"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / "Panthan.app", package], check=True)
        return package
    return Path(
        shutil.make_archive(str(DIST / f"panthan-{__version__}-{platform.system().lower()}"), "zip", DIST, "panthan")
    )


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    draw_icon()
    gather_licences()
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={BUILD}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, PACKAGING / "panthan.spec"], check=True)
    package = pack_deb() if sys.platform == "linux" and shutil.which("dpkg-deb") else pack_zip()
    print(f"Made {package.relative_to(ROOT)}: {package.stat().st_size / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
