"""A roll joined to the campaign's characters: their names, pools and chances."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from panthan.campaign.log_naming import numbered
from panthan.errors import Refusal
from panthan.model.character import Character, Status
from panthan.rules import odds, roll_state
from panthan.rules.advancement import why_no_improvement
from panthan.rules.pool import Pool
from panthan.rules.roll_state import RollState
from panthan.rules.ruleset import Ruleset
from panthan.rules.standing import Standing
from panthan.store.campaign_file import Campaign


def why_not_in_play(who: Character) -> str | None:
    if who.status is not Status.ACTIVE:
        return f"{who.called} is {who.status.value}, and cannot roll."
    return None if who.finished else f"{who.called} is not finished, and cannot roll yet."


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
    def called(self) -> list[str]:
        bare = ["The roller", *["Opponent"] * len(self.state.sides)]
        bare = [side.roller.name or usual for side, usual in zip(self.state.sides, bare, strict=False)]
        return [who.called if (who := self.character(i)) else bare[i] for i in range(len(self.state.sides))]

    @cached_property
    def names(self) -> list[str]:
        """Namesakes are numbered."""
        return numbered(self.called)

    @cached_property
    def unknown(self) -> dict[int, str]:
        """By their place, the ids of the secret characters."""
        return {i: who.id for i in range(len(self.state.sides)) if (who := self.character(i)) and who.secret}

    @property
    def as_strangers(self) -> bool:
        return bool(self.unknown) and all(self.state.sides[place].stranger for place in self.unknown)

    @property
    def secret(self) -> bool:
        return self.state.secret or (bool(self.unknown) and not self.as_strangers)

    def why_no_roll(self) -> str | None:
        try:
            roll_state.check_ready(self.ahead, [pool.dice for pool in self.pools])
        except Refusal as refusal:
            return str(refusal)
        rolling = (self.character(i) for i, side in enumerate(self.ahead.sides) if not side.beaten)
        return next((reason for who in rolling if who and (reason := why_not_in_play(who))), None)

    @cached_property
    def chances(self) -> Sequence[float | None]:
        """Of each side: to succeed, to win the race, or to win a contest's next round. None where there is no such."""
        state, rules, dice = self.ahead, self.rules, [pool.dice for pool in self.pools]
        if self.why_no_roll():
            return [None] * len(dice)
        if state.mode == "race":
            racers = [(number, side.gained) for number, side in zip(dice, state.sides, strict=True)]
            return odds.race_quickly(racers, state.needed, rules, 0 if racers[1:] else state.rounds - state.round)
        if state.mode == "contest":
            return [self._chance_in_contest(place) for place in range(len(dice))]
        return [float(odds.success(n, state.needed, rules, s.banked)) for n, s in zip(dice, state.sides, strict=True)]

    def _chance_in_contest(self, place: int) -> float | None:
        sides, facing = self.ahead.sides, roll_state.opponents(self.ahead, place)
        if sides[place].beaten or len(facing) != 1:
            return None
        lead = sides[place].banked - sides[facing[0]].banked
        return float(odds.contest(self.pools[place].dice, self.pools[facing[0]].dice, self.rules, lead).win)

    def improvable(self, index: int) -> str | None:
        """A skill that this side may make an improvement roll for now."""
        who = self.character(index)
        owed = self.state.sides[index].owed
        return next((k for k in owed if who and not why_no_improvement(self.standings[who.id], k, npc=who.npc)), None)


def context_of(campaign: Campaign, state: RollState) -> RollContext:
    """Someone who has left the campaign altogether, by an undo, rolls as bare dice."""
    with campaign.database.snapshot():
        ids = dict.fromkeys(side.roller.character for side in state.sides if side.roller.character)
        people = {key: who for key in ids if (who := campaign.find_character(key))}
        # In My characters one rolls alone, by their own rules.
        return RollContext(state, campaign.rules(next(iter(people.values()), None)), people)
