"""What a new player is told: the world, and how to play under a campaign's own rules."""

import tomllib

from panthan.locations import RESOURCES
from panthan.model.standard_rules import about, standard_rules
from panthan.rules import reminders
from panthan.rules.honor import award_range
from panthan.rules.ruleset import Ruleset

#: A title, and paragraphs that may each have a term.
Section = tuple[str, list[tuple[str, str]]]


def world(rules: Ruleset) -> list[Section]:
    """Rules that have none of the standard peoples are not set on Mars, and are told only of their own."""
    peoples: Section = ("Its peoples", [(people.name, about(people)) for people in rules.peoples])
    if rules.people_by_key.keys().isdisjoint(standard_rules().people_by_key):
        return [peoples]
    told = tomllib.loads((RESOURCES / "rules" / "primer.toml").read_text(encoding="utf-8"))
    return [
        ("Mars", [("", words) for words in told["mars"]]),
        peoples,
        ("Words you will hear", list(told["words"].items())),
    ]


def play(rules: Ruleset) -> list[Section]:
    least, most = award_range(rules)
    extra = "; ".join(f"{dice} {names}" for dice, names in reminders.extra_dice(rules))
    turn = (
        "The GM, who is called the Storyteller, says what is happening, and you say what your hero does. "
        "If it could go either way, the GM names a skill and how many successes it takes."
    )
    honor = f"Each session earns {least:,} to {most:,} Honor, and bold deeds earn the most."
    effects = ", ".join(effect.name for effect in rules.live_effects[:3])
    point = f"The GM gives them for fine play. Spend one on a Special Effect, such as {effects}: it simply happens."
    return [
        ("How to play", [("", turn), ("", f"{reminders.rolling(rules)} Your sheet has the dice added up.")]),
        (
            "When you are opposed",
            [("", f"{reminders.contests(rules)} {reminders.wounds(rules)}"), ("Extra dice", extra and f"{extra}.")],
        ),
        (
            "What you gain",
            [
                ("Honor", f"{honor} {reminders.advancement(rules)}"),
                ("Practice", reminders.improvement(rules)),
                ("Storyteller points", effects and point),
            ],
        ),
    ]
