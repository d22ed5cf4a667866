"""Importing a file of rules, or of events for the Expedition."""

from collections.abc import Callable
from pathlib import Path

from panthan.campaign import expeditions, routes
from panthan.exchange.rules_files import read_events
from panthan.rules.words import count
from panthan.store.campaign_file import Campaign
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.rules_review import RulesImportDialog


def import_rules(workspace: Workspace, path: Path, *offers: tuple[str, Callable[[], object]]) -> None:
    def review(_campaign: Campaign) -> None:
        dialog = RulesImportDialog(workspace, path)
        dialog.offers = offers
        dialog.open()

    workspace.attempt(review)


def import_events(workspace: Workspace, path: Path) -> None:
    def add(campaign: Campaign) -> None:
        expeditions.add_events(campaign, book := read_events(path))
        workspace.go(routes.EXPEDITION)
        workspace.say_done(
            f"Added {count(len(book.event), 'event')} for the next journey, beginning with “{book.event[0].title}”."
        )

    workspace.attempt(add)
