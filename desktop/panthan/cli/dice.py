"""Commands for dice and odds, by the standard rules."""

import sys
from random import Random
from typing import TYPE_CHECKING, Any

import click

from panthan.cli.common import json_option, report
from panthan.errors import Refusal

if TYPE_CHECKING:
    from panthan.rules.dice import Roll

_MOST_FIGHTS = 1_000_000
_pool = click.argument("pool", type=int)
_difficulty = click.option("--difficulty", type=int, help="The successes needed.")
_against = click.option("--against", type=int, metavar="POOL", help="The other side's dice, in a contest.")


def _check_aim(difficulty: int | None, against: int | None) -> None:
    if difficulty is not None and against is not None:
        raise click.UsageError("Give --difficulty or --against, not both.")
    if difficulty is not None and difficulty < 1:
        raise Refusal("A difficulty is at least 1.")


@click.command()
@_pool
@_difficulty
@_against
@click.option("--dice", "faces", metavar="6,5,2", help="Real dice: POOL's, and then if you like the other side's.")
@click.option("--seed", type=int, help="The same seed rolls the same dice.")
@json_option
def roll(
    pool: int, difficulty: int | None, against: int | None, faces: str | None, seed: int | None, as_json: bool
) -> None:
    """Roll POOL dice, or count real ones."""
    from panthan.model.standard_rules import standard_rules
    from panthan.rules import dice

    _check_aim(difficulty, against)
    rules, chance, pool = standard_rules(), Random(seed), dice.checked_pool(pool)
    typed = None if faces is None else dice.read_faces(faces)
    both = typed is not None and against is not None and len(typed) == pool + dice.checked_pool(against) > pool
    ours = (
        dice.throw(pool, rules, chance)
        if typed is None
        else dice.from_faces(typed[:pool] if both else typed, pool, rules)
    )
    data, lines = _data(ours), [_words(ours)]
    if difficulty is not None:
        data["success"] = ours.successes >= difficulty
        lines.append(f"{'Success' if data['success'] else 'Failure'}: {difficulty} needed.")
    if against is not None:
        theirs = dice.from_faces(typed[pool:], against, rules) if typed and both else dice.throw(against, rules, chance)
        margin = ours.successes - theirs.successes
        data |= {
            "against": _data(theirs),
            "result": "win" if margin > 0 else "lose" if margin else "draw",
            "margin": margin,
        }
        lines += [
            f"Against {_words(theirs)}",
            f"{'Won' if margin > 0 else 'Lost'} by {abs(margin)}." if margin else "A draw.",
        ]
    report(as_json, data, lines)


def _data(made: "Roll") -> dict[str, Any]:
    return {"dice": made.faces, "successes": made.successes, "complete": made.complete}


def _words(made: "Roll") -> str:
    from panthan.rules.roll_words import successes

    complete = ", a complete success" if made.complete else ""
    return f"{' '.join(map(str, made.faces)) or 'No dice'}: {successes(made.successes)}{complete}."


@click.command()
@_pool
@_difficulty
@_against
@click.option("--to-the-finish", "finish", is_flag=True, help="Round after round, until one side has no dice.")
@click.option("--first-to", "goal", type=int, metavar="N", help="A race, until a side has N successes.")
@json_option
def odds(pool: int, difficulty: int | None, against: int | None, finish: bool, goal: int | None, as_json: bool) -> None:
    """Give the exact chance of a check, a contest or a race."""
    from fractions import Fraction

    from panthan.model.standard_rules import standard_rules
    from panthan.rules import odds as exact
    from panthan.rules.words import percent

    _check_aim(difficulty, against)
    rules = standard_rules()
    if goal is not None:
        if against is None or finish:
            raise click.UsageError(
                "Give --first-to or --to-the-finish, not both." if finish else "--first-to needs --against."
            )
        chances = vars(exact.race(pool, against, goal, rules))
    elif against is not None and finish:
        win = exact.to_the_finish(pool, against, rules)
        chances = {"win": win, "draw": Fraction(0), "lose": 1 - win}
    elif against is not None:
        chances = vars(exact.contest(pool, against, rules))
    elif difficulty is not None and not finish:
        chances = {"success": exact.success(pool, difficulty, rules)}
    else:
        raise click.UsageError("--to-the-finish needs --against." if finish else "Give --difficulty or --against.")
    # A long fight's fraction has more digits than Python will write without being asked.
    sys.set_int_max_str_digits(0)
    texts = {name: str(chance) for name, chance in chances.items()}
    lines = (
        f"{name.capitalize()}: {percent(chances[name])}{f' ({text})' * (len(text) < 40)}"
        for name, text in texts.items()
        if not (finish and name == "draw")
    )
    report(as_json, texts, lines)


def _pools(typed: str) -> list[int]:
    from panthan.rules.dice import checked_pool
    from panthan.rules.melee.moves import check_room

    parts = typed.replace(",", " ").split()
    check_room(len(parts))
    if not parts or not all(part.isdecimal() and len(part) < 10 and int(part) for part in parts):
        raise Refusal(f"“{typed[:60]}” is not a list of pools. Give each fighter’s dice, at least 1, like this: 9,8,4.")
    return [checked_pool(int(part)) for part in parts]


@click.command()
@click.argument("party")
@click.option("--against", "foes", required=True, metavar="6,6,6", help="The dice of each foe.")
@click.option("--fights", type=int, default=20_000, show_default=True, help="How many times to play it.")
@click.option("--seed", type=int, help="The same seed plays the same fights.")
@json_option
def melee(party: str, foes: str, fights: int, seed: int | None, as_json: bool) -> None:
    """Estimate a melee by playing it many times. PARTY is each fighter's dice, such as 9,8,4."""
    from panthan.model.standard_rules import melee_terms, standard_rules
    from panthan.rules.melee.estimate import estimate, finished, lineup_of
    from panthan.rules.melee.words import about
    from panthan.rules.words import count

    if not 1 <= fights <= _MOST_FIGHTS:
        raise Refusal(f"--fights is from 1 to {_MOST_FIGHTS:,}, not {fights:,}.")
    lineup = lineup_of(_pools(party), _pools(foes), melee_terms(standard_rules()).numbers)
    found = finished(estimate(lineup, fights, seed))
    falls = [found.falls[one.id] for one in lineup.entrants if not one.foe]
    lines = (
        f"The party wins {about(found.win)}, in {found.rounds:.1f} rounds on average.",
        f"The chance of each to fall: {', '.join(f'{share:.0%}' for share in falls)}.",
        f"This is an estimate, from {count(fights, 'fight')}.",
    )
    report(as_json, {"fights": fights, "win": found.win, "rounds": found.rounds, "falls": falls}, lines)


COMMANDS = (roll, odds, melee)
