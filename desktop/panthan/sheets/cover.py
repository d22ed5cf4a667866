"""The chronicle's cover."""

from collections.abc import Sequence

from panthan import artwork
from panthan.model.session import Session
from panthan.model.views import CharacterView
from panthan.rules.words import count, day_words
from panthan.sheets.art import draw_in_inks
from panthan.sheets.emblems import likeness
from panthan.sheets.fonts import DISPLAY, ITALIC, ROMAN, Style
from panthan.sheets.masthead import horizon
from panthan.sheets.ornaments import frame
from panthan.sheets.page_layout import EDGE, GM_COPY, PageLayout, Type
from panthan.sheets.pen import Pen
from panthan.sheets.rows import Row, beside, first_of, height_of, paragraph
from panthan.sheets.text import shrunk

_MOST_FACES = 9


def print_cover(page_layout: PageLayout, party: Sequence[CharacterView], played: Sequence[Session]) -> None:
    job, pen, width = page_layout.job, page_layout.pen, page_layout.width - 44
    page_layout.begin("", Type(), foot=False)
    frame(pen, EDGE + 2, EDGE + 2, pen.width - 2 * EDGE - 4, pen.height - 2 * EDGE - 4, 9)
    dates = [session.date for session in played if session.date]
    span = " to ".join(dict.fromkeys(map(day_words, (min(dates), max(dates))))) if dates else ""
    size, tall = width / 34, width / artwork.SKYLINE_SHAPE

    def centred(text: str, style: Style) -> list[Row]:
        return paragraph(text, style, width, align="centre")

    def draw_art(pen: Pen, x: float, y: float) -> None:
        draw_in_inks(pen, artwork.MASTHEAD, x, y, width)
        horizon(pen, x, y + tall, width)

    title = shrunk(job.campaign, Style(DISPLAY, size * 4), width, size * (2.6 if len(job.campaign) < 50 else 1.5))
    told = (
        ", ".join(filter(None, (count(len(played), "session"), span))) if played else "Its story is still to be told."
    )
    blocks = [
        centred(job.rules.name.upper(), Style(DISPLAY, size, "accent", tracking=size / 5)),
        [*centred("The chronicle of", Style(ITALIC, size * 1.3, "quiet")), *centred(job.campaign, title)],
        [Row(tall + 8, draw_art)],
        _faces(party[:_MOST_FACES], width),
        [*centred(told, Style(ROMAN, size)), *centred(GM_COPY * job.options.gm, Style(ITALIC, size, "accent"))],
    ]
    space = Row(max(0, page_layout.room - sum(map(height_of, blocks))) / (len(blocks) + 1))
    page_layout.flow(beside((22, [row for block in blocks for row in (space, *block)])))


def _faces(party: Sequence[CharacterView], width: float) -> list[Row]:
    each = width / max(4, len(party))
    left, across = (width - each * len(party)) / 2, each * 0.74

    def face(view: CharacterView) -> list[Row]:
        arch = Row(across * 1.25 + 6, lambda pen, x, y: likeness(pen, view, x + each * 0.13, y, across, across * 1.25))
        name = shrunk(view.character.called, Style(DISPLAY, 12), each - 4, 8)
        return [arch, *first_of(paragraph(view.character.called, name, each - 4, align="centre"), 60)]

    return beside(*((left + place * each, face(view)) for place, view in enumerate(party)))
