"""The code of the other pages is loaded once the first is painted, so that a first visit need not wait for it.

A thread would not do: Python would make the window wait its turn, many times in each click.
"""

from importlib import import_module

from PySide6.QtCore import QObject, QTimer

#: In milliseconds: before the first module, and between two.
_AT_FIRST, _BETWEEN = 150, 10
#: Each comes after most of what it imports, so that none holds up a click. Maps and PDFs wait until they are wanted.
MODULES = (
    "markdown_it",
    "panthan.model.markdown.tree",
    "panthan.ui.parts.text.following",
    "panthan.ui.parts.text.prose_card",
    "panthan.campaign.rolling",
    "panthan.campaign.fight_odds",
    "panthan.campaign.conflicts",
    "panthan.campaign.expeditions",
    "panthan.ui.pages.table.dice_pane",
    "panthan.ui.pages.table.page",
    "panthan.ui.pages.journal.page",
    "panthan.ui.pages.character.page",
    "panthan.ui.pages.builder.page",
    "panthan.ui.pages.cast.page",
    "panthan.ui.pages.conflict.page",
    "panthan.ui.pages.expedition.page",
)


def load_while_idle(window: QObject) -> None:
    waiting, timer = list(MODULES), QTimer(window, singleShot=True)

    def load_one() -> None:
        import_module(waiting.pop(0))
        if waiting:
            timer.start(_BETWEEN)

    timer.timeout.connect(load_one)
    timer.start(_AT_FIRST)
