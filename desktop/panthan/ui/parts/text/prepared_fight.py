"""A prepared fight in a scene: its odds against today's party, and the click that starts it."""

from functools import partial
from typing import NamedTuple

from panthan.campaign import melees, prepared_fights, routes
from panthan.campaign.melee_context import stored_melee
from panthan.errors import Refusal
from panthan.rules.melee import words
from panthan.rules.melee.estimate import estimate, evening_out
from panthan.ui.kit.workspace import Workspace


class Prospect(NamedTuple):
    words: str
    #: Empty if it cannot be started.
    button: str = "Start"


def prospect_of(workspace: Workspace, foes: str) -> Prospect:
    campaign, reckoner = workspace.campaign, workspace.reckoner
    if stored_melee(campaign).prepared == prepared_fights.mark_of(foes):
        return Prospect("A prepared fight", "Under way")
    try:
        context = prepared_fights.prepared(campaign, foes)
    except Refusal as refusal:
        return Prospect(str(refusal), "")
    if context.why_no_round():
        return Prospect("A prepared fight. Its odds will show when there is a party.", "")
    crowd = prepared_fights.crowd_of(context)
    found = reckoner.get(estimate, context.lineup)
    even = reckoner.get(evening_out, crowd.others, crowd.dice, context.terms.numbers)
    if not found:
        return Prospect("Playing it out…\n")
    hint = words.evening(even, crowd.number, crowd.plural) if even else ""
    return Prospect(f"The party wins {words.about(found.win)}, in about {words.length(found)}.\n{hint}")


def start(workspace: Workspace, foes: str) -> None:
    seen = stored_melee(workspace.campaign)
    ours = seen.prepared == prepared_fights.mark_of(foes)
    if ours or seen.round or workspace.attempt(prepared_fights.start, seen, foes):
        workspace.go(routes.MELEE)
        workspace.focus_wanted.emit()
    if seen.round and not ours:
        joining = partial(workspace.attempt, melees.add_named, seen, foes)
        workspace.say(
            "Another fight is under way. End it first, or let these foes join it.", ("Let them join", joining)
        )
