import pytest

from panthan.rules import honor


@pytest.mark.parametrize(
    ("points", "renown"),
    [
        (99, ""),
        (100, "Known among circle"),
        (500, "Famous in Home Town"),
        (9_999, "On the Road to Real Fame"),
        (10_000, "A Famous Adventurer"),
        (50_000, "Famous throughout the Country (and the World)"),
    ],
)
def test_renown(rules, points, renown):
    assert honor.renown(points, rules) == renown


@pytest.mark.parametrize(("points", "skill", "attribute"), [(999, 0, 0), (1000, 1, 0), (5000, 5, 1), (15_000, 15, 1)])
def test_advances_earned(rules, points, skill, attribute):
    assert [len(honor.marks(track, points, rules)) for track in honor.TRACKS] == [skill, attribute]


def test_the_attribute_advance_repeats_only_by_house_rule(rules):
    house = rules.but(advancement=rules.advancement.but(attribute_repeats=True))
    assert list(honor.marks("attribute", 15_000, house)) == [5000, 10_000, 15_000]
    assert (honor.next_mark("attribute", 5000, rules), honor.next_mark("attribute", 5000, house)) == (None, 10_000)


def test_progress_and_gains(rules):
    assert honor.progress(2300, rules) == (700, 0.3)
    assert honor.gains(900, 1100, rules) == ["1 skill advance", "“On the Road to Real Fame”"]
    assert honor.gains(4900, 5000, rules) == ["1 skill advance", "1 attribute advance"]
    assert honor.gains(1100, 1300, rules) == []
