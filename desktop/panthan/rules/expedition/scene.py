"""The moment in hand: its heading, what is happening, its drawing, and what a newcomer is taught."""

from typing import NamedTuple

from panthan.rules.expedition import land, words
from panthan.rules.expedition.events import Art
from panthan.rules.expedition.settings import HEAT, ExpeditionRules
from panthan.rules.expedition.state import End, Game, Journey

_ENDINGS: dict[End, tuple[str, Art]] = {
    "arrived": ("Arrived", "arrival"),
    "full victory": ("A full victory", "arrival"),
    "out of time": ("Out of time", "camp"),
    "killed": ("Killed", "bones"),
}
_ASKED = {
    "flee": "Do you reach the settlement?",
    "face": "Do they let you pass?",
    "diverge": "How far round? The first of two rolls.",
    "diverge again": "How far round? The second roll.",
}


class Scene(NamedTuple):
    title: str
    text: str
    art: Art


def scene_of(journey: Journey, game: Game) -> Scene:
    event, paragraph = game.book.by_key.get(journey.event), game.paragraph(journey)
    art: Art = "march"
    if event and paragraph:
        art = paragraph.art or event.art or ("settlement" if event.is_settlement else "camp")
    match journey.phase:
        case "over":
            title, art = _ENDINGS[journey.end]
            return Scene(title, "", art)
        case "accuse":
            return Scene("Who wrecked the flier?", "You have arrived without proof. Name one, and be right.", "arrival")
        case "heat":
            total = journey.heat + journey.dice.count(HEAT)
            return Scene("Heat", f"The heat die shows {journey.heat}, which with your 7s makes {total}.", "heat")
        case "encounter" | "combat":
            told = paragraph.text if paragraph else words.sighting(journey.foe_dice)
            cost = " Each cost includes 1 Willpower for the fight itself." if journey.phase == "combat" else ""
            text = f"{told} Against you: {journey.foe_dice}d8.{cost}{_trained(journey, game)}"
            return Scene(words.capital(journey.foe), text.strip(), art if paragraph else "horde")
        case "fate" | "pick" if journey.purpose != "event":
            return Scene("Fate Roll", _ASKED[journey.purpose], "march")
        case "event" | "fate" | "pick":
            if event and paragraph:
                text = f"{paragraph.text}{_trained(journey, game)}"
                return Scene(event.title, text.strip(), art)
            return Scene("The way is clear", "", art)
    if journey.phase == "dawn" and not journey.moves:
        return Scene("The wreck", "The tanks were holed on purpose. There is nothing for it but to walk.", "wreck")
    return Scene(f"Day {journey.day} · {land.underfoot(journey).name}", "", art)


def _trained(journey: Journey, game: Game) -> str:
    return f" Your {skill} gives you one more die." if (skill := game.training(journey)) else ""


def lesson(journey: Journey, rules: ExpeditionRules) -> str:
    """For whoever meets this moment for the first time."""
    return {
        "dawn": f"Cross {words.haads(journey.length)} by the end of day {rules.days}: about "
        f"{journey.length / rules.days:.1f} a day. Each Info is a clue, and {rules.info_needed} are proof.",
        "dice": f"1s and 2s move you. Roll {rules.fewest_rerolled} or more dice again as often as you dare, by a "
        "button or by clicking the dice. Every 7 and 8 locks, and brings trouble.",
        "heat": "A 7 brings heat. Take what it costs, or spend Luck on another die.",
        "encounter": "Each 8 is a die that they fight with. Gifts lower Hostility for good, and a Fate Roll above it "
        "means peace. Each Luck spent is one more die for the roll.",
        "combat": "Each Luck or Willpower that you sacrifice is a d8. Lose, and "
        + ("you die, since you are alone." if journey.alone else "the margin is paid in followers and Morale."),
        "fate": "Each Luck spent now is one more die. You keep whichever suits you.",
    }.get(journey.phase, "")
