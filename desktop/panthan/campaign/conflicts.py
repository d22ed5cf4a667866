"""Preparing, fighting and closing conflicts. The dice are stored with each step, so Redo never rolls again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from panthan.campaign import accounts, character_events, log, routes
from panthan.campaign.campaign_info import require_gm
from panthan.errors import Refusal, Stale
from panthan.model.character import Status
from panthan.model.identity import new_id
from panthan.model.standard_rules import conflict_rules
from panthan.rules.conflict import play, setup, turns
from panthan.rules.conflict.moves import Move
from panthan.rules.conflict.settings import ConflictRules
from panthan.rules.conflict.state import MOST_COMBATANTS, Ending, Fight
from panthan.rules.throwing import Dice
from panthan.rules.values import LONGEST_TEXT
from panthan.rules.words import caseless, count
from panthan.store import play as stored
from panthan.store.campaign_file import Campaign

PARTY, FOES = "The party", "Enemies"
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
    fight = stored.game(campaign, routes.conflict(key), Fight) if key else None
    return Conflict(key, fight) if fight else None


def new_conflict(campaign: Campaign, name: str = "") -> Conflict:
    """It has the layers of the last one, since a group keeps to what it has learnt."""
    with campaign.change() as change:
        require_gm(campaign)
        earlier = stored.games_under(campaign, routes.conflict(""), "layer", "hardcore", "free_reactions")
        habits = {key: value for row in earlier[-1:] for key, value in row.items() if key != "id"}
        made = Conflict(new_id(), Fight.checked(name=name or f"Conflict {len(earlier) + 1}", **habits))
        change.save_game(routes.conflict(made.id), made.fight)
        change.describe("New conflict", routes.conflict(made.id))
        return made


def delete_conflict(campaign: Campaign, seen: Conflict) -> None:
    with campaign.change() as change:
        accounts.discard(campaign, seen.id, seen.fight.told)
        change.delete_game(routes.conflict(seen.id))
        change.describe(f"Delete {seen.fight.name}", routes.conflict(seen.id))


def _step(
    campaign: Campaign, seen: Conflict, label: str, act: Callable[[Fight, ConflictRules], play.Played | Fight]
) -> Conflict:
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
    """An NPC can join many times over, as a band. A player character joins once."""

    def add(fight: Fight, rules: ConflictRules) -> play.Played:
        there = {one.character for one in fight.combatants if one.player}
        people = [who for key in ids if (who := campaign.character(key)).npc]
        people += [who for key in dict.fromkeys(ids) if key not in there and not (who := campaign.character(key)).npc]
        if not people:
            raise Refusal("They are in the conflict already." if ids else "There is nobody in the party.")
        if gone := next((who for who in people if who.status is not Status.ACTIVE), None):
            raise Refusal(f"{gone.called} is {gone.status.value}, and cannot join a conflict.")
        made = [
            setup.from_standing(c.called, side, c.standing(campaign.rules()), rules, character=c.id, player=not c.npc)
            for c in people
        ]
        return _joining(fight, setup.joined(fight, made, rules))

    return _step(campaign, seen, f"Add to {side}", add)


def add_quick(campaign: Campaign, seen: Conflict, typed: str, side: str) -> Conflict:
    return _step(
        campaign, seen, f"Add {typed[:60]}", lambda f, r: _joining(f, setup.joined(f, setup.quick(typed, side, r), r))
    )


def add_typed(campaign: Campaign, seen: Conflict, typed: str, side: str) -> Conflict:
    """A character's name, with a number before it for a band. Any other words make quick combatants."""
    known = {caseless(name): key for key, name in campaign.names().items()}
    number, name = (1, typed) if caseless(typed) in known else setup.read_number(typed)
    key = known.get(caseless(name)) or known.get(caseless(name).removesuffix("s"))
    if key and 0 < number <= MOST_COMBATANTS:
        return add_characters(campaign, seen, [key] * number, side)
    return add_quick(campaign, seen, typed, side)


def _joining(before: Fight, after: Fight) -> play.Played:
    return after, [
        f"{one.name} joins {one.side}." for one in after.combatants if before.round and not before.find(one.id)
    ]


def begin(campaign: Campaign, seen: Conflict, aggressor: int) -> Conflict:
    return _step(
        campaign,
        seen,
        f"Begin {seen.fight.name}",
        lambda f, r: (turns.begin(f, aggressor, r), [f"{f[aggressor].name} strikes first."]),
    )


def make_move(campaign: Campaign, seen: Conflict, move: Move, dice: Dice) -> Conflict:
    label = f"{_LABELS.get(move.kind, move.kind.capitalize())}: {seen.fight[move.who].name}"
    return _step(campaign, seen, label, lambda fight, rules: play.play(fight, move, rules, dice))


def overrule(campaign: Campaign, seen: Conflict, key: int, /, **changes: Any) -> Conflict:
    def change(fight: Fight, rules: ConflictRules) -> play.Played:
        after = setup.overruled(fight, key, rules, **changes)
        turned = fight.round > 0 and after[key].side != fight[key].side
        return after, [f"{after[key].name} goes over to {after[key].side}."] if turned else []

    return _step(campaign, seen, f"Change {seen.fight[key].name}", change)


def remove(campaign: Campaign, seen: Conflict, key: int) -> Conflict:
    def without(fight: Fight, rules: ConflictRules) -> Fight:
        leaving = fight[key].character if fight.round else None
        return setup.without(fight, key, rules).but(left=(*fight.left, leaving) if leaving else fight.left)

    return _step(campaign, seen, f"Remove {seen.fight[key].name}", without)


def reorder(campaign: Campaign, seen: Conflict, key: int, by: int) -> Conflict:
    return _step(campaign, seen, "Change the order", lambda fight, _rules: setup.reordered(fight, key, by))


def rearrange(campaign: Campaign, seen: Conflict, /, **changes: Any) -> Conflict:
    return _step(campaign, seen, "Change the conflict", lambda fight, rules: setup.rearranged(fight, rules, **changes))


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

    return _step(campaign, seen, "Spend a Storyteller point", spend)


def close(campaign: Campaign, seen: Conflict, ending: Ending) -> Conflict:
    """The account goes into the log."""

    def end(fight: Fight, _rules: ConflictRules) -> play.Played:
        if not fight.under_way:
            raise Refusal("The conflict has not begun.")
        rounds = f", in {count(fight.round, 'round')}" if fight.round > 1 else ""
        last = " ".join(filter(None, (f"{play.verdict(ending)}{rounds}.", ending.fate)))
        detail = "\n".join(accounts.read_account(campaign, seen.id, fight.told))[-LONGEST_TEXT:]
        about = {*fight.left, *(one.character for one in fight.combatants if one.character)}
        told = {"headline": f"{fight.name}: {last}", "detail": detail, "about": sorted(about)}
        log.write_entry(campaign, kind="conflict", highlight=True, secret=fight.secret, **told)
        return fight.but(ending=ending, blow=None, opening=None), [last]

    return _step(campaign, seen, f"End {seen.fight.name}", end)
