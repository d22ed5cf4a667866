"""Starting a clock, or changing one."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from panthan.campaign import clocks
from panthan.model.entry import Entry
from panthan.model.kinds.clock import Clock
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.fields_dialog import FieldsDialog
from panthan.ui.parts.list_form import Field


def ask_for_clock(workspace: Workspace, entry: Entry | None = None, *, name: str = "") -> None:
    def use(values: Mapping[str, Any]) -> None:
        verb = partial(clocks.change_clock, clock_id=entry.id) if entry else partial(clocks.new_clock)
        workspace.call(verb, name=values["title"], length=values["length"], secret=not values["open"])

    fields = [
        (Field("title", "What is coming"), entry.title if entry else name),
        (Field("length", "Steps", "number"), Clock.made_from(entry.details if entry else {}).length),
        (Field("open", "Players see it", "switch"), entry is not None and not entry.secret),
    ]
    FieldsDialog(workspace, "Change the clock" if entry else "A new clock", fields, use, action="Save").open()
