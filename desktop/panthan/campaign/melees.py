"""The melee. Each verb is given the stored state that the GM has `seen`, and is one step of the history."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from panthan.campaign import fates, log, melee_accounts, mustering, roll_accounts, routes, sessions
from panthan.campaign.campaign_info import require_gm
from panthan.campaign.character_events import change_wounds, roll_improvement
from panthan.campaign.melee_context import MeleeContext, context_of, stored_melee
from panthan.campaign.rolling import Dice
from panthan.errors import Refusal, Stale
from panthan.model.character import Character, Status
from panthan.rules.dice import dice_words
from panthan.rules.melee import moves, pools, rounds
from panthan.rules.melee.clash import Intent
from panthan.rules.melee.state import Fighter, Melee, Out
from panthan.store import play
from panthan.store.campaign_file import Campaign


def _context(campaign: Campaign, seen: Melee) -> MeleeContext:
    require_gm(campaign)
    if stored_melee(campaign) != seen:
        raise Stale("The fight was changed elsewhere in the meantime. Look at it again.")
    return context_of(campaign, seen)


def _save(campaign: Campaign, melee: Melee, label: str) -> None:
    with campaign.change() as change:
        change.save_game(routes.MELEE, melee, lean=True)
        change.describe(label, routes.MELEE)


def _move(campaign: Campaign, seen: Melee, label: str, key: int, move: Callable[[MeleeContext], Melee]) -> None:
    """`label` has a place for the name of the fighter `key`."""
    with campaign.change():
        before = _context(campaign, seen)
        after = before.with_melee(move(before))
        after.check_pools()
        if after.melee.turns != seen.turns and (entry := play.entry(campaign, seen.entry)):
            accounts = map(melee_accounts.of_round, (before, after))
            log.save_entry(campaign, roll_accounts.amended(campaign, entry, *accounts))
        _save(campaign, after.melee, label.format(before.names[key]))


def party_outside(campaign: Campaign, melee: Melee) -> list[Character]:
    """Those who are at the table, and have not been in this fight."""
    inside = {one.roller.character for one in melee.fighters}
    return [who for who in sessions.here(campaign) if who.id not in inside]


def _with(campaign: Campaign, melee: Melee, newcomers: Sequence[Fighter]) -> Melee:
    context = context_of(campaign, melee)
    joined = moves.joined(melee, context.ahead, newcomers)
    after = context_of(campaign, joined)
    after.check_pools()
    coming = [one.roller.character for one in newcomers]
    for key, who in context.characters.items():
        if coming.count(key) == 1:
            raise Refusal(f"{who.called} is in the fight already.")
    if unable := [key for key in joined.by_id if key not in melee.by_id and not after.whole[key]]:
        raise Refusal(f"{after.names[unable[0]]} has no dice to fight with.")
    return joined


def with_party(campaign: Campaign, melee: Melee) -> Melee:
    """Whoever is too badly wounded to have a die stays out."""
    party = [mustering.fighter_of(campaign, who, foe=False) for who in party_outside(campaign, melee)]
    able = [one for one in party if context_of(campaign, Melee(fighters=(one,))).whole[one.id]]
    return _with(campaign, melee, able)


def with_named(campaign: Campaign, melee: Melee, typed: str, *, foe: bool = True) -> Melee:
    heroes = len(melee.fighters) - len(melee.foes) or len(sessions.here(campaign))
    return _with(campaign, melee, mustering.mustered(campaign, typed, heroes, foe=foe))


def add_party(campaign: Campaign, seen: Melee) -> None:
    with campaign.change():
        _context(campaign, seen)
        if (melee := with_party(campaign, seen)) == seen:
            raise Refusal("Nobody else who is at the table can fight.")
        _save(campaign, melee, "Add the party to the fight")


def add_named(campaign: Campaign, seen: Melee, typed: str, *, foe: bool = True) -> None:
    with campaign.change():
        _context(campaign, seen)
        _save(campaign, with_named(campaign, seen, typed, foe=foe), f"Add {'foes' if foe else 'allies'} to the fight")


def begin(campaign: Campaign, seen: Melee, melee: Melee) -> None:
    """In place of one in which nothing has happened yet."""
    with campaign.change():
        if _context(campaign, seen).melee.round:
            raise Refusal("A fight is under way. End it first.")
        _save(campaign, melee, "Start the fight")


def remove(campaign: Campaign, seen: Melee, key: int) -> None:
    _move(campaign, seen, "Take {} out of the fight", key, lambda now: moves.removed(seen, key))


def move(campaign: Campaign, seen: Melee, mover: int, target: int) -> None:
    _move(campaign, seen, "Move {}", mover, lambda now: moves.moved(seen, now.ahead, mover, target))


def intend(campaign: Campaign, seen: Melee, key: int, intent: Intent | None, *, stepping_back: bool = False) -> None:
    def intending(now: MeleeContext) -> Melee:
        return moves.intending(seen, now.ahead, key, intent, stepping_back=stepping_back)

    _move(campaign, seen, "Change what {} does", key, intending)


def change_rollers(campaign: Campaign, seen: Melee, changes: Mapping[int, Mapping[str, Any]]) -> None:
    """By each fighter's id: their skill, their modifiers or their bare dice."""
    fighters = [one.but(roller=one.roller.but(**changes.get(one.id, {}))) for one in seen.fighters]
    label = "Change the dice of {}" + (" and others" if len(changes) > 1 else "")
    _move(campaign, seen, label, min(changes), lambda now: seen.but(fighters=fighters))


def put_out(campaign: Campaign, seen: Melee, key: int, out: Out) -> None:
    with campaign.change():
        log.write_entry(campaign, kind="round", **melee_accounts.of_leaving(_context(campaign, seen), key, out))
        _move(campaign, seen, "Put {} out of the fight", key, lambda now: moves.put_out(seen, now.ahead, key, out))


def bring_back(campaign: Campaign, seen: Melee, key: int) -> None:
    _move(campaign, seen, "Bring {} back", key, lambda now: moves.back_in(seen, now.ahead, key))


def bank(campaign: Campaign, seen: Melee, key: int, successes: int) -> None:
    _move(campaign, seen, f"Bank {successes} for {{}}", key, lambda now: rounds.banked(seen, key, successes))


def save(campaign: Campaign, seen: Melee, key: int) -> None:
    _move(campaign, seen, "Save {}", key, lambda now: rounds.saved(seen, key, now.terms))


def roll_round(campaign: Campaign, seen: Melee, dice: Dice) -> None:
    """`dice` is given each fighter's id and pool."""
    with campaign.change():
        before = _context(campaign, seen)
        if reason := before.why_no_round():
            raise Refusal(reason)
        rolls, skills = {}, {}
        for one in rounds.who_rolls(before.ahead):
            pool, standing = before.pools[one.id].dice, before.standing(one.id)
            rolls[one.id] = dice(one.id, pool)
            if rolls[one.id].dice != pool:
                raise Stale(f"The pool of {before.names[one.id]} has become {dice_words(pool)} in the meantime.")
            skill = pools.roller_for(one, one.action, standing, before.terms).skill
            if skill and standing and standing.rating(skill):
                skills[one.id] = skill
        after = before.with_melee(rounds.rolled(before.ahead, before.whole, rolls, skills))
        entry = log.write_entry(campaign, kind="round", **melee_accounts.of_round(after))
        _save(campaign, after.melee.but(entry=entry.id), f"Round {after.melee.round}")


def improve(campaign: Campaign, seen: Melee, key: int, dice: Dice) -> None:
    """Make the improvement roll that a complete success earned."""
    with campaign.change():
        context = _context(campaign, seen)
        who, standing, skill = context.character(key), context.standing(key), context.improvable(key)
        if not (who and standing and skill):
            raise Refusal("No improvement roll is due. One complete success with a trained skill gives one roll.")
        roll_improvement(campaign, who.id, skill, dice(key, standing.rating(skill)))
        owed = list(seen.by_id[key].owed)
        owed.remove(skill)
        _save(campaign, seen.with_fighter(key, owed=owed), f"Roll to improve {standing.rules.rating_names[skill]}")


def casualties(context: MeleeContext) -> list[Fighter]:
    """The living characters who lost dice or fell. An NPC who stood for several takes no harm from it."""
    everyone = [one.roller.character for one in context.ahead.fighters]
    hurt = (one for one in context.ahead.fighters if one.lost or (one.out and one.out.fallen))
    return [
        one
        for one in hurt
        if (who := context.character(one.id)) and who.status is Status.ACTIVE and everyone.count(who.id) == 1
    ]


def end(
    campaign: Campaign,
    seen: Melee,
    wounds: Mapping[int, int] | None = None,
    dead: Collection[int] = (),
    story: str = "",
    dice: Dice | None = None,
) -> None:
    """Lost dice come back, but for those that stay as `wounds`. `story` tells how the `dead` died.

    With `dice`, the living first make the improvement rolls that they are owed.
    """
    with campaign.change() as change:
        for key in (key for key in seen.by_id if key not in dead):
            while dice and _context(campaign, seen).improvable(key):
                improve(campaign, seen, key, dice)
                seen = stored_melee(campaign)
        context = _context(campaign, seen)
        if seen.has_both_sides and (seen.round or context.ahead.is_over):
            # One who dies of their wounds afterwards does not change who won.
            told = [one.but(out=Out.KILLED) if one.out and one.id in dead else one for one in context.ahead.fighters]
            ending = melee_accounts.of_ending(context.with_melee(context.ahead.but(fighters=told)))
            log.write_entry(campaign, kind="melee", **ending)
        change.delete_game(routes.MELEE)
        for one in casualties(context):
            assert one.roller.character
            kept = (wounds or {}).get(one.id, 0)
            if not 0 <= kept <= one.lost:
                raise Refusal(f"{context.names[one.id]} lost {dice_words(one.lost)}, and can keep no more as wounds.")
            if one.id in dead:
                fates.record_fate(campaign, one.roller.character, Status.DEAD, story)
            elif kept:
                change_wounds(campaign, one.roller.character, kept)
        change.describe("End the fight", routes.MELEE)
