from PySide6.QtCore import QPoint

from panthan.campaign import cast, characters, routes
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
    gm.click("Bestiary…")
    gm.click_item(gm.front.ui.stock, 2)
    assert "maned hunter" in gm.reads() and "Brawling 12d" in gm.reads() and len(campaign.names("npc")) == 1
    gm.click("Add a band of 10")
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
        assert gm.page.dice.context.names == expected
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


def test_a_band_is_one_row_that_unfolds_and_changes_in_one_step(gm):
    def rows():
        return [(row[0].text.strip(), row[-1].text) for row in gm.page.ui.table.grid.cells[:]]

    cast.add_stock(gm.campaign, bestiary()[2], 3)
    gm.click("Cast")
    assert rows() == [("▸ Banth × 3", "beast")]
    gm.click_item(gm.page.ui.table, 0)
    gm.click("Secret from the players")
    gm.type("Tags", "pit")
    gm.click_item(gm.page.ui.table, 2)
    gm.click("Secret from the players")
    hidden = "secret · pit"
    assert rows() == [("▾ Banth × 3", "2 secret · pit"), ("Banth 1", hidden), ("Banth 2", "pit"), ("Banth 3", hidden)]
    gm.click_item(gm.page.ui.table, 0)
    gm.click("Delete all 3")
    assert not gm.campaign.names("npc")
    gm.click("Undo")
    assert rows() == [("▸ Banth × 3", "2 secret · pit")]
    gm.type("Filter", "banth 2")
    assert rows() == [("Banth 2", "pit")]
    gm.click("Print")
    assert [gm.page.roll.index(row).data() for row in range(gm.page.roll.rowCount())][1:] == ["Banth × 3 · NPC"]
    gm.page.roll.toggle(gm.page.roll.index(1))
    assert len(gm.page.roll.ticked) == 4


def test_an_npcs_page_leads_with_who_they_are(gm, sera):
    (banth,) = cast.add_stock(gm.campaign, bestiary()[2])
    characters.edit_text(gm.campaign, banth.id, "gm_notes", "Has cubs.")
    characters.edit_text(gm.campaign, banth.id, "aspects.want", "Supper")
    for who in (banth.id, sera, banth.id):
        gm.window.workspace.go(routes.character(who))
        gm.settle()
        assert gm.page.ui.ratings.isVisible() == (who == sera)
    assert all(words in gm.reads() for words in ("maned hunter", "Has cubs.", "Wants: Supper"))
    gm.click("▸ All ratings")
    assert gm.page.ui.ratings.isVisible()
    gm.click("Brawling 12d")
    (throw,) = gm.window.workspace.reader.latest_roll().throws
    assert (throw.name, throw.roll.dice) == ("Banth", 12)
