"""A journey at one moment, and what follows from it without a die being thrown."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from panthan.rules.expedition import mystery
from panthan.rules.expedition.events import Book, Outcome, Paragraph
from panthan.rules.expedition.settings import ATTACK, D8, HEAT, ExpeditionRules

Phase = Literal["dawn", "dice", "heat", "encounter", "combat", "event", "fate", "pick", "accuse", "over"]
Purpose = Literal["", "flee", "diverge", "diverge again", "face", "event"]
End = Literal["", "arrived", "full victory", "out of time", "killed"]
GREEN_MARTIANS = "Green Martians"
#: What can be put into a move. Each is a field of `Move`.
STAKES = ("food", "shells", "luck", "willpower")


class Throw(NamedTuple):
    """Dice that the last move threw, to be shown."""

    name: str
    faces: tuple[int, ...]
    #: Added to them, in a fight.
    plus: int = 0
    #: The face that counted, in a Fate Roll.
    kept: int = 0
    hostile: bool = False


@dataclass(slots=True)
class Journey:
    """`play` changes only its own copy. It is no frozen value, because the simulator makes millions of moves."""

    has: dict[str, int]
    length: int
    #: The keys of the events to come, in order.
    deck: tuple[str, ...]
    day: int = 1
    haads: int = 0
    phase: Phase = "dawn"
    end: End = ""
    dice: tuple[int, ...] = ()
    moved: int = 0
    heat: int = 0
    #: The 8s that are still to be faced today.
    threat: int = 0
    foe: str = ""
    foe_dice: int = 0
    purpose: Purpose = ""
    fate: tuple[int, ...] = ()
    event: str = ""
    paragraph: int = 0
    #: How many of the marks at which an event is drawn have been dealt with.
    marks: int = 0
    moves: int = 0
    #: Decides the landscape, the suspects and the saboteur. It is not for players to see.
    plot: int = 0
    accused: str = ""
    #: From the hero's sheet: the names of their skills by key, and what their weapon adds.
    skills: dict[str, str] = field(default_factory=dict)
    weapon: int = 0
    #: The Food left for the Fate Roll in hand.
    bait: int = 0
    #: The keys of the events so far.
    met: tuple[str, ...] = ()
    victories: int = 0
    defeats: int = 0
    thrown: tuple[Throw, ...] = ()

    @property
    def alone(self) -> bool:
        return not self.has["followers"]

    @property
    def won(self) -> bool:
        return self.end in ("arrived", "full victory")


class Move(NamedTuple):
    kind: str
    #: A choice's place, or a die's face.
    number: int = 0
    #: The goods, or the name of the accused.
    what: str = ""
    #: The places of the dice to roll again.
    dice: tuple[int, ...] = ()
    #: Spent on the Fate Roll or the fight that the move comes to.
    luck: int = 0
    willpower: int = 0
    #: Given as gifts, or left as bait.
    food: int = 0
    shells: int = 0

    @property
    def bare(self) -> "Move":
        return Move(self.kind, self.number, self.what, self.dice)


@dataclass(frozen=True)
class Game:
    rules: ExpeditionRules
    book: Book

    def paragraph(self, journey: Journey) -> Paragraph | None:
        """None also if the GM has taken the event away in the middle of it."""
        event = self.book.by_key.get(journey.event) if journey.event else None
        return event.by_number.get(journey.paragraph) if event else None

    def price(self, price: int | str) -> int:
        return price if isinstance(price, int) else self.rules.jezail_price + (price != "normal")

    def price_of(self, journey: Journey, move: Move) -> int:
        paragraph = self.paragraph(journey)
        assert paragraph
        prices: Mapping[Any, int | str] = paragraph.sells if move.kind == "buy" else paragraph.buys
        return self.price(prices[move.what])

    def can_pay(self, journey: Journey, cost: Mapping[Any, int]) -> bool:
        return all(journey.has[stock] >= amount for stock, amount in self.in_kind(journey, cost).items())

    def in_kind(self, journey: Journey, cost: Mapping[Any, int]) -> Mapping[str, int]:
        """What is really paid, where Luck may stand in for Willpower that is lacking."""
        short = cost.get("willpower", 0) - journey.has["willpower"]
        if short <= 0 or not self.rules.luck_for_willpower:
            return cost
        return {**cost, "willpower": journey.has["willpower"], "luck": cost.get("luck", 0) + 2 * short}

    def yields(self, dice: tuple[int, ...]) -> dict[str, int]:
        r, n = self.rules, dice.count
        gains = (n(1) + 2 * n(2), n(3) // r.per_shell, n(4) // r.per_food, n(5) // r.per_info, n(6) // r.per_luck)
        return dict(zip(("haads", "shells", "food", "info", "luck"), gains, strict=True))

    def heat_cost(self, journey: Journey, die: int) -> dict[str, int]:
        total, rules = die + journey.dice.count(HEAT), self.rules
        if total >= rules.heat_follower:
            return {"willpower": -2} if journey.alone else {"followers": -1}
        return (
            {"food": -rules.food_spoilt}
            if total >= rules.heat_food
            else {"spirit": -1}
            if total >= rules.heat_morale
            else {}
        )

    def hiding(self, journey: Journey) -> int:
        """The days, and the Luck."""
        return -(-journey.foe_dice // self.rules.per_hiding)

    def meal(self, journey: Journey) -> int:
        return -(-(journey.has["followers"] + 1) // self.rules.mouths)

    def outcome(self, journey: Journey, face: int) -> Outcome | None:
        paragraph, has = self.paragraph(journey), journey.has
        total = face + journey.bait if face > 1 else face
        for row in paragraph.fate if paragraph else ():
            if min(total, D8) in row.span and (not row.at_most or total <= has.get(row.at_most, has["followers"] + 1)):
                return row
        return None

    def result(self, journey: Journey, face: int) -> object:
        """What a face of the Fate Roll in hand comes to. Faces with equal results are as good as each other."""
        if journey.purpose == "event":
            return self.outcome(journey, face)
        return {"flee": face <= journey.moved, "face": face > journey.has["hostility"]}.get(journey.purpose, face)

    def training(self, journey: Journey) -> str:
        """The name of the hero's skill that adds a die to the Fate Roll or the fight in hand, if one does."""
        if not journey.skills or journey.purpose not in ("", "event"):
            return ""
        paragraph = self.paragraph(journey)
        return journey.skills.get(paragraph.skill or "", "") if paragraph else ""

    def clues(self, journey: Journey) -> tuple[mystery.Clue, ...]:
        found = mystery.clues_found(journey.has["info"], self.rules.info_needed)
        return mystery.mystery_of(journey.plot).clues[:found] if found else ()

    def after(self, journey: Journey, cost: Mapping[Any, int], effects: Mapping[Any, int | str]) -> Journey:
        """The party's stores as they will be, as far as that is certain."""
        has = dict(journey.has)
        for thing, amount in (*((x, -n) for x, n in self.in_kind(journey, cost).items()), *effects.items()):
            name = ("morale" if has["followers"] else "willpower") if thing == "spirit" else thing
            if name in has and amount not in ("d8", "-d8"):
                change = amount if isinstance(amount, int) else -has[name] // 2
                has[name] = min(max(0, has[name] + change), self.rules.caps[name])
        return replace(journey, has=has)

    def roll_ahead(self, journey: Journey, place: int) -> Journey | None:
        """The moment of the Fate Roll that a choice leads straight to, with nothing learnt on the way."""
        event = self.book.by_key[journey.event]
        choice = event.by_number[journey.paragraph].choices[place]
        if not choice.goto or not (there := event.by_number[choice.goto]).fate:
            return None
        for effects in (choice.effects, there.effects):
            if "days" in effects or any(amount in ("d8", "-d8") for amount in effects.values()):
                return None
        ahead = self.after(journey, choice.cost, choice.effects)
        ahead = self.after(ahead, {}, there.effects) if there.effects else ahead
        ahead.phase, ahead.purpose, ahead.paragraph = "fate", "event", there.number
        return ahead


def fleeing_cost(journey: Journey) -> dict[str, int]:
    return {"willpower": 1} if journey.alone else {"willpower": 1, "morale": 1}


def strength(journey: Journey) -> int:
    """Before any dice. At 0 Morale the followers will not fight, nor fire their jezails."""
    willing = journey.has["followers"] if journey.has["morale"] else 0
    return willing // 2 + min(journey.has["jezails"], willing + 1) + journey.weapon


def free_dice(journey: Journey) -> list[int]:
    return [place for place, face in enumerate(journey.dice) if face not in (HEAT, ATTACK)]


def options(journey: Journey, game: Game) -> list[Move]:
    """All that can be done, with nothing staked, but for re-rolls of the turn's dice."""
    has, paragraph = journey.has, game.paragraph(journey)
    match journey.phase:
        case "dawn":
            return [Move("roll")]
        case "dice":
            return [Move("keep")]
        case "heat":
            return [Move("endure"), *([Move("shade")] if has["luck"] > 0 else [])]
        case "combat":
            return [Move("fight")]
        case "fate":
            return [Move("fate")]
        case "accuse":
            return [Move("accuse", what=one.name) for one in mystery.mystery_of(journey.plot).suspects]
        case "pick":
            again = journey.purpose == "event" and paragraph and paragraph.reroll and has["luck"]
            results = [game.result(journey, face) for face in journey.fate]
            faces = sorted({journey.fate[results.index(result)] for result in results})
            return [*(Move("pick", face) for face in faces), *([Move("again")] if again else [])]
        case "encounter":
            days, may_flee = game.hiding(journey), journey.moved > 0 and game.can_pay(journey, fleeing_cost(journey))
            moves = [Move("face"), *([Move("flee")] if may_flee else []), Move("diverge")]
            return moves + ([Move("hide")] if has["luck"] >= days and journey.day + days <= game.rules.days else [])
        case "event" if paragraph and paragraph.choices:
            moves = [
                Move("buy", what=x)
                for x, price in paragraph.sells.items()
                if has["shells"] >= game.price(price) and has[x] < game.rules.caps[x]
            ]
            moves += [Move("sell", what=goods) for goods in paragraph.buys if has[goods]]
            open_ = (
                all(has[x] >= n for x, n in one.needs.items()) and game.can_pay(journey, one.cost)
                for one in paragraph.choices
            )
            return moves + [Move("choose", place) for place, able in enumerate(open_) if able]
    return [Move("leave")] if journey.phase == "event" else []


def _most_bait(journey: Journey, game: Game) -> int:
    """More Food than this would change what no face comes to."""

    def results(food: int) -> list[object]:
        baited = replace(journey, bait=food)
        return [game.result(baited, face) for face in range(2, D8 + 1)]

    most = min(journey.has["food"], max(journey.has["followers"], D8 - 2))
    best = results(most)
    while most and results(most - 1) == best:
        most -= 1
    return most


def most_staked(journey: Journey, move: Move, game: Game) -> dict[str, int]:
    """How much of each stake could make a difference to a move."""
    has = journey.has
    match move.kind:
        case "fight":
            return {"luck": has["luck"], "willpower": has["willpower"]}
        case "face" if not journey.event:
            food = min(has["food"], has["hostility"])
            shells = min(has["shells"], has["hostility"] - min(food, move.food))
            in_doubt = 0 < has["hostility"] - min(food, move.food) - min(shells, move.shells) < D8
            return {"food": food, "shells": shells, "luck": has["luck"] if in_doubt else 0}
        case "flee" if journey.moved < D8:
            return {"luck": has["luck"] - game.in_kind(journey, fleeing_cost(journey)).get("luck", 0)}
        case "diverge":
            return {"luck": has["luck"]}
        case "choose" if ahead := game.roll_ahead(journey, move.number):
            return most_staked(ahead, move._replace(kind="fate"), game)
        case "fate":
            paragraph = game.paragraph(journey) if journey.purpose == "event" else None
            food = _most_bait(journey, game) if paragraph and paragraph.bait else 0
            there = replace(journey, bait=min(food, move.food)) if move.food else journey
            first = game.result(there, 1)
            in_doubt = any(game.result(there, face) != first for face in range(D8, 1, -1))
            return {"food": food, "luck": has["luck"] if in_doubt else 0}
    return {}


def fitted(journey: Journey, move: Move, game: Game) -> Move:
    """The move, without what is more than the party has or than could help."""
    most = most_staked(journey, move, game)
    luck, willpower, food, shells = (
        max(0, min(getattr(move, stake), most.get(stake, 0))) for stake in ("luck", "willpower", "food", "shells")
    )
    return move._replace(luck=luck, willpower=willpower, food=food, shells=shells)


def forced(journey: Journey, game: Game) -> Move | None:
    """The only thing to do, if there is nothing to decide."""
    if journey.phase in ("encounter", "accuse", "over"):
        return None
    if journey.phase == "dice":
        locked = journey.dice.count(HEAT) + journey.dice.count(ATTACK)
        return Move("keep") if len(journey.dice) - locked < game.rules.fewest_rerolled else None
    move, *others = options(journey, game)
    return None if others or any(most_staked(journey, move, game).values()) else move


def why_not(journey: Journey, move: Move, game: Game) -> str | None:
    if move.kind == "reroll" and journey.phase == "dice":
        if not set(move.dice) <= set(free_dice(journey)):
            return f"A {HEAT} or an {D8} is locked."
        fewest = game.rules.fewest_rerolled
        return (
            None if len(set(move.dice)) == len(move.dice) >= fewest else f"Choose at least {fewest} dice to roll again."
        )
    if move.bare not in options(journey, game):
        return "You cannot do that now."
    return None if fitted(journey, move, game) == move else "That is more than you have, or than could help."
