import json

import pytest

from panthan.campaign import building, cast, characters, fates, items, journal, outfitting, purses, recovering
from panthan.errors import Refusal, Stale
from panthan.model import gear
from panthan.model.character import Status
from panthan.model.kinds.item import PARTY
from panthan.rules.items import MOST_HELD, WEAPON, Thing
from panthan.rules.pool import Roller, plain_pool, pool_of
from panthan.store.opening import open_my_characters
from tests.support import add_sera, gm_of, players_of, sent, standing

SWORD = Thing(name="Sword", weapon=True, dice=1, skills=["arms"])


def held(campaign, holder):
    return [thing.called for thing in gm_of(campaign).held_by(holder).values()]


def lines(reader):
    return [line.headline for line in reader.log(None)][::-1]


def test_only_the_best_weapon_counts_and_never_with_the_modifier(campaign, sera):
    bare = standing(campaign, sera).pool("arms")
    items.add_item(campaign, sera, SWORD)
    items.add_item(campaign, sera, SWORD.but(name="Heirloom", dice=2))
    charm = items.add_item(campaign, sera, Thing(name="Charm", dice=1, skills=["arms", "lore"]))
    now, roller = standing(campaign, sera), Roller(character=sera, attribute="brawn", skill="arms")

    def pool(**choices):
        return pool_of(roller.but(**choices), now, now.rules)

    assert pool().dice == pool(modifiers={WEAPON: 1}).dice == now.pool("arms") == now.unwounded_pool("arms") == bare + 3
    assert pool().spelt_out.endswith("+ Heirloom 2 + Charm 1") and now.explain_pool("arms").endswith(pool().spelt_out)
    assert [pool(left_out=out).dice - bare for out in ([WEAPON], [charm], [WEAPON, charm])] == [1, 2, 0]
    assert all(plain_pool(key, now).dice == now.pool(key) for key in now.rules.rating_names)


def test_an_item_has_one_holder_and_each_giving_is_logged_and_undone(campaign, sera):
    tul, pit = add_sera(campaign, "Tul"), journal.new_entry(campaign, "place", "The Pit").id
    key = items.add_item(campaign, sera, SWORD)
    for to in (tul, PARTY, pit, ""):
        items.give(campaign, key, to)
        assert [one for one in (sera, tul, PARTY, pit) if held(campaign, one)] == ([to] if to else [])
    assert lines(gm_of(campaign)) == [
        "Tul gets Sword from Sera Voss",
        "The party gets Sword from Tul",
        "Sword is left at The Pit",
        "Sword is gone from The Pit",
    ]
    for _ in range(4):
        campaign.undo()
    assert (held(campaign, sera), held(campaign, tul), lines(gm_of(campaign))) == (["Sword"], [], [])


def test_a_part_is_given_and_joins_its_like(campaign, sera):
    key = items.add_item(campaign, PARTY, Thing(name="Torch", quantity=5))
    items.give(campaign, key, sera, 1)
    items.give(campaign, key, sera, 2)
    assert (held(campaign, PARTY), held(campaign, sera)) == (["Torch × 2"], ["Torch × 3"])
    with pytest.raises(Refusal, match="1 to 2 of Torch"):
        items.give(campaign, key, sera, 3)


def test_the_holder_follows_the_entry(campaign, sera):
    key = items.add_item(campaign, sera, SWORD)
    for text in ("N", "No", "Notched"):
        journal.edit_entry(campaign, key, "body", text, typing="spell")
    assert campaign.character(sera).items[key].text == "Notched"
    assert len(campaign.character(sera).revisions[f"items.{key}"]) == 2
    campaign.undo()
    assert campaign.character(sera).items[key] == SWORD
    journal.edit_entry(campaign, key, "title", "Blade")
    with pytest.raises(Stale):
        items.change_item(campaign, key, SWORD, SWORD.but(name="Sabre"))
    journal.delete_entry(campaign, key)
    assert held(campaign, sera) == []
    recovering.take_from_bin(campaign, key)
    assert held(campaign, sera) == ["Blade"]
    journal.set_kind(campaign, key, "note")
    assert held(campaign, sera) == []


def test_a_duplicate_has_things_of_its_own(campaign, sera):
    items.add_item(campaign, sera, SWORD)
    twin = cast.duplicate(campaign, sera).id
    assert held(campaign, sera) == held(campaign, twin) == ["Sword"] and len(campaign.entries("item")) == 2


def test_secrets_stay_out_of_the_file_and_the_log(campaign, sera):
    spy = add_sera(campaign, "Zqx spy")
    cast.make_npc(campaign, spy)
    cast.set_secret(campaign, spy, True)
    before = json.loads(sent(campaign, sera))["revisions"].keys()
    ring = items.add_item(campaign, spy, Thing(name="Ring", text="From [[Zqx spy]]", gm_notes="Zqx curse"))
    items.give(campaign, ring, sera)
    file = json.loads(sent(campaign, sera))
    assert "items" not in file and file["revisions"].keys() == before and lines(players_of(campaign)) == []
    journal.set_secret(campaign, ring, False)
    assert json.loads(sent(campaign, sera))["items"][0]["text"] == "From someone" and b"Zqx" not in sent(campaign, sera)
    assert lines(players_of(campaign)) == ["Sera Voss gets Ring from someone"]
    items.give(campaign, ring, spy)
    assert players_of(campaign).holder(ring) is None and len(lines(players_of(campaign))) == 1


def test_purses(campaign, sera):
    tul = add_sera(campaign, "Tul")
    purses.name_coin(campaign, "crowns")
    purses.change_purse(campaign, PARTY, 10)
    assert purses.pay(campaign, PARTY, [sera, tul], 7) == "The party gives 7 crowns to Sera Voss and Tul, to share."
    assert [purses.purse_of(campaign, one) for one in (PARTY, sera, tul)] == [3, 4, 3]
    with pytest.raises(Refusal, match="Tul has only 3 crowns"):
        purses.change_purse(campaign, tul, -4)


def test_sharing_out_is_one_step(campaign, sera):
    tul, key = add_sera(campaign, "Tul"), items.add_item(campaign, sera, SWORD)
    purses.change_purse(campaign, sera, 9)
    fates.record_fate(campaign, sera, Status.DEAD)
    outfitting.share_out(campaign, sera, {key: tul}, [PARTY])
    assert (held(campaign, tul), purses.purse_of(campaign, PARTY)) == (["Sword"], 9)
    campaign.undo()
    assert (held(campaign, sera), purses.purse_of(campaign, sera)) == (["Sword"], 9)


def test_gear_becomes_items_and_money(campaign, sera):
    journal.new_entry(campaign, "item", "Idol")
    typed = (
        "- Dagger, rope\nFlier, patched\n3 torches\n1,200 tanpi\nMy father’s long sword\n[[Idol]]\nA map of [[Korad]]"
    )
    characters.edit_text(campaign, sera, "gear", typed)
    outfitting.itemise_gear(campaign, sera)
    who = campaign.character(sera)
    assert held(campaign, sera) == ["Dagger", "My father’s long sword", "Flier, patched", "Idol", "Rope", "Torches × 3"]
    assert (who.gear, who.purse, sum(one.weapon for one in who.items.values())) == ("A map of [[Korad]]", 1200, 2)
    campaign.undo()
    assert (campaign.character(sera).gear, held(campaign, sera)) == (typed, [])


def test_every_occupation_has_a_kit_which_follows_it(campaign):
    with open_my_characters() as mine:
        for file in (campaign, mine):
            who = building.new_character(file).id
            building.set_occupation(file, who, "Slave")
            outfitting.take_kit(file, who)
            for job in file.rules().occupations:
                building.set_occupation(file, who, job.titles[0])
                kit = outfitting.kit_of(file.character(who), file.rules())
                assert len(kit) > 1 and set(file.character(who).items.values()) == set(kit)
            outfitting.return_kit(file, who)
            assert (held(file, who), file.entries(), file.catalogue.in_the_bin()) == ([], [], [])
            outfitting.take_kit(file, who)
            building.delete_draft(file, who)
            assert file.entries() == file.characters() == []


def test_a_change_of_occupation_that_swaps_the_kit_is_undone_and_redone(campaign):
    who = building.new_character(campaign).id
    building.set_occupation(campaign, who, "Slave")
    outfitting.take_kit(campaign, who)
    for job in campaign.rules().occupations:
        before = held(campaign, who)
        building.set_occupation(campaign, who, job.titles[0])
        after = held(campaign, who)
        for retrace, kit in ((campaign.undo, before), (campaign.redo, after)):
            retrace()
            assert held(campaign, who) == kit
            assert len(campaign.catalogue.listed(["item"], secrets=True)) == len(kit)


def test_other_rules_are_offered_only_what_suits_them(campaign):
    rules = campaign.rules()
    swords = rules.but(skills=[skill.but(retired=skill.key == "firearms") for skill in rules.skills])
    assert {one.name for one in gear.stock(rules)} - {one.name for one in gear.stock(swords)} == {
        "Radium pistol",
        "Radium rifle",
    }
    britain = rules.but(
        peoples=[rules.peoples[0].but(key="briton")], occupations=[rules.occupations[0].but(people="briton")]
    )
    assert (gear.stock(britain), gear.coin_of(britain)) == ([], "coins")


def test_too_many_are_refused(campaign, sera):
    characters.edit_text(campaign, sera, "gear", "\n".join(f"Stone no. {n}" for n in range(50 * MOST_HELD)))
    with pytest.raises(Refusal, match="at most 200 items"):
        outfitting.itemise_gear(campaign, sera)
    assert campaign.entries("item") == []
