"""Build the program into dist/, and pack it for this system: a .deb, a Windows installer or a zip."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from bootstrap import PACKAGING, QT_LIBRARIES, ROOT
from freeze import ICON, freeze
from installer import makensis, pack_installer
from panthan import __version__

BUILD, DIST = ROOT / "build", ROOT / "dist"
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


def announce(package: Path) -> None:
    print(f"Made {package.relative_to(ROOT)}: {package.stat().st_size / 1e6:.0f} MB.", flush=True)


def main() -> None:
    if sys.platform == "win32":
        # Its absence is told now, and not after minutes of work.
        makensis()
    freeze(BUILD, DIST)
    if sys.platform == "win32":
        announce(pack_installer(DIST / "panthan", BUILD, DIST))
    else:
        announce(pack_deb() if sys.platform == "linux" and shutil.which("dpkg-deb") else pack_zip())


if __name__ == "__main__":
    main()
