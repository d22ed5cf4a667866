"""What each release wrote must open, whole, in every later one. Never regenerate these fixtures: add a folder."""

import json
import re
import shutil
from pathlib import Path
from random import Random

import pytest

import panthan
from panthan.campaign import conflicts, expeditions, melees, rolling
from panthan.campaign.melee_context import stored_melee
from panthan.campaign.printing import find_map
from panthan.exchange.character_files import read_characters
from panthan.exchange.rules_files import read_events, read_rules
from panthan.exchange.sources import read_sources
from panthan.locations import MANUAL
from panthan.model.reports import facts_of_character
from panthan.rules.conflict.moves import Move
from panthan.rules.dice import throw
from panthan.rules.throwing import given
from panthan.store.integrity import verify
from panthan.store.opening import open_campaign
from tests.support import FIXTURES, pdf_text, players_of

RELEASES = pytest.mark.parametrize("folder", sorted(FIXTURES.glob("release-*")), ids=lambda folder: folder.name)
ENTRIES = {"release-1.0.0": 31, "release-1.1.0": 74}


def assert_is_sera(folder, character, rules):
    then = json.loads((folder / "show.json").read_text(encoding="utf-8"))
    assert {key: facts_of_character(character, rules)[key] for key in then} == then and character.portrait


@RELEASES
def test_the_campaign(folder, tmp_path):
    with open_campaign(Path(shutil.copy(folder / "campaign.panthan", tmp_path))) as campaign:
        assert_is_sera(folder, campaign.party()[0], campaign.rules())
        assert verify(campaign) and len(campaign.entries()) == ENTRIES[folder.name]
        (key,) = conflicts.listed(campaign)
        assert conflicts.find(campaign, key).fight.blow and expeditions.current(campaign).journey.phase == "dice"
        assert expeditions.own_events(campaign) == read_events(folder / "events.toml")


def test_a_conflict_of_the_first_release_goes_on_under_its_own_numbers(tmp_path):
    with open_campaign(Path(shutil.copy(FIXTURES / "release-1.0.0" / "campaign.panthan", tmp_path))) as campaign:
        seen = conflicts.find(campaign, *conflicts.listed(campaign))
        seen = conflicts.make_move(campaign, seen, Move("dodge", 2), given([[15]]))
        seen = conflicts.make_move(campaign, seen, Move("attack", 1, 2, "physical"), given([[11, 1, 1, 1], [3]]))
        tal = conflicts.rearrange(campaign, seen, layer=1).fight[2]
        assert (tal.resilience, tal.most, tal.best_pool) == (70, 80, 2)


def test_a_journey_of_the_first_release_meets_its_events_as_they_were(tmp_path):
    def gains(trip):
        events = expeditions.game_of(campaign, trip).book.by_key
        incubator, thoats, mutiny, jetan = (
            events[key].paragraph[0].choices for key in ("incubator", "wild_thoats", "mutiny", "jetan")
        )
        return incubator[0].effects["luck"], thoats[1].effects["food"], mutiny[1].cost, jetan[1].effects["luck"]

    with open_campaign(Path(shutil.copy(FIXTURES / "release-1.0.0" / "campaign.panthan", tmp_path))) as campaign:
        old = expeditions.current(campaign)
        assert gains(old) == (2, 4, {"willpower": 2}, 4)
        expeditions.put_away(campaign, old)
        assert gains(expeditions.set_out(campaign, 1)) == (3, 3, {"willpower": 1}, 5)


def test_the_melee_the_duel_the_map_and_the_form_of_the_second_release(tmp_path):
    folder = FIXTURES / "release-1.1.0"
    with open_campaign(Path(shutil.copy(folder / "campaign.panthan", tmp_path))) as campaign:
        assert campaign.undo().label == "Turn “The fourth bell” to 1 of 4"
        melees.roll_round(campaign, stored_melee(campaign), lambda _, pool: throw(pool, campaign.rules(), Random(1)))
        assert stored_melee(campaign).round == 2 and rolling.stored_state(campaign, "contest").under_way
        view = players_of(campaign).map_view(find_map(campaign, "The cellars"))
        assert view.cover and [pin.target.title for pin in view.pins] == ["The cistern"]
        (form,) = read_sources([folder / "form.pdf"], campaign.rules()).forms
        assert (form.build.occupation, form.texts["player"], list(form.faults)) == ("scout", "Ada", [])


@RELEASES
@pytest.mark.parametrize("name", ["character.json", "sheet.pdf"])
def test_the_character_file_the_sheet_and_the_rules(folder, name, rules):
    (character_view,) = read_characters(folder / name, rules)
    assert_is_sera(folder, character_view.character, character_view.rules)
    assert read_rules(folder / "rules.toml") == character_view.rules


def test_the_python_example_runs_and_the_manual_lists_the_whole_api(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (MANUAL / "python.md").read_text(encoding="utf-8")
    exec(re.search(r"(?s)```python\n(.*?)```", page)[1], {})
    assert "Sera Voss" in pdf_text((tmp_path / "Sera.pdf").read_bytes())
    offered = [*panthan.__all__, *vars(panthan.Campaign), *panthan.Character.__dataclass_fields__]
    assert [name for name in offered if name[0] != "_" and not re.search(rf"`{name}\b", page)] == []
    with panthan.open_campaign("Korad.panthan") as campaign:
        with pytest.raises(panthan.Refusal, match="needs Piloting"):
            campaign.build("Tul", "Airman", {"Brawn": 4, "Presence": 3}, {"Arms": 6})
        assert [one.name for one in campaign.characters()] == ["Sera Voss"]
