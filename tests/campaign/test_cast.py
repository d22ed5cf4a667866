from random import Random

import pytest

from panthan.campaign import building, cast, characters, ledger
from panthan.model.bestiary import bestiary
from panthan.model.character_file import dump
from panthan.model.portrait import make_portrait
from panthan.rules import creation
from tests.support import gm_of, phone_photo, sent, standing


def test_a_duplicate_changed_and_deleted_leaves_the_original_untouched(campaign):
    (npc,) = cast.make_npcs(campaign, Random(1), honor=2000)
    characters.set_portrait(campaign, npc.id, make_portrait(phone_photo()))
    before = gm_of(campaign).character_view(campaign.character(npc.id))
    copy = cast.duplicate(campaign, npc.id)
    assert copy.name == f"{npc.name} 2" and standing(campaign, copy.id).ratings == before.standing.ratings
    ledger.grant_rating(campaign, copy.id, "lore", 3, "A scholar")
    ledger.remove_line(campaign, copy.id, standing(campaign, copy.id).lines[0])
    characters.set_portrait(campaign, copy.id, None)
    characters.delete_character(campaign, copy.id)
    assert gm_of(campaign).character_view(campaign.character(npc.id)) == before


def test_an_npc_of_a_people_is_advanced_as_their_honor_allows(campaign, rules):
    (npc,) = cast.make_npcs(campaign, Random(2), people="green", honor=5000)
    assert (npc.people(rules), sum(npc.standing(rules).ratings.values())) == ("Green Martian", 7 + 9 + 6)


def test_bands_number_on_from_one_another(campaign):
    for number in (2, 3):
        cast.make_npcs(campaign, Random(number), occupation="Warrior", number=number)
    assert list(campaign.names("npc").values()) == [f"Warrior {number}" for number in range(1, 6)]


@pytest.mark.parametrize("stock", bestiary(), ids=lambda stock: stock.name)
def test_the_bestiary_is_whole_under_the_standard_rules(stock, rules):
    build = stock.build(rules)
    assert (build.ratings, build.occupation) == (stock.ratings, stock.occupation)
    assert creation.problems(build, rules, npc=True) == []


def test_to_player_and_back(campaign, rules):
    (legal,), (beast,) = cast.make_npcs(campaign, Random(3), honor=1000), cast.add_stock(campaign, bestiary()[0])
    cast.set_secret(campaign, legal.id, True)
    player, draft = cast.make_player(campaign, legal.id), cast.make_player(campaign, beast.id)
    assert (player.in_party, player.secret, player.ledger) == (True, False, legal.ledger)
    assert (draft.finished, draft.draft) == (False, beast.build) and building.still_to_do(draft, rules)
    cast.make_npc(campaign, legal.id)
    assert list(campaign.names("npc")) == [legal.id]


def test_the_lists_honor_is_the_ledgers_even_through_zero(campaign):
    (npc,) = cast.make_npcs(campaign, Random(4), honor=300)
    assert campaign.catalogue.summary(npc.id).honor == 300
    for amount in (-900, 200):
        ledger.adjust_honor(campaign, npc.id, amount, "Fate")
    assert campaign.catalogue.summary(npc.id).honor == 200


def test_tags_are_the_gms_alone(campaign, sera):
    cast.set_tags(campaign, sera, "MARKER, #spy;marker , ")
    character_view = gm_of(campaign).character_view(campaign.character(sera))
    assert character_view.character.tags == ("MARKER", "spy")
    assert b"MARKER" in dump([character_view]) and b"MARKER" not in sent(campaign, sera)
