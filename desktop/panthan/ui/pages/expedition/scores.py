"""Scores, as markup."""

from collections.abc import Sequence
from html import escape

from panthan.campaign.expedition_scores import Score
from panthan.campaign.expedition_view import UNNAMED
from panthan.store.reader import Reader
from panthan.ui.kit import theme
from panthan.ui.kit.widgets.markup import Markup

_MOST_BESIDE = 3


def table_of(scores: Sequence[Score], reader: Reader, markup: Markup) -> str:
    names = [found.called if (found := reader.summary(one.hero)) else UNNAMED[0] for one in scores]
    return markup.table(
        (f"<b>{one.points:,}</b>", escape(name[:40]), markup.quiet(f"{one.end}, day {one.day}"))
        for one, name in zip(scores, names, strict=True)
    )


def reckoning(parts: Sequence[tuple[str, int]], best: Sequence[Score], reader: Reader) -> str:
    """One journey's points, where they came from, and the best that there have been."""
    markup, points = Markup(), sum(earned for _, earned in parts)
    style = f"font-family: Federo; font-size: {theme.em(2)}px; color: {theme.colour('accent').name()}"
    record = " &nbsp; Your best yet!" if best[1:] and points >= best[0].points else ""
    sources = markup.quiet(" · ".join(f"{earned:,} for {what}" for what, earned in parts))
    own = markup.lines([f'<span style="{style}">{points:,} points</span>{record}', sources], 8)
    return (
        own + markup.caption("The best journeys") + table_of(best[:_MOST_BESIDE], reader, markup) if best[1:] else own
    )
