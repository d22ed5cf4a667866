"""The Expedition in words: the diary's, and each choice with its cost and its chance."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import Any

from panthan.rules.expedition import odds, state
from panthan.rules.expedition.events import Outcome
from panthan.rules.expedition.settings import D8, ExpeditionRules
from panthan.rules.expedition.state import Game, Journey, Move
from panthan.rules.words import count, percent, signed

NAMES = {name: name.capitalize() for name in ("food", "shells", "willpower", "morale", "luck", "info", "hostility")}
NAMES |= {"followers": "Followers", "jezails": "Jezails", "spirit": "Morale (Willpower if alone)"}
_COUNTED = {"followers": "follower", "jezails": "jezail", "shells": "Shell", "haads": "haad"}
FACES = ("1 haad", "2 haads", "Shells", "Hunt", "Info", "Luck", "Heat", "Attack")
ENDS = {
    "arrived": "We have arrived. Who wrecked the flier, we may never know.",
    "full victory": "We have arrived, and we know the saboteur’s name.",
    "out of time": "The last day has gone, and the desert has not.",
    "killed": "The diary ends here.",
}
HEAT = {
    "": "The day was hot, but we bore it.",
    "spirit": "The heat wore at us.",
    "food": "The heat got into the stores.",
    "followers": "One of us fell in the heat, and did not rise.",
    "willpower": "The heat all but finished me.",
}
_GROUND = ("over ochre moss", "along a dead shore", "through broken hills", "across a salt pan", "beside a dry canal")


def haads(number: int) -> str:
    return count(number, "haad")


def march(moved: int, day: int) -> str:
    return f"We marched {_GROUND[day * day // 3 % len(_GROUND)]}." if moved else "We made no headway."


def sighting(dice: int) -> str:
    return f"Green Martians: {('a few outriders', 'a hunting party', 'a war band', 'a horde')[min(dice, 4) - 1]}."


def changes(effects: Mapping[Any, int | str]) -> str:
    def one(name: str, amount: int | str) -> str:
        if isinstance(amount, str):
            return (
                f"{amount.replace('-', '−').replace('half', 'half the') if '-' in amount else '+d8'} "
                f"{NAMES.get(name, name)}"
            )
        if name == "days":
            return f"{count(amount, 'day')} lost"
        return f"{signed(amount)} {_COUNTED[name] + 's' * (abs(amount) != 1) if name in _COUNTED else NAMES[name]}"

    return ", ".join(one(name, amount) for name, amount in effects.items() if amount)


def _paying(journey: Journey, cost: Mapping[Any, int], game: Game) -> str:
    return changes({stock: -amount for stock, amount in game.in_kind(journey, cost).items()})


def price(journey: Journey, move: Move, game: Game) -> int:
    paragraph = game.paragraph(journey)
    assert paragraph
    prices: Mapping[Any, int | str] = paragraph.sells if move.kind == "buy" else paragraph.buys
    return game.price(prices[move.what])


def outcome(journey: Journey, face: int, game: Game) -> str:
    result = game.result(journey, face)
    if journey.purpose == "event":
        row = game.outcome(journey, face)
        return f"{row.text} ({_comes_to(journey, row, game)})".removesuffix(" ()") if row else "Nothing."
    if journey.purpose in ("flee", "face"):
        return (
            ("You reach a settlement." if journey.purpose == "flee" else "They let you pass.") if result else "Combat."
        )
    return f"{haads(face)} more."


def table(journey: Journey, dice: int, game: Game) -> list[tuple[str, str, Fraction]]:
    """The Fate Roll in hand: faces, what they do, and the chance that one of so many dice offers it."""
    results = [(face, outcome(journey, face, game)) for face in range(1, D8 + 1)]
    runs = [(text, [face for face, _ in run]) for text, run in groupby(results, key=lambda pair: pair[1])]
    return [
        (f"{faces[0]}–{faces[-1]}" if faces[1:] else f"{faces[0]}", text, odds.at_least_one(len(faces), dice))
        for text, faces in runs
    ]


def _fight(journey: Journey, dice: int, foe_dice: int) -> str:
    win, lose = odds.combat(dice, state.strength(journey), foe_dice)
    return f"win {percent(win)}, {'die' if journey.alone else 'lose'} {percent(lose)}"


def _after(journey: Journey, cost: Mapping[Any, int], effects: Mapping[Any, int | str], game: Game) -> Journey:
    """The party as it will be when the next dice are thrown, as far as that is certain."""
    has = dict(journey.has)
    for thing, amount in (*((x, -n) for x, n in game.in_kind(journey, cost).items()), *effects.items()):
        name = ("morale" if has["followers"] else "willpower") if thing == "spirit" else thing
        if name in has and amount not in ("d8", "-d8"):
            change = amount if isinstance(amount, int) else -has[name] // 2
            has[name] = min(max(0, has[name] + change), game.rules.caps[name])
    return replace(journey, has=has)


def _effects(journey: Journey, effects: Mapping[Any, int | str], game: Game) -> str:
    days = effects.get("days", 0)
    return changes(effects) + (
        ", which ends the journey" if isinstance(days, int) and journey.day + days > game.rules.days else ""
    )


def _beyond(journey: Journey, number: int | None, game: Game, *, rolling: bool = True) -> str:
    """What a jump leads to, as far as the next choice. Only the first Fate Roll on the way is spelt out."""
    paragraph = game.book.by_key[journey.event].by_number.get(number or 0)
    if paragraph is None:
        return ""
    parts, journey = [_effects(journey, paragraph.effects, game)], _after(journey, {}, paragraph.effects, game)
    parts += [f"{NAMES[goods]} at {game.price(price)}" for goods, price in paragraph.sells.items()]
    if paragraph.fight:
        unaided = f": with nothing sacrificed, {_fight(journey, 0, paragraph.fight.dice)}"
        parts.append(f"fight {paragraph.fight.dice}d8{unaided * rolling}")
    if paragraph.fate and rolling:
        there = replace(journey, paragraph=paragraph.number, purpose="event")
        rows = [game.outcome(there, face) for face in range(1, D8 + 1)]
        chances = [
            f"{percent(Fraction(rows.count(row), D8))} {_row(there, row, game)}"
            for row in paragraph.fate
            if row in rows
        ]
        parts.append(f"Fate Roll: {'; '.join(chances)}")
    parts += [
        "another Fate Roll" if paragraph.fate and not rolling else "",
        _beyond(journey, paragraph.goto, game, rolling=rolling),
    ]
    return (" · " if rolling else ", ").join(filter(None, parts))


def _comes_to(journey: Journey, row: Outcome, game: Game) -> str:
    return ", ".join(
        filter(None, (_effects(journey, row.effects, game), _beyond(journey, row.goto, game, rolling=False)))
    )


def _row(journey: Journey, row: Outcome, game: Game) -> str:
    return _comes_to(journey, row, game) or row.text.rstrip(".")[:50]


def _keeping(journey: Journey, game: Game) -> str:
    gains = game.yields(journey.dice)
    if journey.haads + gains["haads"] >= journey.length:
        return "You arrive."
    room = {
        name: min(n, game.rules.caps[name] - journey.has[name]) if name in journey.has else n
        for name, n in gains.items()
    }
    worries = (["heat"] if 7 in journey.dice else []) + (
        [f"Green Martians, {journey.dice.count(8)}d8"] if 8 in journey.dice else []
    )
    worries += [f"a meal of {game.meal(journey)} Food"] if journey.day % game.rules.meal_every == 0 else []
    return (changes(room) or "Nothing gained") + "".join(f" · then {worry}" for worry in worries)


def describe(journey: Journey, move: Move, game: Game) -> tuple[str, str]:
    """A choice's name, and its cost and chance. Chances are of one die, before any Luck."""
    has, paragraph = journey.has, game.paragraph(journey)
    match move.kind:
        case "roll":
            return (
                f"Roll for day {journey.day}",
                f"Hostility will be {min(has['hostility'] + 1, game.rules.most_hostility)}",
            )
        case "reroll":
            risk = percent(odds.at_least_one(1, len(move.dice)))
            return f"Roll {count(len(move.dice), 'die', 'dice')} again", f"{risk} for a new 8, and the same for a new 7"
        case "keep":
            return "Keep these dice", _keeping(journey, game)
        case "endure":
            return "Endure it", changes(game.heat_cost(journey, journey.heat))
        case "shade":
            costs = [changes(game.heat_cost(journey, face)) or "no harm" for face in range(1, D8 + 1)]
            return "Roll the heat again", "−1 Luck · " + "; ".join(
                f"{percent(Fraction(costs.count(x), D8))} {x}" for x in dict.fromkeys(costs)
            )
        case "face":
            peace = (
                "no peace with these"
                if journey.event
                else f"{percent(odds.at_least_one(D8 - has['hostility'], 1))} peace"
            )
            return "Face them", f"{peace} · combat with nothing sacrificed: {_fight(journey, 0, journey.foe_dice)}"
        case "gift":
            peace = percent(odds.at_least_one(D8 + 1 - has["hostility"], 1))
            return f"Give {changes({move.what: 1})[1:]}", f"Hostility falls to {has['hostility'] - 1}: {peace} peace"
        case "flee":
            cost = _paying(journey, state.fleeing_cost(journey), game)
            return (
                "Head for a settlement",
                f"{cost} · {percent(odds.at_least_one(journey.moved, 1))} to get there, or else combat",
            )
        case "diverge":
            return "Diverge", f"Certain · two Fate Rolls longer: 2 to {2 * D8} haads, {D8 + 1} on average"
        case "hide":
            return "Hide", f"Certain · {changes({'luck': -game.hiding(journey), 'days': game.hiding(journey)})}"
        case "fight":
            dice = move.number + move.willpower
            return (
                f"Fight with {f'{dice}d8 + ' * bool(dice)}{state.strength(journey)}",
                f"{_fight(journey, dice, journey.foe_dice).capitalize()} · −1 Willpower afterwards",
            )
        case "fate":
            return f"Roll {count(move.number + 1, 'die', 'dice')}", changes({"luck": -move.number}) or "No Luck spent"
        case "pick":
            return f"Take the {move.number}", outcome(journey, move.number, game)
        case "again":
            return "Roll again", "−1 Luck"
        case "buy" | "sell":
            shells = price(journey, move, game) * (-1 if move.kind == "buy" else 1)
            verb = "Hire" if move.what == "followers" and move.kind == "buy" else move.kind.capitalize()
            return f"{verb} {changes({move.what: 1})[1:]}", changes({"shells": shells})
        case "choose" if paragraph:
            choice = paragraph.choices[move.number]
            beyond = _beyond(_after(journey, choice.cost, choice.effects, game), choice.goto, game)
            parts = (_paying(journey, choice.cost, game), _effects(journey, choice.effects, game), beyond)
            return choice.text, " · ".join(filter(None, parts)) or "Costs nothing"
    return "Go on", ""


def prompt(journey: Journey, game: Game) -> tuple[str, str]:
    """A heading for the moment, and a sentence or two."""
    event, paragraph = game.book.by_key.get(journey.event), game.paragraph(journey)
    if journey.phase == "over":
        return journey.end.capitalize(), ENDS[journey.end]
    if journey.phase == "heat":
        return (
            "Heat",
            f"The heat die shows {journey.heat}, which with your 7s makes {journey.heat + journey.dice.count(7)}.",
        )
    if journey.phase in ("encounter", "combat"):
        told = paragraph.text if paragraph else sighting(journey.foe_dice)
        return journey.foe[:1].upper() + journey.foe[1:], f"{told} They fight with {journey.foe_dice}d8.".strip()
    if journey.phase in ("fate", "pick") and journey.purpose != "event":
        asked = {
            "flee": "Do you reach the settlement?",
            "face": "Do they let you pass?",
            "diverge": "How far round? The first of two rolls.",
        }
        return "Fate Roll", asked.get(journey.purpose, "How far round? The second roll.")
    if journey.phase in ("event", "fate", "pick"):
        return (event.title, paragraph.text) if event and paragraph else ("The way is clear", "")
    return f"Day {journey.day}", ""


def lesson(journey: Journey, rules: ExpeditionRules) -> str:
    """For whoever meets this moment for the first time."""
    return {
        "dawn": f"Your flier has been sabotaged. Cross {haads(journey.length)} by the end of day "
        f"{rules.days}, and bring "
        f"{rules.info_needed} Info to name the culprit. You need about {journey.length / rules.days:.1f} haads a day.",
        "dice": f"1s and 2s move you. Click (or press the numbers of) {rules.fewest_rerolled} or more dice "
        "to roll them again, as "
        "often as you dare: "
        "every 7 and 8 locks, and brings trouble.",
        "heat": "A 7 brings heat. Take what it costs, or spend Luck on another die.",
        "encounter": "Each 8 is a die that they fight with. Gifts lower Hostility, and a Fate Roll above it "
        "means peace.",
        "combat": "Each Luck or Willpower that you sacrifice is a d8. Lose, and the margin is paid in "
        "followers and Morale.",
        "fate": "Each Luck spent now is one more die. You keep whichever suits you. A number key sets how much.",
    }.get(journey.phase, "")
