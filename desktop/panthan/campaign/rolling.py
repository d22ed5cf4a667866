"""Checks, shots, contests and races. The dice are stored with the step, so Redo never rolls again."""

from collections.abc import Callable, Iterable, Sequence

from panthan.campaign import log, roll_accounts, routes
from panthan.campaign.character_events import change_wounds, roll_improvement
from panthan.campaign.roll_context import RollContext, context_of
from panthan.errors import Refusal, Stale
from panthan.rules import odds, roll_setup, roll_state, roll_words
from panthan.rules.asks import Ask, Order
from panthan.rules.dice import Roll, dice_words
from panthan.rules.pool import Mode
from panthan.rules.roll_state import RollState
from panthan.store import play
from panthan.store.campaign_file import Campaign

#: Given a side's place and the size of its pool, its dice: thrown by the program, or typed in.
Dice = Callable[[int, int], Roll]


def stored_state(campaign: Campaign, mode: Mode) -> RollState | None:
    return play.game(campaign, routes.table(mode), RollState)


def own_state(campaign: Campaign, character_id: str) -> RollState | None:
    """In My characters, where each has a roll of their own in place of the Table's."""
    return play.game(campaign, routes.character(character_id), RollState)


def chances(
    campaign: Campaign, ask: Ask, who_ids: Iterable[str], opponent: str | None = None
) -> dict[str, tuple[int, float]]:
    """The dice and the chance of each, if they alone were to make this roll. It is 0 for one who cannot roll.

    Where neither the ask nor `opponent` gives another side, that is the usual plain dice.
    """
    rules, found = campaign.rules(), {}
    for key in who_ids:
        state = roll_setup.ordered(roll_state.new_state(ask.mode, rules), Order(ask, (key,), opponent), rules)
        context = context_of(campaign, state)
        ours, chance = context.pools[0].dice, context.chances[0]
        if chance is not None and state.to_the_finish:
            chance = odds.to_the_finish_quickly(ours, context.pools[1].dice, rules, 0)
        found[key] = ours, chance or 0.0
    return found


def roll(campaign: Campaign, state: RollState, dice: Dice, *, seen: RollState | None) -> RollContext:
    """Settle the open round and roll the next. `state` is as the GM has set it up, starting from the stored `seen`."""
    with campaign.change():
        before = context_of(campaign, state)
        if reason := before.why_no_roll():
            raise Refusal(reason)
        sides = list(enumerate(zip(before.ahead.sides, before.pools, strict=True)))
        rolls = [None if side.beaten else dice(index, pool.dice) for index, (side, pool) in sides]
        for made, pool in zip(rolls, before.pools, strict=True):
            if made and made.dice != pool.dice:
                raise Stale(f"The pool has become {dice_words(pool.dice)} in the meantime. Enter the dice again.")
        context = RollContext(roll_state.rolled(before.ahead, rolls), before.rules, before.characters)
        for index, side in enumerate(context.state.sides):
            # An untrained skill earns nothing, even if it is trained later.
            if side.owed and not context.improvable(index):
                context = RollContext(context.state.with_side(index, owed=()), context.rules, context.characters)
        label = f"Roll {roll_words.rolled_what(state.sides[0], context.rules)}"
        if campaign.info().personal:
            return _save(campaign, context.state, seen, label)
        entry = log.write_entry(campaign, kind="roll", secret=state.secret, **roll_accounts.of_round(context))
        return _save(campaign, context.state.but(entry=entry.id), seen, label)


def rearrange(
    campaign: Campaign, state: RollState, typing: str | None = None, *, seen: RollState | None
) -> RollContext:
    """Keep a change to a contest, race or task that is under way: a modifier, a skill, a latecomer."""
    with campaign.change(typing):
        return _save(campaign, state, seen, f"Change the {roll_words.noun(state)}")


def bank(campaign: Campaign, state: RollState, index: int, successes: int, *, seen: RollState | None) -> RollContext:
    with campaign.change():
        context = _save(
            campaign, roll_state.banked(state, index, successes), seen, f"Bank {roll_words.successes(successes)}"
        )
        if entry := play.entry(campaign, state.entry):
            before, after = map(roll_accounts.of_round, (context_of(campaign, state), context))
            log.save_entry(campaign, roll_accounts.amended(campaign, entry, before, after))
        return context


def let_lapse(campaign: Campaign, state: RollState, index: int, *, seen: RollState | None) -> RollContext:
    with campaign.change():
        lapsed = roll_state.lapsed(state, index, context_of(campaign, state).rules)
        return _save(campaign, lapsed, seen, "Let the banked successes lapse")


def improve(campaign: Campaign, state: RollState, index: int, dice: Dice, *, seen: RollState | None) -> RollContext:
    """Make the improvement roll that a complete success earned."""
    with campaign.change():
        context = context_of(campaign, state)
        who, key, owed = context.character(index), context.improvable(index), list(state.sides[index].owed)
        if not (who and key):
            raise Refusal("No improvement roll is due. One complete success with a trained skill gives one roll.")
        roll_improvement(campaign, who.id, key, dice(index, context.standings[who.id].rating(key)))
        owed.remove(key)
        return _save(
            campaign, state.with_side(index, owed=owed), seen, f"Roll to improve {context.rules.rating_names[key]}"
        )


def end_rolling(
    campaign: Campaign, state: RollState, wounds: Sequence[int] = (), *, seen: RollState | None
) -> RollContext:
    """Lost dice come back, but for those that each side keeps as `wounds`."""
    with campaign.change():
        context = context_of(campaign, state)
        sides = context.ahead.sides
        # The last round of a race has said who won.
        if state.opposed and not (state.race_is_run and state.entry):
            log.write_entry(campaign, kind="contest", secret=state.secret, **roll_accounts.of_ending(context))
        for index, kept in enumerate(wounds):
            if not 0 <= kept <= sides[index].lost:
                raise Refusal(
                    f"{context.names[index]} lost {dice_words(sides[index].lost)}, and can keep no more as wounds."
                )
            if kept and (who := context.character(index)):
                # No reason is given: players read the ledger, and the foe may be a secret.
                change_wounds(campaign, who.id, kept)
        return _save(campaign, roll_state.afresh(state), seen, f"End the {roll_words.noun(state)}")


def _save(campaign: Campaign, state: RollState, seen: RollState | None, label: str) -> RollContext:
    with campaign.change() as change:
        own = state.sides[0].roller.character if campaign.info().personal else None
        route = routes.character(own) if own else routes.table(state.mode)
        if play.game(campaign, route, RollState) != seen:
            raise Stale("The dice on the table were changed elsewhere in the meantime. Look at them again.")
        change.save_game(route, state)
        change.describe(label, route)
        return context_of(campaign, state)
