"""A finished journey: its tale, and its score."""

from panthan.rules.expedition import land, mystery, words
from panthan.rules.expedition.state import Game, Journey
from panthan.rules.words import count, listed

_MOST_NAMED = 3


def score(journey: Journey, game: Game) -> list[tuple[str, int]]:
    """What earned points, and how many."""
    has, clues = journey.has, len(game.clues(journey))
    parts = [
        (words.haads(min(journey.haads, game.rules.length)), 2 * min(journey.haads, game.rules.length)),
        (count(clues, "clue"), 20 * clues),
        (f"{count(journey.victories, 'fight')} won", 10 * journey.victories),
    ]
    if journey.won:
        spare = game.rules.days - journey.day
        parts += [
            ("arriving", 300),
            (f"{count(spare, 'day')} to spare", 40 * spare),
            (f"{count(has['followers'], 'follower')} brought home", 25 * has["followers"]),
            ("proof", 300 if journey.end == "full victory" else 0),
            ("a true accusation", 150 if journey.accused == mystery.mystery_of(journey.plot).saboteur.name else 0),
        ]
    return [part for part in parts if part[1]]


def points(journey: Journey, game: Game) -> int:
    return sum(earned for _, earned in score(journey, game))


def tale(journey: Journey, game: Game) -> str:
    """It names the saboteur, so it is for a journey that is over."""
    return " ".join(filter(None, (_the_way(journey, game), _the_fights(journey), _the_end(journey), _verdict(journey))))


def _the_way(journey: Journey, game: Game) -> str:
    events = [game.book.by_key[key] for key in dict.fromkeys(journey.met) if key in game.book.by_key]
    titles = [f"“{one.title}”" for one in events if not one.is_settlement]
    spread = titles[:: max(1, len(titles) // _MOST_NAMED)][:_MOST_NAMED]
    remembered = f" The diary tells of {listed(spread)}." if spread else ""
    return f"In {count(journey.day, 'day')} the company crossed {words.haads(journey.haads)}.{remembered}"


def _the_fights(journey: Journey) -> str:
    if not journey.victories + journey.defeats:
        return ""
    won = f"won {count(journey.victories, 'fight')}" if journey.victories else "won no fight"
    return f"They {won}, and lost {journey.defeats or 'none'}."


def _the_end(journey: Journey) -> str:
    followers, short = journey.has["followers"], words.haads(journey.length - journey.haads)
    if journey.won:
        company = f"with {count(followers, 'follower')}" if followers else "alone"
        return f"Their leader came in at the gate {company}."
    where = f"{short} short, with nothing in sight but {land.underfoot(journey).name.lower()}"
    return f"Their leader fell alone, {where}." if journey.end == "killed" else f"The last day found them {where}."


def _verdict(journey: Journey) -> str:
    saboteur = mystery.mystery_of(journey.plot).saboteur
    named = f"{saboteur.name}, {saboteur.role}, who {saboteur.motive}"
    if journey.end == "full victory":
        return f"The proof was read out in the square. The saboteur was {named}."
    if journey.accused == saboteur.name:
        return f"The accused broke down, and confessed. The saboteur was {named}."
    if journey.accused:
        return f"{journey.accused} was accused, and was innocent. By then the saboteur had fled: {named}."
    return f"It came out too late that the saboteur was {named}."
