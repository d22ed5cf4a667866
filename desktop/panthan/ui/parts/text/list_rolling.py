"""Rolling on a list where it is read."""

from collections.abc import Sequence
from functools import partial

from panthan.campaign import log
from panthan.model.links import flattened
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.workspace import Workspace

_MOST_TOLD = 300


def with_list_rolls(markup: Markup, workspace: Workspace) -> Markup:
    """For the GM alone."""
    if workspace.reserved("Roll") and not workspace.personal:
        markup.roll = partial(_roll_on, workspace)
    return markup


def _roll_on(workspace: Workspace, items: Sequence[str]) -> int:
    """The place of the item that came up, which is also said, with an offer to put it in the log."""
    place = workspace.dealer.place_in(items, workspace.dice)
    words = " ".join(flattened(items[place]).split())
    words = words if len(words) <= _MOST_TOLD else f"{words[:_MOST_TOLD]}…"
    note = partial(workspace.attempt, log.add_note, items[place])
    workspace.say(f"{place + 1:,} of {len(items):,}: {words}", ("To the log", note))
    return place
