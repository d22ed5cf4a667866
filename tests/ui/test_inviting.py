from panthan.exchange.rules_files import dump_rules, read_rules
from panthan.model.standard_rules import standard_rules
from tests.exchange.filling import SCOUT, blank, filled, scout


def test_the_gm_invites_from_the_empty_party_page_and_drops_the_form_that_comes_back(start, campaign, tmp_path):
    gm, folder = start(campaign.path), tmp_path / "post"
    folder.mkdir()
    for _ in range(2):
        (folder / "form.pdf").unlink(missing_ok=True)
        with gm.naming(folder / "form.pdf"):
            gm.click("Invite players…")
        gm.wait_for_work()
    assert len(gm.buttons("Invite players…")) == 1 and not gm.buttons("End session…")
    (rules,) = folder.glob("*.toml")
    assert read_rules(rules) == campaign.rules() and rules.name in gm.told

    (folder / "Ada.pdf").write_bytes(filled((folder / "form.pdf").read_bytes(), **SCOUT))
    gm.drop(folder / "Ada.pdf")
    assert "Hunting\xa03" in gm.reads().replace(" ", "\xa0")
    gm.click("Import")
    assert [one.name for one in gm.campaign.party()] == ["Tavia"]


def test_inviting_never_writes_over_a_rules_file_that_was_edited(gm, tmp_path):
    edited = tmp_path / f"{gm.campaign.info().name} rules.toml"
    edited.write_text("# Mine")
    with gm.naming(tmp_path / "form.pdf"):
        gm.click("Invite players…")
    gm.wait_for_work()
    (fresh,) = set(tmp_path.glob("*.toml")) - {edited}
    assert edited.read_text() == "# Mine" and fresh.name in gm.told


def test_one_empty_form_does_not_keep_the_others_out(gm, tmp_path):
    (tmp_path / "Ada.pdf").write_bytes(scout())
    (tmp_path / "Ben.pdf").write_bytes(blank())
    gm.drop([tmp_path / "Ben.pdf", tmp_path / "Ada.pdf"])
    assert gm.told.startswith("Ben.pdf: This form is empty")
    gm.click("Import the other file")
    gm.wait_for_work()
    gm.click("Import")
    assert "Tavia" in gm.campaign.names().values()


def test_a_rating_beyond_every_cap_is_a_number_and_can_be_mended(gm, tmp_path):
    (tmp_path / "roster.csv").write_text("Name,Occupation,Brawn,Presence,Hunting\nTavia,Scout,4,3,99\n")
    gm.drop(tmp_path / "roster.csv")
    gm.click("Import")
    row = gm.page.ui.ratings.rows["hunting"]
    assert (row.pips, row.accessibleName()) == (6, "Hunting 99 required")
    gm.pip("hunting", 3)
    assert gm.page.character.draft.ratings["hunting"] == 3


def test_an_invited_player_who_has_opened_the_builder_already_builds_under_the_gms_rules(start, tmp_path):
    rules = dump_rules(standard_rules()).replace(b"skill_points = 9", b"skill_points = 11")
    (tmp_path / "rules.toml").write_bytes(rules)
    player = start()
    player.click("Build a character")
    player.drop(tmp_path / "rules.toml")
    player.click("Apply")
    player.click("Build a character", player.window.toast)
    assert "11 skill points left" in player.reads()
