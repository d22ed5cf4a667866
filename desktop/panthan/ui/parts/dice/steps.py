"""The difficulties or ranges that a roll can aim at."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSpinBox

from panthan.campaign.roll_context import RollContext
from panthan.rules import dice, odds, roll_words
from panthan.rules.words import percent
from panthan.ui.kit.widgets.chips import ChipGroup


def show_number(box: QSpinBox, value: int) -> None:
    """Without a signal, and without disturbing what is being typed."""
    if box.value() != value:
        with QSignalBlocker(box):
            box.setValue(value)


def offer_steps(chips: ChipGroup, context: RollContext) -> None:
    """One who rolls alone sees their chance at each. Several have a chance each, in their rows."""
    state, rules = context.state, context.rules
    pool, banked = min(context.pools[0].dice, dice.MOST_DICE), context.ahead.sides[0].banked
    chips.offer(
        {
            step.at: step.name + ("" if state.sides[1:] else f" {percent(odds.success(pool, step.at, rules, banked))}")
            for step in roll_words.ladder_of(state, rules)
        }
    )
    chips.choose(state.needed)
