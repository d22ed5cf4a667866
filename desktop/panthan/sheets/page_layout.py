"""Pages: their head and foot, and the flow of rows from one to the next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from panthan.sheets.fonts import BOLD, DISPLAY, ITALIC, ROMAN, Style
from panthan.sheets.job import LAYOUTS, Job
from panthan.sheets.pen import BLACK, COLOUR, Pen
from panthan.sheets.rows import Row, beside, cut, draw_rows, gap, height_of, needed_for, paragraph, underlined
from panthan.sheets.text import measure
from panthan.version import __version__

#: No ink goes nearer to an edge than this, which is a little over 10 mm.
EDGE = 30
MARGIN = 38
#: Columns shorter than this go over to the next page whole.
_NEVER_CUT = 200
#: About what a later page loses to its title.
_RUNNING_HEAD = 30
GM_COPY = "GM’s copy: not for players"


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


#: From roomy to tight. Many skills or long aspects get tighter lines before they get a second page.
TYPES = (Type(), Type(line=16), Type(size=10, small_size=8, line=14.2), Type(size=9.5, small_size=8, line=12.4))


def best_fit(make: Callable[[Type], list[Row]], room: float, types: Sequence[Type] = TYPES) -> tuple[Type, list[Row]]:
    """The roomiest type in which the rows fit, or else the tightest."""
    for type_ in types:
        if height_of(rows := make(type_)) <= room:
            break
    return type_, rows


class PageLayout:
    def __init__(self, job: Job, checkpoint: Callable[[], None]) -> None:
        """`checkpoint` is called often, and stops the job by raising."""
        self.job, self.checkpoint = job, checkpoint
        self.pen = Pen(job.options.page, BLACK if job.options.black else COLOUR)
        self.pen.canvas.setCreator(f"Panthan {__version__}")
        # Viewers that honour this print at actual size.
        self.pen.canvas.setViewerPreference("PrintScaling", "None")
        self.pages = 0
        self._landscape = False
        self.y = self._top = self._bottom = 0.0
        self._note, self._type, self._first_page, self._foot = "", Type(), 0, True
        #: At the head of each page after the first.
        self.title = ""
        #: If there are any, they head every page in place of the title.
        self.tabs: Sequence[Row] = ()
        self.margin = EDGE + 2 if job.options.layout == "phone" else MARGIN
        self._bookmark = ""
        self._feet: list[tuple[Sequence[Row], float]] = []
        #: As in a book: the pages are counted through, at their foot.
        self.numbered = False

    @property
    def width(self) -> float:
        return self.pen.width - 2 * self.margin

    @property
    def room(self) -> float:
        return self._bottom - self.y

    @property
    def share_left(self) -> float:
        return self.room / (self._bottom - self._top)

    @property
    def inset(self) -> float:
        """For running text, whose lines would be tiring to read if they were as wide as a whole page."""
        return 22 if self.width > 500 else 0

    def start_leaf(self, bookmark: str = "") -> None:
        """What comes next must not be on the back of what came before."""
        if self.job.options.duplex and not self.job.options.booklet and self.pages % 2:
            self.bare_page()
        self._bookmark = bookmark or self._bookmark

    def finish(self) -> bytes:
        # A second copy must start on a fresh leaf too.
        self.start_leaf()
        self._end_page()
        return self.pen.finish()

    def begin(
        self,
        title: str,
        type_: Type,
        note: str = "",
        *,
        landscape: bool = False,
        foot: bool = True,
        counting_on: bool = False,
    ) -> None:
        """Start a page. Further pages are headed with `title`, and counted from this one; `note` is for their foot."""
        first = self._first_page
        self._landscape, self._foot = landscape, foot
        self.title, self._note, self._type, self._first_page = title, note, type_, self.pages + 1
        self.new_page()
        self._first_page = first if counting_on else self._first_page

    def bare_page(self, *, landscape: bool | None = None) -> None:
        """By default it lies as the last one did."""
        self.checkpoint()
        self._landscape = self._landscape if landscape is None else landscape
        canvas = self.pen.canvas
        if self.pages:
            self._end_page()
        self.pages += 1
        self.pen.width, self.pen.height = sorted(self.job.options.page, reverse=self._landscape)
        canvas.setPageSize((self.pen.width, self.pen.height))
        if self._bookmark or self.numbered:
            self.pen.anchor(f"page {self.pages}", 0)
        if self._bookmark:
            canvas.addOutlineEntry(self._bookmark, f"page {self.pages}")
            self._bookmark = ""

    def new_page(self) -> None:
        pen = self.pen
        self.bare_page()
        self.y, self._bottom = EDGE + 3, pen.height - EDGE - 1
        self._top = self.y
        if self._foot:
            self.at_foot(self._footer())
        if self.tabs:
            self.flow(self.tabs)
        elif self.pages > self._first_page and self.title:
            words = self.title + ("" if self.numbered else f" · page {self.pages - self._first_page + 1}")
            *above, last = paragraph(words, self._type.title.but(size=self._type.size + 3), self.width)
            self.flow([*above, underlined(last, self.width, "text", 1), *gap(8)])
        self._top = self.y

    def at_foot(self, rows: Sequence[Row]) -> None:
        """Take room from the foot of this page."""
        self._bottom -= height_of(rows)
        self._feet.append((rows, self._bottom))

    def _end_page(self) -> None:
        """The foot is drawn last, so that it is read out last."""
        while self._feet:
            rows, top = self._feet.pop()
            draw_rows(rows, self.pen, self.margin, top)
        self.pen.canvas.showPage()

    def flow(self, rows: Sequence[Row]) -> None:
        for index, row in enumerate(rows):
            self.checkpoint()
            if row.height > max(self.room, _NEVER_CUT) and row.columns:
                above, below = cut(row, self.room)
                draw_rows(above, self.pen, self.margin, self.y)
                self.new_page()
                self.flow(below)
                continue
            needed = needed_for(rows, index)
            # Rows that no page could keep together would otherwise get a page each.
            if needed > self._bottom - self._top - _RUNNING_HEAD:
                needed = row.height
            if needed > self.room + 0.01 and self.y > self._top:
                if row.draw is None:
                    self.y = self._bottom
                    continue
                self.new_page()
            if row.draw:
                row.draw(self.pen, self.margin, self.y)
            self.y += row.height

    def _footer(self) -> list[Row]:
        job, quiet = self.job, self._type.small.but(ink="quiet")
        note, style = self._note, quiet
        if job.options.gm and LAYOUTS[job.options.layout].has_secrets:
            note, style = GM_COPY, quiet.but(face=BOLD, ink="accent")
        if self.numbered:
            note = " · ".join(filter(None, (note, str(self.pages))))
        taken = measure(note, style).width + 1
        source = " · ".join(filter(None, (job.campaign, job.moment)))
        left = paragraph(source or job.rules.name, quiet, self.width - taken - 12)
        return [
            underlined(Row(5), self.width, "text", 0.7),
            Row(3),
            *beside((0, left), (self.width - taken, paragraph(note, style, taken))),
        ]
