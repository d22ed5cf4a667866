"""Typed text that cannot be saved because another program has changed or deleted what it was typed in."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QApplication

from panthan.campaign import disputed, routes
from panthan.model.record import Record
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import settings
from panthan.ui.kit.workspace import Message, Workspace


def keep_in_a_file(text: str, tell: Callable[[str], None]) -> None:
    from panthan.error_log import keep_unsaved

    if text.strip() and (path := keep_unsaved(text)):
        tell(f"The text that could not be saved is kept in {path}")


@dataclass
class Dispute:
    """It holds the text, and its offer stays on every page, until the user chooses."""

    workspace: Workspace
    owner: str
    field: str
    #: What the owner was called.
    name: str
    text: str
    verb: Callable[..., Record]

    def open(self, why: str, *, deleted: bool) -> None:
        keep = ("Bring it back with my text" if deleted else "Keep mine", self._keep)
        give_up = ("Let it go" if deleted else "Take theirs", self._end)
        self.message = Message(why, refusal=True, offers=(keep, give_up, ("Copy my text", self._copy)))
        self.offer_in(self.workspace)

    def offer_in(self, workspace: Workspace) -> None:
        self.workspace = workspace
        workspace.disputes[self.owner, self.field] = self
        workspace.disputed.emit()

    def abandon(self) -> None:
        keep_in_a_file(self.text, settings.tell_later)

    def _copy(self) -> None:
        self.workspace.settling.emit()
        QApplication.clipboard().setText(self.text)

    def _keep(self) -> None:
        def keep(campaign: Campaign) -> None:
            was = campaign.catalogue.summary(self.owner)
            kept = campaign.catalogue.summary(
                disputed.keep_text(campaign, self.owner, self.field, self.text, self.name, self.verb)
            )
            self._end()
            if kept and (not was or was.binned):
                self.workspace.go(routes.of(kept))

        self.workspace.attempt(keep)

    def _end(self) -> None:
        self.workspace.settling.emit()
        self.workspace.disputes.pop((self.owner, self.field), None)
        self.workspace.disputed.emit()
        self.workspace.refresh()
