"""An occupation's emblem in its arch, and a people's skyline, on paper."""

from math import ceil

from panthan import artwork
from panthan.model.views import CharacterView
from panthan.sheets.art import draw_in_inks
from panthan.sheets.fonts import DISPLAY, Style
from panthan.sheets.pen import Pen
from panthan.sheets.text import Run, measure


def likeness(
    pen: Pen, character_view: CharacterView, x: float, y: float, width: float, height: float, smallest: float = 8
) -> None:
    """Their portrait, or else their emblem. A draft with neither has an empty arch."""
    character = character_view.character
    if ((occupation := character.live_build.occupation) or character.finished) and not character_view.portrait:
        emblem_arch(pen, occupation, character.occupation(character_view.rules), x, y, width, height, smallest)
    else:
        pen.portrait(character_view.portrait, x, y, width, height)


def emblem_arch(
    pen: Pen, occupation: str | None, label: str, x: float, y: float, width: float, height: float, smallest: float = 8
) -> None:
    """By the occupation's key. It has a ribbon if there is a label, and room for it in type of the `smallest` size."""
    words = _lettering(label.upper(), width, ceil(smallest))
    arch = artwork.arch(width, height, *((words.width, words.style.size) if words else ()))
    weight = max(0.6, width / 110)
    pen.arch(x, y, width, height, "text", weight)
    pen.arch(x + arch.inset, y + arch.inset, width - 2 * arch.inset, height - 2 * arch.inset, "accent", weight / 2)
    for place, ((x1, y1), (x2, y2)) in enumerate(arch.rays):
        pen.line(x + x1, y + y1, x + x2, y + y2, "accent", 0.15 if place % 2 else weight * 0.4)
    left, top, side = arch.emblem
    draw_in_inks(pen, artwork.emblem(occupation), x + left, y + top, side)
    if words:
        pen.polygon([(x + across, y + down) for across, down in arch.ribbon_corners], "paper", "text", weight * 0.7)
        _, top, _, band = arch.ribbon
        baseline = y + top + band / 2 + words.style.size * 0.35
        pen.run(words, x + (width + words.style.tracking) / 2, baseline, "centre")


def _lettering(label: str, width: float, smallest: int) -> Run | None:
    for size in range(max(smallest, round(width / 11)), smallest - 1, -1):
        words = measure(label, Style(DISPLAY, size, tracking=(size - smallest) * 0.4))
        if label and words.width <= width * 0.9 - size * 1.8:
            return words
    return None


def skyline(pen: Pen, people: str | None, x: float, y: float, width: float, height: float) -> None:
    """By the people's key. It is as large as fits, and stands in the lower right corner."""
    across = min(width, height * artwork.SKYLINE_SHAPE)
    draw_in_inks(pen, artwork.skyline(people), x + width - across, y + height - across / artwork.SKYLINE_SHAPE, across)
