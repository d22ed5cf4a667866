"""Setting out, travelling, and filing the diary. A campaign has one expedition at a time."""

from collections.abc import Sequence
from random import Random

from panthan.campaign import accounts, awards, journal, routes
from panthan.campaign.campaign_info import require_gm
from panthan.errors import Refusal, Stale
from panthan.model.entry import Entry
from panthan.model.events import standard_events
from panthan.model.standard_rules import expedition_rules
from panthan.rules import throwing
from panthan.rules.expedition import play, words
from panthan.rules.expedition.events import Book
from panthan.rules.expedition.settings import ExpeditionRules
from panthan.rules.expedition.state import Game, Journey, Move
from panthan.rules.values import LONGEST_NAME, LONGEST_TEXT, Value
from panthan.rules.words import count
from panthan.store import play as stored
from panthan.store.campaign_file import Campaign

_EVENTS = "events"


class Expedition(Value):
    journey: Journey
    #: As they were when it set out.
    rules: ExpeditionRules
    seed: int
    #: The ids of a character and two places, where they were chosen.
    hero: str = ""
    start: str = ""
    goal: str = ""
    told: int = 0
    #: The phases that have been played through once, and need no more teaching.
    learnt: tuple[str, ...] = ()
    filed: str = ""
    awarded: bool = False


def current(campaign: Campaign) -> Expedition | None:
    return stored.game(campaign, routes.EXPEDITION, Expedition)


def own_events(campaign: Campaign) -> Book:
    return stored.game(campaign, _EVENTS, Book) or Book()


def game_of(campaign: Campaign, expedition: Expedition | None = None) -> Game:
    return Game(
        expedition.rules if expedition else expedition_rules(campaign.rules()),
        standard_events().joined(own_events(campaign)),
    )


def diary(campaign: Campaign, expedition: Expedition, most: int | None = None) -> list[str]:
    return accounts.read_account(campaign, routes.EXPEDITION, expedition.told, most)


def set_out(campaign: Campaign, seed: int, *, hero: str = "", start: str = "", goal: str = "") -> Expedition:
    with campaign.change() as change:
        require_gm(campaign)
        if current(campaign):
            raise Stale("An expedition is under way already. Put it away first.")
        game = game_of(campaign)
        made = Expedition(
            journey=play.set_out(game, Random(seed)), rules=game.rules, seed=seed, hero=hero, start=start, goal=goal
        )
        change.save_game(routes.EXPEDITION, made)
        change.describe("Set out", routes.EXPEDITION)
        return made


def _require(campaign: Campaign, seen: Expedition) -> None:
    if current(campaign) != seen:
        raise Stale("The expedition was changed elsewhere in the meantime. Look at it again.")


def travel(campaign: Campaign, seen: Expedition, move: Move, dice: throwing.Dice | None = None) -> Expedition:
    """Without real `dice` they come from the seed, so the same moves always make the same journey."""
    with campaign.change() as change:
        _require(campaign, seen)
        was, lines, game = seen.journey, list[str](), game_of(campaign, seen)
        journey = play.play(was, move, game, dice or throwing.thrown(Random(f"{seen.seed}/{was.moves}")), lines)
        learnt = seen.learnt if journey.phase == was.phase or was.phase in seen.learnt else (*seen.learnt, was.phase)
        now = seen.but(
            journey=journey, learnt=learnt, told=accounts.extend(campaign, routes.EXPEDITION, seen.told, lines)
        )
        change.save_game(routes.EXPEDITION, now)
        change.describe(f"Day {was.day}: {words.describe(was, move, game)[0]}", routes.EXPEDITION)
        return now


def put_away(campaign: Campaign, seen: Expedition) -> None:
    with campaign.change() as change:
        _require(campaign, seen)
        accounts.discard(campaign, routes.EXPEDITION, seen.told)
        change.delete_game(routes.EXPEDITION)
        change.describe("Put the expedition away", routes.EXPEDITION)


def file_diary(campaign: Campaign, seen: Expedition) -> Entry:
    with campaign.change() as change:
        _require(campaign, seen)
        catalogue = campaign.catalogue
        hero, start, goal = (
            summary if (summary := catalogue.summary(key)) and not summary.binned else None
            for key in (seen.hero, seen.start, seen.goal)
        )
        named = zip(("kept by", "from", "to"), (hero, start, goal), strict=True)
        head = " ".join(
            [
                "A diary of the crossing",
                *(f"{word} {catalogue.link_to(summary).typed}" for word, summary in named if summary),
            ]
        )
        lines = (f"\n##{line}\n" if line.startswith(play.HEADING) else line for line in diary(campaign, seen))
        title = f"The journey to {goal.title}" if goal and not goal.secret else "The desert crossing"
        body = "\n".join([f"{head}.", *lines])[:LONGEST_TEXT]
        entry = journal.new_entry(
            campaign, "note", title[:LONGEST_NAME], body=body, gm_notes=f"Seed {seen.seed}", tags=["expedition"]
        )
        change.save_game(routes.EXPEDITION, seen.but(filed=entry.id))
        change.describe("File the diary", routes.entry(entry.id))
        return entry


def reward(campaign: Campaign, seen: Expedition, amount: int, ids: Sequence[str], reason: str) -> None:
    """Award Honor for the crossing, to these characters or else to the party."""
    with campaign.change() as change:
        _require(campaign, seen)
        awards.award_honor(campaign, amount, ids, reason=reason)
        change.save_game(routes.EXPEDITION, seen.but(awarded=True))
        change.describe("Award Honor for the crossing", routes.EXPEDITION)


def add_events(campaign: Campaign, book: Book) -> None:
    """One with the key of an earlier event, ours or the GM's, takes its place."""
    with campaign.change() as change:
        require_gm(campaign)
        standard_events().joined(own := own_events(campaign).joined(book))
        change.save_game(_EVENTS, own)
        change.describe(f"Add {count(len(book.event), 'event')}", routes.EXPEDITION)


def remove_event(campaign: Campaign, key: str) -> None:
    with campaign.change() as change:
        if not (event := own_events(campaign).by_key.get(key)):
            raise Refusal("That event has been removed already.")
        change.save_game(_EVENTS, Book(event=tuple(one for one in own_events(campaign).event if one is not event)))
        change.describe(f"Remove “{event.title}”", routes.EXPEDITION)
