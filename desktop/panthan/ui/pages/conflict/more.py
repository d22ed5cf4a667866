"""The page's More menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication, QMenu

from panthan.campaign import conflicts, routes
from panthan.campaign.conflicts import Conflict
from panthan.rules.conflict.state import Layer
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.conflict import dialogs
from panthan.ui.parts.actions import toggle_game


def fill_more(menu: QMenu, workspace: Workspace, seen: Conflict | None, choose_picture: Callable[[], object]) -> None:
    menu.clear()
    if seen and not seen.fight.ending:
        menu.addAction("Name, round and size of the map…", partial(dialogs.edit_conflict, workspace, seen))
        if seen.fight.layer >= Layer.MOVEMENT:
            menu.addAction("Choose a picture for the map…", choose_picture)
        if seen.fight.picture:
            menu.addAction("Remove the picture", partial(workspace.attempt, conflicts.set_background, seen, None))
        menu.addAction("Copy its line for a scene", partial(_copy_line, workspace, seen))
    menu.addAction("The Conflict’s numbers…", partial(dialogs.edit_rules, workspace))
    menu.addAction("Print the rules and a tracker…", partial(workspace.go, routes.printing("conflict")))
    if seen:
        menu.addAction("Delete this conflict", partial(_delete, workspace, seen))
    menu.addAction("Hide the Conflict from this campaign", partial(toggle_game, workspace, "conflict"))


def _copy_line(workspace: Workspace, seen: Conflict) -> None:
    # In a scene the name ends at a full stop, and is matched by its letters alone.
    line = "Conflict: " + seen.fight.name.replace(".", "").replace("!", "")
    QApplication.clipboard().setText(line)
    workspace.say(f"Paste “{line}” into a scene, as a paragraph of its own.")


def _delete(workspace: Workspace, seen: Conflict) -> None:
    if workspace.attempt(conflicts.delete_conflict, seen):
        workspace.say_done(f"Deleted “{seen.fight.name}”.")
