"""Ways of playing, for the simulator. They see what a player sees, and never the deck."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from math import log1p
from random import Random
from typing import Any

from panthan.rules.expedition import odds, offers, state
from panthan.rules.expedition.settings import D8, HEAT
from panthan.rules.expedition.state import Game, Journey, Move

Strategy = Callable[[Journey, list[Move], Game, Random], Move]
#: What the first of each is worth, in haads, at the start of a journey. Each further one is worth less.
_WORTH = {"followers": 9.0, "food": 2.5, "shells": 2.0, "willpower": 5.0, "morale": 5.0, "luck": 5.5, "jezails": 3.0}
_A_DAY, _DEATH = 3.0, 60.0
#: Arriving outweighs all that the stores are worth.
_WIN, _BARGAIN = 100_000.0, 1_000_000.0
_FACES = range(1, D8 + 1)


def at_random(journey: Journey, moves: list[Move], game: Game, chance: Random) -> Move:
    """Presses any button, but keeps the day's dice half the time."""
    if journey.phase == "dice" and chance.random() < 0.5:
        return moves[0]
    return chance.choice(offers.ready(journey, game))


def hasty(journey: Journey, moves: list[Move], game: Game, chance: Random) -> Move:
    """Keeps only distance and Luck, faces small bands with gifts, runs from large ones, and guesses at events."""
    idle = tuple(place for place in state.free_dice(journey) if journey.dice[place] in (3, 4, 5))
    if journey.phase == "dice" and len(idle) >= game.rules.fewest_rerolled:
        return Move("reroll", dice=idle)
    if journey.phase == "combat":
        ready = offers.ready(journey, game)
        return min(ready, key=lambda move: abs(move.luck + move.willpower - journey.foe_dice))
    if journey.phase == "encounter":
        large = journey.foe_dice > 1 + (journey.has["followers"] > 5)
        wanted = (
            x for x in offers.ready(journey, game) if (x.kind in ("flee", "hide") if large else x.food + x.shells)
        )
        return next(wanted, moves[0])
    return chance.choice(moves) if journey.phase in ("event", "accuse") else moves[0]


def careful(journey: Journey, moves: list[Move], game: Game, _chance: Random) -> Move:
    """Weighs each choice in haads, by what the party lacks and how late it is. It takes a certain win."""
    scales = _Scales(journey, game)
    match journey.phase:
        case "dawn":
            return moves[0]
        case "dice":
            return scales.best_dice()
        case "combat":
            return scales.best_fight(journey.foe_dice, journey)[1]
        case "encounter":
            return max(scales.answers(moves))[1]
        case "accuse":
            pointed_at = [clue.against.name for clue in game.clues(journey)]
            return max(moves, key=lambda move: pointed_at.count(move.what))
    move = max(moves, key=scales.weigh) if moves[1:] else moves[0]
    there = game.roll_ahead(journey, move.number) if move.kind == "choose" else journey if move.kind == "fate" else None
    return scales.staked(move, there) if there else move


def best_faces(journey: Journey, game: Game) -> list[int]:
    """Of the event's Fate Roll in hand, from the best to the worst as careful play weighs them."""
    scales = _Scales(journey, game)
    return sorted(_FACES, key=lambda face: -scales.of_face(face, journey, 2))


STRATEGIES: dict[str, Strategy] = {"random": at_random, "hasty": hasty, "careful": careful}


@lru_cache(maxsize=1000)
def _worth(stock: str, was: int, now: int) -> float:
    return _WORTH[stock] * (log1p(max(0, now)) - log1p(was))


@lru_cache(maxsize=2000)
def _best_fight(
    foe_dice: int,
    followers: int,
    morale: int,
    cheered: int,
    luck: int,
    willpower: int,
    strength: int,
    trained: bool,
    alone: float,
) -> tuple[float, Move]:
    """In the worth of stores. For a hero who is alone, `alone` is what those still count for beside a life."""
    few, spent, tried = min(followers, 4), Move("fight"), []
    each = -(_worth("followers", followers, followers - few) + _worth("morale", morale, morale - few)) / max(1, few)
    for dice in range(min(luck + willpower, 2 * foe_dice + 1) + 1):
        win, lose, loss = odds.roughly(dice + trained, strength, foe_dice, followers)
        harm = _DEATH * lose / alone if alone else each * loss - _worth("morale", morale, cheered) * win
        cost = _worth("luck", luck, luck - spent.luck) + _worth("willpower", willpower, willpower - spent.willpower - 1)
        tried.append((cost - harm, spent))
        from_will = willpower - spent.willpower > luck - spent.luck
        spent = Move("fight", luck=spent.luck + (not from_will), willpower=spent.willpower + from_will)
    return max(tried)


def _best_of(ranked: list[float], dice: int) -> float:
    """The mean worth of the best of so many dice, given each face's from the worst to the best."""
    return float(sum(worth * ((k + 1) ** dice - k**dice) for k, worth in enumerate(ranked)) / D8**dice)


class _Scales:
    def __init__(self, journey: Journey, game: Game) -> None:
        self._now, self._game = journey, game
        self._read: dict[int, float] = {}
        left = self._left = journey.length - journey.haads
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
                total += self._way(name, amount, sure=isinstance(given, int))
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

    def _way(self, name: str, amount: float, *, sure: bool) -> float:
        """Of haads gained, or days lost."""
        if name == "days":
            last = amount > 0 and self._now.day + amount >= self._game.rules.days
            return -_WIN / 2 if last else -amount * self._haste * _A_DAY
        if amount > 0 and self._left <= (amount if sure else D8):
            return _WIN if sure else _WIN * (D8 + 1 - self._left) / D8 - 1
        return amount * self._haste

    def _one_more(self, stock: str) -> float:
        """The same as `of` gives, without its cost: this is asked at every throw."""
        held = self._now.has[stock]
        if stock == "info":
            return (0.3 + held / needed) / self._haste if held < (needed := self._game.rules.info_needed) else 0
        return _WORTH[stock] * self._ahead * log1p(1 / (held + 1)) if held < self._game.rules.caps[stock] else 0

    def _paying(self, cost: Mapping[Any, int]) -> float:
        return self.of({stock: -amount for stock, amount in self._game.in_kind(self._now, cost).items()})

    def best_dice(self) -> Move:
        """Of the buttons on offer. It never picks dice by hand."""
        now, rules, more = self._now, self._game.rules, self._one_more
        keep, *rerolls = offers.ready(now, self._game)
        if not rerolls or now.dice.count(1) + 2 * now.dice.count(2) >= self._left:
            return keep
        if now.day >= rules.days:
            return rerolls[-1]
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
        mean = sum(worth) / D8
        gain, best = max((sum([mean - worth[now.dice[place]] for place in move.dice]), move) for move in rerolls)
        return best if gain > 0 else keep

    def best_fight(self, foe_dice: int, there: Journey) -> tuple[float, Move]:
        has, rules = self._now.has, self._game.rules
        cheered = min(has["morale"] + rules.victory_morale, rules.most_morale)
        ours = (has["followers"], has["morale"], cheered, has["luck"], has["willpower"], state.strength(self._now))
        worth, move = _best_fight(
            foe_dice, *ours, bool(self._game.training(there)), self._now.alone and round(self._ahead, 1)
        )
        return worth * self._ahead, move

    def of_face(self, face: int, now: Journey, depth: int) -> float:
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
            faces = sorted(self.of_face(face, there, depth) for face in _FACES)
            return worth + _best_of(faces, 1 + bool(self._game.training(there)))
        if foe := paragraph.fight:
            cost, move = self.best_fight(foe.dice, there)
            dice = move.luck + move.willpower + bool(self._game.training(there))
            win = odds.roughly(dice, state.strength(there), foe.dice, 0)[0]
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
        return self.of({move.what: sign, "shells": -sign * self._game.price_of(now, move)})

    def _choice(self, now: Journey, move: Move, depth: int) -> float:
        paragraph = self._game.paragraph(now)
        assert paragraph
        choice = paragraph.choices[move.number]
        return self._paying(choice.cost) + self.of(choice.effects) + self._paragraph(choice.goto, depth - 1)

    def _ranked(self, there: Journey) -> list[float]:
        stake = -self.best_fight(there.foe_dice, there)[0] if there.purpose in ("flee", "face") else 1
        return sorted(self.of_face(face, there, 2) * stake for face in _FACES)

    def _spending(self, stock: str, most: int) -> list[float]:
        """What it costs to give up none, one, two and so on."""
        held = self._now.has[stock]
        return [self._ahead * _worth(stock, held, held - spent) for spent in range(min(held, most) + 1)]

    def staked(self, move: Move, there: Journey) -> Move:
        """The move with the Luck and the bait that its Fate Roll is worth."""
        game, tried = self._game, []
        trained, most = bool(game.training(there)), state.most_staked(there, Move("fate"), game)["food"]
        for food, lost in enumerate(self._spending("food", most)):
            faces = self._ranked(replace(there, bait=food) if food else there)
            luck = there.has["luck"] if faces[0] < faces[-1] else 0
            tried += [
                (_best_of(faces, 1 + trained + spent) + cost + lost, -spent, -food)
                for spent, cost in enumerate(self._spending("luck", luck))
            ]
        _, spent, food = max(tried)
        return move._replace(luck=-spent, food=-food)

    def answers(self, moves: list[Move]) -> Iterator[tuple[float, Move]]:
        """To a foe, each with its worth."""
        now, game = self._now, self._game
        fight, lucks = self.best_fight(now.foe_dice, now)[0], list(enumerate(self._spending("luck", 3)))
        for move in moves:
            if move.kind == "hide":
                yield self.of({"luck": -game.hiding(now), "days": game.hiding(now)}), move
            elif move.kind == "diverge":
                yield -(D8 + 1) * self._haste, move
            elif move.kind == "flee":
                paid, caught = self._paying(state.fleeing_cost(now)), 1 - min(now.moved, D8) / D8
                for luck, cost in lucks[: state.most_staked(now, move, game).get("luck", 0) + 1]:
                    yield paid + cost + 1 + (fight - 1) * caught ** (luck + 1), Move("flee", luck=luck)
            elif now.event:
                yield fight, move
            else:
                yield from self._facing(fight, lucks)

    def _facing(self, fight: float, lucks: list[tuple[int, float]]) -> Iterator[tuple[float, Move]]:
        """With each of the gifts that the buttons offer."""
        has = self._now.has
        for move in (Move("face"), *offers.gifts(has["hostility"], has["food"], has["shells"])):
            food, shells = move.food, move.shells
            given = self.of({"food": -food, "shells": -shells, "hostility": -food - shells}) if food or shells else 0
            risk = min(has["hostility"] - food - shells, D8) / D8
            worth, luck = max(
                [(cost + fight * risk ** (n + 1), -n) for n, cost in lucks[: None if 0 < risk < 1 else 1]]
            )
            yield given + worth, move._replace(luck=-luck) if luck else move

    def weigh(self, move: Move) -> float:
        now, game = self._now, self._game
        match move.kind:
            case "endure":
                return self.of(game.heat_cost(now, now.heat))
            case "shade":
                costs = [game.heat_cost(now, face) for face in _FACES]
                return self.of({"luck": -1}) + sum([self.of(cost) for cost in costs if cost]) / D8
            case "buy" | "sell":
                # A bargain is struck before leaving, whatever lies beyond.
                return _BARGAIN + gain if (gain := self._deal(now, move)) > 0.05 else -_BARGAIN
            case "choose":
                return self._choice(now, move, 3)
            case "again":
                return _best_of(self._ranked(now), len(now.fate)) + self.of({"luck": -1})
        return self.of_face(move.number, now, 3)
