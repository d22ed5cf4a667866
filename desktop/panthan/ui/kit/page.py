"""What every page of the window is."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from panthan.campaign import routes
from panthan.rules.asks import Order
from panthan.store.campaign_file import Notice
from panthan.ui.kit.workspace import Workspace


class Page(QWidget):
    """Built when first shown, and refreshed only while it is the one showing."""

    #: For a page that is not in the rail, the one that it belongs under.
    home = routes.PARTY
    #: The tables that it shows something from. A change to none of them leaves it alone. None is all.
    watches: tuple[str, ...] | None = None

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.campaign, self.reader = workspace.campaign, workspace.reader
        #: What follows the slash in the route: a character's id.
        self.subject = ""

    def enter(self, subject: str) -> None:
        self.subject = subject

    def refresh(self) -> None:
        """Show what the file now holds, without touching focus, selection, scroll position or caret.

        A page whose subject can be deleted asks for `workspace.refresh()`, which first looks whether it is still there.
        """
        raise NotImplementedError

    def follow(self, notice: Notice) -> None:
        """The file has changed while it is showing. A page may draw only the part that is concerned."""
        if self.watches is None or notice.touches(*self.watches):
            self.refresh()

    def stays_for(self, route: str) -> bool:
        """Whether it keeps showing when a step is undone that belongs to that route."""
        return False

    def take_focus(self) -> None:
        """Called on arrival, to put the focus where work starts."""
        self.setFocus()

    def take_order(self, order: Order) -> None:
        """A roll has been asked for, at the Table or on a player's own character."""

    def take_files(self, paths: Sequence[Path]) -> bool:
        """Files were dropped on the window. True if this page has a use for them."""
        return False
