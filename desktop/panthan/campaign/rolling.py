"""Checks, shots and contests. The dice are stored with the step, so Redo never rolls again."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from panthan.campaign import log, places
from panthan.campaign.fortunes import change_wounds, roll_improvement
from panthan.errors import Refusal, Stale
from panthan.model.character import Character
from panthan.model.log import Throw
from panthan.rules import bout as bouts
from panthan.rules import bout_words
from panthan.rules.advancement import why_no_improvement
from panthan.rules.bout import Bout
from panthan.rules.dice import Roll, dice_words
from panthan.rules.pool import Mode, Pool
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing
from panthan.rules.words import count, listed
from panthan.store import play
from panthan.store.campaign_file import Campaign

#: Given a side's place and the size of its pool, its dice: thrown by the program, or typed in.
Dice = Callable[[int, int], Roll]


@dataclass(frozen=True)
class Scene:
    """A bout with the people in it, and all that follows from them."""

    bout: Bout
    rules: Ruleset
    characters: Mapping[str, Character]

    def character(self, index: int) -> Character | None:
        return self.characters.get(self.bout.sides[index].roller.character or "")

    @cached_property
    def standings(self) -> dict[str, Standing]:
        return {key: character.standing(self.rules) for key, character in self.characters.items()}

    @cached_property
    def ahead(self) -> Bout:
        """The bout as the next roll will find it."""
        return bouts.settled(self.bout, self.rules)

    @cached_property
    def pools(self) -> list[Pool]:
        return bouts.pools(self.ahead, self.standings, self.rules)

    @cached_property
    def names(self) -> list[str]:
        """Namesakes are numbered."""
        bare = ["The roller", *["Opponent"] * len(self.bout.sides)]
        names = [who.called if (who := self.character(i)) else bare[i] for i in range(len(self.bout.sides))]
        times = Counter(names)
        return [f"{name} {names[: i + 1].count(name)}" if times[name] > 1 else name for i, name in enumerate(names)]

    @property
    def secret(self) -> bool:
        return self.bout.secret or any(character.secret for character in self.characters.values())

    def why_no_roll(self) -> str | None:
        try:
            bouts.check_ready(self.ahead, [pool.dice for pool in self.pools])
        except Refusal as refusal:
            return str(refusal)
        return None

    def improvable(self, index: int) -> str | None:
        """A skill that this side may make an improvement roll for now."""
        who = self.character(index)
        owed = self.bout.sides[index].owed
        return next((k for k in owed if who and not why_no_improvement(self.standings[who.id], k, npc=who.npc)), None)


def stored_bout(campaign: Campaign, mode: Mode) -> Bout | None:
    return play.game(campaign, places.table(mode), Bout)


def scene_of(campaign: Campaign, bout: Bout) -> Scene:
    """Someone who has left the campaign altogether, by an undo, rolls as bare dice."""
    with campaign.database.snapshot():
        ids = dict.fromkeys(side.roller.character for side in bout.sides if side.roller.character)
        return Scene(bout, campaign.rules(), {key: who for key in ids if (who := campaign.find_character(key))})


def roll(campaign: Campaign, bout: Bout, dice: Dice, *, seen: Bout | None) -> Scene:
    """Settle the open round and roll the next. `bout` is as the GM has set it up, starting from the stored `seen`."""
    with campaign.change():
        before = scene_of(campaign, bout)
        if reason := before.why_no_roll():
            raise Refusal(reason)
        sides = list(enumerate(zip(before.ahead.sides, before.pools, strict=True)))
        rolls = [None if side.beaten else dice(index, pool.dice) for index, (side, pool) in sides]
        for made, pool in zip(rolls, before.pools, strict=True):
            if made and made.dice != pool.dice:
                raise Stale(f"The pool has become {dice_words(pool.dice)} in the meantime. Enter the dice again.")
        scene = Scene(bouts.rolled(before.ahead, rolls), before.rules, before.characters)
        for index, side in enumerate(scene.bout.sides):
            # An untrained skill earns nothing, even if it is trained later.
            if side.owed and not scene.improvable(index):
                scene = Scene(scene.bout.with_side(index, owed=()), scene.rules, scene.characters)
        entry = log.write_entry(campaign, kind="roll", secret=scene.secret, **_account(scene))
        label = f"Roll {bout_words.rolled_what(bout.sides[0], scene.rules)}"
        return _save(campaign, scene.bout.but(entry=entry.id), seen, label)


def rearrange(campaign: Campaign, bout: Bout, typing: str | None = None, *, seen: Bout | None) -> Scene:
    """Keep a change to a contest or task that is under way: a modifier, a skill, a latecomer."""
    with campaign.change(typing):
        return _save(campaign, bout, seen, f"Change the {'contest' if bout.mode == 'contest' else 'task'}")


def bank(campaign: Campaign, bout: Bout, index: int, successes: int, *, seen: Bout | None) -> Scene:
    with campaign.change() as change:
        scene = _save(campaign, bouts.banked(bout, index, successes), seen, f"Bank {bout_words.successes(successes)}")
        if entry := play.entry(campaign, bout.entry):
            change.save_log_entry(entry.but(**_account(scene)))
        return scene


def let_lapse(campaign: Campaign, bout: Bout, index: int, *, seen: Bout | None) -> Scene:
    with campaign.change():
        return _save(campaign, bouts.lapsed(bout, index, campaign.rules()), seen, "Let the banked successes lapse")


def improve(campaign: Campaign, bout: Bout, index: int, dice: Dice, *, seen: Bout | None) -> Scene:
    """Make the improvement roll that a complete success earned."""
    with campaign.change():
        scene = scene_of(campaign, bout)
        who, key, owed = scene.character(index), scene.improvable(index), list(bout.sides[index].owed)
        if not (who and key):
            raise Refusal("No improvement roll is due. One complete success with a trained skill gives one roll.")
        roll_improvement(campaign, who.id, key, dice(index, scene.standings[who.id].rating(key)))
        owed.remove(key)
        return _save(
            campaign, bout.with_side(index, owed=owed), seen, f"Roll to improve {scene.rules.rating_names[key]}"
        )


def end_bout(campaign: Campaign, bout: Bout, wounds: Sequence[int] = (), *, seen: Bout | None) -> Scene:
    """Lost dice come back, but for those that each side keeps as `wounds`."""
    with campaign.change():
        scene = scene_of(campaign, bout)
        sides = scene.ahead.sides
        if bout.mode == "contest":
            headline, won = bout_words.verdict(scene.ahead, scene.names), bouts.is_over(scene.ahead)
            detail = f"{listed(scene.names)}, {count(bout.round, 'round')}"
            log.write_entry(
                campaign, kind="contest", headline=headline, detail=detail, highlight=won, secret=scene.secret
            )
        for index, kept in enumerate(wounds):
            if not 0 <= kept <= sides[index].lost:
                raise Refusal(
                    f"{scene.names[index]} lost {dice_words(sides[index].lost)}, and can keep no more as wounds."
                )
            if kept and (who := scene.character(index)):
                # No reason is given: players read the ledger, and the foe may be a secret.
                change_wounds(campaign, who.id, kept)
        return _save(campaign, bouts.afresh(bout), seen, f"End the {'contest' if bout.mode == 'contest' else 'task'}")


def _save(campaign: Campaign, bout: Bout, seen: Bout | None, label: str) -> Scene:
    with campaign.change() as change:
        if stored_bout(campaign, bout.mode) != seen:
            raise Stale("The dice on the table were changed elsewhere in the meantime. Look at them again.")
        change.save_game(places.table(bout.mode), bout)
        change.call(label, places.table(bout.mode))
        return scene_of(campaign, bout)


def _account(scene: Scene) -> dict[str, Any]:
    bout, rules = scene.bout, scene.rules
    throws = [
        Throw(
            name=scene.names[index],
            colour=who.colour if (who := scene.character(index)) else None,
            roll=side.roll,
            result=bout_words.result(bout, index, rules),
        )
        for index, side in enumerate(bout.sides)
        if side.roll
    ]
    heroic = (
        side.roll and side.roll.complete and (who := scene.character(i)) and not who.npc
        for i, side in enumerate(bout.sides)
    )
    return {
        "headline": bout_words.headline(bout, scene.names, rules),
        "detail": bout_words.detail(bout, scene.names, rules),
        "highlight": any(heroic),
        "throws": throws,
    }
