"""The words of the diary, and for a party's stores."""

from collections.abc import Mapping
from typing import Any

from panthan.rules.expedition import land
from panthan.rules.expedition.state import Journey
from panthan.rules.words import count, signed

NAMES = {name: name.capitalize() for name in ("food", "shells", "willpower", "morale", "luck", "info", "hostility")}
NAMES |= {"followers": "Followers", "jezails": "Jezails"}
USES = {
    "followers": "Half of them count in a fight, and all of them eat. Alone, a lost fight is your last.",
    "food": "For meals, and for gifts. Going short costs Morale.",
    "shells": "Money, for markets and for gifts.",
    "willpower": "Each that you sacrifice in a fight is a d8.",
    "morale": "At 0 the followers will not fight.",
    "luck": "Each is one more d8, in a Fate Roll or a fight.",
    "info": "It brings clues to the saboteur, and at last proof.",
    "jezails": "Each adds 1 in a fight, if someone can carry it.",
    "hostility": "A Fate Roll above it means peace with Green Martians. It rises each day, and gifts lower it.",
}
_COUNTED = {"followers": "follower", "jezails": "jezail", "shells": "Shell", "haads": "haad"}
FACES = ("1 haad", "2 haads", "Shells", "Hunt", "Info", "Luck", "Heat", "Attack")
ENDS = {
    "arrived": "We have arrived.",
    "full victory": "We have arrived, and we know the saboteur’s name.",
    "out of time": "The last day has gone, and the desert has not.",
    "killed": "The diary ends here.",
}
HEAT = {
    "": "The day was hot, but we bore it.",
    "spirit": "The heat wore at us.",
    "food": "The heat got into the stores.",
    "followers": "One of us fell in the heat, and did not rise.",
    "willpower": "The heat all but finished me.",
}
CLUE, FOUGHT = "A clue: ", "We fought "


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def haads(number: int) -> str:
    return count(number, "haad")


def march(journey: Journey) -> str:
    return f"We marched {land.underfoot(journey).crossing}." if journey.moved else "We made no headway."


def sighting(dice: int) -> str:
    band = ("A scouting party", "A hunting party", "A war band", "A whole horde")[min(dice, 4) - 1]
    return f"{band} of green men came over the skyline."


def changes(effects: Mapping[Any, int | str]) -> str:
    def one(name: str, amount: int | str) -> str:
        if amount == "-half":
            return f"half the {NAMES.get(name, name)} lost"
        if isinstance(amount, str):
            return f"{'+d8' if amount == 'd8' else '−d8'} {NAMES.get(name, name)}"
        if name == "days":
            return f"{count(amount, 'day')} lost"
        return f"{signed(amount)} {_COUNTED[name] + 's' * (abs(amount) != 1) if name in _COUNTED else NAMES[name]}"

    return ", ".join(one(name, amount) for name, amount in effects.items() if amount)
