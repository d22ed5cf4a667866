import pytest

from panthan.rules import honor
from panthan.rules.standing import Standing


def at(points, rules, spent=()):
    return Standing(rules, None, (), {}, points, 0, 0, {"skill": spent, "attribute": ()})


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
    assert (at(5000, rules).next_mark("attribute"), at(5000, house).next_mark("attribute")) == (None, 10_000)


def test_progress_and_gains(rules):
    assert at(2300, rules).progress == (700, 0.3)
    assert at(900, rules).gains(200) == ["1 skill advance", "“On the Road to Real Fame”"]
    assert at(4900, rules).gains(100) == ["1 skill advance", "1 attribute advance"]
    assert at(1100, rules).gains(200) == []


def test_a_mark_that_has_paid_is_not_promised_again(rules):
    fallen = at(1800, rules, spent=(1000, 2000))
    assert (fallen.gains(200), fallen.next_mark("skill"), fallen.progress[0]) == ([], 3000, 1200)
