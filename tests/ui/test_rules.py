from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from panthan.exchange.rules_files import dump_rules
from panthan.model.standard_rules import about
from tests.support import standing


def tab(user, title):
    tabs = user.front.ui.tabs
    tabs.setCurrentIndex([tabs.tabText(index) for index in range(tabs.count())].index(title))
    user.settle()


def test_rules_are_edited_in_forms_reviewed_applied_and_followed(gm, campaign, sera):
    gm.click("Table")
    gm.click("Rules")
    gm.click("Change the rules…")
    gm.type("Skill points at creation", "3")
    gm.click("See whom it affects…")
    assert "3 points cannot go on 6" in gm.reads()
    gm.type("Skill points at creation", "10")
    tab(gm, "Skills")
    gm.type("Name, skill 2", "Swords")
    gm.click("Add a skill")
    gm.type("Name, skill 25", "Jetan & Chess")
    tab(gm, "Occupations")
    gm.click("Add an occupation")
    gm.type("Name, occupation 12", "Gambler")
    gm.type("Requires, occupation 12", "jetan chess, swords or charm")
    gm.click("See whom it affects…")
    changes, sera_line = gm.field("Who is affected").entries
    assert {"Skill points at creation: 9 → 10", "Occupation in play: Gambler"} < set(changes.detail.split("\n"))
    assert "Arms is now called Swords" in sera_line.detail and campaign.rules().creation.skill_points == 9
    gm.click("Apply")
    assert gm.front is gm.window and "Jetan & Chess, and Swords or Charm" in gm.reads()
    assert standing(campaign, sera).rating("arms") == 3
    gm.press("Ctrl+N")
    gm.click("Gambler")
    assert "10 skill points left" in gm.reads() and "A Gambler needs Jetan & Chess." in gm.reads()


def test_what_a_skill_is_can_be_read_searched_and_reworded(gm, campaign, rules):
    gm.click("Rules")
    assert all(
        about(one) in gm.reads() for one in (*rules.attributes, *rules.skills, *rules.peoples, *rules.occupations)
    )
    gm.click("Change the rules…")
    tab(gm, "Skills")
    assert gm.field("What it is, skill 2").text() == about(rules.skills[1])
    gm.type("What it is, skill 2", "Swordplay, and duels at dawn.")
    gm.click("See whom it affects…")
    gm.click("Apply")
    changed = campaign.rules()
    assert [one.key for one in (*changed.skills, *changed.occupations) if one.about] == [rules.skills[1].key]
    assert "duels at dawn" in gm.reads() and changed.builds_like(rules)
    gm.press("Ctrl+K")
    gm.keys("duels at dawn")
    gm.qtbot.waitUntil(lambda: "Roll Brawn + Arms" in gm.reads())


def test_the_table_lets_go_of_a_skill_that_an_undo_took_away(gm, campaign, sera, rules, tmp_path):
    extra = rules.skills[0].but(key="jetan", name="Jetan")
    (tmp_path / "house.toml").write_bytes(dump_rules(rules.but(skills=(*rules.skills, extra))))
    gm.drop(tmp_path / "house.toml")
    gm.click("Apply")
    gm.window.workspace.go(f"table/check/{sera}/jetan")
    assert "Jetan 0" in gm.reads()
    gm.menu("Edit", "Undo Change the rules")
    gm.click("Table")
    assert "Jetan" not in gm.reads()


def test_a_player_builds_under_the_gms_rules(start, rules, tmp_path):
    (tmp_path / "house.toml").write_bytes(dump_rules(rules.but(creation=rules.creation.but(attribute_points=8))))
    user = start()
    user.click("Build a character")
    user.drop(tmp_path / "house.toml")
    user.click("Apply")
    user.press("Ctrl+N")
    assert "6 attribute points left" in user.reads()


def test_the_wheel_changes_no_rule_and_one_escape_loses_no_edit(gm):
    gm.click("Rules")
    gm.click("Change the rules…")
    box, still = gm.field("Skills at creation"), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    turn = QWheelEvent(
        QPointF(5, 5), QPointF(5, 5), QPoint(), QPoint(0, -120), *still, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(box, turn)
    assert box.value() == 6
    gm.type("Highest rating of a player character", "0")
    gm.click("See whom it affects…")
    assert "“Highest rating of a player character” is too small" in gm.reads()
    gm.click("Cancel")
    assert "have not been applied" in gm.reads()
    gm.click("Cancel")
    assert gm.front is gm.window


def test_hiding_secrets_leaves_no_form_open_on_the_old_pages(gm):
    gm.click("Rules")
    gm.click("Change the rules…")
    gm.type("Skill points at creation", "10")
    gm.press("Ctrl+Shift+H")
    assert gm.front is gm.window and not gm.window.workspace.gm
