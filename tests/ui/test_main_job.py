from panthan.locations import my_characters_path
from panthan.store.opening import open_campaign
from panthan.ui.app.menus import Menus
from tests.support import pdf_text, standing


def test_from_first_start_to_an_advanced_sheet(start, tmp_path):
    user = start()
    with user.naming(tmp_path / "Korad"):
        user.click("Start a campaign")
    user.click("Build a character")
    user.type("Name", "Sera Voss")
    user.click("Airman")
    for key, rating in {
        "brawn": 4,
        "presence": 3,
        "arms": 3,
        "agility": 1,
        "firearms": 1,
        "courtesy": 1,
        "lore": 1,
    }.items():
        user.pip(key, rating)
    assert all(words in user.reads() for words in ("✓ 7 attribute points", "2 skill points left", "1 skill to choose"))
    assert "An Airman needs Piloting." in user.page.ui.finish.toolTip() and not user.page.ui.finish.isEnabled()
    user.click("Add it")
    user.pip("piloting", 2)
    user.click("Finish")
    user.click("Party")
    for number in range(1, 6):
        user.click("End session…")
        user.click("200 · Standard")
        assert ("1 skill advance" in user.reads()) == (number == 5)
        user.click("Award and end")
    assert "Sera Voss can advance" in user.told
    user.open_card()
    user.pip("arms", 4)
    with user.naming(tmp_path / "first.pdf") as suggested:
        user.click("Save as PDF…")
    user.wait_for_work()
    assert (suggested, user.told) == (["Sera Voss.pdf"], "Saved first.pdf.")
    user.window.close()

    user = start()
    assert user.campaign.path == tmp_path / "Korad.panthan"
    assert user.window.findChild(Menus).undo.text() == "&Undo Raise Arms"
    assert standing(user.campaign, user.campaign.party()[0].id).rating("arms") == 4
    user.menu("File", "Print or save as PDF…")
    with user.naming(tmp_path / "second.pdf"):
        user.click("Save as PDF…")
    user.wait_for_work()
    for name in ("first.pdf", "second.pdf"):
        text = pdf_text(tmp_path / name)
        wanted = ("Sera Voss", "Arms 4 + Brawn 4 8", "Piloting 2 + Brawn 4 6", "\n1,000", "after session 5")
        assert all(words in text for words in wanted)


def test_five_clicks_to_a_pdf_with_no_question_about_a_campaign(start, tmp_path):
    user = start()
    for button in ("Build a character", "Fill the rest at random", "Finish"):
        user.click(button)
    with user.naming(tmp_path / "mine.pdf"):
        user.click("Save as PDF…")
    user.wait_for_work()
    assert user.clicks == 5
    assert not any(user.buttons(gm_only) for gm_only in ("Adjust Honor…", "Grant…", "Journal"))
    with open_campaign(my_characters_path()) as mine:
        (character,) = mine.party()
    assert character.name in pdf_text(tmp_path / "mine.pdf")
