from PySide6.QtWidgets import QApplication, QMenu

from panthan.campaign import adventures, characters, items, journal, purses, routes
from panthan.exchange.character_files import read_characters
from panthan.model.kinds.item import PARTY
from panthan.rules.asks import Ask, Order
from panthan.rules.items import Thing
from tests.support import add_sera, gm_of, pdf_text, standing

SWORD = Thing(name="Sword", weapon=True, dice=1, skills=["arms"])


def names(campaign, holder):
    return [thing.called for thing in gm_of(campaign).held_by(holder).values()]


def gear_of(user, who):
    user.window.workspace.go(routes.character(who))
    texts = user.page.ui.texts.ui
    texts.tabs.setCurrentWidget(texts.gear_tab)
    user.settle()
    return texts.belongings


def test_a_kit_is_one_more_click_and_is_on_the_sheet_and_in_it(gm, tmp_path):
    gm.click("New character")
    gm.click("Warrior")
    gm.click(gm.page.ui.kit)
    gm.click("Airman")
    assert gm.page.ui.kit.isChecked()
    gm.click("Fill the rest at random")
    gm.click("Finish")
    with gm.naming(tmp_path / "sheet.pdf"):
        gm.click("Save as PDF…")
    gm.wait_for_work()
    text = pdf_text((tmp_path / "sheet.pdf").read_bytes())
    assert "Long-sword Arms + 1" in text and "Boarding line" in text and "Harness" not in text
    (view,) = read_characters(tmp_path / "sheet.pdf", gm.campaign.rules())
    assert view.character.items == gm.page.character.items and len(view.character.items) == 4


def test_an_item_is_made_changed_and_given_on_a_characters_page(gm, sera):
    tul, things = add_sera(gm.campaign, "Tul"), gear_of(gm, sera)
    bare = standing(gm.campaign, sera).pool("arms")
    gm.choose(things.add.menu(), "A new item…")
    gm.click("Add")
    assert "An item needs a name." in gm.reads()
    gm.type("Name", "Fang <b>& claw")
    gm.click("A weapon")
    gm.click("Add")
    assert gm.page.ui.ratings.rows["arms"].shown.pool == bare + 1
    (chip,) = things.chips.values()
    assert chip.text() == "Fang <b>&& claw (+1 Arms)"
    gm.choose(chip.menu(), "Change…")
    gm.type("How many", "3")
    gm.click("Save")
    gm.choose(chip.menu(), "Give to…", "Only some of them…")
    gm.type("Who gets it", "tul")
    gm.click("Give")
    gm.choose(chip.menu(), "Give to…", "The party")
    assert [names(gm.campaign, one) for one in (sera, tul, PARTY)] == [[], ["Fang <b>& claw"], ["Fang <b>& claw × 2"]]
    gm.click("Undo", gm.window.toast)
    assert gm.page.subject == sera and len(things.chips) == 1


def test_a_scene_gives_a_secret_item_and_offers_to_make_it_known(gm, sera):
    key = journal.new_entry(gm.campaign, "item", "Idol", secret=True).id
    gm.window.workspace.go(
        routes.scene(adventures.new_adventure(gm.campaign, "Loot", "## Vault\n\nOn a shelf: [[Idol]]").id)
    )
    gm.settle()
    gm.follow("Give")
    gm.pick("Sera")
    assert "Sera Voss gets Idol. It is secret" in gm.told and "Held by Sera Voss" in gm.reads()
    gm.click("Make it known")
    assert not gm.campaign.character(sera).items[key].secret
    gm.window.workspace.go(routes.entry(key))
    gm.settle()
    gm.choose(gm.buttons("Give to…")[0].menu(), "Nobody: take it from Sera Voss")
    assert names(gm.campaign, sera) == [] and "Nobody has it" in gm.reads()


def test_a_card_gives_an_item(gm, sera):
    journal.new_entry(gm.campaign, "item", "Idol")
    gm.window.shell.search()
    gm.keys("idol")
    gm.qtbot.waitUntil(lambda: bool(gm.buttons("Give to…")))
    gm.click("Give to…")
    assert isinstance(QApplication.activePopupWidget(), QMenu)
    gm.pick("The party")
    assert names(gm.campaign, PARTY) == ["Idol"]


def test_a_weapon_is_in_the_pool_until_it_is_left_out(gm, sera):
    items.add_item(gm.campaign, sera, SWORD)
    gm.window.workspace.roll(Order(Ask("check", "arms"), (sera,)))
    gm.settle()
    team = gm.page.dice.teams[0]
    gm.click(team.ui.more)
    for counts in (True, False, True):
        assert ("Sword 1" in team.throws[0].row.sum) == counts and not gm.buttons("Weapon +1")
        gm.click("Sword +1")


def test_gear_money_and_the_things_of_the_dead(gm, sera):
    tul = add_sera(gm.campaign, "Tul")
    characters.edit_text(gm.campaign, sera, "gear", "Dagger\n5 tanpi")
    things = gear_of(gm, sera)
    gm.click("Turn the lines below into items")
    gm.click("Purse: 5 tanpi")
    gm.keys("20\n")
    assert things.purse.text() == "Purse: 25 tanpi"
    gm.choose(gm.page.ui.more.menu(), "Record their death…")
    gm.click("Record the death")
    gm.click("Share out their things…")
    gm.field("Dagger (+1 Arms)").setCurrentText("Tul")
    gm.click("Share out")
    assert (names(gm.campaign, tul), purses.purse_of(gm.campaign, PARTY), things.chips) == (["Dagger"], 25, {})


def test_hiding_secrets_hides_secret_items_and_their_dice(gm, sera):
    bare = standing(gm.campaign, sera).pool("arms")
    items.add_item(gm.campaign, sera, SWORD.but(secret=True))
    assert len(gear_of(gm, sera).chips) == 1
    gm.press("Ctrl+Shift+H")
    things = gear_of(gm, sera)
    assert not things.chips and things.add.isHidden() and gm.page.ui.ratings.rows["arms"].shown.pool == bare
