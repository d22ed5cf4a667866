import pytest

from panthan.rules.asks import Ask, asks_in
from panthan.rules.ruleset import Skill


@pytest.mark.parametrize(
    ("words", "ask"),
    [
        ("Oratory, Normal (3)", Ask("check", "oratory", 3)),
        ("Mechanician 3", Ask("check", "mechanician", 3)),
        ("stealth, very difficult", Ask("check", "stealth", 5)),
        ("Brawn, Very Difficult (7)", Ask("check", "brawn", 7)),
        ("Money Handling, Easy", Ask("check", "money_handling", 2)),
        ("Riding (4)", Ask("check", "riding", 4)),
        ("Riding (Easy)", Ask("check", "riding", 2)),
        ("Difficult Piloting roll", Ask("check", "piloting", 4)),
        ("Presence check", Ask("check", "presence")),
        ("Stealth (difficulty 4)", Ask("check", "stealth", 4)),
        ("Brawn at difficulty 3", Ask("check", "brawn", 3)),
        ("Lore against 2", Ask("check", "lore", 2)),
        ("Charm vs. Normal", Ask("check", "charm", 3)),
        ("Healing, 2 successes", Ask("check", "healing", 2)),
        ("Riding check (Difficult)", Ask("check", "riding", 4)),
        ("Riding roll, needing 4 successes", Ask("check", "riding", 4)),
        ("Gaming against 5 dice", Ask("contest", "gaming", 0, 5)),
        ("opposed Stealth roll", Ask("contest", "stealth")),
        ("race of Agility to 8 successes against 4d", Ask("race", "agility", 8, 4)),
        ("Firearms at long range", Ask("shot", "firearms", 4)),
        ("contest of Gaming", Ask("contest", "gaming")),
        ("contest of Gaming, her 8 dice", Ask("contest", "gaming", 0, 8)),
        ("contest of Arms, to the finish", Ask("contest", "arms", to_the_finish=True)),
        ("Arms contest against 6d", Ask("contest", "arms", 0, 6)),
        ("race of Riding, first to 8, against 5 dice", Ask("race", "riding", 8, 5)),
    ],
)
def test_a_roll_is_found_in_plain_words(rules, words, ask):
    text = f"To get by is a {words}. Then go on."
    assert [(text[start:end], found) for start, end, found in asks_in(text, rules)] == [(words, ask)]


@pytest.mark.parametrize(
    "text",
    [
        "A rider has Brawn 5, Arms 2 and Firearms 2.",
        "Its arms 3 feet long, and its presence normally felt.",
        "Arms 9 dice, or Arms 9d, or Stealth 2.5",
        "It is Arms against 3 guards.",
        "The Firearmsmith 3",
    ],
)
def test_prose_and_ratings_ask_for_nothing(rules, text):
    assert list(asks_in(text, rules)) == []


def test_a_skill_after_the_word_roll_is_a_check(rules):
    found = asks_in("Roll Stealth to follow, and then roll Lore, Easy.", rules)
    assert [ask for _, _, ask in found] == [Ask("check", "stealth"), Ask("check", "lore", 2)]


def test_the_words_are_those_of_the_campaigns_rules(rules):
    ours = rules.but(skills=(*rules.skills, Skill(key="craft", name="Radium Craft (old)", attribute="presence")))
    text = "Radium Craft (old), Easy and then Riding 4"
    assert [ask for _, _, ask in asks_in(text, ours)] == [Ask("check", "craft", 2), Ask("check", "riding", 4)]
    assert [ask.key for _, _, ask in asks_in(text, rules)] == ["riding"]
