from PySide6.QtCore import QPoint

from panthan.campaign import cast
from panthan.model.bestiary import bestiary


def listed(user):
    return [user.campaign.character(key) for key in user.page.shown]


def names(user):
    return [npc.name for npc in listed(user)]


def test_make_sort_tag_and_filter(gm, campaign):
    gm.click("Cast")
    gm.field("People").setCurrentText("Black Martian")
    gm.type("Honor", "2000")
    gm.click("Make an NPC")
    (pirate,) = names(gm)
    assert "Pirate · 2,000 Honor" in gm.reads()
    gm.type("Tags", "Célèbre")
    gm.type("How many", "10")
    gm.choose(gm.page.ui.bestiary.menu(), "Banth")
    assert [name for name in names(gm) if name != pirate] == [f"Banth {number}" for number in range(1, 11)]
    header = gm.page.ui.table.horizontalHeader()
    gm.click_at(header.viewport(), QPoint(header.sectionViewportPosition(3) + 9, 9))
    assert names(gm)[0] == pirate
    gm.type("Filter", "CELEB black")
    assert names(gm) == [pirate] and "1 of 11" in gm.reads()


def test_an_npc_is_sent_to_the_table_and_joins_a_fight_under_way(gm, campaign):
    for stock in bestiary()[1:3]:
        cast.add_stock(campaign, stock)
    for row, expected in enumerate((["Sera Voss", "Banth"], ["Sera Voss", "Banth", "Calot"])):
        gm.click("Cast")
        gm.click_item(gm.page.ui.table, row)
        gm.click("Into a contest")
        assert gm.page.context.names == expected
        if not row:
            assert "Brawn 8 + Brawling 4" in gm.reads()
            gm.click("To the finish")
            gm.click("Enter real dice…")
            gm.type("Successes for Sera Voss", "3")
            gm.type("Successes for Banth", "3")
            gm.click("Use these dice")


def test_secret_duplicate_and_the_way_to_the_party_and_back(gm, campaign):
    gm.click("Cast")
    gm.click("Make an NPC")
    gm.click("Secret from the players")
    gm.click("Duplicate")
    assert [npc.secret for npc in listed(gm)] == [True, True]
    gm.click("Make a player character")
    assert len(campaign.party()) == 2
    gm.choose(gm.page.ui.more.menu(), "Make an NPC")
    gm.click("‹ Cast")
    assert sorted(npc.secret for npc in listed(gm)) == [False, True]
