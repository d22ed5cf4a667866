"""What each move does. The dice are passed in."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from panthan.errors import Refusal
from panthan.rules.expedition import state, words
from panthan.rules.expedition.settings import ATTACK, D8, HEAT, STOCKS
from panthan.rules.expedition.state import GREEN_MARTIANS, End, Game, Journey, Move, Purpose
from panthan.rules.throwing import Dice

SETTLEMENT = "settlement"
#: In the diary, a line that begins so is a heading.
HEADING = "# "


def set_out(game: Game, chance: Random) -> Journey:
    """`chance` shuffles the events, which no die is asked for."""
    rules = game.rules
    events = [one for one in game.book.event if rules.optional_events or not one.optional]
    deck = sorted((one.key for one in events for _ in range(one.weight)), key=lambda _: chance.random())
    has = {stock: min(getattr(rules, stock, 0), rules.caps[stock]) for stock in STOCKS}
    return Journey(dict(has.items()), rules.length, tuple(deck))


def play(journey: Journey, move: Move, game: Game, dice: Dice, diary: list[str] | None = None) -> Journey:
    """What happens is added to `diary`, if there is one."""
    if reason := state.why_not(journey, move, game):
        raise Refusal(reason)
    return press_on(replace(journey, has=dict(journey.has)), move, game, dice, diary)


def press_on(journey: Journey, move: Move, game: Game, dice: Dice, diary: list[str] | None = None) -> Journey:
    """The same in place, for a move that is known to be open. The simulator needs no earlier states."""
    journey.moves += 1
    turn = _Turn(journey, game, dice, diary)
    try:
        getattr(turn, move.kind)(move)
    except _Over as over:
        turn.now.phase, turn.now.end = "over", over.end
        turn.say(words.ENDS[over.end])
    return turn.now


class _Over(Exception):
    def __init__(self, end: End) -> None:
        self.end = end


class _Turn:
    """Its public methods but `say` are the moves. Each runs on until the player has something to decide."""

    def __init__(self, now: Journey, game: Game, dice: Dice, diary: list[str] | None) -> None:
        self.now, self._game, self._rules, self._dice, self._diary = now, game, game.rules, dice, diary

    def say(self, text: str) -> None:
        if text and self._diary is not None:
            self._diary.append(text)

    def _apply(self, effects: Mapping[Any, int | str], text: str = "", cost: Mapping[Any, int] | None = None) -> None:
        now, has, done = self.now, self.now.has, dict[str, int]()
        paid = [(stock, -amount) for stock, amount in self._game.in_kind(now, cost).items()] if cost else []
        for thing, amount in (*paid, *effects.items()):
            if not amount:
                continue
            name = ("willpower" if now.alone else "morale") if thing == "spirit" else thing
            was = now.haads if name == "haads" else has.get(name, 0)
            if isinstance(amount, str):
                amount = (
                    -was // 2 if amount == "-half" else self._dice(1, D8, "How many")[0] * (1 if amount == "d8" else -1)
                )
            reached = (
                max(0, was + amount) if name in ("haads", "days") else min(max(0, was + amount), self._rules.caps[name])
            )
            if name == "haads":
                now.haads = min(reached, now.length)
            elif name != "days":
                has[name] = reached
            done[name] = done.get(name, 0) + reached - was
        if self._diary is not None:
            changes = words.changes(done)
            self.say(f"{text} ({changes})" if text and changes else text or (changes and f"({changes})"))
        if now.haads >= now.length:
            raise _Over("full victory" if has["info"] >= self._rules.info_needed else "arrived")
        for _ in range(done.get("days", 0)):
            self._end_day()

    def _end_day(self) -> None:
        now = self.now
        if now.day % self._rules.meal_every == 0:
            food, meal = now.has["food"], self._game.meal(now)
            hunger = {} if food >= meal else {"spirit": -1} if food else {"spirit": -1, "followers": -1}
            self._apply(
                {"food": -meal, **hunger},
                "We ate." if not hunger else "We went short." if food else "There was nothing to eat.",
            )
        if now.day >= self._rules.days:
            raise _Over("out of time")
        now.day += 1

    def _go_on(self) -> None:
        """To whatever the day still holds."""
        now = self.now
        now.event, now.foe, now.purpose, now.fate = "", "", "", ()
        if now.threat:
            now.phase, now.foe, now.foe_dice, now.threat = "encounter", GREEN_MARTIANS, now.threat, 0
            self.say(words.sighting(now.foe_dice))
        elif now.haads // self._rules.event_every > now.marks:
            now.marks += 1
            self._draw()
        else:
            self._end_day()
            now.phase, now.dice = "dawn", ()

    def roll(self, _move: Move) -> None:
        now = self.now
        now.has["hostility"] = min(now.has["hostility"] + 1, self._rules.most_hostility)
        now.phase, now.dice = "dice", tuple(self._dice(self._rules.dice, D8, "The day’s dice"))
        self.say(f"{HEADING}Day {now.day}")

    def reroll(self, move: Move) -> None:
        new = dict(zip(move.dice, self._dice(len(move.dice), D8, "The dice that you roll again"), strict=True))
        self.now.dice = tuple(new.get(place, face) for place, face in enumerate(self.now.dice))

    def keep(self, _move: Move) -> None:
        now = self.now
        gains = self._game.yields(now.dice)
        now.moved, now.threat = gains["haads"], now.dice.count(ATTACK)
        self._apply(gains, words.march(now.moved, now.day))
        self._feel_heat() if HEAT in now.dice else self._go_on()

    def _feel_heat(self) -> None:
        now = self.now
        now.phase, (now.heat,) = "heat", self._dice(1, D8, "Heat")
        if not (now.has["luck"] and self._game.heat_cost(now, now.heat)):
            self.endure(Move("endure"))

    def shade(self, _move: Move) -> None:
        self._apply({"luck": -1}, "We cast about for shade.")
        self._feel_heat()

    def endure(self, _move: Move) -> None:
        cost = self._game.heat_cost(self.now, self.now.heat)
        self._apply(cost, words.HEAT[next(iter(cost), "")])
        self._go_on()

    def gift(self, move: Move) -> None:
        self._apply({move.what: -1, "hostility": -1}, "We laid a gift on the moss.")

    def face(self, _move: Move) -> None:
        self._ask_fate("face") if not self.now.event and self.now.has["hostility"] < D8 else self._close_with()

    def flee(self, _move: Move) -> None:
        self._apply({}, "We ran for a settlement.", state.fleeing_cost(self.now))
        self._ask_fate("flee")

    def diverge(self, _move: Move) -> None:
        self._ask_fate("diverge")

    def hide(self, _move: Move) -> None:
        days = self._game.hiding(self.now)
        self._apply({"luck": -days, "days": days}, "We lay hidden until they had gone.")
        self._part(won=False)

    def _close_with(self) -> None:
        self.now.phase = "combat"

    def _part(self, *, won: bool) -> None:
        """From the foe, however that came about."""
        paragraph = self._game.paragraph(self.now)
        self._calm()
        foe = paragraph.fight if paragraph else None
        self._read((foe.won if won else foe.otherwise) if foe else None)

    def _calm(self) -> None:
        if self._rules.hostility_resets and not self.now.event:
            self.now.has["hostility"] = self._rules.hostility
        self.now.foe = ""

    def fight(self, move: Move) -> None:
        now, number = self.now, move.number + move.willpower
        ours = state.strength(now) + (sum(self._dice(number, D8, "Your dice")) if number else 0)
        theirs = sum(self._dice(now.foe_dice, D8, now.foe))
        margin, alone = theirs - ours, now.alone
        spoils = {"morale": self._rules.victory_morale} if margin < 0 and not alone else {}
        losses = {"followers": -margin, "morale": -margin} if margin > 0 and not alone else {}
        text = (
            f"We fought {now.foe}, {ours} against {theirs}, and "
            f"{'won' if margin < 0 else 'lost' if margin else 'drew'}."
        )
        self._apply({"luck": -move.number, "willpower": -move.willpower - 1, **spoils, **losses}, text)
        if alone and margin > 0:
            raise _Over("killed")
        self._part(won=margin < 0)

    def _ask_fate(self, purpose: Purpose) -> None:
        self.now.phase, self.now.purpose, self.now.fate = "fate", purpose, ()

    def fate(self, move: Move) -> None:
        self._apply({"luck": -move.number}, "We trusted to luck." if move.number else "")
        self._roll_fate(move.number + 1)

    def again(self, _move: Move) -> None:
        self._apply({"luck": -1}, "We tried our luck again.")
        self._roll_fate(len(self.now.fate))

    def _roll_fate(self, number: int) -> None:
        now, game = self.now, self._game
        now.phase, now.fate = "pick", tuple(self._dice(number, D8, "Fate Roll"))
        first = game.result(now, now.fate[0])
        if all(move.kind == "pick" and game.result(now, move.number) == first for move in state.options(now, game)):
            self.pick(Move("pick", now.fate[0]))

    def pick(self, move: Move) -> None:
        now, face = self.now, move.number
        rolled, good = f"Fate Roll {face}: ", self._game.result(now, face)
        if now.purpose == "event":
            row = self._game.outcome(now, face)
            if row:
                self._apply(row.effects, rolled + row.text)
            self._read(row.goto if row else None)
        elif now.purpose in ("diverge", "diverge again"):
            now.length += face
            self.say(f"{rolled}The way round is {words.haads(face)} longer.")
            self._ask_fate("diverge again") if now.purpose == "diverge" else self._part(won=False)
        elif not good:
            self.say(
                rolled + ("They caught us in the open." if now.purpose == "flee" else "They would not let us pass.")
            )
            self._close_with()
        elif now.purpose == "face":
            self.say(f"{rolled}They let us pass in peace.")
            self._part(won=False)
        else:
            self.say(f"{rolled}We reached the walls ahead of them.")
            self._calm()
            self._begin(SETTLEMENT)

    def _draw(self) -> None:
        now, events = self.now, self._game.book.by_key
        fits = (key for key in now.deck if key in events and all(now.has[x] >= n for x, n in events[key].needs.items()))
        if key := next(fits, ""):
            deck = list(now.deck)
            deck.remove(key)
            now.deck = tuple(other for other in deck if other != key) if events[key].once else (*deck, key)
        self._begin(key)

    def _begin(self, key: str) -> None:
        event, self.now.event = self._game.book.by_key.get(key), key
        self.say(f"{event.title}." if event else "")
        self._read(event.paragraph[0].number if event else None)

    def _read(self, number: int | None) -> None:
        now = self.now
        while number:
            now.paragraph = number
            if not (paragraph := self._game.paragraph(now)):
                break
            self._apply(paragraph.effects, paragraph.text)
            if paragraph.fight:
                now.foe, now.foe_dice = paragraph.fight.name, paragraph.fight.dice
                now.phase = "encounter" if paragraph.fight.avoidable else "combat"
                return
            if paragraph.fate or paragraph.choices:
                self._ask_fate("event")
                now.phase = "fate" if paragraph.fate else "event"
                return
            number = paragraph.goto
        self._go_on()

    def choose(self, move: Move) -> None:
        paragraph = self._game.paragraph(self.now)
        assert paragraph
        choice = paragraph.choices[move.number]
        self._apply(choice.effects, f"{choice.text}.", choice.cost)
        self._read(choice.goto)

    def buy(self, move: Move) -> None:
        self._apply({move.what: 1, "shells": -words.price(self.now, move, self._game)}, "We bought.")

    def sell(self, move: Move) -> None:
        self._apply({move.what: -1, "shells": words.price(self.now, move, self._game)}, "We sold.")

    def leave(self, _move: Move) -> None:
        self._go_on()
