"""Each choice in words: its cost, its exact chance, and whether it ends the journey."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from panthan.rules.expedition import mystery, odds, play, state, strategies
from panthan.rules.expedition.events import Outcome
from panthan.rules.expedition.settings import ATTACK, D8, HEAT
from panthan.rules.expedition.state import Game, Journey, Move
from panthan.rules.expedition.words import NAMES, changes, haads
from panthan.rules.throwing import Dice
from panthan.rules.words import count, listed, percent

_FACES = range(1, D8 + 1)


class Finality(NamedTuple):
    words: str = ""
    good: bool = False


class Button(NamedTuple):
    name: str
    #: Its cost and its chance, or why it is not open.
    about: str
    open: bool
    end: Finality = Finality()


def _always(face: int) -> Dice:
    return lambda number, _sides, _why: [face] * number


def finality(journey: Journey, move: Move, game: Game) -> Finality:
    """What a player must be told first: that a move ends the journey, or may."""
    if move.kind in ("roll", "reroll", "accuse"):
        return Finality()
    if move.kind == "fight" and journey.alone and (lose := _fight_odds(journey, move, journey.foe_dice, game)[1]):
        return Finality("Ends the journey: you will be killed" if lose == 1 else "Losing ends the journey: you die")
    outcomes = [play.tried(journey, move, game, _always(face)) for face in _FACES]
    arriving = [one.haads >= one.length for one in outcomes]
    if all(arriving):
        return Finality("Ends the journey: you arrive", good=True)
    late = [one.end == "out of time" for one in outcomes]
    # The deck is not looked into, so an event that is still due may be a lift.
    reprieve = any(one.marks > journey.marks for one in outcomes)
    if all(late) and not reprieve:
        return Finality("Ends the journey: you run out of days")
    if any(one.end == "killed" or (one.alone and one.phase == "combat") for one in outcomes):
        return Finality("May end the journey: you could be killed")
    if any(late) or (move.kind == "keep" and journey.day >= game.rules.days):
        return Finality("Ends the journey, unless something carries you there today")
    return Finality("May end the journey: you could arrive", good=True) if any(arriving) else Finality()


def button(journey: Journey, move: Move, game: Game) -> Button:
    """The same for the GM and for the players."""
    name, about = describe(journey, move, game)
    if lack := _why_no_deal(journey, move, game):
        return Button(name, _joined(about, lack), open=False)
    if reason := state.why_not(journey, move, game):
        return Button(name, reason, open=False)
    end = finality(journey, move, game)
    return Button(name, _joined(end.words, about), open=True, end=end)


def _why_no_deal(journey: Journey, move: Move, game: Game) -> str:
    if move.kind == "sell" and not journey.has[move.what]:
        return "You have none to sell"
    if move.kind != "buy":
        return ""
    if not _room(journey, move.what, game):
        return "You have proof already" if move.what == "info" else "You can take no more"
    return "You have too few" if journey.has["shells"] < game.price_of(journey, move) else ""


def _room(journey: Journey, stock: str, game: Game) -> int:
    """For more that would be of use. Info beyond proof is of none."""
    return max(0, (game.rules.info_needed if stock == "info" else game.rules.caps[stock]) - journey.has[stock])


def _paying(journey: Journey, cost: Mapping[Any, int], game: Game) -> str:
    return changes({stock: -amount for stock, amount in game.in_kind(journey, cost).items()})


def _effects(journey: Journey, effects: Mapping[Any, int | str], game: Game) -> str:
    spirit = "willpower" if journey.alone else "morale"
    if isinstance(info := effects.get("info"), int):
        effects = {**effects, "info": min(info, _room(journey, "info", game))}
    return ", ".join(
        changes({spirit if name == "spirit" else name: amount}) for name, amount in effects.items() if amount
    )


def _staked(move: Move) -> str:
    return changes({stake: -getattr(move, stake) for stake in state.STAKES})


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def outcome(journey: Journey, face: int, game: Game) -> str:
    result = game.result(journey, face)
    if journey.purpose == "event":
        row = game.outcome(journey, face)
        return f"{row.text} ({_comes_to(journey, row, game)})".removesuffix(" ()") if row else "Nothing."
    if journey.purpose in ("flee", "face"):
        good = "You reach a settlement." if journey.purpose == "flee" else "They let you pass."
        return good if result else "Combat."
    return f"{haads(face)} more."


def table(journey: Journey, game: Game) -> list[tuple[str, str]]:
    """The Fate Roll in hand: faces, and what they do."""
    results = [(face, outcome(journey, face, game)) for face in _FACES]
    runs = [(text, [face for face, _ in run]) for text, run in groupby(results, key=lambda pair: pair[1])]
    return [(f"{faces[0]}–{faces[-1]}" if faces[1:] else f"{faces[0]}", text) for text, faces in runs]


def _fight_odds(journey: Journey, move: Move, foe_dice: int, game: Game) -> tuple[Fraction, Fraction]:
    return odds.combat(move.luck + move.willpower + bool(game.training(journey)), state.strength(journey), foe_dice)


def _fight(journey: Journey, move: Move, foe_dice: int, game: Game) -> str:
    win, lose = _fight_odds(journey, move, foe_dice, game)
    return f"win {percent(win)}, {'die' if journey.alone else 'lose'} {percent(lose)}"


def _helped(journey: Journey, game: Game) -> str:
    return f" (one die for {skill})" if (skill := game.training(journey)) else ""


def _chances(journey: Journey, move: Move, game: Game) -> str:
    """Of an event's Fate Roll, under its heading. Of several dice the best is kept, and the best result comes first."""
    there, dice = replace(journey, bait=move.food), 1 + move.luck + bool(game.training(journey))
    faces = strategies.best_faces(there, game) if dice > 1 else _FACES
    rows = [row for face in faces if (row := game.outcome(there, face))]
    told = Counter(_comes_to(there, row, game) or row.text.rstrip(".")[:50] for row in rows)
    chances, better = [], 0
    for result, number in told.items():
        chance = odds.at_least_one(better + number, dice) - odds.at_least_one(better, dice)
        chances.append(f"{percent(chance)} {result}")
        better += number
    heading = f"Fate Roll, best of {dice} dice" if dice > 1 else "Fate Roll"
    return f"{heading}{_helped(journey, game)}: {'; '.join(chances)}"


def _beyond(journey: Journey, number: int | None, game: Game, move: Move | None = None) -> str:
    """What a jump leads to, as far as the next choice. Only a `move`'s own Fate Roll or fight is spelt out."""
    paragraph = game.book.by_key[journey.event].by_number.get(number or 0)
    if paragraph is None:
        return ""
    there = replace(game.after(journey, {}, paragraph.effects), paragraph=paragraph.number, purpose="event")
    parts = [_effects(journey, paragraph.effects, game)]
    if move:
        wanted = {x: price for x, price in paragraph.sells.items() if x != "info" or _room(there, x, game)}
        parts += [f"{NAMES[goods]} at {game.price(price)}" for goods, price in wanted.items()]
    elif paragraph.sells:
        parts.append("trade")
    if foe := paragraph.fight:
        unaided = f"{_helped(there, game)}: unaided, {_fight(there, Move('fight'), foe.dice, game)}"
        parts.append(f"fight {foe.dice}d8{unaided if move else ''}")
    if paragraph.fate:
        parts.append(_chances(there, move, game) if move else "a Fate Roll")
    parts.append(_beyond(there, paragraph.goto, game, move))
    return (" · " if move else ", ").join(filter(None, parts))


def _comes_to(journey: Journey, row: Outcome, game: Game) -> str:
    return ", ".join(filter(None, (_effects(journey, row.effects, game), _beyond(journey, row.goto, game))))


def _gains(journey: Journey, dice: tuple[int, ...], game: Game) -> str:
    gains = game.yields(dice)
    return changes({x: min(n, _room(journey, x, game)) if x in journey.has else n for x, n in gains.items()})


def _keeping(journey: Journey, game: Game) -> str:
    if journey.haads + game.yields(journey.dice)["haads"] >= journey.length:
        return _gains(journey, journey.dice, game)
    worries = ["heat"] if HEAT in journey.dice else []
    worries += [f"Green Martians with {journey.dice.count(ATTACK)}d8"] if ATTACK in journey.dice else []
    worries += [f"a meal of {game.meal(journey)} Food"] if journey.day % game.rules.meal_every == 0 else []
    then = f"then {listed(worries)}" if worries else ""
    return _joined(_gains(journey, journey.dice, game) or "Nothing gained", then)


def _rerolling(journey: Journey, move: Move, game: Game) -> tuple[str, str]:
    faces = sorted(journey.dice[place] for place in move.dice)
    kept = _gains(journey, tuple(face for place, face in enumerate(journey.dice) if place not in move.dice), game)
    risk = percent(odds.at_least_one(1, len(faces)))
    return f"Roll {' '.join(map(str, faces))} again", f"Holds {kept or 'nothing'} · {risk} for a new 8"


def _facing(journey: Journey, move: Move, game: Game) -> tuple[str, str]:
    unaided = f"unaided, {_fight(journey, Move('fight'), journey.foe_dice, game)}"
    if journey.event:
        return "Face them", f"There is no peace with these. Combat: {unaided}"
    hostility = journey.has["hostility"] - move.food - move.shells
    peace = f"{percent(odds.at_least_one(D8 - hostility, 1 + move.luck))} peace"
    if move.food or move.shells:
        given = changes({"food": move.food, "shells": move.shells}).replace("+", "").replace(", ", " and ")
        return f"Face them, and give {given}", _joined(
            changes({"luck": -move.luck}), f"Hostility falls to {hostility}", peace
        )
    return "Face them", _joined(_staked(move), f"{peace}, or else combat: {unaided}")


def describe(journey: Journey, move: Move, game: Game) -> tuple[str, str]:
    """A choice's name, and its cost and chance with what is staked on it."""
    paragraph = game.paragraph(journey)
    match move.kind:
        case "roll":
            return f"Roll for day {journey.day}", "From then on, each morning’s dice roll themselves"
        case "reroll":
            return _rerolling(journey, move, game)
        case "keep":
            return "Keep these dice", _keeping(journey, game)
        case "endure":
            return "Endure it", _effects(journey, game.heat_cost(journey, journey.heat), game)
        case "shade":
            costs = [_effects(journey, game.heat_cost(journey, face), game) or "no harm" for face in _FACES]
            chances = "; ".join(f"{percent(Fraction(costs.count(x), D8))} {x}" for x in dict.fromkeys(costs))
            return "Roll the heat again", f"−1 Luck · {chances}"
        case "face":
            return _facing(journey, move, game)
        case "flee":
            cost = _paying(journey, state.fleeing_cost(journey), game)
            chance = percent(odds.at_least_one(journey.moved, 1 + move.luck))
            return "Head for a settlement", _joined(cost, _staked(move), f"{chance} to get there, or else combat")
        case "diverge":
            mean = _least(1 + move.luck) + _least(1)
            return "Diverge", _joined(_staked(move), f"Safe, but two Fate Rolls longer: {mean:.1f} haads on average")
        case "hide":
            return "Hide", f"Safe · {changes({'luck': -game.hiding(journey), 'days': game.hiding(journey)})}"
        case "fight":
            dice = move.luck + move.willpower + bool(game.training(journey))
            strength = state.strength(journey)
            name = f"Fight with {dice}d8 + {strength}" if dice else f"Fight with {strength}, and no dice"
            cost = _staked(move._replace(willpower=min(move.willpower + 1, journey.has["willpower"])))
            return name, _joined(cost, _fight(journey, move, journey.foe_dice, game).capitalize())
        case "fate":
            dice = move.luck + 1 + bool(game.training(journey))
            chances = _chances(journey, move, game) if journey.purpose == "event" else ""
            longer = f"{_least(dice):.1f} haads on average" if journey.purpose.startswith("diverge") else ""
            return f"Roll {count(dice, 'die', 'dice')}", _joined(_staked(move) or "No Luck spent", chances, longer)
        case "pick":
            return f"Take the {move.number}", outcome(journey, move.number, game)
        case "again":
            return "Roll again", "−1 Luck"
        case "accuse":
            (suspect,) = (one for one in mystery.mystery_of(journey.plot).suspects if one.name == move.what)
            clues = [clue.text for clue in game.clues(journey) if clue.against == suspect]
            return f"Accuse {suspect.name}, {suspect.role}", " ".join(clues) or "No clue points this way."
        case "buy" | "sell":
            shells = game.price_of(journey, move) * (-1 if move.kind == "buy" else 1)
            verb = "Hire" if move.what == "followers" and move.kind == "buy" else move.kind.capitalize()
            return f"{verb} {changes({move.what: 1})[1:]}", changes({"shells": shells})
        case "choose" if paragraph:
            choice = paragraph.choices[move.number]
            beyond = _beyond(game.after(journey, choice.cost, choice.effects), choice.goto, game, move)
            about = _joined(
                _paying(journey, choice.cost, game), _staked(move), _effects(journey, choice.effects, game), beyond
            )
            return choice.text, about or "Costs nothing"
    return "Go on", ""


def _least(dice: int) -> float:
    """The mean of the lowest of so many."""
    return float(sum((face / D8) ** dice for face in _FACES))
