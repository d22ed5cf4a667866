"""What each move does. The dice are passed in."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from panthan.errors import Refusal
from panthan.rules.expedition import mystery, state, words
from panthan.rules.expedition.events import SETTLEMENT
from panthan.rules.expedition.settings import ATTACK, D8, HEAT, STOCKS
from panthan.rules.expedition.state import GREEN_MARTIANS, End, Game, Journey, Move, Purpose, Throw
from panthan.rules.throwing import Dice

#: In the diary, a line that begins so is a heading.
HEADING = "# "
#: A GM's event may go round in a circle with nothing to decide.
_MOST_FORCED = 200
_RESTORED = ("willpower", "morale", "spirit")


def set_out(game: Game, chance: Random) -> Journey:
    """`chance` shuffles the events, which no die is asked for."""
    rules = game.rules
    events = [one for one in game.book.event if rules.optional_events or not one.optional]
    deck = sorted((one.key for one in events for _ in range(one.weight)), key=lambda _: chance.random())
    has = {stock: min(getattr(rules, stock, 0), rules.caps[stock]) for stock in STOCKS}
    return Journey(dict(has.items()), rules.length, tuple(deck), plot=int(chance.random() * 10**9) or 1)


def play(journey: Journey, move: Move, game: Game, dice: Dice, diary: list[str] | None = None) -> Journey:
    """It goes on until there is something to decide. What happens is added to `diary`, if there is one."""
    if reason := state.why_not(journey, move, game):
        raise Refusal(reason)
    return press_on(replace(journey, has=dict(journey.has)), move, game, dice, diary)


def press_on(journey: Journey, move: Move, game: Game, dice: Dice, diary: list[str] | None = None) -> Journey:
    """The same in place, for a move that is known to be open. The simulator needs no earlier states."""
    journey.moves, journey.thrown = journey.moves + 1, ()
    turn = _Turn(journey, game, dice, diary)
    turn.make(move)
    for _ in range(_MOST_FORCED):
        if not (only := state.forced(journey, game)):
            break
        turn.make(only)
    return journey


def tried(journey: Journey, move: Move, game: Game, dice: Dice) -> Journey:
    """What would come of a move by nightfall, if no Luck were spent afterwards and no other event came."""
    turn = _Turn(replace(journey, has=dict(journey.has), deck=()), game, dice, None)
    turn.make(move)
    for _ in range(_MOST_FORCED):
        rolling = turn.now.phase in ("heat", "fate", "pick")
        plainest = state.options(turn.now, game)[0] if rolling else state.forced(turn.now, game)
        if turn.now.phase == "dawn" or not plainest:
            break
        turn.make(plainest)
    return turn.now


class _Over(Exception):
    def __init__(self, end: End) -> None:
        self.end = end


class _Turn:
    """Its public methods but `make` and `say` are the moves."""

    def __init__(self, now: Journey, game: Game, dice: Dice, diary: list[str] | None) -> None:
        self.now, self._game, self._rules, self._dice, self._diary = now, game, game.rules, dice, diary

    def make(self, move: Move) -> None:
        now = self.now
        try:
            getattr(self, move.kind)(move)
        except _Over as over:
            now.event = now.foe = ""
            if over.end == "arrived" and not now.accused and self._game.clues(now):
                now.phase = "accuse"
            else:
                now.phase, now.end = "over", over.end
                self.say(words.ENDS[over.end])

    def _show(self, *throws: Throw) -> None:
        if self._diary is not None:
            self.now.thrown = throws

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
            # Info beyond proof is of no use, and is not told.
            spare = max(0, min(done.get("info", 0), has["info"] - self._rules.info_needed))
            changes = words.changes({**done, "info": done["info"] - spare} if spare else done)
            self.say(f"{text} ({changes})" if text and changes else text or (changes and f"({changes})"))
            if done.get("info", 0) > 0:
                known = mystery.clues_found(has["info"] - done["info"], self._rules.info_needed)
                for clue in self._game.clues(now)[known:]:
                    self.say(f"{words.CLUE}{clue.text}")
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
        now.event, now.foe, now.purpose, now.fate, now.bait = "", "", "", (), 0
        if now.threat:
            now.phase, now.foe, now.foe_dice, now.threat = "encounter", GREEN_MARTIANS, now.threat, 0
            self.say(words.sighting(now.foe_dice))
        elif now.haads // self._rules.event_every > now.marks:
            now.marks += 1
            self._begin(self._next_event())
        else:
            self._end_day()
            now.phase, now.dice = "dawn", ()

    def roll(self, _move: Move) -> None:
        now = self.now
        now.has["hostility"] = min(now.has["hostility"] + 1, self._rules.most_hostility)
        now.phase, now.dice = "dice", tuple(self._dice(self._rules.dice, D8, "The day’s dice"))
        self.say(f"{HEADING}Day {now.day}")
        if now.day == 1:
            self.say("We left the wreck at first light, with what we could carry.")

    def reroll(self, move: Move) -> None:
        new = dict(zip(move.dice, self._dice(len(move.dice), D8, "The dice that you roll again"), strict=True))
        self.now.dice = tuple(new.get(place, face) for place, face in enumerate(self.now.dice))
        self._show(Throw("Rolled again", tuple(new.values())))

    def keep(self, _move: Move) -> None:
        now = self.now
        gains = self._game.yields(now.dice)
        now.moved, now.threat = gains["haads"], now.dice.count(ATTACK)
        self._apply(gains, words.march(now) if self._diary is not None else "")
        self._feel_heat() if HEAT in now.dice else self._go_on()

    def _feel_heat(self) -> None:
        now = self.now
        now.phase, (now.heat,) = "heat", self._dice(1, D8, "Heat")
        cost = self._game.heat_cost(now, now.heat)
        if not (now.has["luck"] and cost) or ("food" in cost and not now.has["food"]):
            self.endure(Move("endure"))

    def shade(self, _move: Move) -> None:
        self._apply({"luck": -1}, "We cast about for shade.")
        self._feel_heat()

    def endure(self, _move: Move) -> None:
        cost = self._game.heat_cost(self.now, self.now.heat)
        self._apply(cost, words.HEAT[next(iter(cost), "")])
        self._go_on()

    def face(self, move: Move) -> None:
        now = self.now
        if gifts := move.food + move.shells:
            self._apply({"food": -move.food, "shells": -move.shells, "hostility": -gifts}, "We laid gifts on the moss.")
        if now.event or now.has["hostility"] >= D8:
            self.say("They were in no mood to talk.")
            self._close_with()
        elif now.has["hostility"]:
            self._try_fate("face", move.luck)
        else:
            self.say("They let us pass in peace.")
            self._part(won=False)

    def flee(self, move: Move) -> None:
        self._apply({}, "We ran for a settlement.", state.fleeing_cost(self.now))
        self._try_fate("flee", move.luck)

    def diverge(self, move: Move) -> None:
        self._try_fate("diverge", move.luck)

    def hide(self, _move: Move) -> None:
        days = self._game.hiding(self.now)
        self._apply({"luck": -days, "days": days}, "We lay hidden until they had gone.")
        self._part(won=False)

    def _close_with(self) -> None:
        self.now.phase, self.now.purpose = "combat", ""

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
        now, strength = self.now, state.strength(self.now)
        number = move.luck + move.willpower + bool(self._game.training(now))
        own = tuple(self._dice(number, D8, "Your dice")) if number else ()
        foes = tuple(self._dice(now.foe_dice, D8, now.foe))
        self._show(Throw("You", own, strength), Throw(words.capital(now.foe), foes, hostile=True))
        ours, theirs = strength + sum(own), sum(foes)
        margin, alone = theirs - ours, now.alone
        now.victories, now.defeats = now.victories + (margin < 0), now.defeats + (margin > 0)
        spoils = {"morale": self._rules.victory_morale} if margin < 0 and not alone else {}
        losses = {"followers": -margin, "morale": -margin} if margin > 0 and not alone else {}
        text = (
            f"{words.FOUGHT}{now.foe}, {ours} against {theirs}, and "
            f"{'won' if margin < 0 else 'lost' if margin else 'drew'}."
        )
        self._apply({"luck": -move.luck, "willpower": -move.willpower - 1, **spoils, **losses}, text)
        if alone and margin > 0:
            raise _Over("killed")
        self._part(won=margin < 0)

    def _ask_fate(self, purpose: Purpose) -> None:
        self.now.phase, self.now.purpose, self.now.fate = "fate", purpose, ()

    def _try_fate(self, purpose: Purpose, luck: int) -> None:
        self._ask_fate(purpose)
        self.fate(Move("fate", luck=luck))

    def fate(self, move: Move) -> None:
        now = self.now
        if move.food:
            now.bait = move.food
            self._apply({"food": -move.food}, "We left food to draw them off.")
        if move.luck:
            self._apply({"luck": -move.luck}, "We trusted to luck.")
        self._roll_fate(move.luck + 1 + bool(self._game.training(now)))

    def again(self, _move: Move) -> None:
        self._apply({"luck": -1}, "We tried our luck again.")
        self._roll_fate(len(self.now.fate))

    def _roll_fate(self, number: int) -> None:
        """In an event the player says which die is best. Elsewhere there is no doubt of it."""
        now = self.now
        now.phase, now.fate = "pick", tuple(self._dice(number, D8, "Fate Roll"))
        self._show(Throw("Fate Roll", now.fate))
        if now.purpose != "event":
            self.pick(Move("pick", max(now.fate) if now.purpose == "face" else min(now.fate)))

    def pick(self, move: Move) -> None:
        now, face = self.now, move.number
        baited = f" + {now.bait}" if now.bait and face > 1 else ""
        rolled, good = f"Fate Roll {face}{baited}: ", self._game.result(now, face)
        self._show(Throw("Fate Roll", now.fate, kept=face))
        if now.purpose == "event":
            row, now.bait = self._game.outcome(now, face), 0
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
            self._begin(self._next_event(settlement=True) or SETTLEMENT, fled=True)

    def _next_event(self, *, settlement: bool = False) -> str:
        """The first in the deck that fits. It goes to the bottom, or out if it is met only once."""
        now, events = self.now, self._game.book.by_key
        known = (events[key] for key in now.deck if key in events and (events[key].is_settlement or not settlement))
        event = next((one for one in known if all(now.has[x] >= n for x, n in one.needs.items())), None)
        if event is None:
            return ""
        deck = list(now.deck)
        deck.remove(event.key)
        now.deck = tuple(key for key in deck if key != event.key) if event.once else (*deck, event.key)
        return event.key

    def _begin(self, key: str, *, fled: bool = False) -> None:
        now, event = self.now, self._game.book.by_key.get(key)
        now.event = key
        if event:
            now.met += (key,)
            self.say(f"{event.title}.")
        self._read(event.paragraph[0].number if event else None, resting=not fled)

    def _read(self, number: int | None, *, resting: bool = True) -> None:
        """Those who come in running get no rest from the first paragraph, or it would pay back what running cost."""
        now = self.now
        while number:
            now.paragraph, now.purpose = number, ""
            if not (paragraph := self._game.paragraph(now)):
                break
            effects = paragraph.effects
            if not resting:
                effects, resting = {x: n for x, n in effects.items() if x not in _RESTORED}, True
            self._apply(effects, paragraph.text)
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
        rolling = self._game.roll_ahead(self.now, move.number)
        self._apply(choice.effects, f"{choice.text}.", choice.cost)
        self._read(choice.goto)
        if rolling:
            self.fate(move)

    def buy(self, move: Move) -> None:
        self._apply({move.what: 1, "shells": -self._game.price_of(self.now, move)}, "We bought.")

    def sell(self, move: Move) -> None:
        self._apply({move.what: -1, "shells": self._game.price_of(self.now, move)}, "We sold.")

    def accuse(self, move: Move) -> None:
        self.now.accused = move.what
        self.say(f"We laid our case against {move.what}.")
        raise _Over("arrived")

    def leave(self, _move: Move) -> None:
        self._go_on()
