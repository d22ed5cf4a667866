"""Saying what a place lies in."""

from panthan.campaign import places
from panthan.model.summary import Summary
from panthan.store.reader import Reader
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.fields_dialog import FieldsDialog
from panthan.ui.parts.list_form import Field


def place_names(reader: Reader) -> dict[str, str]:
    return {one.id: one.title for one in map(reader.summary, reader.listed(["place"])) if one}


def ask_what_it_lies_in(workspace: Workspace, place: Summary) -> None:
    others = {key: title for key, title in place_names(workspace.reader).items() if key != place.id}
    outer = next((one.id for one in places.around(workspace.reader, place.id)), "")
    FieldsDialog(
        workspace,
        "A place inside a place",
        [(Field("outer", "It lies in", {"": "No other place", **others}), outer)],
        lambda values: workspace.call(places.put_inside, place.id, values["outer"]),
        action="Save",
        about=f"Say where {place.called} is.",
    ).open()
