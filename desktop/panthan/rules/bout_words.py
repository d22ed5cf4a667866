"""A round in words, for the page and the log alike."""

from collections.abc import Sequence

from panthan.rules import bout as bouts
from panthan.rules.bout import Bout, Side
from panthan.rules.dice import dice_words
from panthan.rules.party import short_names
from panthan.rules.ruleset import Ruleset, Step
from panthan.rules.words import count, listed


def successes(number: int) -> str:
    return count(number, "success", "successes")


def ladder_of(bout: Bout, rules: Ruleset) -> list[Step]:
    return sorted(rules.rolling.ranges if bout.mode == "shot" else rules.rolling.difficulties, key=lambda step: step.at)


def target(bout: Bout, rules: Ruleset) -> str:
    """Such as "Difficult" or "long range". The last rung covers all that is above it."""
    steps = ladder_of(bout, rules)
    name = next((step for step in reversed(steps) if step.at <= bout.needed), steps[0]).name
    return f"{name.lower()} range" if bout.mode == "shot" else name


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


def passes(bout: Bout, index: int, rules: Ruleset) -> bool:
    return bouts.total(bout.sides[index], rules) >= bout.needed


def outcome(bout: Bout, index: int, rules: Ruleset) -> str:
    if bout.mode != "contest":
        return {"check": ("fails", "succeeds"), "shot": ("misses", "hits")}[bout.mode][passes(bout, index, rules)]
    facing = [other for other in bouts.opponents(bout, index) if bout.sides[other].roll]
    leads = [-bouts.margin(bout, index, rules)] if index else [bouts.margin(bout, other, rules) for other in facing]
    if len(leads) != 1:
        return f"beats {sum(lead > 0 for lead in leads)} of {len(leads)}"
    return f"wins by {leads[0]}" if leads[0] > 0 else f"loses by {-leads[0]}" if leads[0] else "draws"


def result(bout: Bout, index: int, rules: Ruleset) -> str:
    """One side's part in the open round, such as "5 successes · wins by 2"."""
    side = bout.sides[index]
    if side.roll is None:
        return "Beaten" if side.beaten else ""
    notes = ["complete"] if side.roll.complete else []
    notes += [f"{side.banked} from the bank"] if side.banked else []
    notes += [f"{side.banking} banked"] if side.banking else []
    words = successes(bouts.total(side, rules)) + (f" ({', '.join(notes)})" if notes else "")
    beaten = " · beaten" if bouts.settled(bout, rules).sides[index].beaten else ""
    return f"{words} · {outcome(bout, index, rules)}{beaten}"


def headline(bout: Bout, names: Sequence[str], rules: Ruleset) -> str:
    rolling = [index for index, side in enumerate(bout.sides) if side.roll]
    if bout.mode != "contest":
        verb = "succeed" if bout.mode == "check" else "hit"
        if len(rolling) > 1:
            return f"{sum(passes(bout, index, rules) for index in rolling)} of {len(rolling)} {verb}"
        roll = bout.sides[0].roll
        return f"{names[0]} {outcome(bout, 0, rules)}" + (": a complete success" if roll and roll.complete else "")
    after = bouts.settled(bout, rules)
    if fallen := [names[index] for index in rolling if after.sides[index].beaten]:
        return f"{listed(fallen)} {'is' if len(fallen) == 1 else 'are'} beaten"
    if len(rolling) > 2:
        return f"{names[0]} {outcome(bout, 0, rules)}"
    (low, _), (high, winner) = sorted((bouts.total(bout.sides[index], rules), index) for index in rolling)
    if low == high:
        return f"A draw, {high} to {low}"
    return f"{names[winner]} wins{' the round' if bout.under_way else ''}, {high} to {low}"


def detail(bout: Bout, names: Sequence[str], rules: Ruleset) -> str:
    rolling = [(index, side.roll) for index, side in enumerate(bout.sides) if side.roll]
    what = " against ".join(dict.fromkeys(rolled_what(bout.sides[index], rules) for index, _ in rolling))
    if bout.mode != "contest":
        what = f"{what.replace(' against ', ', ')} {'at' if bout.mode == 'shot' else 'against'} {target(bout, rules)}"
        what += f", {bout.needed} needed"
    lines = [what]
    for index, roll in rolling:
        who = f"{short_names(names)[index]}: " if len(bout.sides) > 1 else ""
        faces = "".join(map(str, sorted(roll.faces, reverse=True)))
        lines.append(f"{who}{result(bout, index, rules)}{f' [{faces}]' if faces else ''}")
    return "\n".join(lines)
