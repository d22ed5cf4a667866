"""Checks, shots and contests. The dice are stored with the step, so Redo never rolls again."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from panthan.campaign import log, routes
from panthan.campaign.character_events import change_wounds, roll_improvement
from panthan.errors import Refusal, Stale
from panthan.model.character import Character
from panthan.model.log import Throw
from panthan.rules import roll_state, roll_words
from panthan.rules.advancement import why_no_improvement
from panthan.rules.dice import Roll, dice_words
from panthan.rules.pool import Mode, Pool
from panthan.rules.roll_state import RollState
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing
from panthan.rules.words import count, listed
from panthan.store import play
from panthan.store.campaign_file import Campaign

#: Given a side's place and the size of its pool, its dice: thrown by the program, or typed in.
Dice = Callable[[int, int], Roll]


@dataclass(frozen=True)
class RollContext:
    """A roll with the people in it, and all that follows from them."""

    state: RollState
    rules: Ruleset
    characters: Mapping[str, Character]

    def character(self, index: int) -> Character | None:
        return self.characters.get(self.state.sides[index].roller.character or "")

    @cached_property
    def standings(self) -> dict[str, Standing]:
        return {key: character.standing(self.rules) for key, character in self.characters.items()}

    @cached_property
    def ahead(self) -> RollState:
        """The state as the next roll will find it."""
        return roll_state.settled(self.state, self.rules)

    @cached_property
    def pools(self) -> list[Pool]:
        return roll_state.pools(self.ahead, self.standings, self.rules)

    @cached_property
    def names(self) -> list[str]:
        """Namesakes are numbered."""
        bare = ["The roller", *["Opponent"] * len(self.state.sides)]
        names = [who.called if (who := self.character(i)) else bare[i] for i in range(len(self.state.sides))]
        times = Counter(names)
        return [f"{name} {names[: i + 1].count(name)}" if times[name] > 1 else name for i, name in enumerate(names)]

    @property
    def secret(self) -> bool:
        return self.state.secret or any(character.secret for character in self.characters.values())

    def why_no_roll(self) -> str | None:
        try:
            roll_state.check_ready(self.ahead, [pool.dice for pool in self.pools])
        except Refusal as refusal:
            return str(refusal)
        return None

    def improvable(self, index: int) -> str | None:
        """A skill that this side may make an improvement roll for now."""
        who = self.character(index)
        owed = self.state.sides[index].owed
        return next((k for k in owed if who and not why_no_improvement(self.standings[who.id], k, npc=who.npc)), None)


def stored_state(campaign: Campaign, mode: Mode) -> RollState | None:
    return play.game(campaign, routes.table(mode), RollState)


def context_of(campaign: Campaign, state: RollState) -> RollContext:
    """Someone who has left the campaign altogether, by an undo, rolls as bare dice."""
    with campaign.database.snapshot():
        ids = dict.fromkeys(side.roller.character for side in state.sides if side.roller.character)
        return RollContext(state, campaign.rules(), {key: who for key in ids if (who := campaign.find_character(key))})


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
        entry = log.write_entry(campaign, kind="roll", secret=state.secret, **_account(context))
        label = f"Roll {roll_words.rolled_what(state.sides[0], context.rules)}"
        return _save(campaign, context.state.but(entry=entry.id), seen, label)


def rearrange(
    campaign: Campaign, state: RollState, typing: str | None = None, *, seen: RollState | None
) -> RollContext:
    """Keep a change to a contest or task that is under way: a modifier, a skill, a latecomer."""
    with campaign.change(typing):
        return _save(campaign, state, seen, f"Change the {'contest' if state.mode == 'contest' else 'task'}")


def bank(campaign: Campaign, state: RollState, index: int, successes: int, *, seen: RollState | None) -> RollContext:
    with campaign.change():
        context = _save(
            campaign, roll_state.banked(state, index, successes), seen, f"Bank {roll_words.successes(successes)}"
        )
        if entry := play.entry(campaign, state.entry):
            log.save_entry(campaign, entry.but(**_account(context)))
        return context


def let_lapse(campaign: Campaign, state: RollState, index: int, *, seen: RollState | None) -> RollContext:
    with campaign.change():
        return _save(
            campaign, roll_state.lapsed(state, index, campaign.rules()), seen, "Let the banked successes lapse"
        )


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
        if state.mode == "contest":
            headline, won = roll_words.verdict(context.ahead, context.names), roll_state.is_over(context.ahead)
            detail = f"{listed(context.names)}, {count(state.round, 'round')}"
            told = {"headline": headline, "detail": detail, "about": list(context.characters)}
            log.write_entry(campaign, kind="contest", highlight=won, secret=state.secret, **told)
        for index, kept in enumerate(wounds):
            if not 0 <= kept <= sides[index].lost:
                raise Refusal(
                    f"{context.names[index]} lost {dice_words(sides[index].lost)}, and can keep no more as wounds."
                )
            if kept and (who := context.character(index)):
                # No reason is given: players read the ledger, and the foe may be a secret.
                change_wounds(campaign, who.id, kept)
        return _save(
            campaign, roll_state.afresh(state), seen, f"End the {'contest' if state.mode == 'contest' else 'task'}"
        )


def _save(campaign: Campaign, state: RollState, seen: RollState | None, label: str) -> RollContext:
    with campaign.change() as change:
        if stored_state(campaign, state.mode) != seen:
            raise Stale("The dice on the table were changed elsewhere in the meantime. Look at them again.")
        change.save_game(routes.table(state.mode), state)
        change.describe(label, routes.table(state.mode))
        return context_of(campaign, state)


def _account(context: RollContext) -> dict[str, Any]:
    state, rules = context.state, context.rules
    throws = [
        Throw(
            name=context.names[index],
            colour=who.colour if (who := context.character(index)) else None,
            roll=side.roll,
            result=roll_words.result(state, index, rules),
        )
        for index, side in enumerate(state.sides)
        if side.roll
    ]
    heroic = (
        side.roll and side.roll.complete and (who := context.character(i)) and not who.npc
        for i, side in enumerate(state.sides)
    )
    return {
        "headline": roll_words.headline(state, context.names, rules),
        "detail": roll_words.detail(state, context.names, rules),
        "highlight": any(heroic),
        "throws": throws,
        "about": list(context.characters),
    }
