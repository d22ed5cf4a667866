"""Ways of playing, for the simulator. They see what a player sees, and never the deck."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from math import log1p
from random import Random
from typing import Any

from panthan.rules.expedition import odds, state, words
from panthan.rules.expedition.settings import D8, HEAT
from panthan.rules.expedition.state import Game, Journey, Move

Strategy = Callable[[Journey, list[Move], Game, Random], Move]
#: What the first of each is worth, in haads, at the start of a journey. Each further one is worth less.
_WORTH = {"followers": 9.0, "food": 2.5, "shells": 2.0, "willpower": 5.0, "morale": 5.0, "luck": 5.5, "jezails": 3.0}
_A_DAY, _DEATH = 3.0, 60.0


def at_random(journey: Journey, moves: list[Move], game: Game, chance: Random) -> Move:
    free = state.free_dice(journey)
    if journey.phase == "dice" and len(free) >= game.rules.fewest_rerolled and chance.random() < 0.5:
        return Move("reroll", dice=tuple(chance.sample(free, chance.randint(game.rules.fewest_rerolled, len(free)))))
    if journey.phase == "combat":
        return Move(
            "fight", chance.randint(0, journey.has["luck"]), willpower=chance.randint(0, journey.has["willpower"])
        )
    return chance.choice(moves)


def hasty(journey: Journey, moves: list[Move], game: Game, chance: Random) -> Move:
    """Keeps only distance and Luck, faces small bands, runs from large ones, and guesses at events."""
    idle = tuple(place for place in state.free_dice(journey) if journey.dice[place] in (3, 4, 5))
    if journey.phase == "dice" and len(idle) >= game.rules.fewest_rerolled:
        return Move("reroll", dice=idle)
    if journey.phase == "combat":
        luck = min(journey.has["luck"], journey.foe_dice)
        return Move("fight", luck, willpower=min(journey.has["willpower"], journey.foe_dice - luck))
    if journey.phase == "encounter":
        wanted = ("flee", "hide") if journey.foe_dice > 1 + (journey.has["followers"] > 5) else ("gift",)
        return next((move for move in moves if move.kind in wanted), moves[0])
    if journey.phase == "pick" and journey.purpose == "face":
        return moves[-1]
    return chance.choice(moves) if journey.phase == "event" else moves[0]


def careful(journey: Journey, moves: list[Move], game: Game, _chance: Random) -> Move:
    """Weighs each choice in haads, by what the party lacks and how late it is."""
    if (
        len(moves) == 1
        and journey.phase != "combat"
        and len(state.free_dice(journey)) * (journey.phase == "dice") < game.rules.fewest_rerolled
    ):
        return moves[0]
    scales = _Scales(journey, game)
    if journey.phase == "dice":
        return scales.reroll() or moves[0]
    return scales.best_fight(journey.foe_dice)[1] if journey.phase == "combat" else max(moves, key=scales.weigh)


STRATEGIES: dict[str, Strategy] = {"random": at_random, "hasty": hasty, "careful": careful}


def _worth(stock: str, was: int, now: int) -> float:
    return _WORTH[stock] * (log1p(max(0, now)) - log1p(was))


@lru_cache(maxsize=2000)
def _best_fight(
    foe_dice: int, followers: int, morale: int, cheered: int, luck: int, willpower: int, strength: int, alone: float
) -> tuple[float, Move]:
    """In the worth of stores. For a hero who is alone, `alone` is what those still count for beside a life."""
    few, spent, tried = min(followers, 4), Move("fight"), []
    each = -(_worth("followers", followers, followers - few) + _worth("morale", morale, morale - few)) / max(1, few)
    for dice in range(min(luck + willpower, 2 * foe_dice + 1) + 1):
        win, lose, loss = odds.roughly(dice, strength, foe_dice, followers)
        harm = _DEATH * lose / alone if alone else each * loss - _worth("morale", morale, cheered) * win
        cost = _worth("luck", luck, luck - spent.number) + _worth(
            "willpower", willpower, willpower - spent.willpower - 1
        )
        tried.append((cost - harm, spent))
        from_will = willpower - spent.willpower > luck - spent.number
        spent = Move("fight", spent.number + (not from_will), willpower=spent.willpower + from_will)
    return max(tried)


class _Scales:
    def __init__(self, journey: Journey, game: Game) -> None:
        self._now, self._game = journey, game
        self._faces: list[float] = []
        self._read: dict[int, float] = {}
        left = journey.length - journey.haads
        self._haste = min(2.5, max(0.4, (left / (game.rules.days + 1 - journey.day) / 2.6) ** 2))
        #: Stores are worth little at the journey's end.
        self._ahead = min(1.0, 0.15 + left / 50)

    def of(self, effects: Mapping[Any, int | str]) -> float:
        now, total = self._now, 0.0
        for thing, given in effects.items():
            name = ("willpower" if now.alone else "morale") if thing == "spirit" else thing
            was = now.has.get(name, now.haads)
            amount = given if isinstance(given, int) else {"d8": 4.5, "-d8": -4.5, "-half": -was // 2}[given]
            if name in ("haads", "days"):
                total += amount * self._haste * (1 if name == "haads" else -_A_DAY)
                continue
            reached = min(max(0, was + amount), self._game.rules.caps[name])
            if name in _WORTH:
                total += _WORTH[name] * self._ahead * (log1p(reached) - log1p(was))
            elif name == "info":
                # It wins nothing unless there is time to spare, and enough of it.
                needed = self._game.rules.info_needed
                total += (min(reached, needed) - min(was, needed)) * (0.3 + was / needed) / self._haste
            else:
                total -= (min(reached, D8 + 1) - min(was, D8 + 1)) * 0.5 * self._ahead
        return total

    def _one_more(self, stock: str) -> float:
        """The same as `of` gives, without its cost: this is asked at every throw."""
        held = self._now.has[stock]
        if stock == "info":
            return (0.3 + held / needed) / self._haste if held < (needed := self._game.rules.info_needed) else 0
        return _WORTH[stock] * self._ahead * log1p(1 / (held + 1)) if held < self._game.rules.caps[stock] else 0

    def _paying(self, cost: Mapping[Any, int]) -> float:
        return self.of({stock: -amount for stock, amount in self._game.in_kind(self._now, cost).items()})

    def reroll(self) -> Move | None:
        now, rules, more = self._now, self._game.rules, self._one_more
        free = state.free_dice(now)
        if len(free) < rules.fewest_rerolled:
            return None
        gains = (more("shells") / rules.per_shell, more("food") / rules.per_food, more("info") / rules.per_info)
        danger = (1.0 + now.dice.count(D8) + 2 * now.alone + (now.has["luck"] < 2)) * max(0.5, self._ahead)
        worth = (
            0,
            self._haste,
            2 * self._haste,
            *gains,
            more("luck") / rules.per_luck,
            -0.4 - 0.2 * (HEAT in now.dice),
            -danger,
        )
        mean, worst = sum(worth) / D8, sorted(free, key=lambda place: worth[now.dice[place]])
        chosen = worst[: max(rules.fewest_rerolled, sum(worth[now.dice[place]] < mean for place in free))]
        return (
            Move("reroll", dice=tuple(chosen)) if sum(mean - worth[now.dice[place]] for place in chosen) > 0 else None
        )

    def best_fight(self, foe_dice: int) -> tuple[float, Move]:
        has, rules = self._now.has, self._game.rules
        cheered = min(has["morale"] + rules.victory_morale, rules.most_morale)
        ours = (has["followers"], has["morale"], cheered, has["luck"], has["willpower"], state.strength(self._now))
        worth, move = _best_fight(foe_dice, *ours, self._now.alone and round(self._ahead, 1))
        return worth * self._ahead, move

    def _face(self, face: int, now: Journey, depth: int) -> float:
        if now.purpose == "event":
            row = self._game.outcome(now, face)
            return self.of(row.effects) + self._paragraph(row.goto, depth - 1) if row else 0
        return float(bool(self._game.result(now, face))) if now.purpose in ("flee", "face") else -face * self._haste

    def _paragraph(self, number: int | None, depth: int) -> float:
        if not number or depth < 0:
            return 0
        if number not in self._read:
            self._read[number] = 0
            self._read[number] = self._reckon(number, depth)
        return self._read[number]

    def _reckon(self, number: int, depth: int) -> float:
        paragraph = self._game.book.by_key[self._now.event].by_number[number]
        worth, there = self.of(paragraph.effects), replace(self._now, paragraph=number, purpose="event")
        if paragraph.fate:
            return worth + sum(self._face(face, there, depth) for face in range(1, D8 + 1)) / D8
        if foe := paragraph.fight:
            cost, move = self.best_fight(foe.dice)
            win = float(odds.combat(move.number + move.willpower, state.strength(there), foe.dice)[0])
            return (
                worth
                + cost
                + win * self._paragraph(foe.won, depth - 1)
                + (1 - win) * self._paragraph(foe.otherwise, depth - 1)
            )
        if paragraph.choices:
            there.phase = "event"
            moves = state.options(there, self._game)
            deals = [2 * self._deal(there, move) for move in moves if move.kind != "choose"]
            return (
                worth
                + max([0, *deals])
                + max(self._choice(there, move, depth) for move in moves if move.kind == "choose")
            )
        return worth + self._paragraph(paragraph.goto, depth - 1)

    def _deal(self, now: Journey, move: Move) -> float:
        sign = 1 if move.kind == "buy" else -1
        return self.of({move.what: sign, "shells": -sign * words.price(now, move, self._game)})

    def _choice(self, now: Journey, move: Move, depth: int) -> float:
        paragraph = self._game.paragraph(now)
        assert paragraph
        choice = paragraph.choices[move.number]
        return self._paying(choice.cost) + self.of(choice.effects) + self._paragraph(choice.goto, depth - 1)

    def _ranked(self) -> list[float]:
        stake = -self.best_fight(self._now.foe_dice)[0] if self._now.purpose in ("flee", "face") else 1
        return sorted(self._face(face, self._now, 2) * stake for face in range(1, D8 + 1))

    def weigh(self, move: Move) -> float:
        now, game = self._now, self._game
        match move.kind:
            case "endure":
                return self.of(game.heat_cost(now, now.heat))
            case "shade":
                return self.of({"luck": -1}) + sum(self.of(game.heat_cost(now, face)) for face in range(1, D8 + 1)) / D8
            case "buy" | "sell":
                # A bargain is struck before leaving, whatever lies beyond.
                return 1000 + gain if (gain := self._deal(now, move)) > 0.05 else -1000
            case "choose":
                return self._choice(now, move, 3)
            case "pick":
                return self._face(move.number, now, 3)
            case "fate" | "again":
                faces = self._faces = self._faces or self._ranked()
                dice, luck = (move.number + 1, move.number) if move.kind == "fate" else (len(now.fate), 1)
                best = sum(worth * ((k + 1) ** dice - k**dice) for k, worth in enumerate(faces)) / D8**dice
                return float(best + self.of({"luck": -luck}))
            case "diverge":
                return -(D8 + 1) * self._haste
            case "hide":
                return self.of({"luck": -game.hiding(now), "days": game.hiding(now)})
        fight = self.best_fight(now.foe_dice)[0]
        if move.kind == "flee":
            there = min(now.moved, D8) / D8
            return self._paying(state.fleeing_cost(now)) * (1 - there) + there + fight * (1 - there)
        hostility = D8 if now.event else now.has["hostility"] - (move.kind == "gift")
        return fight * min(hostility, D8) / D8 + (
            self.of({move.what: -1, "hostility": -1}) if move.kind == "gift" else 0
        )
