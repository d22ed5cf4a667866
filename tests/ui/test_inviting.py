from panthan.exchange.rules_files import read_rules
from tests.exchange.filling import SCOUT, filled


def test_the_gm_invites_from_the_empty_party_page_and_drops_the_form_that_comes_back(start, campaign, tmp_path):
    gm, folder = start(campaign.path), tmp_path / "post"
    folder.mkdir()
    for _ in range(2):
        (folder / "form.pdf").unlink(missing_ok=True)
        with gm.naming(folder / "form.pdf"):
            gm.click("Invite players…", gm.page.ui.empty)
        gm.wait_for_work()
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
