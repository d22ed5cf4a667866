import pytest


def test_roll(run):
    assert run("roll 3 --dice 6,5,4 --json") == {"dice": [6, 5, 4], "successes": 4, "complete": True}
    assert run("roll 3 --dice 6,5,2 --difficulty 3 --json")["success"] is False
    assert run("roll 2 --against 3 --dice 6,1,4,4,1 --json")["result"] == "lose"
    assert (
        run("roll 9 --seed 4 --against 7") == run("roll 9 --seed 4 --against 7") != run("roll 9 --seed 5 --against 7")
    )
    assert run("roll 0 --json") == {"dice": [], "successes": 0, "complete": False}


def test_odds(run):
    assert run("odds 4 --difficulty 3 --json") == {"success": "5/16"}
    assert run("odds 2 --against 1 --json") == {"win": "1/2", "draw": "1/8", "lose": "3/8"}
    assert run("odds 2 --against 1 --to-the-finish --json") == {"win": "5/7", "draw": "0", "lose": "2/7"}
    assert run("odds 1 --against 1 --first-to 2 --json") == {"win": "1/3", "draw": "1/3", "lose": "1/3"}
    assert len(run("odds 30 --against 29 --to-the-finish --json")["win"]) > 4300


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("roll 61", 1, "at most 60"),
        ("roll 3 --dice 6,5", 1, "3 dice"),
        ("odds 4 --against 999999999", 1, "at most 60"),
        ("odds 31 --against 3 --to-the-finish", 1, "at most 30"),
        ("odds 4 --against 3 --first-to 0", 1, "between 1 and 99"),
        ("odds 0 --against 0 --first-to 3", 1, "Nobody has any dice"),
        ("odds 4 --first-to 3", 2, "needs --against"),
        ("odds 4", 2, "Give --difficulty or --against"),
        ("roll 4 --difficulty 2 --against 3", 2, "not both"),
    ],
)
def test_refusals(run, line, code, words):
    assert words in run(line, code=code)


def test_simulate(run):
    report = run("simulate k.panthan --games 5 --seed 2 --json")
    assert report == run("simulate --games 5 --seed 2 --json") and report["games"] == 5
    assert 0 <= report["strategies"]["random"]["arrived"] < report["strategies"]["careful"]["arrived"] <= 1
    assert "Careful: " in run("simulate --games 2") and "1 to 1,000,000" in run("simulate --games 0", 1)


def test_melee(run):
    told = run("melee 8,8 --against 5,5,5 --fights 3000 --seed 1 --json")
    assert told["fights"] == 3000 and abs(told["win"] - 0.95) < 0.02 and abs(told["rounds"] - 4.5) < 0.2
    assert told == run("melee '8, 8' --against '5 5 5' --fights 3000 --seed 1 --json")
    for foes, said in ((",".join("1" * 31), "most 30"), ("61", "most 60"), ("six", "not a list"), ("0", "least 1")):
        assert said in run(f"melee 8 --against {foes}", 1)
