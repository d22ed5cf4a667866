from panthan.campaign import days
from panthan.exchange.exporting import export
from panthan.print_jobs import job_for
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from panthan.store.opening import create_campaign
from tests.exchange.test_vaults import by_title, make
from tests.support import gm_of, pdf_text, play, players_of


def test_days_go_to_paper_and_through_a_vault_and_back(campaign, sera, take, tmp_path):
    days.set_calendar(campaign, today=33, months=["Frost, early 30", "No 20"], first_year=0, era="AK", years=["Ape"])
    play(campaign, sera, 100)
    for title, day in (("Zqx", 40), ("Apes come", 31), ("Korad falls", 0)):
        days.new_event(campaign, title, day)
    text = pdf_text(render(job_for(campaign, Options(layout="chronicle"))).pdf)
    assert text.index("20 No -1 AK") < text.index("1 No, Ape") and "3 No, Ape" in text and "Zqx" not in text
    for gm, reader in ((True, gm_of(campaign)), (False, players_of(campaign))):
        export(campaign, [], "markdown", vault := tmp_path / f"{gm}", gm=gm)
        assert gm == any("Zqx" in path.name + path.read_text(encoding="utf-8") for path in vault.rglob("*.md"))
        with create_campaign(tmp_path / f"{gm}.panthan") as other:
            take(vault, into=other)
            assert gm_of(other).calendar() == reader.calendar() and gm_of(other).moments() == reader.moments()
    days.let_days_pass(campaign, 2)
    note = tmp_path / "True/Events/Zqx.md"
    note.write_text(note.read_text(encoding="utf-8").replace("day: 40", "day: 41"), encoding="utf-8")
    take(tmp_path / "True")
    assert days.today(campaign) == 35 and [one.day for one in days.deadlines(gm_of(campaign))] == [41]


def test_another_vaults_calendar_and_weekdays_are_only_notes(campaign, take, tmp_path):
    take(make(tmp_path / "Mars", {"Calendar/May.md": "Rain", "Sessions/Session 1.md": "---\nday: Friday\n---\nOuch"}))
    entries = by_title(campaign)
    assert entries["May"].kind == "note" and entries["Session 1"].gm_notes == "day: Friday"
    assert gm_of(campaign).calendar() is None
