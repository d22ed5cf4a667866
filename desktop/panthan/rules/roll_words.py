"""A round in words, for the page and the log alike."""

from collections.abc import Sequence

from panthan.rules import roll_state
from panthan.rules.dice import dice_words
from panthan.rules.roll_state import RollState, Side
from panthan.rules.ruleset import Ruleset, Step
from panthan.rules.words import count, listed


def successes(number: int) -> str:
    return count(number, "success", "successes")


def noun(state: RollState) -> str:
    """What it is called while it goes on."""
    return state.mode if state.opposed else "task"


def ladder_of(state: RollState, rules: Ruleset) -> list[Step]:
    return sorted(
        rules.rolling.ranges if state.mode == "shot" else rules.rolling.difficulties, key=lambda step: step.at
    )


def target(state: RollState, rules: Ruleset) -> str:
    """Such as "Difficult" or "long range". The last rung covers all that is above it."""
    steps = ladder_of(state, rules)
    name = next((step for step in reversed(steps) if step.at <= state.needed), steps[0]).name
    return f"{name.lower()} range" if state.mode == "shot" else name


def rolled_what(side: Side, rules: Ruleset) -> str:
    roller = side.roller
    if roller.character is None:
        return dice_words(roller.bare)
    skill = rules.skill_by_key.get(roller.skill or "")
    attribute = rules.rating_names[roller.attribute]
    return (
        attribute
        if not skill
        else skill.name
        if skill.attribute == roller.attribute
        else f"{skill.name} with {attribute}"
    )


def passes(state: RollState, index: int, rules: Ruleset) -> bool:
    return roll_state.total(state.sides[index], rules) >= state.needed


def outcome(state: RollState, index: int, rules: Ruleset) -> str:
    if state.mode == "race":
        return f"{state.sides[index].reached} of {state.needed}"
    if state.mode != "contest":
        return {"check": ("fails", "succeeds"), "shot": ("misses", "hits")}[state.mode][passes(state, index, rules)]
    facing = [other for other in roll_state.opponents(state, index) if state.sides[other].roll]
    leads = (
        [-roll_state.margin(state, index, rules)]
        if index
        else [roll_state.margin(state, other, rules) for other in facing]
    )
    if len(leads) != 1:
        tally = {
            "beats": [x > 0 for x in leads],
            "draws with": [x == 0 for x in leads],
            "loses to": [x < 0 for x in leads],
        }
        return listed(f"{verb} {sum(times)}" for verb, times in tally.items() if any(times)) + f" of {len(leads)}"
    return f"wins by {leads[0]}" if leads[0] > 0 else f"loses by {-leads[0]}" if leads[0] else "draws"


def result(state: RollState, index: int, rules: Ruleset) -> str:
    """One side's part in the open round, such as "5 successes · wins by 2"."""
    side = state.sides[index]
    if side.roll is None:
        return "Gets away" if side.fled else "Beaten" if side.beaten else ""
    notes = ["complete"] if side.roll.complete else []
    notes += [f"{side.banked} from the bank"] if side.banked else []
    notes += [f"{side.banking} banked"] if side.banking else []
    words = successes(roll_state.total(side, rules)) + (f" ({', '.join(notes)})" if notes else "")
    return f"{words} · {consequence(state, index, rules)}"


def consequence(state: RollState, index: int, rules: Ruleset) -> str:
    """The outcome with what it costs, such as "loses by 2 · down to 4 dice"."""
    roll, lost = state.sides[index].roll, roll_state.losses(state, index, rules)
    cost = (
        ""
        if not (roll and lost)
        else " · beaten"
        if lost == roll.dice
        else f" · down to {dice_words(roll.dice - lost)}"
    )
    return outcome(state, index, rules) + cost


def verdict(state: RollState, names: Sequence[str]) -> str:
    """On a race, or a settled contest."""
    if state.mode == "race":
        return _race_as_it_stands(state, names) if state.race_is_run else "The race is broken off"
    victors = [names[index] for index in (roll_state.opponents(state, 0) if state.sides[0].beaten else [0])]
    if not (roll_state.is_over(state) and victors):
        return "The contest ends"
    if state.sides[0].fled or all(side.fled for side in state.sides[1:]):
        away = [name for name, side in zip(names, state.sides, strict=True) if side.fled]
        return f"{listed(away)} {'gets' if len(away) == 1 else 'get'} away"
    return f"{listed(victors)} {'wins' if len(victors) == 1 else 'win'} the contest"


def _race_as_it_stands(state: RollState, names: Sequence[str]) -> str:
    first, *level = roll_state.leaders(state)
    name, (best, *others) = names[first], sorted((side.reached for side in state.sides), reverse=True)
    if not others:
        if best >= state.needed:
            return f"{name} makes it in {count(state.round, 'round')}"
        if state.race_is_run:
            return f"{name} runs out of time, at {best} of {state.needed}"
        return f"Round {state.round} of {state.rounds}: {name} has {best} of {state.needed}"
    score = f"{best} to {others[0]}"
    if state.race_is_run:
        return f"The race is a draw, {score}" if level else f"{name} wins the race, {score}"
    return f"Round {state.round}: {'level' if level else f'{name} leads'}, {score}"


def headline(state: RollState, names: Sequence[str], rules: Ruleset) -> str:
    if state.mode == "race":
        return _race_as_it_stands(state, names)
    rolling = [index for index, side in enumerate(state.sides) if side.roll]
    if state.mode != "contest":
        verb = "succeed" if state.mode == "check" else "hit"
        if len(rolling) > 1:
            return f"{sum(passes(state, index, rules) for index in rolling)} of {len(rolling)} {verb}"
        roll = state.sides[0].roll
        return f"{names[0]} {outcome(state, 0, rules)}" + (": a complete success" if roll and roll.complete else "")
    after = roll_state.settled(state, rules)
    if fallen := [names[index] for index in rolling if after.sides[index].beaten]:
        return f"{listed(fallen)} {'is' if len(fallen) == 1 else 'are'} beaten"
    if len(rolling) > 2:
        return f"{names[0]} {outcome(state, 0, rules)}"
    (low, _), (high, winner) = sorted((roll_state.total(state.sides[index], rules), index) for index in rolling)
    if low == high:
        return f"A draw, {high} to {low}"
    return f"{names[winner]} wins{' the round' if state.under_way else ''}, {high} to {low}"


def detail(state: RollState, short_names: Sequence[str], rules: Ruleset) -> str:
    rolling = [(index, side.roll) for index, side in enumerate(state.sides) if side.roll]
    used = [
        rolled_what(state.sides[i], rules) if state.sides[i].roller.character else dice_words(r.dice)
        for i, r in rolling
    ]
    if state.mode == "contest":
        what = f"{used[0]} against {listed(dict.fromkeys(used[1:]))}"
    elif state.mode == "race":
        aim = "first to" if len(used) > 1 else f"{count(state.rounds, 'round')} to reach"
        what = f"{listed(dict.fromkeys(used))}, {aim} {state.needed}"
    else:
        aim = f"{'at' if state.mode == 'shot' else 'against'} {target(state, rules)}"
        what = f"{listed(dict.fromkeys(used))} {aim}, {state.needed} needed"
    lines = [what]
    for index, roll in rolling:
        who = f"{short_names[index]}: " if len(state.sides) > 1 else ""
        faces = " ".join(map(str, sorted(roll.faces, reverse=True)))
        lines.append(f"{who}{result(state, index, rules)}{f' [{faces}]' if faces else ''}")
    return "\n".join(lines)
