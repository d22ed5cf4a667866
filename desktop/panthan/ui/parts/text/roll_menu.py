"""Who is to make a roll that a scene names, with each one's chance."""

from functools import partial

from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu, QTextBrowser

from panthan.campaign import rolling, routes, sessions
from panthan.rules.asks import Ask, Order
from panthan.rules.dice import dice_words
from panthan.rules.words import percent
from panthan.ui.kit import plain
from panthan.ui.kit.workspace import Workspace


def offer_roll(workspace: Workspace, ask: Ask, named: str | None) -> None:
    """`named` is the NPC whom the text named last. They take the other side, unless the text gives that its dice."""
    opposed = ask.mode in ("contest", "race")
    opponent = named if opposed and not ask.against else None
    foe = workspace.reader.summary(opponent or "")
    if opponent not in workspace.campaign.ready_names():
        opponent = None
    # With nobody known on the other side, the GM has that still to choose.
    ready = not opposed or bool(opponent or ask.against)
    here = {who.id: who.called for who in sessions.here(workspace.campaign)}
    chances = rolling.chances(workspace.campaign, ask, list(here), opponent)
    menu = QMenu(workspace.window)
    menu.aboutToHide.connect(menu.deleteLater)

    def offer(words: str, facts: str, *who: str, now: bool = ready, stranger: bool = False) -> None:
        act = partial(workspace.roll, Order(ask, who, opponent, now, stranger=stranger))
        menu.addAction("\t".join(filter(None, (plain.on_button(words, 40), facts))), act)

    def offer_each(*, stranger: bool = False) -> None:
        for key, (dice, chance) in sorted(chances.items(), key=lambda item: -item[1][0]):
            facts = f"{dice_words(dice)} · {percent(chance)}" if ready else dice_words(dice)
            offer(here[key], facts, key, stranger=stranger)

    if foe and opponent:
        against = plain.on_button(f"Against {foe.called}", 40)
        menu.addAction(f"{against}, in secret" if foe.secret else against).setEnabled(False)
    elif foe:
        words = f"{plain.on_button(foe.called, 40)} cannot roll: open their page"
        menu.addAction(words, partial(workspace.go, routes.of(foe)))
    offer_each()
    if foe and opponent and foe.secret:
        menu.addSeparator()
        menu.addAction("In the open, against a stranger").setEnabled(False)
        offer_each(stranger=True)
    if len(here) > 1 and not opposed:
        offer("The whole party", "", *here)
    menu.addSeparator()
    offer("Only set it up", "", now=False)
    reader = workspace.window.focusWidget()
    if isinstance(reader, QTextBrowser) and not reader.underMouse():
        menu.popup(reader.mapToGlobal(reader.cursorRect().bottomLeft()))
    else:
        menu.popup(QCursor.pos())
    menu.setActiveAction(next(action for action in menu.actions() if action.isEnabled() and not action.isSeparator()))
