"""Where a click on a link leads."""

from functools import partial

from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu

from panthan.campaign import building, characters, recovering, routes
from panthan.model.entry import KINDS, Summary
from panthan.model.links import Link
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import plain
from panthan.ui.kit.widgets.markup import Act, Markup
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts import actions


def markup_for(workspace: Workspace, *, marking_secrets: bool = False) -> Markup:
    def follower(link: Link) -> tuple[Act, bool, bool]:
        if link not in known:
            summary = workspace.campaign.catalogue.resolve(link)
            known[link] = (
                summary is not None and not summary.binned,
                bool(marking_secrets and summary and summary.secret),
            )
        return partial(follow, workspace, link), *known[link]

    known: dict[Link, tuple[bool, bool]] = {}
    return Markup(follower, partial(workspace.campaign.embedded, gm=workspace.gm))


def anchor_to(workspace: Workspace, markup: Markup, summary: Summary) -> str:
    return markup.anchor(summary.called, partial(workspace.go, routes.of(summary)))


def follow(workspace: Workspace, link: Link) -> None:
    summary, name = workspace.campaign.catalogue.resolve(link), link.name.strip()
    if summary and not summary.binned and (workspace.gm or not summary.secret):
        workspace.go(routes.of(summary) + (f"#{link.heading}" if link.heading and not summary.is_character else ""))
    elif workspace.personal or not workspace.gm:
        workspace.say(f"There is nothing here called “{name}”.")
    else:
        menu = QMenu(workspace.window)
        menu.aboutToHide.connect(menu.deleteLater)
        if summary:
            bring = partial(workspace.attempt, _bring_back, workspace, summary)
            menu.addAction(plain.on_button(f"Bring “{name}” back from the bin"), bring)
        for kind in KINDS[1:]:
            menu.addAction(
                plain.on_button(f"Create the {kind} “{name}”"), partial(actions.new_entry, workspace, kind, name)
            )
        menu.addAction(
            plain.on_button(f"Create the NPC “{name}”"), partial(workspace.attempt, _new_npc, workspace, name)
        )
        menu.popup(QCursor.pos())


def _bring_back(campaign: Campaign, workspace: Workspace, summary: Summary) -> None:
    recovering.take_from_bin(campaign, summary.id)
    workspace.go(routes.of(summary))


def _new_npc(campaign: Campaign, workspace: Workspace, name: str) -> None:
    with campaign.change() as change:
        npc = characters.edit_text(campaign, building.new_character(campaign, npc=True).id, "name", name)
        change.describe(f"Add {npc.called}", routes.builder(npc.id))
    workspace.go(routes.builder(npc.id))
