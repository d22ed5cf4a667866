"""A journey at one moment, and what follows from it without a die being thrown."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from panthan.rules.expedition.events import Book, Outcome, Paragraph
from panthan.rules.expedition.settings import ATTACK, D8, HEAT, ExpeditionRules

Phase = Literal["dawn", "dice", "heat", "encounter", "combat", "event", "fate", "pick", "over"]
Purpose = Literal["", "flee", "diverge", "diverge again", "face", "event"]
End = Literal["", "arrived", "full victory", "out of time", "killed"]
GREEN_MARTIANS = "Green Martians"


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

    @property
    def alone(self) -> bool:
        return not self.has["followers"]

    @property
    def won(self) -> bool:
        return self.end in ("arrived", "full victory")


class Move(NamedTuple):
    kind: str
    #: A choice's place, a die's face, or the Luck spent.
    number: int = 0
    #: The goods or the gift.
    what: str = ""
    #: The places of the dice to roll again.
    dice: tuple[int, ...] = ()
    willpower: int = 0


@dataclass(frozen=True)
class Game:
    rules: ExpeditionRules
    book: Book

    def paragraph(self, journey: Journey) -> Paragraph | None:
        """None also if the GM has taken the event away in the middle of it."""
        event = self.book.by_key.get(journey.event)
        return event.by_number.get(journey.paragraph) if event else None

    def price(self, price: int | str) -> int:
        return price if isinstance(price, int) else self.rules.jezail_price + (price != "normal")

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
        for row in paragraph.fate if paragraph else ():
            if face in row.span and (not row.at_most or face <= has.get(row.at_most, has["followers"] + 1)):
                return row
        return None

    def result(self, journey: Journey, face: int) -> object:
        """What a face of the Fate Roll in hand comes to. Faces with equal results are as good as each other."""
        if journey.purpose == "event":
            return self.outcome(journey, face)
        return {"flee": face <= journey.moved, "face": face > journey.has["hostility"]}.get(journey.purpose, face)


def fleeing_cost(journey: Journey) -> dict[str, int]:
    return {"willpower": 1} if journey.alone else {"willpower": 1, "morale": 1}


def strength(journey: Journey) -> int:
    """Before any dice. At 0 Morale the followers will not fight, nor fire their jezails."""
    willing = journey.has["followers"] if journey.has["morale"] else 0
    return willing // 2 + min(journey.has["jezails"], willing + 1)


def free_dice(journey: Journey) -> list[int]:
    return [place for place, face in enumerate(journey.dice) if face not in (HEAT, ATTACK)]


def options(journey: Journey, game: Game) -> list[Move]:
    """All that can be done, but for re-rolls of the turn's dice, and fights with something sacrificed."""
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
            return [Move("fate", luck) for luck in range(has["luck"] + 1)]
        case "pick":
            again = journey.purpose == "event" and paragraph and paragraph.reroll and has["luck"]
            return [*(Move("pick", face) for face in sorted(set(journey.fate))), *([Move("again")] if again else [])]
        case "encounter":
            days, gifts = game.hiding(journey), ("food", "shells") if not journey.event and has["hostility"] else ()
            moves = [Move("face"), *(Move("gift", what=gift) for gift in gifts if has[gift])]
            moves += ([Move("flee")] if journey.moved > 0 and game.can_pay(journey, fleeing_cost(journey)) else []) + [
                Move("diverge")
            ]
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


def why_not(journey: Journey, move: Move, game: Game) -> str | None:
    if move.kind == "reroll" and journey.phase == "dice":
        if not set(move.dice) <= set(free_dice(journey)):
            return f"A {HEAT} or an {D8} is locked."
        fewest = game.rules.fewest_rerolled
        return (
            None if len(set(move.dice)) == len(move.dice) >= fewest else f"Choose at least {fewest} dice to roll again."
        )
    if move.kind == "fight" and journey.phase == "combat":
        able = 0 <= move.number <= journey.has["luck"] and 0 <= move.willpower <= journey.has["willpower"]
        return None if able else "You have not that much to sacrifice."
    return None if move in options(journey, game) else "You cannot do that now."
