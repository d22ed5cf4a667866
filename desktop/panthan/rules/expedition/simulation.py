"""Playing many journeys by one strategy, and counting what comes of them. Only the counts are kept."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Any

from panthan.progress import Progress, unwatched
from panthan.rules import throwing
from panthan.rules.expedition import offers, play, state
from panthan.rules.expedition.state import Game, Journey, Move
from panthan.rules.expedition.strategies import STRATEGIES, Strategy
from panthan.rules.words import percent

MOST_GAMES = 1_000_000
#: A GM's own event may pay for going round in a circle.
_MOST_MOVES = 20_000
_ANSWERS = {
    "face": "Face them",
    "flee": "Head for a settlement",
    "diverge": "Diverge",
    "hide": "Hide",
}


@dataclass
class Tally:
    games: int = 0
    #: The clicks or keys that the moves would take in the window.
    inputs: int = 0
    ends: Counter[str] = field(default_factory=Counter)
    #: Of those that arrived, by day.
    days: Counter[int] = field(default_factory=Counter)
    #: By the place of a choice and its name: how often it was open, taken, and taken in a game that was won.
    offered: Counter[tuple[str, str]] = field(default_factory=Counter)
    taken: Counter[tuple[str, str]] = field(default_factory=Counter)
    paid: Counter[tuple[str, str]] = field(default_factory=Counter)

    @property
    def arrived(self) -> float:
        return self.days.total() / self.games

    @property
    def mean_moves(self) -> float:
        return self.inputs / self.games

    @property
    def mean_days(self) -> float | None:
        return sum(day * games for day, games in self.days.items()) / self.days.total() if self.days else None

    @property
    def summary(self) -> str:
        days = f", on day {self.mean_days:.1f} on average" if self.mean_days else ""
        others = (f"{percent(n / self.games)} {end}" for end, n in self.ends.most_common() if end != "arrived")
        return f"{percent(self.arrived)} arrive{days}. {', '.join([*others, f'{self.mean_moves:.0f} inputs a game'])}"

    def pay_of(self, choice: tuple[str, str]) -> str:
        if not self.taken[choice]:
            return "never"
        return f"{self.taken[choice] / self.offered[choice]:.0%} → {self.paid[choice] / self.taken[choice]:.0%}"

    def report(self) -> dict[str, Any]:
        choices = [
            {"at": key[0], "choice": key[1], "offered": offered, "taken": self.taken[key]}
            | {"arrived": self.paid[key] / self.taken[key] if self.taken[key] else None}
            for key, offered in sorted(self.offered.items())
        ]
        return {
            "arrived": self.arrived,
            "full_victory": self.ends["full victory"] / self.games,
            "losses": {end: self.ends[end] / self.games for end in ("out of time", "killed", "stuck")},
            "mean_days": self.mean_days,
            "mean_moves": self.mean_moves,
            "days": {str(day): games for day, games in sorted(self.days.items())},
            "choices": choices,
        }


def _named(journey: Journey, move: Move, game: Game) -> tuple[str, str] | None:
    if journey.phase == "encounter":
        return journey.foe, "Give a gift" if move.food or move.shells else _ANSWERS[move.kind]
    paragraph = game.paragraph(journey)
    if move.kind != "choose" or not paragraph or len(paragraph.choices) < 2:
        return None
    return f"{game.book.by_key[journey.event].title}, {paragraph.number}", paragraph.choices[move.number].text


def _play_one(game: Game, strategy: Strategy, chance: Random, tally: Tally) -> None:
    journey, dice, taken = play.set_out(game, chance), throwing.thrown(chance), Counter[tuple[str, str]]()
    while not journey.end and journey.moves < _MOST_MOVES:
        moves = state.options(journey, game)
        move = strategy(journey, moves, game, chance)
        if journey.phase in ("encounter", "event") and (name := _named(journey, move, game)):
            taken[name] += 1
            open_ = offers.ready(journey, game) if journey.phase == "encounter" else moves
            tally.offered.update({name, *(key for one in open_ if (key := _named(journey, one, game)))})
        tally.inputs += offers.inputs(journey, move, game)
        play.press_on(journey, move, game, dice)
    tally.games += 1
    tally.ends[journey.end or "stuck"] += 1
    tally.taken.update(taken)
    if journey.won:
        tally.days[journey.day] += 1
        tally.paid.update(taken)


def simulate(game: Game, games: int, seed: int, progress: Progress = unwatched) -> dict[str, Tally]:
    """`games` for each strategy."""
    tallies = {name: Tally() for name in STRATEGIES}
    for number in range(games):
        progress(number, games)
        for name, strategy in STRATEGIES.items():
            _play_one(game, strategy, Random(f"{seed}/{number}"), tallies[name])
    return tallies
