import pytest

from panthan.exchange.importing import plan_import
from panthan.exchange.plan import Choices, carry_out
from panthan.exchange.sources import read_sources
from panthan.store.opening import open_my_characters
from tests.support import play, sent


@pytest.fixture
def take(campaign, tmp_path):
    """Imports a path, or text or bytes as a file of that name, and returns the plan."""

    def take(source, name="roster.csv", into=campaign, encoding="", **choices):
        if isinstance(source, str | bytes):
            (tmp_path / name).write_bytes(source.encode() if isinstance(source, str) else source)
            source = tmp_path / name
        sources = read_sources([source], into.rules(), npc=choices.get("npc", False), encoding=encoding)
        plan = plan_import(into, sources, Choices(**choices))
        carry_out(into, plan)
        return plan

    return take


@pytest.fixture
def mine(campaign, sera, take):
    """The player's file, with Sera at 1,000 Honor in both."""
    play(campaign, sera, 500, 500)
    with open_my_characters() as mine:
        take(sent(campaign, sera), into=mine)
        yield mine
