"""Drawing on a page, in points from its top left corner."""

import io
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from panthan.sheets.fonts import ROMAN, Ink, Style, widths
from panthan.sheets.outline_font import OutlineFonts
from panthan.sheets.text import Run, measure

Align = Literal["left", "centre", "right"]
Rgb = tuple[float, float, float]

# Ink is dark on white whatever the window's theme.
COLOUR: dict[Ink, Rgb] = {
    "text": (0.07, 0.06, 0.06),
    "quiet": (0.33, 0.30, 0.28),
    "accent": (0.56, 0.18, 0.09),
    "rule": (0.68, 0.66, 0.63),
    "tint": (0.98, 0.92, 0.80),
    "highlight": (1, 0.86, 0.45),
    "paper": (1, 1, 1),
}
BLACK: dict[Ink, Rgb] = {
    "text": (0, 0, 0),
    "quiet": (0.25, 0.25, 0.25),
    "accent": (0, 0, 0),
    "rule": (0.66, 0.66, 0.66),
    "tint": (1, 1, 1),
    "highlight": (0.86, 0.86, 0.86),
    "paper": (1, 1, 1),
}

# Binary streams are a fifth smaller.
rl_config.useA85 = 0


class Pen:
    def __init__(self, size: tuple[float, float], inks: dict[Ink, Rgb]) -> None:
        self.width, self.height = size
        self.inks = inks
        #: Letters that no font had.
        self.missing: set[str] = set()
        #: By each target, the pages that link to it.
        self.mentions: dict[str, set[int]] = defaultdict(set)
        widths(ROMAN)
        # Naming the first font keeps Helvetica, which is not embedded, out of the file.
        self._file = io.BytesIO()
        self.canvas = Canvas(self._file, pagesize=size, initialFontName=ROMAN, lang="en")  # type: ignore[arg-type]
        self._outlines = OutlineFonts()
        #: The name under which each picture is in the file.
        self._pictures: dict[bytes, str] = {}
        self._colours = {ink: " ".join(f"{part:g}" for part in rgb) for ink, rgb in inks.items()}

    def finish(self) -> bytes:
        self._outlines.embed(self.canvas)
        self.canvas.save()
        return self._file.getvalue()

    def run(self, run: Run, x: float, baseline: float, align: Align = "left") -> None:
        style, y = run.style, self.height - baseline
        x -= run.width * {"left": 0, "centre": 0.5, "right": 1}[align]
        self.missing |= run.missing
        if style.target:
            self.mentions[style.target].add(self.canvas.getPageNumber())
            self.link(style.target, x, baseline - style.size * 0.9, run.width, style.size * 1.2)
        self.canvas.addLiteral(f"{self._colours[style.ink]} rg")
        if run.glyphs is not None:
            self.canvas.addLiteral(self._outlines.operators(run.glyphs, style.size, x, y, run.squeeze))
        elif run.text:
            text = self.canvas.beginText(x, y)
            text.setFont(style.face, style.size)
            if style.tracking:
                text.setCharSpace(style.tracking)
            text.textLine(run.text)
            if style.tracking:
                text.setCharSpace(0)
            self.canvas.drawText(text)

    def text(self, text: str, style: Style, x: float, baseline: float, align: Align = "left") -> float:
        """For words known to be short, such as numbers. Returns their width."""
        run = measure(text, style)
        self.run(run, x, baseline, align)
        return run.width

    def link(self, target: str, x: float, y: float, width: float, height: float) -> None:
        self.canvas.linkRect("", target, (x, self.height - y - height, x + width, self.height - y), thickness=0)

    def anchor(self, target: str, y: float) -> None:
        self.canvas.bookmarkHorizontalAbsolute(target, self.height - y)

    def _paint(self, path: str, stroke: Ink | None, fill: Ink | None, weight: float) -> None:
        # Written out directly: a sheet has some 200 shapes, and the canvas's own methods would double its time.
        stroking = f"{self._colours[stroke]} RG {weight:g} w " if stroke else ""
        filling = f"{self._colours[fill]} rg " if fill else ""
        self.canvas.addLiteral(f"{stroking}{filling}{path} {'B' if stroke and fill else 'S' if stroke else 'f'}")

    def line(self, x1: float, y1: float, x2: float, y2: float, ink: Ink = "rule", weight: float = 0.5) -> None:
        self._paint(f"{x1:.2f} {self.height - y1:.2f} m {x2:.2f} {self.height - y2:.2f} l", ink, None, weight)

    def path(self, points: Sequence[tuple[float, float]], ink: Ink, dashes: str = "", weight: float = 1.2) -> None:
        self.canvas.addLiteral(f"q [{dashes}] 0 d 1 j")
        self._paint(self._through(points), ink, None, weight)
        self.canvas.addLiteral("Q")

    def polygon(
        self, points: Sequence[tuple[float, float]], fill: Ink, stroke: Ink | None = None, weight: float = 0
    ) -> None:
        self._paint(f"{self._through(points)} h", stroke, fill, weight)

    def _through(self, points: Sequence[tuple[float, float]]) -> str:
        return " ".join(f"{x:.2f} {self.height - y:.2f} {'l' if place else 'm'}" for place, (x, y) in enumerate(points))

    def rule(self, x: float, y: float, width: float, ink: Ink = "rule", weight: float = 0.5) -> None:
        self.line(x, y, x + width, y, ink, weight)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        stroke: Ink | None,
        fill: Ink | None = None,
        weight: float = 0.6,
    ) -> None:
        self._paint(f"{x:.2f} {self.height - y - height:.2f} {width:.2f} {height:.2f} re", stroke, fill, weight)

    def rounded(self, x: float, y: float, width: float, height: float, radius: float, ink: Ink) -> None:
        left, right, top, foot = x, x + width, self.height - y, self.height - y - height
        corners = (
            (right - radius, top, right, top, right, top - radius),
            (right, foot + radius, right, foot, right - radius, foot),
            (left + radius, foot, left, foot, left, foot + radius),
            (left, top - radius, left, top, left + radius, top),
        )
        sides = ("{:.2f} {:.2f} l {:.2f} {:.2f} {:.2f} {:.2f} v".format(*corner) for corner in corners)
        self._paint(f"{left + radius:.2f} {top:.2f} m {' '.join(sides)} h", ink, None, 0.6)

    def circle(
        self, x: float, y: float, radius: float, stroke: Ink, fill: Ink | None = None, weight: float = 0.5
    ) -> None:
        r, k = f"{radius:.2f}", f"{radius * 0.5523:.2f}"
        self.canvas.addLiteral(f"q 1 0 0 1 {x:.2f} {self.height - y:.2f} cm")
        quarters = (
            f"{r} {k} {k} {r} 0 {r} c -{k} {r} -{r} {k} -{r} 0 c -{r} -{k} -{k} -{r} 0 -{r} c {k} -{r} {r} -{k} {r} 0 c"
        )
        self._paint(f"{r} 0 m {quarters} h", stroke, fill, weight)
        self.canvas.addLiteral("Q")

    def _image(self, picture: bytes) -> ImageReader:
        return ImageReader(io.BytesIO(_in_grey(picture) if self.inks is BLACK else picture))

    def picture(self, picture: bytes, x: float, y: float, width: float, height: float) -> None:
        # Given the same picture again, the canvas would unpack it again to find that out.
        if picture not in self._pictures:
            self._pictures[picture] = f"picture{len(self._pictures)}"
            self.canvas.beginForm(self._pictures[picture], 0, 0, 1, 1)
            self.canvas.drawImage(self._image(picture), 0, 0, 1, 1)
            self.canvas.endForm()
        self.canvas.addLiteral(f"q {width:.2f} 0 0 {height:.2f} {x:.2f} {self.height - y - height:.2f} cm")
        self.canvas.doForm(self._pictures[picture])
        self.canvas.addLiteral("Q")

    def _arch(self, x: float, y: float, width: float, height: float) -> str:
        radius, top = width / 2, self.height - y
        k, spring, right, middle = radius * 0.4477, top - radius, x + width, x + radius
        return (
            f"{x:.2f} {top - height:.2f} m {x:.2f} {spring:.2f} l "
            f"{x:.2f} {top - k:.2f} {x + k:.2f} {top:.2f} {middle:.2f} {top:.2f} c "
            f"{right - k:.2f} {top:.2f} {right:.2f} {top - k:.2f} {right:.2f} {spring:.2f} c "
            f"{right:.2f} {top - height:.2f} l h"
        )

    def arch(self, x: float, y: float, width: float, height: float, ink: Ink, weight: float) -> None:
        self._paint(self._arch(x, y, width, height), ink, None, weight)

    def portrait(self, picture: bytes | None, x: float, y: float, width: float, height: float) -> None:
        """An arch, filled by the picture if there is one."""
        if picture:
            image = self._image(picture)
            pixels = image.getSize()
            across, down = (side * max(width / pixels[0], height / pixels[1]) for side in pixels)
            self.canvas.saveState()
            self.canvas.addLiteral(f"{self._arch(x, y, width, height)} W n")
            # Faces are usually above the middle, so a tall picture loses more from its foot.
            self.canvas.drawImage(
                image, x + (width - across) / 2, self.height - y - down + (down - height) / 4, across, down
            )
            self.canvas.restoreState()
        self.arch(x, y, width, height, "accent", 0.7)


def size_of(picture: bytes) -> tuple[int, int]:
    width, height = ImageReader(io.BytesIO(picture)).getSize()
    return width, height


def _in_grey(picture: bytes) -> bytes:
    from PIL import Image

    grey = io.BytesIO()
    Image.open(io.BytesIO(picture)).convert("L").save(grey, "JPEG", quality=85)
    return grey.getvalue()
