import json

import pytest

from panthan.campaign import items, journal, purses
from panthan.errors import Refusal
from panthan.exchange.exporting import export
from panthan.model.kinds.item import PARTY
from panthan.rules.items import Thing
from panthan.store.opening import create_campaign
from tests.support import add_sera, gm_of, sent

SWORD = Thing(name="Sword", weapon=True, dice=1, skills=["arms"])


def names(file, who):
    return [thing.called for thing in gm_of(file).held_by(who).values()]


@pytest.fixture
def sword(campaign, sera, mine, take):
    key = items.add_item(campaign, sera, SWORD.but(gm_notes="Cursed"))
    take(sent(campaign, sera), into=mine)
    assert mine.character(sera).items == {key: SWORD}
    return key


@pytest.mark.parametrize("how", ["give", "drop", "delete", "hide", "undo"])
@pytest.mark.parametrize("edited", [False, True])
def test_what_was_taken_away_stays_away(campaign, sera, mine, take, sword, how, edited):
    if edited:
        items.change_item(mine, sword, SWORD, SWORD.but(text="Polished"))
    {
        "give": lambda: items.give(campaign, sword, PARTY),
        "drop": lambda: items.give(campaign, sword, ""),
        "delete": lambda: journal.delete_entry(campaign, sword),
        "hide": lambda: journal.set_secret(campaign, sword, True),
        "undo": campaign.undo,
    }[how]()
    before = campaign.find_entry(sword)
    take(sent(mine, sera), prefer="theirs")
    assert campaign.find_entry(sword) == before and b"Sword" not in sent(campaign, sera)
    take(sent(campaign, sera), into=mine, prefer="theirs")
    assert names(mine, sera) == []


def test_a_players_changes_come_in_but_riches_need_consent(campaign, sera, mine, take, sword):
    journal.new_entry(campaign, "place", "Lair", secret=True)
    journal.edit_entry(campaign, sword, "body", "From [[Lair]].")
    take(sent(campaign, sera), into=mine)
    seen = mine.character(sera).items[sword]
    items.change_item(mine, sword, seen, seen.but(text=f"{seen.text} Notched."))
    items.add_item(mine, sera, Thing(name="Rope"))
    items.add_item(mine, sera, SWORD.but(name="Sunblade", dice=5))
    purses.change_purse(mine, sera, 900)
    assert len(take(sent(mine, sera)).withheld) == 2
    assert (names(campaign, sera), campaign.character(sera).purse) == (["Sword", "Rope"], 0)
    assert (campaign.entry(sword).body, campaign.entry(sword).gm_notes) == ("From [[Lair]]. Notched.", "Cursed")
    take(sent(mine, sera), decline=True)
    take(sent(campaign, sera), into=mine)
    assert (names(mine, sera), mine.character(sera).purse) == (["Sword", "Rope"], 0)


def test_typed_items(campaign, take):
    guard = {"name": "Guard", "kind": "npc", "purse": 4}
    typed = json.dumps(guard | {"items": ["Long-sword", {"name": "Lens", "dice": 1, "skills": ["Lore"]}]})
    (who,) = take(typed, "guard.json").items
    assert [campaign.character(who).standing(campaign.rules()).pool(key) for key in ("arms", "lore")] == [2, 2]
    assert take(typed, "guard.json").changes == [] and len(campaign.entries("item")) == 2
    for bad, words in (
        ({"name": "Lens", "skills": ["Loree"]}, "Lore"),
        ({"name": "Lens", "quantity": 0}, "least is 1"),
        ("", "needs a name"),
    ):
        with pytest.raises(Refusal, match=words):
            take(json.dumps(guard | {"items": [bad]}), "bad.json")


@pytest.mark.parametrize("kind", ["markdown", "json"])
def test_the_gms_export_brings_all_to_another_campaign(campaign, sera, take, tmp_path, kind):
    pit = journal.new_entry(campaign, "place", "The Pit").id
    items.add_item(campaign, sera, SWORD.but(gm_notes="Cursed"))
    items.add_item(campaign, sera, Thing(name="Zqx", secret=True, quantity=3, dice=-1, skills=["lore", "speak"]))
    items.add_item(campaign, pit, Thing(name="Bones"))
    items.add_item(campaign, PARTY, Thing(name="Chart"))
    purses.change_purse(campaign, sera, 12)
    export(campaign, [], kind, tmp_path / "out", gm=True)
    with create_campaign(tmp_path / "other.panthan") as other:
        take(tmp_path / "out", into=other)
        for holder in (sera, pit, PARTY) if kind == "markdown" else (sera,):
            assert gm_of(other).held_by(holder) == gm_of(campaign).held_by(holder)
        assert other.character(sera).purse == 12 and take(tmp_path / "out", into=other).changes == []
    assert take(tmp_path / "out").changes == []


def test_a_vault_moves_an_item_and_an_old_one_moves_nothing(campaign, sera, take, tmp_path):
    tul, key = add_sera(campaign, "Tul"), items.add_item(campaign, sera, SWORD.but(gm_notes="Zqx"))
    items.add_item(campaign, sera, Thing(name="Zqx", secret=True))
    export(campaign, [], "markdown", vault := tmp_path / "vault", gm=False)
    assert not any("Zqx" in f"{path.name}{path.read_text(encoding='utf-8')}" for path in vault.rglob("*.md"))
    note = vault / "Items" / "Sword.md"
    note.write_text(note.read_text(encoding="utf-8").replace("[[Sera Voss]]", "[[Tul]]"), encoding="utf-8")
    take(vault)
    assert (names(campaign, sera), names(campaign, tul)) == (["Zqx"], ["Sword"])
    items.give(campaign, key, PARTY)
    assert take(vault).changes == []
