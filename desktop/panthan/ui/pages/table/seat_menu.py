"""What can be done to one of the party without leaving the Table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from panthan.campaign import character_events, log, routes, sessions
from panthan.model.character import Character, Status
from panthan.rules.asks import Ask, Order
from panthan.rules.standing import Standing
from panthan.rules.words import count
from panthan.ui.kit import plain
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.table.seat import best_pools, pool_words
from panthan.ui.parts import actions
from panthan.ui.parts.effect_dialog import PointDialog

_MOST_POOLS = 3


def fill_menu(menu: QMenu, workspace: Workspace, who: Character) -> None:
    def offer(words: str, act: Callable[[], object], when: bool = True) -> None:
        workspace.reserve(menu.addAction(words, act), when=when)

    def tell(done: str, verb: Callable[..., object], *arguments: object) -> Callable[[], None]:
        return lambda: workspace.say_done(done) if workspace.attempt(verb, who.id, *arguments) else None

    standing = who.standing(workspace.reader.rules(who))
    here = any(one.id == who.id for one in sessions.here(workspace.campaign))
    if here:
        _offer_rolls(menu, workspace, who, standing)
        menu.addSeparator()
    else:
        offer("Mark as here", partial(workspace.attempt, sessions.set_here, who.id, True))
        menu.addSeparator()
    offer("Give a Storyteller point", tell(f"{who.called} earns a Storyteller point.", character_events.give_points))
    spend = partial(PointDialog, workspace, spending=True, chosen=who.id)
    offer("Spend one on a Special Effect…", lambda: spend().open(), standing.storyteller_points > 0)
    menu.addSeparator()
    wounds, change = standing.wounds, character_events.change_wounds
    offer("Give a wound", tell(f"{who.called} takes a wound.", change, 1))
    offer("Clear a wound", tell(f"{who.called} recovers from a wound.", change, -1), wounds > 0)
    offer(f"Clear all {count(wounds, 'wound')}", tell(f"{who.called} is whole again.", change, -wounds), wounds > 1)
    menu.addSeparator()
    offer("Mark as absent", partial(_mark_absent, workspace, who), here)
    offer("Retire…", partial(_ask_for_story, workspace, who, Status.RETIRED))
    offer("Record their death…", partial(_ask_for_story, workspace, who, Status.DEAD))
    menu.addSeparator()
    menu.addAction("Open their page", partial(workspace.go, routes.character(who.id)))


def _offer_rolls(menu: QMenu, workspace: Workspace, who: Character, standing: Standing) -> None:
    def offer(to: QMenu, key: str, verb: str = "") -> None:
        order = Order(Ask("check", key), (who.id,), now=True)
        to.addAction(plain.on_button(verb + pool_words(standing, key)), partial(workspace.roll, order))

    trained, rules = best_pools(standing), standing.rules
    for key in trained[:_MOST_POOLS]:
        offer(menu, key, "Roll ")
    others = menu.addMenu("Roll something else")
    for key in (*trained[_MOST_POOLS:], *rules.attribute_by_key):
        offer(others, key)
    untrained = others.addMenu("Untrained")
    for skill in rules.live_skills:
        if skill.key not in trained:
            offer(untrained, skill.key)
    untrained.menuAction().setVisible(not untrained.isEmpty())


def _mark_absent(workspace: Workspace, who: Character) -> None:
    """One is absent from a session, so with none open this begins one."""
    if log.open_session(workspace.campaign):
        workspace.attempt(sessions.set_here, who.id, False)
    else:
        actions.start_session(workspace, absent=who.id)


def _ask_for_story(workspace: Workspace, who: Character, status: Status) -> None:
    from panthan.ui.parts.character.fate_dialog import FateDialog

    FateDialog(workspace, who, status).open()
