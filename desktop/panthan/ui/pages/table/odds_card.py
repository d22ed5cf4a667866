"""The odds of the next roll: in words, as a bar and as a chart."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QToolTip, QVBoxLayout, QWidget

from panthan.campaign.roll_context import RollContext
from panthan.rules import odds, roll_state, roll_words
from panthan.rules.party import short_names
from panthan.rules.words import percent
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets import painting
from panthan.ui.kit.widgets.labels import Caption

#: A name, its chances by total, and its colour.
Series = tuple[str, Mapping[int, Fraction], QColor]


class _Bar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(theme.em(2.6))
        self.parts: Sequence[tuple[str, Fraction, QColor]] = ()

    def show_parts(self, parts: Sequence[tuple[str, Fraction, QColor]]) -> None:
        if parts == self.parts:
            return
        self.parts = parts
        words = " · ".join(f"{name} {percent(share)}" for name, share, _ in parts)
        self.setAccessibleName(words)
        self.setToolTip(plain.tip(words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        outline, left, font = QPainterPath(), 0.0, theme.font(bold=True)
        outline.addRoundedRect(self.rect(), 6, 6)
        with painting.painting(self) as painter:
            painter.setClipPath(outline)
            painter.setFont(font)
            for name, share, colour in self.parts:
                width = float(share) * (self.width() + 2)
                part = QRect(round(left), 0, max(0, round(width) - 2), self.height())
                painter.fillRect(part, colour)
                fits = (
                    w
                    for w in (f"{name} {percent(share)}", percent(share))
                    if painter.fontMetrics().horizontalAdvance(w) < width - 8
                )
                painting.text(painter, part, next(fits, ""), font, "on_accent", painting.CENTRE)
                left += width


class _Chart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._series: Sequence[Series] = ()
        self._totals = range(1)
        self._needed = 0

    def show_series(self, series: Sequence[Series], needed: int = 0) -> None:
        """Totals below `needed` are drawn as failures. A large pool's far tails, too low to see, are left off."""
        if (series, needed) == (self._series, self._needed):
            return
        seen = [total for _, chances, _ in series for total, chance in chances.items() if chance * 2000 > 1]
        self._series, self._needed, self._totals = series, needed, range(min(seen), max(seen) + 1)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(6))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._series:
            return
        line, slot = theme.em(1.5), self.width() / len(self._totals)
        tallest = max(chance for _, chances, _ in self._series for chance in chances.values())
        floor, width = self.height() - line, min(theme.em(2.2), slot * 0.8 / len(self._series))
        with painting.painting(self) as painter:
            for place, total in enumerate(self._totals):
                middle = slot * (place + 0.5)
                if slot > theme.em(1.6) or total % 2 == 0:
                    painting.text(
                        painter,
                        QRect(int(middle) - 40, floor, 80, line),
                        str(total),
                        theme.font(),
                        "quiet",
                        painting.CENTRE,
                    )
                for order, (_, chances, colour) in enumerate(self._series):
                    if total in chances:
                        height = max(1, round(floor * chances[total] / tallest))
                        left = round(middle + width * (order - len(self._series) / 2))
                        bar = QRect(left, floor - height, max(1, round(width) - 2), height)
                        painting.shape(painter, bar, 2, colour if total >= self._needed else "edge")

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            total = self._totals[min(len(self._totals) - 1, event.pos().x() * len(self._totals) // self.width())]
            lines = [f"{name}: {percent(chances.get(total, 0))}" for name, chances, _ in self._series]
            QToolTip.showText(
                event.globalPos(), plain.tip("\n".join([f"Exactly {roll_words.successes(total)}", *lines])), self
            )
            return True
        return super().event(event)


class OddsCard(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self.caption, self._chart_caption = Caption(), Caption()
        self._chart_caption.setText("Successes")
        self.bar, self.words, self._chart = _Bar(), plain.label("", "quiet", wrap=True), _Chart()
        self._chart.setAccessibleName("The chance of each number of successes")
        box = QVBoxLayout(self)
        box.setContentsMargins(14, 12, 14, 8)
        box.setSpacing(6)
        for widget in (self.caption, self.bar, self.words, self._chart_caption):
            box.addWidget(widget, 0, Qt.AlignmentFlag.AlignTop)
        box.addWidget(self._chart, 1)

    def show_odds(self, context: RollContext, place: int) -> None:
        """For the side at `place`: against the difficulty, or in a contest as the first side's opponent."""
        self.caption.setText(
            f"Exact odds, before the {'next ' if any(side.roll for side in context.state.sides) else ''}roll"
        )
        why_not = context.why_no_roll()
        for widget in (self.bar, self._chart_caption, self._chart):
            widget.setVisible(not why_not)
        if roll_state.is_over(context.ahead):
            self.caption.setText(roll_words.verdict(context.ahead, context.names))
        if why_not:
            self.words.setText(why_not)
        elif context.state.mode == "contest":
            standing = roll_state.opponents(context.ahead, 0)
            self._show_contest(context, place if place in standing else standing[0])
        else:
            self._show_check(context, place)

    def _show_check(self, context: RollContext, place: int) -> None:
        rules, needed, name = context.rules, context.state.needed, short_names(context.names)[place]
        dice, banked = context.pools[place].dice, context.ahead.sides[place].banked
        chance, ours = odds.success(dice, needed, rules, banked), theme.colour("accent")
        good, bad = ("Hit", "Miss") if context.state.mode == "shot" else ("Success", "Failure")
        self.bar.show_parts([(good, chance, ours), (bad, 1 - chance, theme.colour("quiet"))])
        complete = odds.success(dice, dice, rules) if dice else 0
        whose = f"For {context.names[place]}. " if len(context.names) > 1 else ""
        self.words.setText(
            f"{whose}{good} {percent(chance)}. A complete success comes {percent(complete)} of the time."
        )
        self._chart.show_series([(name, odds.distribution(dice, rules, banked), ours)], needed)

    def _show_contest(self, context: RollContext, place: int) -> None:
        rules, names, inks = context.rules, short_names(context.names), (theme.colour("accent"), theme.cast_colour(3))
        ours, theirs = (context.pools[index].dice for index in (0, place))
        banks = [context.ahead.sides[index].banked for index in (0, place)]
        chances = odds.contest(ours, theirs, rules, banks[0] - banks[1])
        self.bar.show_parts(
            [
                (f"{names[0]} wins", chances.win, inks[0]),
                ("Draw", chances.draw, theme.colour("quiet")),
                (f"{names[place]} wins", chances.lose, inks[1]),
            ]
        )
        words = f"This round: win {percent(chances.win)}, draw {percent(chances.draw)}, lose {percent(chances.lose)}."
        if 0 < max(ours, theirs) <= odds.MOST_TO_THE_FINISH:
            finish = odds.to_the_finish_quickly(ours, theirs, rules, banks[0] - banks[1])
            alone = f" against {names[place]} alone" if len(roll_state.opponents(context.ahead, 0)) > 1 else ""
            words += f" Fought to the finish{alone}, {names[0]} wins {percent(finish)} of the time."
        self.words.setText(words)
        self._chart_caption.setText(f"Successes · {names[0]} on the left, {names[place]} on the right")
        pairs = zip((0, place), (ours, theirs), banks, inks, strict=True)
        self._chart.show_series([(names[i], odds.distribution(dice, rules, bank), ink) for i, dice, bank, ink in pairs])
