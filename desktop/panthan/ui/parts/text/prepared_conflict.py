"""A prepared Conflict in a scene: its odds against today's party, and the click that sets it up."""

from panthan.campaign import prepared_conflicts, routes
from panthan.errors import Refusal
from panthan.model.standard_rules import conflict_rules
from panthan.rules.conflict import turns, words
from panthan.rules.conflict.estimate import estimate, lineup_of
from panthan.rules.melee.words import about
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.text.prepared_fight import Prospect


def prospect_of(workspace: Workspace, foes: str) -> Prospect:
    try:
        fight = prepared_conflicts.prepared(workspace.campaign, foes)
    except Refusal as refusal:
        return Prospect(str(refusal), "")
    if fight.ending:
        return Prospect(f"{words.verdict(fight.ending)}.", "Over")
    if fight.round:
        return Prospect("A prepared Conflict", "Under way")
    ours = next((one for one in fight.combatants if one.player), None)
    if not ours or turns.why_no_beginning(fight):
        return Prospect("A prepared Conflict. Its odds will show when it has a party and their enemies.")
    found = workspace.reckoner.get(estimate, lineup_of(fight, conflict_rules(workspace.campaign.rules()), ours.id))
    if not found:
        return Prospect("Playing it out…")
    return Prospect(f"The party wins {about(found.wins.get(ours.side, 0))}, in about {words.length(found, fight)}.")


def start(workspace: Workspace, foes: str) -> None:
    workspace.attempt(lambda campaign: workspace.go(routes.conflict(prepared_conflicts.set_up(campaign, foes))))
