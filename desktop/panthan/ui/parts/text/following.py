"""Where a click on a link leads, and what shows before it is clicked."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu

from panthan.campaign import cast, journal, recovering, routes
from panthan.model.kinds import standing_alone
from panthan.model.links import Link
from panthan.model.record import Record
from panthan.model.summary import CHARACTER_KINDS, Summary
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.markup import Act, Markup
from panthan.ui.kit.widgets.peeking import Peekable, Spot
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.clock_dialog import ask_for_clock
from panthan.ui.parts.link_card import show_card
from panthan.ui.parts.text.list_rolling import with_list_rolls


def markup_for(workspace: Workspace, *, marking_secrets: bool = False) -> Markup:
    markup = Markup(follower_for(workspace, marking_secrets=marking_secrets), workspace.reader.embedded)
    return with_list_rolls(markup, workspace)


def follower_for(workspace: Workspace, *, marking_secrets: bool = False) -> Callable[[Link], tuple[Act, bool, bool]]:
    def follower(link: Link) -> tuple[Act, bool, bool]:
        if link not in known:
            summary = workspace.reader.resolve(link)
            known[link] = summary is not None, bool(marking_secrets and summary and summary.secret)
        return Peekable(partial(follow, workspace, link), partial(peek, workspace, link)), *known[link]

    known: dict[Link, tuple[bool, bool]] = {}
    return follower


def anchor_to(workspace: Workspace, markup: Markup, summary: Summary) -> str:
    going = partial(workspace.go, routes.of(summary))
    return markup.anchor(summary.called, Peekable(going, partial(show_card, workspace, summary, "")))


def peek(workspace: Workspace, link: Link, spot: Spot) -> None:
    if summary := workspace.reader.resolve(link):
        show_card(workspace, summary, link.heading, spot)


def follow(workspace: Workspace, link: Link) -> None:
    if summary := workspace.reader.resolve(link):
        workspace.go(routes.of(summary) + (f"#{link.heading}" if link.heading and not summary.is_character else ""))
        return
    menu, name = QMenu(workspace.window), link.name.strip()
    menu.aboutToHide.connect(menu.deleteLater)

    def offer(icon: str, words: str, verb: Callable[[Campaign], Record | Summary]) -> None:
        menu.addAction(theme.icon(icon, "text"), plain.on_button(words), partial(_make, workspace, verb))

    if binned := workspace.reader.binned(link):
        offer("history", f"Bring “{name}” back from the bin", partial(recovering.take_from_bin, record_id=binned.id))
    for kind in standing_alone():
        offer(kind.icon, f"Create the {kind.noun} “{name}”", partial(journal.entry_for_link, kind=kind.key, link=link))
    offer("cast", f"Create the NPC “{name}”", partial(cast.npc_for_link, link=link))
    offer("note", f"Create the handout “{name}”", partial(journal.handout_for_link, link=link))
    clock = plain.on_button(f"Start the clock “{name}”…")
    menu.addAction(theme.icon("history", "text"), clock, partial(ask_for_clock, workspace, name=name))
    workspace.reserve(*menu.actions(), when=not workspace.personal)
    if menu.isEmpty():
        menu.deleteLater()
        workspace.say(f"There is nothing here called “{name}”.")
    else:
        menu.popup(QCursor.pos())


def _make(workspace: Workspace, verb: Callable[[Campaign], Record | Summary]) -> None:
    def make(campaign: Campaign) -> None:
        made = verb(campaign)
        workspace.go((routes.character if made.kind in CHARACTER_KINDS else routes.entry)(made.id))
        if made.secret:
            workspace.say(f"{made.called} is secret until you make it known.")

    workspace.attempt(make)
