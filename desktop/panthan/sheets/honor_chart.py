"""Honor by session, on paper. Lines are told apart by their dashes and names, since it may be printed in black."""

from collections.abc import Sequence
from itertools import cycle
from math import ceil

from panthan.model.views import CharacterView
from panthan.rules.party import honor_curve, round_step, short_names
from panthan.sheets.page_layout import Type
from panthan.sheets.pen import Pen
from panthan.sheets.rows import Row
from panthan.sheets.text import measure, wrap

MOST_LINES = 12
_HEIGHT, _NAMES = 210, 80
_DASHES = ("", "5 2", "1.2 2", "7 2 1.2 2")


def honor_chart(party: Sequence[CharacterView], last_session: int, width: float, type_: Type) -> list[Row]:
    """Nothing, if there is nothing to chart."""
    party = sorted(party, key=lambda one: -one.standing.honor)[:MOST_LINES]
    names = short_names([one.character.called for one in party])
    curves = [(name, honor_curve(one.character.ledger, last_session)) for name, one in zip(names, party, strict=True)]
    curves = [(name, points) for name, points in curves if len(points) > 1]
    if not curves:
        return []
    first, last = min(points[0][0] for _, points in curves), max(points[-1][0] for _, points in curves)
    highest = max(100, *(honor for _, points in curves for _, honor in points))
    step, small = round_step(highest, 5), type_.small
    top, stride = ceil(highest / step) * step, round_step(last - first, 12)
    left = measure(f"{top:,}", small).width + 6

    def draw(pen: Pen, x: float, y: float) -> None:
        def at(session: int, honor: int) -> tuple[float, float]:
            return x + left + (width - left - _NAMES) * (session - first) / (last - first), y + 10 + _HEIGHT * (
                1 - honor / top
            )

        for honor in range(0, top + 1, step):
            pen.line(*at(first, honor), *at(last, honor))
            pen.text(f"{honor:,}", small, x + left - 5, at(first, honor)[1] + 3, "right")
        for session in range((first // stride + 1) * stride, last + 1, stride):
            pen.text(str(session), small, at(session, 0)[0], y + _HEIGHT + 23, "centre")
        free = y
        for place, ((name, points), dashes) in enumerate(zip(curves, cycle(_DASHES))):
            pen.path(
                [at(*point) for point in points], "accent" if place // len(_DASHES) == place % 2 else "text", dashes
            )
            free = min(max(at(*points[-1])[1] + 3, free + 11), y + 12 + _HEIGHT - 11 * (len(curves) - place - 1))
            pen.run(wrap(name, small, _NAMES - 6)[0], x + width - _NAMES + 6, free)

    return [Row(_HEIGHT + 30, draw)]
