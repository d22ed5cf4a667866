from panthan.campaign import log
from tests.ui.monkey.hands import Monkey
from tests.ui.monkey.rounds import play_round


def played(tmp_path_factory, seed, steps):
    return play_round(tmp_path_factory.mktemp("monkey"), seed, steps)


def test_the_monkey_reaches_every_page_and_finds_nothing(tmp_path_factory):
    """It plays on while a page is missing, since any change to the window sends a seed another way."""
    reached = set()
    for seed in range(1, 7):
        outcome = played(tmp_path_factory, seed, 500)
        assert not outcome.fault, outcome.fault
        reached |= outcome.pages_reached
        if reached == outcome.all_pages:
            break
    assert reached == outcome.all_pages and len(reached) > 9


def test_a_seed_always_plays_alike(tmp_path_factory):
    assert played(tmp_path_factory, 7, 60).trail == played(tmp_path_factory, 7, 60).trail


def test_a_text_field_that_does_something_else_is_caught(tmp_path_factory, monkeypatch):
    def play(monkey, _steps):
        workspace = monkey.window.workspace
        workspace.go("cast")
        monkey._settle()
        monkey.window.focusWidget().textEdited.connect(lambda: workspace.attempt(log.add_note, "Stray"))
        monkey._type()

    monkeypatch.setattr(Monkey, "play", play)
    fault = played(tmp_path_factory, 7, 1).fault
    assert fault.startswith("Seed 7:\n1. cast: type") and "did something else" in fault
