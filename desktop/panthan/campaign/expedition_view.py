"""A journey as it is shown, to the GM or to players. It has neither the deck nor, before the end, the saboteur."""

from dataclasses import dataclass
from typing import NamedTuple

from panthan.campaign import expeditions
from panthan.model.views import CharacterView
from panthan.rules.expedition import choices, ending, land, mystery, offers, scene, words
from panthan.rules.expedition.choices import Button
from panthan.rules.expedition.play import HEADING
from panthan.rules.expedition.settings import STOCKS
from panthan.rules.expedition.state import Game, Journey, Throw
from panthan.rules.words import count
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Reader

#: For the hero, the start and the goal, where none was chosen or the reader may not know it.
UNNAMED = ("A nameless panthan", "The wreck", "Safety")
_MOST_LATELY = 6


class Store(NamedTuple):
    name: str
    held: int
    #: 0 if there is no limit worth showing.
    most: int
    use: str


class Suspicion(NamedTuple):
    name: str
    role: str
    clues: tuple[str, ...]
    #: Only at the end.
    guilty: bool


class Way(NamedTuple):
    """Places on it are shares of its length."""

    lands: tuple[str, ...]
    start: str
    goal: str
    events: tuple[float, ...] = ()
    done: float = 0
    #: Where a steady pace would have brought them by tonight.
    pace: float = 0
    progress: str = ""


@dataclass(frozen=True)
class JourneyView:
    hero: CharacterView | None
    way: Way
    stores: tuple[Store, ...]
    scene: scene.Scene
    alone: bool
    #: The day's, while they matter.
    dice: tuple[int, ...]
    #: What the last move brought, and the dice that it threw.
    lately: str
    thrown: tuple[Throw, ...]
    suspects: tuple[Suspicion, ...]
    choices: tuple[Button, ...]
    #: None until the end.
    points: int | None


def journey_view(campaign: Campaign, reader: Reader) -> JourneyView | None:
    if not (trip := expeditions.current(campaign)):
        return None
    journey, game = trip.journey, expeditions.game_of(campaign, trip)
    start, goal = (
        found.called if (found := reader.summary(key)) else unnamed
        for key, unnamed in zip((trip.start, trip.goal), UNNAMED[1:], strict=True)
    )
    hero = campaign.find_character(trip.hero) if reader.summary(trip.hero) else None
    moment = scene.scene_of(journey, game)
    if journey.end:
        moment = moment._replace(text=ending.tale(journey, game))
    lines = expeditions.diary(campaign, trip, trip.fresh)[-trip.fresh :] if trip.fresh else []
    most = game.rules.caps | {"info": game.rules.info_needed, "shells": 0, "jezails": 0}
    held = journey.has | {"info": min(journey.has["info"], game.rules.info_needed)}
    offered = [choices.button(journey, move, game) for move in offers.offered(journey, game, (), {})]
    # A GM's own event may link to a secret.
    veiled = reader.veiled
    return JourneyView(
        next(iter(reader.character_views([hero])), None) if hero else None,
        _way(journey, game, start, goal),
        tuple(Store(words.NAMES[stock], held[stock], most[stock], words.USES[stock]) for stock in STOCKS),
        moment._replace(title=veiled(moment.title), text=veiled(moment.text)),
        journey.alone,
        journey.dice if journey.phase in ("dice", "heat") else (),
        veiled(_lately(lines, moment)),
        tuple(throw._replace(name=veiled(throw.name)) for throw in journey.thrown),
        _suspects(journey, game),
        tuple(one._replace(name=veiled(one.name), about=veiled(one.about)) for one in offered),
        ending.points(journey, game) if journey.end else None,
    )


def _way(journey: Journey, game: Game, start: str, goal: str) -> Way:
    rules, length = game.rules, journey.length
    meal = -(-journey.day // rules.meal_every) * rules.meal_every
    left = f"{count(rules.days - journey.day, 'day')} left after today" if journey.day < rules.days else "the last day"
    facts = [f"{journey.haads} of {words.haads(length)}"]
    if journey.end or journey.phase == "accuse":
        facts.append(f"day {journey.day} of {rules.days}")
    else:
        facts += [left, f"{game.meal(journey)} Food needed on day {meal}"] if meal < rules.days else [left]
    return Way(
        tuple(one.key for one in land.lands_of(journey.plot)),
        start,
        goal,
        tuple(haad / length for haad in range(rules.event_every, length, rules.event_every)[:60]),
        journey.haads / length,
        min(1, journey.day / rules.days),
        " · ".join(facts),
    )


def _lately(lines: list[str], moment: scene.Scene) -> str:
    """Short of what the scene itself tells, which is its words but not what they gave or took."""
    news = []
    for line in lines:
        if line.startswith(HEADING) or line == f"{moment.title}." or line in moment.text:
            continue
        text, _, changes = line.rpartition(" (")
        news.append(f"{moment.title}. ({changes}" if text and text in moment.text else line)
    return " ".join(news[-_MOST_LATELY:])


def _suspects(journey: Journey, game: Game) -> tuple[Suspicion, ...]:
    case, found = mystery.mystery_of(journey.plot), game.clues(journey)
    return tuple(
        Suspicion(
            one.name,
            one.role,
            tuple(clue.text for clue in found if clue.against == one),
            bool(journey.end) and one == case.saboteur,
        )
        for one in case.suspects
    )
