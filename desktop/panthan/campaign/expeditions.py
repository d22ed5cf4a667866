"""Setting out, travelling, and what a journey leaves in the campaign. A campaign has one expedition at a time."""

from random import Random

from panthan.campaign import accounts, days, expedition_scores, journal, log, maps, routes
from panthan.campaign.campaign_info import require_gm
from panthan.errors import Refusal, Stale
from panthan.model.entry import Entry
from panthan.model.events import first_release_events, standard_events
from panthan.model.session import State
from panthan.model.standard_rules import expedition_rules, standard_rules
from panthan.model.summary import Summary
from panthan.rules import throwing
from panthan.rules.expedition import choices, ending, play, words
from panthan.rules.expedition.events import Book
from panthan.rules.expedition.hero import Hero, hero_of, led_by, rules_for
from panthan.rules.expedition.settings import ExpeditionRules
from panthan.rules.expedition.state import End, Game, Journey, Move
from panthan.rules.ruleset import Ruleset
from panthan.rules.values import LONGEST_NAME, LONGEST_TEXT, Value
from panthan.rules.words import count, nearest
from panthan.store import play as stored
from panthan.store.campaign_file import Campaign
from panthan.store.reader import Audience

_EVENTS = "events"
_SEEDS, _SEEDS_TRIED = 10**6, 150
_HEADLINES: dict[End, str] = {
    "arrived": "{hero} crosses the desert{way}",
    "full victory": "{hero} crosses the desert{way}, and unmasks a saboteur",
    "out of time": "{hero} runs out of days while crossing the desert{way}",
    "killed": "{hero} falls while crossing the desert{way}",
}


class Expedition(Value):
    journey: Journey
    #: As they were when it set out, less what the hero's wounds take.
    rules: ExpeditionRules
    seed: int
    #: The ids of a character and two places, where they were chosen.
    hero: str = ""
    start: str = ""
    goal: str = ""
    #: The id of the map on which the party's marker moves to the goal.
    map: str = ""
    #: Its days pass in the campaign, and it writes to the log.
    in_campaign: bool = False
    told: int = 0
    #: How many of the diary's lines the last move wrote.
    fresh: int = 0
    #: The phases that have been played through once, and need no more teaching.
    learnt: tuple[str, ...] = ()
    #: The ids of the diary's entry in the Journal, and of the ending's line in the log.
    filed: str = ""
    logged: str = ""
    #: Its outcome is on the hero's sheet.
    awarded: bool = False


def current(campaign: Campaign) -> Expedition | None:
    return stored.game(campaign, routes.EXPEDITION, Expedition)


def own_events(campaign: Campaign) -> Book:
    return stored.game(campaign, _EVENTS, Book) or Book()


def game_of(campaign: Campaign, expedition: Expedition | None = None) -> Game:
    # Only a journey that set out under 1.0.0 has no plot.
    ours = first_release_events() if expedition and not expedition.journey.plot else standard_events()
    return Game(
        expedition.rules if expedition else expedition_rules(campaign.rules()),
        ours.joined(own_events(campaign)),
    )


def diary(campaign: Campaign, expedition: Expedition, most: int | None = None) -> list[str]:
    return accounts.read_account(campaign, routes.EXPEDITION, expedition.told, most)


def sheet_of(campaign: Campaign, character_id: str) -> Hero:
    who = campaign.character(character_id)
    return hero_of(who.standing(campaign.rules(who)))


def fresh_seed(campaign: Campaign, chance: Random) -> int:
    """One whose journey has the fewest of the last journey's events."""
    game, met = game_of(campaign), set(expedition_scores.scores(campaign).last_met)
    drawn = game.rules.length // game.rules.event_every + 1
    seeds = [chance.randrange(_SEEDS) for _ in range(_SEEDS_TRIED if met else 1)]
    return min(seeds, key=lambda seed: sum(key in met for key in play.set_out(game, Random(seed)).deck[:drawn]))


def set_out(
    campaign: Campaign,
    seed: int,
    *,
    hero: str = "",
    start: str = "",
    goal: str = "",
    map_id: str = "",
    by_the_sheet: bool = True,
    in_campaign: bool | None = None,
) -> Expedition:
    """Unless it is said, a journey is `in_campaign` if it has a hero or a goal."""
    with campaign.change() as change:
        require_gm(campaign)
        if current(campaign):
            raise Stale("An expedition is under way already. Put it away first.")
        game, sheet = game_of(campaign), sheet_of(campaign, hero) if hero and by_the_sheet else Hero(0, 0, {})
        rules = rules_for(sheet, game.rules)
        made = Expedition(
            journey=led_by(sheet, play.set_out(Game(rules, game.book), Random(seed))),
            rules=rules,
            seed=seed,
            hero=hero,
            start=start,
            goal=goal,
            map=map_id,
            in_campaign=bool(hero or goal) if in_campaign is None else in_campaign,
            learnt=expedition_scores.scores(campaign).learnt,
        )
        if made.in_campaign:
            _write(campaign, made, "{hero} sets out across the desert{way}", kind="day")
        change.save_game(routes.EXPEDITION, made)
        change.describe("Set out", routes.EXPEDITION)
        return made


def require(campaign: Campaign, seen: Expedition) -> None:
    if current(campaign) != seen:
        raise Stale("The expedition was changed elsewhere in the meantime. Look at it again.")


def travel(campaign: Campaign, seen: Expedition, move: Move, dice: throwing.Dice | None = None) -> Expedition:
    """Without real `dice` they come from the seed, so the same moves always make the same journey."""
    with campaign.change() as change:
        require(campaign, seen)
        was, lines, game = seen.journey, list[str](), game_of(campaign, seen)
        journey = play.play(was, move, game, dice or throwing.thrown(Random(f"{seen.seed}/{was.moves}")), lines)
        moved_on = (journey.phase, journey.day) != (was.phase, was.day)
        now = seen.but(
            journey=journey,
            learnt=(*seen.learnt, was.phase) if moved_on and was.phase not in seen.learnt else seen.learnt,
            told=accounts.extend(campaign, routes.EXPEDITION, seen.told, lines),
            fresh=len(lines),
        )
        if now.in_campaign:
            now = _leave_traces(campaign, was, now, game)
        if journey.end:
            expedition_scores.record(campaign, expedition_scores.score_of(journey, game, now.hero, now.seed))
        change.save_game(routes.EXPEDITION, now)
        change.describe(f"Day {was.day}: {choices.describe(was, move, game)[0]}", routes.EXPEDITION)
        return now


def _leave_traces(campaign: Campaign, was: Journey, now: Expedition, game: Game) -> Expedition:
    """Of one move: the days that passed, a fight, and the end."""
    journey = now.journey
    if passed := journey.day - was.day + bool(journey.end):
        days.let_days_pass(campaign, passed, quietly=True)
    if journey.victories > was.victories:
        _write(campaign, now, "{hero} wins a fight in the desert", kind="day", detail=_fought(campaign, now))
    if journey.defeats > was.defeats:
        _write(campaign, now, "{hero} loses a fight in the desert", kind="day", detail=_fought(campaign, now))
    if not journey.end:
        return now
    view = campaign.seen_by(Audience.GM).map_view(now.map, pixels=False) if now.map and journey.won else None
    if view and (pin := view.pin_of(now.goal)) and view.party != pin.spot:
        maps.move_party(campaign, now.map, pin.spot, leaving_a_trail=True)
    # The chronicle tells only what is in a session.
    session = log.open_session(campaign) or campaign.last_session(State.FINISHED)
    told = {"detail": ending.tale(journey, game), "highlight": True, "session_id": session and session.id}
    return now.but(logged=_write(campaign, now, _HEADLINES[journey.end], kind="deed", **told))


def _fought(campaign: Campaign, now: Expedition) -> str:
    lines = diary(campaign, now, now.fresh)[-now.fresh :]
    return " ".join(line for line in lines if line.startswith(words.FOUGHT))


def _live(campaign: Campaign, key: str) -> Summary | None:
    return summary if (summary := campaign.catalogue.summary(key)) and not summary.binned else None


def _linked(campaign: Campaign, **keys: str) -> str:
    """Such as " from [[Korad]] to [[Helium]]", by the word before each."""
    found = {word: _live(campaign, key) for word, key in keys.items()}
    return "".join(f" {word} {campaign.catalogue.link_to(one).typed}" for word, one in found.items() if one)


def _way(campaign: Campaign, trip: Expedition) -> str:
    return _linked(campaign, **{"from": trip.start, "to": trip.goal})


def _write(campaign: Campaign, trip: Expedition, headline: str, **fields: object) -> str:
    """A line of the log, which is secret for as long as the hero is. Returns its id."""
    hero = _live(campaign, trip.hero)
    headline = headline.format(hero=hero.called if hero else "The party", way=_way(campaign, trip))
    return log.write_entry(campaign, headline=headline, about=[hero.id] if hero else [], **fields).id


def put_away(campaign: Campaign, seen: Expedition) -> None:
    with campaign.change() as change:
        require(campaign, seen)
        if seen.in_campaign and not seen.journey.end:
            _write(campaign, seen, "{hero} gives up the crossing{way}", kind="day")
        expedition_scores.remember(campaign, seen.journey, seen.learnt)
        accounts.discard(campaign, routes.EXPEDITION, seen.told)
        change.delete_game(routes.EXPEDITION)
        change.describe("Put the expedition away", routes.EXPEDITION)


def file_diary(campaign: Campaign, seen: Expedition) -> Entry:
    with campaign.change() as change:
        require(campaign, seen)
        hero, goal, game = _live(campaign, seen.hero), _live(campaign, seen.goal), game_of(campaign, seen)
        head = f"A diary of the crossing{_linked(campaign, **{'kept by': seen.hero})}{_way(campaign, seen)}."
        tale = ["", ending.tale(seen.journey, game)] if seen.journey.end else []
        lines = (f"\n##{line}\n" if line.startswith(play.HEADING) else line for line in diary(campaign, seen))
        title = f"The journey to {goal.title}" if goal and not goal.secret else "The desert crossing"
        entry = journal.new_entry(
            campaign,
            "note",
            title[:LONGEST_NAME],
            body="\n".join([head, *tale, *lines])[:LONGEST_TEXT],
            gm_notes=f"Seed {seen.seed}",
            tags=["expedition"],
            secret=bool(hero and hero.secret),
        )
        change.save_game(routes.EXPEDITION, seen.but(filed=entry.id))
        change.describe("File the diary", routes.entry(entry.id))
        return entry


def _check_skills(book: Book, rules: Ruleset) -> None:
    """Ours may be named in any campaign, so that our own events can be used as a pattern."""
    known = [*rules.skill_by_key, *standard_rules().skill_by_key]
    for event in book.event:
        for one in event.paragraph:
            if one.skill and one.skill not in known:
                raise Refusal(
                    f"“{event.title}”, paragraph {one.number}, names the skill “{one.skill}”, and no skill has that "
                    f"key.{nearest(one.skill, known)}"
                )


def add_events(campaign: Campaign, book: Book) -> None:
    """One with the key of an earlier event, ours or the GM's, takes its place."""
    with campaign.change() as change:
        require_gm(campaign)
        _check_skills(book, campaign.rules())
        standard_events().joined(own := own_events(campaign).joined(book))
        change.save_game(_EVENTS, own)
        change.describe(f"Add {count(len(book.event), 'event')}", routes.EXPEDITION)


def remove_event(campaign: Campaign, key: str) -> None:
    with campaign.change() as change:
        if not (event := own_events(campaign).by_key.get(key)):
            raise Refusal("That event has been removed already.")
        change.save_game(_EVENTS, Book(event=tuple(one for one in own_events(campaign).event if one is not event)))
        change.describe(f"Remove “{event.title}”", routes.EXPEDITION)
