"""The odds of the next roll: as a bar, in words, and in a chart that folds away."""

from math import prod

from PySide6.QtWidgets import QWidget

from panthan.campaign.roll_context import RollContext
from panthan.rules import odds, roll_state, roll_words
from panthan.rules.party import short_names
from panthan.rules.words import count, percent
from panthan.ui.kit import plain, settings, theme
from panthan.ui.parts.dice.forms.odds import Ui_Odds
from panthan.ui.parts.dice.throw import ink_of


class OddsCard(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Odds()
        self.ui.setupUi(self)
        self._charted = settings.load().odds_chart
        #: Only the bar, with the sentence as its tooltip.
        self.brief = False
        self.ui.unfold.clicked.connect(self._toggle_chart)

    def _toggle_chart(self) -> None:
        self._charted = not self._charted
        settings.remember(odds_chart=self._charted)
        self.show_odds(self._context)

    def show_odds(self, context: RollContext) -> None:
        ui, state, self._context = self.ui, context.state, context
        why_not, over = context.why_no_roll(), roll_state.is_over(context.ahead)
        ui.verdict.setText(roll_words.verdict(context.ahead, context.names) if over else "")
        ui.verdict.setVisible(over)
        ui.caption.setText("The whole race, from here" if state.mode == "race" else "The next roll")
        ui.caption.setVisible(not (why_not or self.brief))
        ui.bar.setVisible(not why_not and (state.opposed or len(state.sides) == 1))
        ui.unfold.setText("Hide the chart" if self._charted else "Show the chart")
        ui.unfold.setVisible(not (why_not or self.brief) and state.mode != "race")
        ui.chart.setVisible(self._charted and not ui.unfold.isHidden())
        ui.words.setVisible(ui.bar.isHidden() or not self.brief)
        if why_not:
            ui.words.setText(why_not)
            return
        chances = [chance or 0.0 for chance in context.chances]
        if state.mode == "race":
            self._show_race(chances)
        elif state.mode == "contest":
            self._show_contest(roll_state.opponents(context.ahead, 0))
        else:
            self._show_check(chances)
        if self.brief:
            ui.bar.setToolTip(plain.tip(ui.words.text()))

    def _chart(self, places: list[int], needed: int = 0) -> None:
        context, names = self._context, short_names(self._context.names)
        if self._charted:
            series = [
                (
                    names[place],
                    odds.distribution(context.pools[place].dice, context.rules, context.ahead.sides[place].banked),
                    theme.cast_colour(ink_of(context, place) if context.state.opposed else place),
                )
                for place in places
            ]
            self.ui.chart.show_series(series, needed)

    def _show_check(self, chances: list[float]) -> None:
        ui, context, ours, quiet = self.ui, self._context, theme.colour("accent"), theme.colour("quiet")
        good, bad = ("Hit", "Miss") if context.state.mode == "shot" else ("Success", "Failure")
        every, none = prod(chances), prod(1 - chance for chance in chances)
        if len(chances) > 1:
            ui.words.setText(f"{good} for at least one {percent(1 - none)}, and for all {percent(every)}.")
        else:
            dice = context.pools[0].dice
            complete = odds.success(dice, dice, context.rules) if dice else 0
            ui.bar.show_parts([(good, every, ours), (bad, none, quiet)])
            ui.words.setText(f"A complete success comes {percent(complete)} of the time.")
        self._chart(list(range(len(chances))), context.state.needed)

    def _show_contest(self, facing: list[int]) -> None:
        """Against the first who still stands. The others' rows have their own chances."""
        context, place = self._context, facing[0]
        rules, names = context.rules, short_names(context.names)
        ours, theirs = (context.pools[index].dice for index in (0, place))
        lead = context.ahead.sides[0].banked - context.ahead.sides[place].banked
        chances = odds.contest(ours, theirs, rules, lead)
        self.ui.bar.show_parts(
            [
                (f"{names[0]} wins", float(chances.win), theme.cast_colour(ink_of(context, 0))),
                ("Draw", float(chances.draw), theme.colour("quiet")),
                (f"{names[place]} wins", float(chances.lose), theme.cast_colour(ink_of(context, place))),
            ]
        )
        words = f"A draw comes {percent(chances.draw)} of the time."
        if 0 < max(ours, theirs) <= odds.MOST_TO_THE_FINISH:
            finish = odds.to_the_finish_quickly(ours, theirs, rules, lead)
            alone = f" against {names[place]} alone" if len(facing) > 1 else ""
            words = f"Fought to the finish{alone}, {names[0]} wins {percent(finish)} of the time."
        self.ui.words.setText(words)
        self._chart([0, place])

    def _show_race(self, chances: list[float]) -> None:
        context, alone = self._context, len(chances) == 1
        names, rest = short_names(context.names), max(0, 1 - sum(chances))
        parts = [
            (f"{name} {'makes it' if alone else 'wins'}", chance, theme.cast_colour(ink_of(context, place)))
            for place, (name, chance) in enumerate(zip(names, chances, strict=True))
        ]
        parts.insert(
            len(parts) if len(parts) > 2 else 1, ("Too late" if alone else "Draw", rest, theme.colour("quiet"))
        )
        self.ui.bar.show_parts(parts)
        left = count(context.state.rounds - context.state.round, "round")
        self.ui.words.setText(f"{left} to go." if alone else f"A draw comes {percent(rest)} of the time.")
