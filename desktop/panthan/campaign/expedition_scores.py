"""What is kept from one journey to the next: the best scores, the events last met, and what has been taught."""

from panthan.rules.expedition import ending
from panthan.rules.expedition.state import End, Game, Journey
from panthan.rules.values import Value
from panthan.store import play as stored
from panthan.store.campaign_file import Campaign

_SCORES = "journeys"
_KEPT = 10


class Score(Value):
    points: int
    #: A character's id, if there was one.
    hero: str
    end: End
    day: int
    seed: int


class Scores(Value):
    best: tuple[Score, ...] = ()
    last_met: tuple[str, ...] = ()
    learnt: tuple[str, ...] = ()


def scores(campaign: Campaign) -> Scores:
    return stored.game(campaign, _SCORES, Scores) or Scores()


def score_of(journey: Journey, game: Game, hero: str, seed: int) -> Score:
    return Score(points=ending.points(journey, game), hero=hero, end=journey.end, day=journey.day, seed=seed)


def record(campaign: Campaign, score: Score) -> None:
    """For other verbs."""
    with campaign.change() as change:
        was = scores(campaign)
        best = sorted((*was.best, score), key=lambda one: -one.points)
        change.save_game(_SCORES, was.but(best=best[:_KEPT]))


def remember(campaign: Campaign, journey: Journey, learnt: tuple[str, ...]) -> None:
    """For other verbs, of a journey that is being put away."""
    with campaign.change() as change:
        was = scores(campaign)
        change.save_game(_SCORES, was.but(last_met=journey.met or was.last_met, learnt=learnt))
