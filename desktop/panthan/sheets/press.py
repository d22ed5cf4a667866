"""Pages: their frame and foot, and the flow of rows from one to the next."""

from collections.abc import Sequence
from dataclasses import dataclass

from panthan import __version__
from panthan.sheets.fonts import BOLD, DISPLAY, ITALIC, ROMAN, Style
from panthan.sheets.job import PAPERS, Job
from panthan.sheets.pen import COLOUR, Pen
from panthan.sheets.rows import Row, beside, draw_rows, gap, height_of, paragraph, underlined
from panthan.sheets.text import measure

#: No ink goes nearer to an edge than this, which is a little over 10 mm.
EDGE = 30
MARGIN = 51


@dataclass(frozen=True)
class Type:
    """The sizes of one layout's type. Everything else is measured from them."""

    size: float = 10.5
    small_size: float = 8.5
    title_size: float = 33
    #: The height of a line that someone may write on.
    line: float = 17.5

    @property
    def body(self) -> Style:
        return Style(ROMAN, self.size)

    @property
    def bold(self) -> Style:
        return Style(BOLD, self.size)

    @property
    def small(self) -> Style:
        return Style(ROMAN, self.small_size)

    @property
    def hint(self) -> Style:
        return Style(ITALIC, self.small_size, "quiet")

    @property
    def heading(self) -> Style:
        return Style(DISPLAY, self.size, "accent", tracking=0.8)

    @property
    def title(self) -> Style:
        return Style(DISPLAY, self.title_size)


class Press:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.pen = Pen(PAPERS[job.options.paper], COLOUR)
        self.pen.canvas.setCreator(f"Panthan {__version__}")
        self.pages = 0
        self.width = self.pen.width - 2 * MARGIN
        self.y = self._bottom = 0.0
        self._title, self._note, self._type, self._first_page = "", "", Type(), 0

    @property
    def room(self) -> float:
        return self._bottom - self.y

    def begin(self, title: str, type_: Type, note: str = "") -> None:
        """Start a part on a page of its own. Its further pages are headed with `title`; `note` is for their foot."""
        self._title, self._note, self._type, self._first_page = title, note, type_, self.pages + 1
        self.new_page()

    def new_page(self) -> None:
        pen = self.pen
        if self.pages:
            pen.canvas.showPage()
        self.pages += 1
        for inset, weight in ((EDGE + 2, 1.7), (EDGE + 6, 0.5)):
            pen.box(inset, inset, pen.width - 2 * inset, pen.height - 2 * inset, "accent", weight=weight)
        self.y, self._bottom = MARGIN - 4, pen.height - MARGIN + 8
        self.at_foot(self._footer())
        if self.pages > self._first_page:
            words = f"{self._title} · page {self.pages - self._first_page + 1}"
            *above, last = paragraph(words, self._type.title.but(size=self._type.size + 3), self.width)
            self.flow([*above, underlined(last, self.width, "accent"), *gap(6)])

    def at_foot(self, rows: Sequence[Row]) -> None:
        """Take room from the foot of this page."""
        self._bottom -= height_of(rows)
        draw_rows(rows, self.pen, MARGIN, self._bottom)

    def flow(self, rows: Sequence[Row]) -> None:
        for index, row in enumerate(rows):
            needed, last = row.height, index
            while rows[last].keep and last + 1 < len(rows) and last < index + 4:
                last += 1
                needed += rows[last].height
            if needed > self.room + 0.01:
                if row.draw is None:
                    self.y = self._bottom
                    continue
                self.new_page()
            if row.draw:
                row.draw(self.pen, MARGIN, self.y)
            self.y += row.height

    def _footer(self) -> list[Row]:
        job, quiet = self.job, self._type.small.but(ink="quiet")
        note, style = (self._note, quiet)
        if job.options.gm:
            note, style = "GM’s copy: not for players", quiet.but(face=BOLD, ink="accent")
        taken = measure(note, style).width + 1
        source = " · ".join(filter(None, (job.campaign, "" if job.session is None else f"after session {job.session}")))
        left = paragraph(source or job.rules.name, quiet, self.width - taken - 12)
        return [*gap(5), *beside((0, left), (self.width - taken, paragraph(note, style, taken)))]
