"""Turn the source into a program that needs no Python, for the system that this runs on."""

import subprocess
import sys
from pathlib import Path

from bootstrap import PACKAGING, ROOT
from notices import notices

ICON = ROOT / "resources" / "icons" / "panthan.svg"


def draw_pictures(folder: Path) -> None:
    from PIL import Image
    from PySide6.QtGui import QImageReader

    reader = QImageReader(str(ICON))
    reader.setScaledSize(reader.size() * (512 / reader.size().width()))
    if not reader.read().save(str(folder / "icon.png")):
        raise SystemExit("The icon could not be drawn.")
    with Image.open(folder / "icon.png") as picture:
        picture.save(folder / "icon.ico")
        # The side of the installer's first and last pages, at twice its size, in the icon's own ground.
        banner = Image.new("RGB", (328, 628), picture.getpixel((256, 8)))
        emblem = picture.resize((288, 288))
        banner.paste(emblem, (20, 110), emblem)
        banner.save(folder / "banner.bmp")


def freeze(work: Path, into: Path) -> None:
    """The program is then the folder panthan in `into`, and its pictures are in `work`."""
    work.mkdir(parents=True, exist_ok=True)
    draw_pictures(work)
    (work / "THIRD-PARTY.txt").write_text(notices(), encoding="utf-8")
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={into}", f"--workpath={work}"]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, PACKAGING / "panthan.spec"]):
        raise SystemExit("PyInstaller could not build the program. The lines above say why.")


if __name__ == "__main__":
    freeze(*map(Path, sys.argv[1:]))
