"""The one question at a journey's end: what goes on the hero's sheet."""

from collections.abc import Mapping
from typing import Any

from panthan.campaign import expedition_outcome
from panthan.campaign.expeditions import Expedition
from panthan.rules.expedition.hero import wounds_taken
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.fields_dialog import FieldsDialog
from panthan.ui.parts.list_form import Field


def ask_for_outcome(workspace: Workspace, seen: Expedition) -> None:
    rules, hero, journey = workspace.reader.rules(), workspace.reader.summary(seen.hero), seen.journey
    amounts = {"0": "None", **{str(step.at): f"{step.at:,}: {step.name}" for step in rules.awards}}
    earned = str(rules.usual_award) if journey.won and str(rules.usual_award) in amounts else "0"
    who = {**({"hero": hero.called} if hero else {}), "party": "The whole party"}
    fields: list[tuple[Field, Any]] = [
        (Field("honor", "Honor", amounts), earned),
        (Field("who", "To", who), next(iter(who))),
        (Field("reason", "For"), "Crossing the desert"),
    ]
    about = ""
    if hero:
        fields.append((Field("wounds", "Wounds", "number"), wounds_taken(journey)))
        about = f"{hero.called} takes a wound for each fight lost, and one for ending with no Willpower, up to 3."
        if journey.end == "killed":
            fields.append((Field("dies", "The hero dies", "switch"), False))
            about += " Unless you say that they die, they are found in time."

    def use(values: Mapping[str, Any]) -> None:
        workspace.call(
            expedition_outcome.settle,
            seen,
            honor=int(values["honor"]),
            to_party=values["who"] == "party",
            reason=values["reason"],
            wounds=values.get("wounds", 0),
            dies=values.get("dies", False),
        )
        workspace.say_done("The journey’s outcome is recorded.")

    FieldsDialog(workspace, "The journey’s outcome", fields, use, action="Record it", about=about).open()
