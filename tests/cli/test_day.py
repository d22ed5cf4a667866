def test_the_day_is_told_and_advanced(run):
    assert run("day k.panthan --json") == {"day": 1, "date": "Day 1", "due": [], "coming": []}
    run("new s.panthan --sample")
    passed = run("day s.panthan --advance 3 --json")
    assert passed["day"] == 77 and [one["title"] for one in passed["due"]] == ["The Clear Verdict is due"]
    assert run("day s.panthan") == "It is Day 77.\nComing: The wells fail (secret) · Day 86 · in 9 days\n"
    assert run("search s.panthan wells fail --json")[0]["kind"] == "event"
    assert run("search s.panthan wells fail --players --json") == []
