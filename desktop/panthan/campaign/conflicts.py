"""Preparing and fighting conflicts. The dice are stored with each step, so Redo never rolls again."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from panthan.campaign import accounts, character_events, conflict_mustering, routes
from panthan.campaign.campaign_info import require_gm
from panthan.errors import Refusal, Stale
from panthan.model.identity import new_id
from panthan.model.standard_rules import conflict_rules
from panthan.rules.conflict import play, setup, turns, words
from panthan.rules.conflict.moves import Move
from panthan.rules.conflict.pools import pools_of
from panthan.rules.conflict.settings import ConflictRules, Rank
from panthan.rules.conflict.state import FOES, Combatant, Fight, Square
from panthan.rules.throwing import Dice
from panthan.store import play as stored
from panthan.store.campaign_file import Campaign

_AGAINST, _LONGEST_BAND = "Against ", 30
_LABELS = {
    "guard": "Take a hit",
    "create": "Creative act",
    "save": "Death save",
    "let go": "Let them go",
    "opportunity": "Attack of opportunity",
}


@dataclass(frozen=True)
class Conflict:
    """As it was last seen. A verb refuses one that has changed since."""

    id: str
    fight: Fight


class Stage(StrEnum):
    UNDER_WAY = "under way"
    PREPARED = "prepared"
    OVER = "over"


def listed(campaign: Campaign) -> dict[str, tuple[str, Stage]]:
    """By id, each one's name and stage. They are in the order of the stages, and the newest first of each."""
    found = {}
    for row in stored.games_under(campaign, routes.conflict(""), "name", "round", "ending")[::-1]:
        stage = Stage.UNDER_WAY if row["round"] else Stage.PREPARED
        found[row["id"]] = row["name"], Stage.OVER if row["ending"] else stage
    return dict(sorted(found.items(), key=lambda item: list(Stage).index(item[1][1])))


def find(campaign: Campaign, key: str) -> Conflict | None:
    """Until it is over, its characters have the pools that their sheets give today."""
    fight = stored.game(campaign, routes.conflict(key), Fight) if key else None
    if (
        fight
        and not fight.ending
        and (changed := [new for one in fight.combatants if (new := _outdated(campaign, one))])
    ):
        fight = fight.with_all(changed)
    return Conflict(key, fight) if fight else None


def _outdated(campaign: Campaign, who: Combatant) -> Combatant | None:
    """As they are now, if that is not as they were."""

    def read() -> dict[str, Any]:
        standing = conflict_mustering.standing_of(campaign, who)
        return pools_of(standing, conflict_rules(campaign.rules()), who.rank).fields if standing else {}

    if not (who.character and who.from_sheet):
        return None
    fields = campaign.cache.get(f"characters/{who.character}", ("conflict", who.rank, campaign.rules().digest), read)
    return who.but(**fields) if any(getattr(who, name) != value for name, value in fields.items()) else None


def blank_fight(campaign: Campaign, name: str = "") -> Fight:
    """It has the layers of the last one, since a group keeps to what it has learnt."""
    earlier = stored.games_under(campaign, routes.conflict(""), "layer", "hardcore", "free_reactions")
    habits = {key: value for row in earlier[-1:] for key, value in row.items() if key != "id"}
    return Fight.checked(name=name or f"Conflict {len(earlier) + 1}", columns=16, rows=11, **habits)


def named_for_foes(fight: Fight) -> Fight:
    foes = [one for one in fight.combatants if one.side == FOES]
    called = words.band(foes, {})
    if len(called) > _LONGEST_BAND:
        first = [one for one in foes if words.stem(one.name) == words.stem(foes[0].name)]
        called = words.band(first, {})[:_LONGEST_BAND] + (" and others" if first != foes else "")
    return fight.but(name=_AGAINST + called) if foes else fight


def given_name(fight: Fight) -> str:
    """Empty if it is Panthan's. One made from the foes is not for the log: it may name a secret who took no part."""
    made_up = re.fullmatch(r"Conflict \d+", fight.name) or (fight.prepared and fight.name.startswith(_AGAINST))
    return "" if made_up else fight.name


def new_conflict(campaign: Campaign, name: str = "") -> Conflict:
    with campaign.change() as change:
        require_gm(campaign)
        made = Conflict(new_id(), blank_fight(campaign, name))
        change.save_game(routes.conflict(made.id), made.fight)
        change.describe("New conflict", routes.conflict(made.id))
        return made


def delete_conflict(campaign: Campaign, seen: Conflict) -> None:
    with campaign.change() as change:
        accounts.discard(campaign, seen.id, seen.fight.told)
        change.delete_game(routes.conflict(seen.id))
        change.describe(f"Delete “{seen.fight.name}”", routes.conflict(seen.id))


def step(
    campaign: Campaign, seen: Conflict, label: str, act: Callable[[Fight, ConflictRules], play.Played | Fight]
) -> Conflict:
    """For other verbs: one step of the history, from what `act` makes of the fight."""
    with campaign.change() as change:
        if find(campaign, seen.id) != seen:
            raise Stale("The conflict was changed elsewhere in the meantime. Look at it again.")
        if seen.fight.ending:
            raise Refusal("This conflict is over. Undo its end to go on.")
        result = act(seen.fight, conflict_rules(campaign.rules()))
        fight, lines = (result, []) if isinstance(result, Fight) else result
        fight = fight.but(told=accounts.extend(campaign, seen.id, fight.told, lines))
        change.save_game(routes.conflict(seen.id), fight)
        change.describe(label, routes.conflict(seen.id))
        return Conflict(seen.id, fight)


def add_characters(campaign: Campaign, seen: Conflict, ids: Sequence[str], side: str) -> Conflict:
    def add(fight: Fight, rules: ConflictRules) -> play.Played:
        if not ids:
            raise Refusal("There is nobody in the party.")
        made = [conflict_mustering.of_character(campaign, fight, campaign.character(key), side) for key in ids]
        return _joining(fight, made, rules)

    return step(campaign, seen, f"Add to {side}", add)


def add_typed(campaign: Campaign, seen: Conflict, typed: str, side: str) -> Conflict:
    """Names from the Cast or the bestiary, or any others."""

    def add(fight: Fight, rules: ConflictRules) -> play.Played:
        return _joining(fight, conflict_mustering.mustered(campaign, fight, typed, side), rules)

    return step(campaign, seen, f"Add {typed[:60]}", add)


def _joining(before: Fight, those: Sequence[Combatant], rules: ConflictRules) -> play.Played:
    """An NPC can join many times over. A player character joins once."""
    there = {one.character for one in before.combatants if one.player}
    heroes = {one.character: one for one in those if one.player and one.character not in there}
    if not (newcomers := [*heroes.values(), *(one for one in those if not one.player)]):
        raise Refusal("They are in the conflict already.")
    after = setup.joined(before, newcomers, rules)
    late = after.combatants[len(before.combatants) :] if before.round else ()
    return after, [f"{one.name} joins {words.in_a_sentence(one.side)}." for one in late]


def begin(campaign: Campaign, seen: Conflict, aggressor: int) -> Conflict:
    return step(
        campaign,
        seen,
        f"Begin “{seen.fight.name}”",
        lambda f, r: (turns.begin(f, aggressor, r), [f"{f[aggressor].name} strikes first."]),
    )


def make_move(campaign: Campaign, seen: Conflict, move: Move, dice: Dice) -> Conflict:
    label = f"{_LABELS.get(move.kind, move.kind.capitalize())}: {seen.fight[move.who].name}"
    return step(campaign, seen, label, lambda fight, rules: play.play(fight, move, rules, dice))


def overrule(campaign: Campaign, seen: Conflict, key: int, /, **changes: Any) -> Conflict:
    def change(fight: Fight, rules: ConflictRules) -> play.Played:
        after = setup.overruled(fight, key, rules, **changes)
        turned = fight.round > 0 and after[key].side != fight[key].side
        return after, [f"{after[key].name} goes over to {after[key].side}."] if turned else []

    return step(campaign, seen, f"Change {seen.fight[key].name}", change)


def remove(campaign: Campaign, seen: Conflict, key: int) -> Conflict:
    def without(fight: Fight, rules: ConflictRules) -> Fight:
        leaving = fight[key].character if fight.round else None
        return setup.without(fight, key, rules).but(left=(*fight.left, leaving) if leaving else fight.left)

    return step(campaign, seen, f"Remove {seen.fight[key].name}", without)


def reorder(campaign: Campaign, seen: Conflict, key: int, by: int) -> Conflict:
    return step(campaign, seen, "Change the order", lambda fight, _rules: setup.reordered(fight, key, by))


def rearrange(campaign: Campaign, seen: Conflict, /, **changes: Any) -> Conflict:
    def change(fight: Fight, rules: ConflictRules) -> Fight:
        standings = {one.id: conflict_mustering.standing_of(campaign, one) for one in fight.combatants}
        return setup.toughened(setup.rearranged(fight, rules, **changes), fight.layer, standings, rules)

    return step(campaign, seen, "Change the conflict", change)


def set_rank(campaign: Campaign, seen: Conflict, key: int, rank: Rank) -> Conflict:
    def change(fight: Fight, rules: ConflictRules) -> Fight:
        return setup.ranked(fight, key, rank, conflict_mustering.standing_of(campaign, fight[key]), rules)

    return step(campaign, seen, f"Make {seen.fight[key].name} a {rank}", change)


def build(campaign: Campaign, seen: Conflict, what: setup.Built, squares: Iterable[Square]) -> Conflict:
    label = {"walls": "Draw walls", "cover": "Draw cover", "open": "Clear the ground"}[what]
    return step(campaign, seen, label, lambda fight, _rules: setup.built(fight, what, squares))


def set_background(campaign: Campaign, seen: Conflict, picture: bytes | None) -> Conflict:
    with campaign.change() as change:
        return rearrange(campaign, seen, picture=picture and change.keep_picture(picture))


def spend_point(
    campaign: Campaign, seen: Conflict, character_id: str, effect: str, target: int, story: str = ""
) -> Conflict:
    def spend(fight: Fight, rules: ConflictRules) -> play.Played:
        if not fight.under_way:
            raise Refusal("The conflict has not begun.")
        character_events.spend_point(campaign, character_id, effect, story)
        name = next(one.name for one in campaign.rules().effects if one.key == effect)
        after, lines = play.use_effect(
            fight, effect, target, rules, next((x.side for x in fight.combatants if x.character == character_id), "")
        )
        return after, [f"{campaign.character(character_id).called} spends a Storyteller point: {name}.", *lines]

    return step(campaign, seen, "Spend a Storyteller point", spend)
