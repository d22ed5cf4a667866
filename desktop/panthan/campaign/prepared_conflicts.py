"""A conflict that a scene prepares: "Conflict: [[Ky Doran]] (boss) and four guards", or another by its name."""

from panthan.campaign import conflict_mustering, conflicts, routes, sessions
from panthan.campaign.conflicts import Conflict, Stage
from panthan.campaign.prepared_fights import mark_of
from panthan.errors import Refusal
from panthan.model.standard_rules import conflict_rules
from panthan.rules.conflict import setup
from panthan.rules.conflict.state import FOES, PARTY, Fight
from panthan.rules.words import fold
from panthan.store import play
from panthan.store.campaign_file import Campaign


def existing(campaign: Campaign, words: str) -> Conflict | None:
    """The one that has this name, or that these words started and is not over."""
    rows = play.games_under(campaign, routes.conflict(""), "prepared")
    started = {row["id"] for row in rows if row["prepared"] == mark_of(words)}
    for key, (name, stage) in conflicts.listed(campaign).items():
        if fold(name) == fold(words) != "" or (key in started and stage is not Stage.OVER):
            return conflicts.find(campaign, key)
    return None


def _with_party(campaign: Campaign, fight: Fight) -> Fight:
    if fight.round or any(one.player for one in fight.combatants):
        return fight
    party = [conflict_mustering.of_character(campaign, fight, who, PARTY) for who in sessions.here(campaign)]
    joined = setup.joined(fight, party, conflict_rules(campaign.rules()))
    return joined.but(combatants=sorted(joined.combatants, key=lambda one: not one.player))


def prepared(campaign: Campaign, words: str) -> Fight:
    """Against those who are at the table today. A Refusal says what cannot be read."""
    with campaign.database.snapshot():
        if found := existing(campaign, words):
            return _with_party(campaign, found.fight)
        fight = _with_party(campaign, conflicts.blank_fight(campaign).but(prepared=mark_of(words)))
        foes = conflict_mustering.mustered(campaign, fight, words, FOES, strictly=True)
        return conflicts.named_for_foes(setup.joined(fight, foes, conflict_rules(campaign.rules())))


def set_up(campaign: Campaign, words: str) -> str:
    """Returns its id. It waits for the GM to say who strikes first."""
    with campaign.change():
        fight, found = prepared(campaign, words), existing(campaign, words)
        if found and found.fight == fight:
            return found.id
        if not any(one.player for one in fight.combatants):
            raise Refusal("Nobody is at the table. Make a character first.")
        return conflicts.step(
            campaign, found or conflicts.new_conflict(campaign), "Set up a conflict", lambda *_: fight
        ).id
