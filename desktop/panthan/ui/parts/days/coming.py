"""The deadlines, as lines of a text."""

from functools import partial

from panthan.campaign import days, routes
from panthan.ui.kit.widgets.markup import Markup
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.text.following import anchor_to


def coming_lines(workspace: Workspace, markup: Markup, most: int) -> list[str]:
    coming, calendar = days.deadlines(workspace.reader), days.calendar_of(workspace.reader)
    lines = [
        f"<b>{anchor_to(workspace, markup, event)}</b><br>"
        + markup.quiet(calendar.in_full(day) + " · secret" * event.secret)
        for day, event in coming[:most]
    ]
    if more := len(coming) - len(lines):
        going = partial(workspace.go, routes.timeline(coming[most].summary.id))
        lines.append(markup.anchor(f"And {more:,} later", going, "quiet"))
    return lines
